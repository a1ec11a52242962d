"""What a run plays, and what its folder says about it.

Nothing here needs the `lab` extra, so any server can list runs and watch them.
"""

from spring_kingdom.lab.experiments import skill
from spring_kingdom.lab.experiments.counts import SIDES, SKILL, Count, Part, numbers_in, parts_of
from spring_kingdom.lab.experiments.experiment import Description, Experiment, Method
from spring_kingdom.lab.experiments.folders import (
    BOT_FILES,
    DESCRIPTION,
    ELSEWHERE,
    Outdated,
    Progress,
    bot_files_of,
    check,
    claimed,
    description_of,
    edited_files,
    has_edited_files,
    is_claimed,
    read_progress,
    take_cancellation,
    what_changed,
    write_progress,
)
from spring_kingdom.lab.experiments.plan import (
    PLAN,
    RESULT,
    SERVED,
    THREAD,
    TRIALS,
    Answer,
    Figures,
    Plan,
    RuleSet,
    SavedReport,
    cannot_go_on,
)
from spring_kingdom.lab.experiments.starts import checked_start, start_under
