// Runs bench/odds.py in Pyodide under Node, with the same arguments.
// icepool is taken from the Python named by $PYTHON, or else from the project's .venv.
import { execFileSync } from "node:child_process";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { loadPyodide } from "pyodide";

const root = fileURLToPath(new URL("..", import.meta.url));
const venvPython = process.platform === "win32" ? "Scripts/python.exe" : "bin/python";
const python = process.env.PYTHON ?? join(root, ".venv", venvPython);
const icepool = execFileSync(python, ["-c", "import icepool; print(icepool.__file__)"], {
  encoding: "utf8",
});

const pyodide = await loadPyodide();
pyodide.mountNodeFS("/mounted/pyrules", join(root, "pyrules"));
pyodide.mountNodeFS("/mounted/bench", join(root, "bench"));
pyodide.mountNodeFS("/mounted/icepool", dirname(icepool.trim()));
pyodide.globals.set("argv", pyodide.toPy(process.argv.slice(2)));
process.exitCode = pyodide.runPython(`
import sys
sys.dont_write_bytecode = True
sys.path.insert(0, "/mounted")
from bench.odds import main
main(argv)
`);
