"""docs/writing-a-bot.md, followed step by step."""

import re

from spring_kingdom import Game, Rules
from spring_kingdom.bots import make_bot
from spring_kingdom.lab.games.fixtures import duels, schedule
from tests.lab.helpers import ROOT, played

PLANNER = ROOT / "examples/planner.py"
GUIDE = (ROOT / "docs/writing-a-bot.md").read_text(encoding="utf-8")
SMALLEST, *EXCERPTS, DEBUGGING = re.findall(r"```python\n(.*?)```", GUIDE, re.DOTALL)


def test_the_smallest_bot_can_be_shown_the_view_of_a_forfeit(tmp_path):
    game = Game()
    game.resign(1)
    names = {"record": game.to_record()}
    exec(DEBUGGING, names)
    (tmp_path / "mine.py").write_text(SMALLEST)
    move = make_bot(f"{tmp_path / 'mine.py'}:Mine", seed=1).choose(names["view"])
    assert move in Game().legal_moves()


def test_the_guide_shows_the_whole_example_which_uses_nothing_private():
    source = PLANNER.read_text(encoding="utf-8")
    assert source.endswith("\n\n".join(EXCERPTS))
    assert not re.search(r"[. ]_[a-z]", source)


def test_the_example_beats_greedy():
    planner = f"{PLANNER}:Planner"
    # Prisoners has the shorter games. benchmarks/strength.py measures both editions.
    fixtures = schedule(Rules(edition="prisoners"), duels(planner, "greedy", 2), 8, seed=0)
    results = [result for result, _ in played(fixtures)]
    assert not any(result.forfeit for result in results)
    assert sum(result.score(planner) for result in results) > len(results) / 2
