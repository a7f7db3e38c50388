"""a320-cli's prompt and a320-bench's progress bar, on a real pseudo-terminal."""

import os
import pty
import select
import subprocess
import tempfile
import termios
import unittest
from pathlib import Path
from signal import SIGINT

from test_official_client import PROGRAMS, TESTS

PATIENCE_S = 120
CTRL_D = b"\x04"
ARROW_UP = "\x1b[A"


class Terminal(unittest.TestCase):
    def setUp(self) -> None:
        self.home = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def start(self, program: str, *arguments: str) -> "subprocess.Popen[bytes]":
        self.screen, device = pty.openpty()
        self.addCleanup(os.close, self.screen)
        termios.tcsetwinsize(device, (40, 160))
        self.unread = b""
        process = subprocess.Popen(
            [PROGRAMS / program, *arguments],
            stdin=device,
            stdout=device,
            stderr=device,
            cwd=self.home,
            env={"HOME": str(self.home), "TERM": "xterm"},
            start_new_session=True,
        )
        os.close(device)
        self.addCleanup(process.wait)
        self.addCleanup(process.kill)
        return process

    def expect(self, text: str) -> None:
        while text.encode() not in self.unread:
            ready, _, _ = select.select([self.screen], [], [], PATIENCE_S)
            self.assertTrue(ready, f"expected {text!r} after {self.unread!r}")
            self.unread += os.read(self.screen, 4096)
        self.unread = self.unread.split(text.encode(), 1)[1]

    def enter(self, keys: str, answer: str) -> None:
        self.expect("a320 t=")
        os.write(self.screen, f"{keys}\r".encode())
        self.expect(answer)

    def test_the_prompt_completes_colours_watches_and_remembers(self) -> None:
        cli = self.start("a320-cli", "--start", "apu-running")
        self.enter("set xbl\t op\t", "xbleed <- 2 OPEN")
        self.enter("fail elec.apu_gen.1", "injected")
        self.enter("watch ELEC_AC_1_BUS_IS_POWERED", "\x1b[33mAPU GEN FAULT")
        cli.send_signal(SIGINT)
        self.enter("set bat_1 off", "bat_1 <- 0 OFF")
        self.expect("a320 t=")
        os.write(self.screen, CTRL_D)
        self.assertEqual(cli.wait(PATIENCE_S), 0)

        self.start("a320-cli")
        self.enter(ARROW_UP, "bat_1 <- 0 OFF")

    def test_a_batch_shows_a_progress_bar(self) -> None:
        scenario = TESTS / "fixtures" / "ground-power.yaml"
        bench = self.start("a320-bench", "run", f"--scenario={scenario}", "--model=builtin/idle")
        self.expect("0/1 runs, 0 passed, 0 errors, 0 tokens")
        self.expect("Flew 1 of 1 runs")
        self.assertEqual(bench.wait(PATIENCE_S), 0)
