"""Builds the site when its sources have changed, and hosts it much as GitHub Pages would."""

import gzip
import subprocess
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import urlsplit

ROOT = Path(__file__).resolve().parent.parent
DIST = ROOT / "dist"
SOURCES = ("index.html", "package-lock.json", "vite.config.js", "pyrules", "web", "scripts/site")
SUB_PATH = "/hard-turn/"
COMPRESSED = (".html", ".js", ".mjs", ".css", ".json", ".svg", ".wasm", ".txt", ".webmanifest")


def build_if_stale() -> Path:
    paths = [path for name in SOURCES for path in (ROOT / name, *(ROOT / name).rglob("*"))]
    newest = max(path.stat().st_mtime for path in paths if "__pycache__" not in path.parts)
    page = DIST / "index.html"
    if not page.exists() or page.stat().st_mtime < newest:
        vite = ROOT / "node_modules/vite/bin/vite.js"
        subprocess.run(["node", vite, "build", "--logLevel", "warn"], cwd=ROOT, check=True)
    return DIST


class Host(ThreadingHTTPServer):
    """A static host on loopback. Its folder can be swapped, and files withheld, while it runs."""

    request_queue_size = 64

    def __init__(self, folder: Path, like_pages: bool) -> None:
        super().__init__(("127.0.0.1", 0), Handler)
        self.folder = folder
        self.like_pages = like_pages
        self.url = f"http://127.0.0.1:{self.server_port}{SUB_PATH}"
        self.withheld: tuple[str, ...] = ()
        self.sent: list[tuple[str, int]] = []

    def handle_error(self, *_: object) -> None:
        """A browser that closes in the middle of a download is no fault."""


class Handler(SimpleHTTPRequestHandler):
    server: Host

    def do_GET(self) -> None:
        path = urlsplit(self.path).path
        name = path.removeprefix(SUB_PATH) or "index.html"
        self.directory = str(self.server.folder)
        file = Path(self.translate_path(f"/{name}"))
        if name == path or not file.is_file() or name.startswith(self.server.withheld):
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        body = file.read_bytes()
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", self.guess_type(file))
        if self.server.like_pages:
            self.send_header("Cache-Control", "max-age=600")
            if file.suffix in COMPRESSED:
                body = gzipped(body)
                self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.server.sent.append((name, len(body)))
        self.wfile.write(body)

    def log_message(self, *_: object) -> None:
        """Requests are kept in `sent` instead."""


@lru_cache(maxsize=256)
def gzipped(body: bytes) -> bytes:
    return gzip.compress(body, compresslevel=5)


@contextmanager
def hosted(folder: Path, like_pages: bool = False) -> Iterator[Host]:
    """Serve `folder` under a sub-path; if `like_pages`, gzipped and cached for ten minutes."""
    with Host(folder, like_pages) as host:
        threading.Thread(target=host.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield host
        finally:
            host.shutdown()
