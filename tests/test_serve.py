import signal
import socket
import subprocess
import sys
import threading
from http.client import HTTPConnection
from pathlib import Path

import pytest

from pyrules import cli
from pyrules.commands import serve
from pyrules.commands._site_server import SiteServer

SERVE_FOLDER = """
import pathlib, sys
from pyrules import cli
from pyrules.commands import serve
serve.PACKAGE = pathlib.Path(sys.argv[1])
sys.exit(cli.main(["serve", "--port", "0", "--no-browser"]))
"""


@pytest.fixture
def package(tmp_path, monkeypatch):
    """An installed package with a site in it, and a file beside the site."""
    (tmp_path / "site/assets").mkdir(parents=True)
    (tmp_path / "site/index.html").write_text("the page")
    (tmp_path / "site/assets/python-abc.wasm").write_text("wasm")
    (tmp_path / "private.txt").write_text("private")
    monkeypatch.setattr(serve, "PACKAGE", tmp_path)
    return tmp_path


@pytest.fixture
def port(package):
    with SiteServer(("127.0.0.1", 0), package / "site") as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server.server_address[1]
        server.shutdown()


def get(port, path):
    connection = HTTPConnection("127.0.0.1", port)
    connection.request("GET", path)
    response = connection.getresponse()
    return response.status, response.headers, response.read()


def test_the_page_is_checked_each_time_and_hashed_files_are_kept(port):
    status, headers, body = get(port, "/?from=chat")
    assert (status, body, headers["Cache-Control"]) == (200, b"the page", "no-cache")
    _, headers, _ = get(port, "/assets/python-abc.wasm")
    assert headers["Content-Type"] == "application/wasm"
    assert "immutable" in headers["Cache-Control"]


@pytest.mark.parametrize("path", ["/assets/", "/missing", "/../private.txt", "/%2e%2e/private.txt"])
def test_nothing_but_the_sites_files_is_served(port, path):
    assert get(port, path)[0] == 404


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl+C cannot be sent to one process")
def test_it_prints_its_loopback_address_and_stops_quietly(package):
    with subprocess.Popen(
        [sys.executable, "-c", SERVE_FOLDER, package],
        cwd=Path(__file__).parent.parent,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        # A test run started in the background would pass on that it ignores Ctrl+C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # noqa: PLW1509
    ) as server:
        try:
            port = server.stdout.readline().split("http://127.0.0.1:")[1].split("/")[0]
            assert get(int(port), "/")[2] == b"the page"
        finally:
            server.send_signal(signal.SIGINT)
        assert (server.wait(), server.stderr.read()) == (0, "")


def test_a_port_in_use_is_named_with_the_way_out(package, capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert cli.main(["serve", "--port", str(taken.getsockname()[1])]) == 1
    assert "choose another with --port" in capsys.readouterr().err


def test_a_port_out_of_range_is_refused(package, capsys):
    assert cli.main(["serve", "--port", "70000"]) == 1
    assert "from 0 to 65535" in capsys.readouterr().err


def test_an_unbuilt_site_says_how_to_build_it(package, capsys):
    (package / "site/index.html").unlink()
    assert cli.main(["serve"]) == 1
    assert "dev.py build" in capsys.readouterr().err
