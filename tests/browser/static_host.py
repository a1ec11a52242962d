"""A built site on a plain file server, in place of the game's own server."""

import asyncio
import inspect
import json
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from spring_kingdom._site.build import Publication, build_site
from tests.site.pages import Tab

# As `ServerProcess` has it: bots that do not pause, and the same seeds each time.
_FOR_TESTS = {
    "run_sync(sleep(0)))": 'run_sync(sleep(0)), 0, lambda: __import__("random").Random("1"))',
    "  watch:": "  run: (source) => self.pyodide.runPython(source),\n  watch:",
    "const pyodide = await": "const pyodide = self.pyodide = await",
}


def build_for_tests(folder, publication=None):
    build_site(folder, publication or Publication(), lambda _: None)
    [worker] = folder.glob("*/static/site/worker.js")
    script = worker.read_text("utf-8")
    for old, new in _FOR_TESTS.items():
        assert old in script
        script = script.replace(old, new)
    worker.write_text(script, "utf-8")
    return folder


class _Files(SimpleHTTPRequestHandler):
    def send_error(self, code, message=None, explain=None):
        """As most hosts do."""
        page = Path(self.directory, "404.html")
        if not page.exists():
            return super().send_error(code, message, explain)
        self.send_response(code)
        self.send_header("content-type", "text/html")
        self.end_headers()
        return self.wfile.write(page.read_bytes())

    def handle(self):
        with suppress(ConnectionError):  # the page was left
            super().handle()

    def log_message(self, *_):
        pass


class StaticHost(ThreadingHTTPServer):
    request_queue_size = 128

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), partial(_Files, directory=folder))
        self.url = f"http://127.0.0.1:{self.server_port}"
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()

    def stop(self):
        self.shutdown()
        self.server_close()


def store_table(page, request, body):
    """Make a table here and put it in the browser, which saves starting Python once more."""

    async def make():
        tab = Tab()
        status, created = await tab.ask(request, body)
        assert status == 200, created
        tab.site.rooms.close()
        return created["id"], tab.stored[created["id"]]

    with ThreadPoolExecutor(1) as thread:  # Playwright has this one's event loop
        table_id, text = thread.submit(asyncio.run, make()).result()
    page.goto("/manifest.json")
    key = f"spring-kingdom.game.{table_id}"
    page.evaluate("(game) => localStorage.setItem(...game)", [key, text])
    return f"/table.html?id={table_id}"


class InBrowser:
    """Python as a visitor's browser runs it, in a worker of its own. Results cross as JSON."""

    def __init__(self, page):
        self._page = page
        page.evaluate("""async () => {
            const folder = new URL("site/", document.querySelector("script[src$='theme.js']").src);
            const { Calls } = await import(`${folder}calls.js`);
            const { engineFiles } = await import(`${folder}download.js`);
            window.python = new Calls(new Worker(`${folder}worker.js`, { type: "module" }), {});
            await python.make("start", await engineFiles(), "");
        }""")

    def call(self, function, *arguments):
        """A function that imports all that it needs."""
        asked = f"{function.__name__}(*json.loads({json.dumps(arguments)!r}))"
        source = f"import json\n{inspect.getsource(function)}\njson.dumps({asked})"
        return json.loads(self._page.evaluate("(source) => python.make('run', source)", source))
