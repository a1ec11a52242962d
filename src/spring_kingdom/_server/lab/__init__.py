"""The host's lab: saved rule sets, and runs that go on beside the live games."""

from spring_kingdom._server.lab.queue import RunQueue
from spring_kingdom._server.lab.rule_sets import RuleSetFiles
