"""A web server for the built site's files, and nothing else."""

import os
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from socketserver import ThreadingTCPServer

# The system's own table is not to be trusted: a browser refuses a script of the wrong type.
TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript",
    ".css": "text/css",
    ".txt": "text/plain; charset=utf-8",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".wasm": "application/wasm",
    ".woff2": "font/woff2",
    ".webmanifest": "application/manifest+json",
}


class SiteServer(ThreadingTCPServer):
    # On Windows this would let two servers share a port.
    allow_reuse_address = os.name != "nt"
    daemon_threads = True
    request_queue_size = 64

    def __init__(self, address: tuple[str, int], site: Path) -> None:
        super().__init__(address, _Handler)
        self.site = site

    def files(self) -> dict[str, Path]:
        """By address. A request is only looked up in this, and never made into a path."""
        found = (path for path in self.site.rglob("*") if path.is_file())
        files = {f"/{path.relative_to(self.site).as_posix()}": path for path in found}
        return files | {"/": self.site / "index.html"}


class _Handler(BaseHTTPRequestHandler):
    server: SiteServer
    timeout = 60

    def handle(self) -> None:
        try:
            super().handle()
        except ConnectionError:
            return  # The tab was closed during a download.

    def do_HEAD(self) -> None:
        self._begin_answer()

    def do_GET(self) -> None:
        self.wfile.write(self._begin_answer())

    def _begin_answer(self) -> bytes:
        address = self.path.partition("?")[0]
        file = self.server.files().get(address)
        if file is None:
            self.send_error(HTTPStatus.NOT_FOUND)
            return b""
        body = file.read_bytes()
        hashed = address.startswith("/assets/")
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", TYPES.get(file.suffix, "application/octet-stream"))
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "max-age=31536000, immutable" if hashed else "no-cache")
        self.send_header("X-Content-Type-Options", "nosniff")
        self.end_headers()
        return body

    def log_message(self, *_: object) -> None:
        """A line for each file would bury the address."""
