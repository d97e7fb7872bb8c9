import subprocess
import sys

OPEN_STUNTS = """
import sys
from pyrules.formats.examples import example
from pyrules.page.view import View
View(example("stunts")).patch()
print(*sys.modules)
"""


def test_a_stunts_fight_imports_nothing_of_machinery():
    run = subprocess.run([sys.executable, "-c", OPEN_STUNTS], capture_output=True, check=True)
    modules = run.stdout.decode().split()
    assert "pyrules.encounter.rulesets.stunts" in modules
    assert [name for name in modules if name.startswith("pyrules") and "machinery" in name] == []
