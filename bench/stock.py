"""The page to beat: PyScript and Pyodide as they are published, running one line of Python."""

import shutil
from pathlib import Path

from scripts.built_site import ROOT

PAGE = """<!doctype html>
<meta charset="utf-8">
<link rel="icon" href="data:,">
<link rel="stylesheet" href="pyscript/core.css">
<script type="module" src="pyscript/core.js"></script>
<script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'>
import js; js.performance.mark("rules-ready")
</script>
"""


def build_stock_site() -> Path:
    site = ROOT / "build" / "stock-site"
    for package, folder in (("@pyscript/core/dist", "pyscript"), ("pyodide", "pyodide")):
        shutil.copytree(ROOT / "node_modules" / package, site / folder, dirs_exist_ok=True)
    (site / "index.html").write_text(PAGE)
    return site
