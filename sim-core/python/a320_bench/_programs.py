"""The console scripts. Each runs the Rust program in this process, on its real stdin and stdout."""

import signal
import sys

from ._native import run_program


def bench() -> int:
    return _run("a320-bench")


def mcp() -> int:
    return _run("a320-mcp")


def cli() -> int:
    return _run("a320-cli")


def _run(program: str) -> int:
    # Python's handler would hold Ctrl-C back until the program returned. A Ctrl-C that the
    # parent process had us ignore stays ignored.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    return run_program(program, sys.argv[1:])
