"""Serve the page from this computer, and open it in the browser."""

import argparse
import contextlib
import errno
import sys
import threading
from pathlib import Path

from pyrules.errors import RuleError

PACKAGE = Path(__file__).resolve().parent.parent
# Fights are saved by address, so the port never changes by itself.
DEFAULT_PORT = 8360


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--port", type=int, default=DEFAULT_PORT, help="default: %(default)s")
    parser.add_argument(
        "--host", default="127.0.0.1", help="0.0.0.0 lets other devices on your network in"
    )
    parser.add_argument("--no-browser", action="store_true", help="only print the address")


def run(args: argparse.Namespace) -> int:
    # Imported here, because `pyrules --help` loads every command.
    import webbrowser

    from pyrules.commands._site_server import SiteServer

    if not 0 <= args.port <= 65535:
        raise RuleError(f"--port must be from 0 to 65535, not {args.port}")
    try:
        server = SiteServer((args.host, args.port), _site())
    except OSError as error:
        advice = "; choose another with --port" if error.errno == errno.EADDRINUSE else ""
        cause = error.strerror or error
        raise RuleError(f"cannot listen on {args.host} port {args.port}: {cause}{advice}") from None
    host = "127.0.0.1" if args.host == "0.0.0.0" else args.host
    url = f"http://{host}:{server.server_address[1]}/"
    print(f"Hard Turn is at {url} (Ctrl+C stops it)")
    sys.stdout.flush()
    if not args.no_browser:
        threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
    with server, contextlib.suppress(KeyboardInterrupt):
        server.serve_forever()
    return 0


def _site() -> Path:
    """The site that came in the wheel or, in a checkout, the one built there."""
    in_checkout = (PACKAGE.parent / "vite.config.js").exists()
    site = PACKAGE.parent / "dist" if in_checkout else PACKAGE / "site"
    if not (site / "index.html").exists():
        raise RuleError("the page has not been built; run: python3 scripts/dev.py build")
    return site
