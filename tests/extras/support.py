"""The installed programs, as a user runs them."""

import json
import subprocess
import sys
from pathlib import Path

PROGRAMS = Path(sys.executable).parent


def program(name, *arguments, status=0, **options):
    command = [PROGRAMS / name, *map(str, arguments)]
    done = subprocess.run(command, capture_output=True, text=True, check=False, **options)
    if done.returncode != status:
        raise AssertionError(f"{command} gave {done.returncode}:\n{done.stdout}\n{done.stderr}")
    return done


def report_on(*folders):
    """What `a320-bench score` says, once it has flown every run again."""
    return json.loads(program("a320-bench", "score", "--verify", "--format=json", *folders).stdout)
