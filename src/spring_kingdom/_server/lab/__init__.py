"""The host's lab: saved rule sets, and runs that go on beside the live games."""

from spring_kingdom._server.lab.messages import (
    Estimate,
    Lab,
    More,
    NewRules,
    NewRun,
    Order,
    Run,
    Runs,
    SavedRules,
    checked_thread,
)
from spring_kingdom._server.lab.people import People, linked_games, people_beside_bots
from spring_kingdom._server.lab.queue import RunQueue, missing_extra, on_disk
from spring_kingdom._server.lab.rule_sets import RuleSetFiles
