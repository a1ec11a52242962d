"""The words and marks for what `analysis` finds: warnings, hints and reviews. Also the editor.

Whatever a seat is advised comes from its View. Sentences name seats as the scene's do.
"""

from spring_kingdom._play.coach.hints import Advice, Warnings, hint, instruction, warnings
from spring_kingdom._play.coach.review import (
    Chances,
    Outline,
    Picture,
    RecordText,
    ReviewEvent,
    movers_hint,
    outline,
    picture,
    plain_record,
    present_chances,
    review_events,
)
from spring_kingdom._play.coach.what_if import EditedLine, WhatIf, what_if, with_its_island
