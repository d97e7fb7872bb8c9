// Runs pytest inside Pyodide: node tests/pyodide/pytest.js SITE_PACKAGES [pytest's arguments]

import { fileURLToPath } from "node:url";
import { loadPyodide } from "pyodide";

const [sitePackages, ...args] = process.argv.slice(2);
const pyodide = await loadPyodide({ env: { PYTEST_DISABLE_PLUGIN_AUTOLOAD: "1" } });
pyodide.mountNodeFS("/project", fileURLToPath(new URL("../..", import.meta.url)));
pyodide.mountNodeFS("/packages", sitePackages);
pyodide.FS.chdir("/project");
pyodide.globals.set("args", pyodide.toPy(args));
process.exitCode = pyodide.runPython(`
import subprocess, sys
from unittest.mock import MagicMock
sys.path.append("/packages")
import pytest

# Hypothesis has a compiled part that is not built for Pyodide, so its tests are skipped here.
hypothesis = MagicMock(given=lambda *_, **__: pytest.mark.skip("needs Hypothesis"))
hypothesis.settings.return_value = hypothesis.example.return_value = lambda test: test
sys.modules |= {"hypothesis": hypothesis, "hypothesis.strategies": hypothesis.strategies}
subprocess.run = lambda *_, **__: pytest.skip("needs a second process")

plugins_off = ["-p", "no:cacheprovider", "-p", "no:faulthandler"]
int(pytest.main([*plugins_off, "--capture=sys", "--assert=plain", *args]))
`);
