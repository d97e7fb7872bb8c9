import subprocess

from tests.autopilot.digest import digest

RUN = """
import { loadPyodide } from "pyodide";
const pyodide = await loadPyodide();
pyodide.mountNodeFS("/project", process.cwd());
pyodide.FS.chdir("/project");
pyodide.runPython(`
import sys
sys.dont_write_bytecode = True
from tests.autopilot.digest import digest
print(digest())
`);
"""


def test_a_seed_gives_the_same_events_in_the_python_that_the_page_runs():
    printed = subprocess.check_output(["node", "--input-type=module", "--eval", RUN], text=True)
    assert int(printed) == digest()
