"""Runs a measurement of web/scripts/bench/ on the built studio."""

import json
import shutil
import subprocess
import threading
from functools import cache
from pathlib import Path
from typing import Any

from bench.setup import MissingError
from ninefold.server.listen import address_of, listen, run
from ninefold.server.site import create_app
from ninefold.site.files import APP_FOLDER

WEB = Path(__file__).resolve().parent.parent / "web"
NO_BROWSER = 2


@cache
def _address() -> str:
    listener = listen("127.0.0.1", 0)
    threading.Thread(target=run, args=(create_app(), listener), daemon=True).start()
    return address_of(listener)


def measure(name: str, **options: object) -> Any:
    parts = (APP_FOLDER / "index.html", WEB / "generated", WEB / "node_modules")
    if not (shutil.which("node") and all(map(Path.exists, parts))):
        raise MissingError("the studio is not built: make app")
    asked = json.dumps({"name": name, "address": _address(), **options})
    command = ["node", str(WEB / "scripts" / "bench" / "main.js")]
    done = subprocess.run(command, input=asked, stdout=subprocess.PIPE, text=True, check=False)
    if done.returncode == NO_BROWSER:
        raise MissingError("Chromium does not start: sh tools/install_for_tests.sh chromium")
    done.check_returncode()
    return json.loads(done.stdout)
