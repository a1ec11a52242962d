"""A real `spring-kingdom serve` process, for tests that drive it from outside."""

import os
import re
import subprocess
import sys
from pathlib import Path


class ServerProcess:
    """It keeps its port and its games across `stop` and `start`."""

    def __init__(self, folder: Path, *flags: str, **environment: str) -> None:
        self._command = [sys.executable, "-m", "spring_kingdom", "serve", "--no-browser", *flags]
        self._environment = {
            **os.environ,
            "SPRING_KINGDOM_PACE": "0",
            "SPRING_KINGDOM_SEED": "1",
            **environment,
        }
        self.data_dir = folder / "data"
        self._log = folder / "server.log"
        self._port = "0"
        self.start()

    def start(self) -> None:
        """Return as soon as it listens."""
        with self._log.open("a") as log:
            self._process = subprocess.Popen(
                [*self._command, "--data-dir", self.data_dir, "--port", self._port],
                env=self._environment,
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
            )
        for line in self._process.stdout:
            if link := re.search(r"(http://\S+:(\d+))/enter#\S+", line):
                self.host_url, self.url, self._port = link.group(0, 1, 2)
                return
        raise AssertionError(f"the server did not start:\n{self._log.read_text()}")

    def stop(self, *, crash: bool = False) -> None:
        with self._process as process:
            try:
                if not crash:
                    process.terminate()
                    process.wait(timeout=30)
            finally:
                process.kill()
        log = self._log.read_text()
        assert "Traceback" not in log, log
