"""Builds the site when its sources have changed, and hosts it much as GitHub Pages would."""

import gzip
import subprocess
import threading
import time
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import urlsplit

ROOT = Path(__file__).resolve().parent.parent
DIST = ROOT / "dist"
SOURCES = (
    "*.html",
    "package-lock.json",
    "vite.config.js",
    "pyrules",
    "web",
    "scripts/site",
    "docs/rules",
)
SUB_PATH = "/hard-turn/"
PACKET = 16_384
LINK_SLACK_SECONDS = 0.005
COMPRESSED = (".html", ".js", ".mjs", ".css", ".json", ".svg", ".wasm", ".txt", ".webmanifest")


def build_if_stale() -> Path:
    paths = [p for name in SOURCES for top in ROOT.glob(name) for p in (top, *top.rglob("*"))]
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
        self.bits_per_second: float | None = None
        self._link_free_at = 0.0
        self._link = threading.Lock()

    def wait_for_link(self, size: int) -> None:
        """All downloads share one link, if a speed has been set for it."""
        if self.bits_per_second:
            with self._link:
                start = max(self._link_free_at, time.monotonic() - LINK_SLACK_SECONDS)
                self._link_free_at = arrival = start + 8 * size / self.bits_per_second
            time.sleep(max(0, arrival - time.monotonic()))

    def handle_error(self, *_: object) -> None:
        """A browser that closes in the middle of a download is no fault."""


class Handler(SimpleHTTPRequestHandler):
    server: Host
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        path = urlsplit(self.path).path
        name = path.removeprefix(SUB_PATH) or "index.html"
        self.directory = str(self.server.folder)
        file = Path(self.translate_path(f"/{name}"))
        if name == path or not file.is_file() or name.startswith(self.server.withheld):
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        compress = self.server.like_pages and file.suffix in COMPRESSED
        body, tag = contents(file, file.stat().st_mtime_ns, compress)
        if self.headers["If-None-Match"] == tag:
            self.send_response(HTTPStatus.NOT_MODIFIED)
            self.end_headers()
            return
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", self.guess_type(file))
        if self.server.like_pages:
            self.send_header("Cache-Control", "max-age=600")
            self.send_header("ETag", tag)
        if compress:
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.server.sent.append((name, len(body)))
        step = PACKET if self.server.bits_per_second else len(body) + 1
        for start in range(0, len(body), step):
            packet = body[start : start + step]
            self.server.wait_for_link(len(packet))
            self.wfile.write(packet)

    def log_message(self, *_: object) -> None:
        """Requests are kept in `sent` instead."""


@lru_cache(maxsize=1024)
def contents(file: Path, _changed: int, compress: bool) -> tuple[bytes, str]:
    """A file as it is sent, and its ETag. Kept, so that a benchmark does not time the host."""
    body = file.read_bytes()
    return gzip.compress(body, compresslevel=5) if compress else body, f'"{zlib.crc32(body)}"'


@contextmanager
def hosted(folder: Path, like_pages: bool = False) -> Iterator[Host]:
    """Serve `folder` under a sub-path; if `like_pages`, gzipped and cached for ten minutes."""
    with Host(folder, like_pages) as host:
        threading.Thread(target=host.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield host
        finally:
            host.shutdown()
