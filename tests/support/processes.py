"""What a command imports, in a process of its own."""

import json
import subprocess
import sys

LIST_MODULES = """
import atexit, json, sys
from punchboard._cli.main import main
atexit.register(lambda: print(json.dumps(list(sys.modules))))
main()
"""


def modules_of(*command):
    ran = subprocess.run(
        [sys.executable, "-c", LIST_MODULES, *command], capture_output=True, encoding="utf-8"
    )
    assert ran.returncode == 0, ran.stderr
    return json.loads(ran.stdout.splitlines()[-1])
