"""What a run plays, and what its folder says about it.

Nothing here needs the `lab` extra, so any server can list runs and watch them.
"""

from spring_kingdom.lab.experiments import skill
from spring_kingdom.lab.experiments.counts import SIDES, SKILL, Count, Part, numbers_in, parts_of
from spring_kingdom.lab.experiments.experiment import Description, Experiment, Method
from spring_kingdom.lab.experiments.folders import (
    DESCRIPTION,
    ELSEWHERE,
    Outdated,
    check,
    claimed,
    description_of,
    is_claimed,
    what_changed,
    write_json,
    write_text,
)
from spring_kingdom.lab.experiments.plan import (
    PAGE,
    PLAN,
    RESULT,
    WANTED,
    Answer,
    Plan,
    RuleSet,
    SavedReport,
    cannot_go_on,
)
from spring_kingdom.lab.experiments.progress import (
    Progress,
    read_progress,
    take_cancellation,
    write_progress,
)
