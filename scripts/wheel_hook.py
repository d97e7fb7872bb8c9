"""Hatch runs this while it builds a wheel, to put the built site in it for `pyrules serve`."""

import subprocess
import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        # An editable install serves the checkout's dist/ instead.
        if version == "editable":
            return
        site = Path(self.root, "build", "wheel-site")
        dev = Path(self.root, "scripts", "dev.py")
        subprocess.run([sys.executable, dev, "build", "--outDir", site], check=True)
        build_data["force_include"][str(site)] = "pyrules/site"
