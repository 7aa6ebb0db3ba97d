"""Builds what a wheel holds besides Python: the C kernel and, where Node is, the web app.

NINEFOLD_APP=require fails the build if the app cannot be built, as a release should.
NINEFOLD_APP=keep leaves Node alone and packs the app as it was last built, if it was.
"""

import os
import platform
import runpy
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class BuildHook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root, editable = Path(self.root), version == "editable"
        runpy.run_path(str(root / "tools" / "build_kernel.py"))["build"](wasm=not editable)
        # The kernel is loaded with ctypes, so one wheel serves every Python on a platform.
        build_data["tag"] = f"py3-none-{platform_tag()}"
        build_data["pure_python"] = False

        choice = os.environ.get("NINEFOLD_APP")
        if editable or choice == "keep":
            return
        if problem := build_app(root / "web"):
            if choice == "require":
                raise RuntimeError(f"The web app was not built: {problem}.")
            self.app.display_warning(f"The web app was not built: {problem}.")


def platform_tag() -> str:
    if sys.platform == "darwin":  # Python may be a universal build, but the kernel is not
        return f"macosx_13_0_{platform.machine()}"
    if sys.platform == "linux":  # the kernel uses no C library, so any of them will do
        return f"manylinux_2_17_{platform.machine()}.musllinux_1_1_{platform.machine()}"
    return sysconfig.get_platform().replace("-", "_").replace(".", "_")


def build_app(web: Path) -> str | None:
    """Returns what went wrong, if anything did."""
    npm = shutil.which("npm")
    if npm is None:
        return "it needs Node 20 or later, and npm was not found"
    for step in (["ci", "--include=dev", "--no-audit", "--no-fund"], ["run", "build"]):
        environment = {**os.environ, "PYTHON": sys.executable}
        if subprocess.run([npm, *step], cwd=web, env=environment).returncode:
            return f"`npm {' '.join(step)}` failed"
    return None
