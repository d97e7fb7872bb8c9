import subprocess
import sysconfig
from pathlib import Path


def test_the_dice_and_rule_tests_pass_in_the_python_that_the_page_runs():
    runner = Path(__file__).with_name("pytest.js")
    command = ["node", runner, sysconfig.get_path("purelib"), "-q", "tests/dice", "tests/rules"]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
