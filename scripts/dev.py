"""Run, test, measure or build Hard Turn. Each command first installs what it needs.

run [--port N] [--host H] [--no-browser]   build the site and serve it
test [pytest arguments]                    every check and test, or just the tests named
bench [part ...]                           the benchmarks, or just the parts named
build [vite arguments]                     the site, into dist/
"""

import json
import os
import re
import shutil
import subprocess
import sys
import venv
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TOOLS = ROOT / ".venv" / ("Scripts" if os.name == "nt" else "bin")
PYTHON = TOOLS / "python"
OLDEST_PYTHON = (3, 11)

Command = Sequence[str | Path]

CHECKS: dict[str, Command] = {
    "mypy": [TOOLS / "mypy"],
    "tsc": ["node", "node_modules/typescript/bin/tsc"],
    "ruff": [TOOLS / "ruff", "check"],
    "ruff format": [TOOLS / "ruff", "format", "--check"],
    "Biome": ["node", "node_modules/@biomejs/biome/bin/biome", "ci", "--error-on-warnings"],
    "import-linter": [TOOLS / "lint-imports", "--no-cache"],
}


def run(arguments: list[str]) -> None:
    build(["--logLevel", "warn"])
    call([sys.executable, "-m", "pyrules", "serve", *arguments])


def build(arguments: list[str]) -> None:
    install_node_packages()
    call(["node", "node_modules/vite/bin/vite.js", "build", *arguments])


def test(arguments: list[str]) -> None:
    prepare()
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        passed = [] if arguments else list(pool.map(check, CHECKS))
    call([PYTHON, "-m", "pytest", *(arguments or ["-q", "-n", "auto", "--dist", "worksteal"])])
    if not all(passed):
        failed = [name for name, ok in zip(CHECKS, passed, strict=True) if not ok]
        sys.exit(f"The tests passed, but these checks failed: {', '.join(failed)}")


def bench(arguments: list[str]) -> None:
    prepare()
    call([PYTHON, "-m", "bench", *arguments])


def check(name: str) -> bool:
    done = subprocess.run(
        CHECKS[name], cwd=ROOT, check=False, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    )
    report = f"FAILED\n{done.stdout.decode(errors='replace')}" if done.returncode else "ok"
    print(f"{name}: {report}", flush=True)
    return done.returncode == 0


def prepare() -> None:
    if not TOOLS.exists():
        venv.create(TOOLS.parent, with_pip=True)
    pip: Command = [PYTHON, "-m", "pip", "--disable-pip-version-check"]
    call([*pip, "install", "--quiet", "--requirement", "requirements-dev.txt"])
    call([PYTHON, "-m", "scripts.browsers"])
    build(["--logLevel", "warn"])


def install_node_packages() -> None:
    npm = shutil.which("npm")
    found = shutil.which("node") and subprocess.check_output(["node", "--version"], text=True)
    node = tuple(map(int, re.findall(r"\d+", found or "")))
    if not npm or not ((20, 19) <= node < (21,) or node >= (22, 12)):
        sys.exit("Building the page needs npm, and Node.js 20.19+ or 22.12+: https://nodejs.org/")
    wanted = locked(ROOT / "package-lock.json")
    if not wanted or wanted != locked(ROOT / "node_modules/.package-lock.json"):
        call([npm, "ci", "--include=dev", "--no-audit", "--no-fund"])


def locked(path: Path) -> dict[str, str]:
    """Versions by package, but for optional ones, which differ between platforms."""
    packages = json.loads(path.read_bytes())["packages"] if path.exists() else {}
    return {name: p["version"] for name, p in packages.items() if name and not p.get("optional")}


def call(command: Command) -> None:
    """Run a command that explains its own failure."""
    if status := subprocess.call(command, cwd=ROOT):
        sys.exit(status)


def main() -> None:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("Hard Turn needs Python 3.11 or later.")
    commands = {"run": run, "test": test, "bench": bench, "build": build}
    name, *arguments = sys.argv[1:] or ["--help"]
    if name not in commands:
        print(__doc__)
        sys.exit(0 if name in ("-h", "--help") else 2)
    try:
        commands[name](arguments)
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main()
