import subprocess
import sys

PROBE = """
import sys

sys.modules.update(dict.fromkeys(["altair", "dask", "distributed", "polars", "scipy"]))
import spring_kingdom._server.server
from spring_kingdom._cli import app

app(["--help"], standalone_mode=False)
app("ladder --bots random,greedy --games 1 --set round_limit=1".split(), standalone_mode=False)
"""


def test_the_server_the_ladder_and_help_need_none_of_it():
    done = subprocess.run(
        [sys.executable, "-c", PROBE], capture_output=True, text=True, check=False
    )
    assert done.returncode == 0, done.stderr
    assert "2 games" in done.stdout
