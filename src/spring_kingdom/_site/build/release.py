"""One release of the site, as files.

Whatever a page loads has a digest in its path, so no cache can mix two releases. The client is in
one folder named for the release. The engine's large parts are named each for itself, so that a
visitor need not fetch them again when only the rules under test have changed.
"""

import gzip
import json
from collections.abc import Callable
from fnmatch import fnmatch
from pathlib import Path
from tempfile import TemporaryDirectory

from spring_kingdom._pages import ART, CLIENT
from spring_kingdom._site.build.app import APP_FILES, app_files
from spring_kingdom._site.build.folder import Files, check_folder, write_site
from spring_kingdom._site.build.pages import page_names, pages, rulebooks
from spring_kingdom._site.build.publication import Publication
from spring_kingdom._site.runtime import write_runtime
from spring_kingdom._site.worker import prepared_answers
from spring_kingdom._util import digest

_SERVICE_WORKER = "service-worker.js"
_NOTICES = "licences.txt"
_SHIPPED = (".js", ".css", ".svg")
# For the server's pages alone, or put into other files.
_LEFT_OUT = (
    *("host/*", "lab/*", "css/host.css", "css/lab.css", "enter.js", "wait.js"),
    *("site/guard.js", "site/forward.js", f"site/{_SERVICE_WORKER}"),
)


def build_site(folder: Path, publication: Publication, say: Callable[[str], None]) -> Files:
    check_folder(folder, [*page_names(publication), *APP_FILES, _SERVICE_WORKER])
    with TemporaryDirectory() as scratch:
        write_runtime(Path(scratch), say)
        runtime = {file.name: file.read_bytes() for file in sorted(Path(scratch).iterdir())}
    say("Writing the pages")
    files = site_files(publication, runtime)
    write_site(folder, files)
    return files


def site_files(publication: Publication, runtime: Files) -> Files:
    """The whole site, each file after all that it names."""
    client, packed, parts = _client(), {}, []
    for name, content in runtime.items():
        if name.endswith((".js", ".mjs")):
            client[f"engine/{name}"] = content
        elif name != _NOTICES:
            # Some hosts would unpack a `.gz`, and others not.
            gzipped = gzip.compress(content, compresslevel=6, mtime=0)
            path = f"engine/{name.replace('.', '-')}-{digest(gzipped)}.bin"
            kind = "application/wasm" if name.endswith(".wasm") else "application/octet-stream"
            packed[path] = gzipped
            parts.append({"name": name, "type": kind, "path": path, "size": len(gzipped)})
    settings = {
        "rules": publication.rules and publication.rules.options(),
        "feedbackUrl": publication.feedback_url,
        "sourceUrl": publication.source_url,
        "rulebooks": {name: rules.options() for name, rules in rulebooks(publication).items()},
        "parts": parts,
    }
    client["static/net/site.js"] = f"export const site = {json.dumps(settings)};\n".encode()

    notices, app = runtime[_NOTICES].decode(), app_files()
    service_worker = (CLIENT / "site" / _SERVICE_WORKER).read_bytes()
    unnamed = client | app | pages(publication, "", notices) | {_SERVICE_WORKER: service_worker}
    name = digest({path: digest(content) for path, content in unnamed.items()})[:10]
    files = packed | {f"{name}/{path}": content for path, content in client.items()}
    files |= app | pages(publication, name, notices)
    sizes = {path: len(content) for path, content in packed.items()}
    release = json.dumps({"name": name, "files": list(files), "sizes": sizes})
    return files | {_SERVICE_WORKER: f"const RELEASE = {release};\n\n".encode() + service_worker}


def _client() -> Files:
    paths = [file.relative_to(CLIENT) for file in sorted(CLIENT.rglob("*"))]
    files = {
        f"static/{path.as_posix()}": (CLIENT / path).read_bytes()
        for path in paths
        if path.suffix in _SHIPPED and not any(fnmatch(path.as_posix(), x) for x in _LEFT_OUT)
    }
    files |= {f"art/{name}": draw().encode() for name, (draw, _) in ART.items()}
    files |= {f"prepared/{name}.json": text.encode() for name, text in prepared_answers().items()}
    return files
