"""The wheel that A320_WHEEL names, alone in a new virtual environment outside the checkout."""

import os
import re
import signal
import subprocess
import sys
import tempfile
import unittest
import venv
from pathlib import Path

REPOSITORY = Path(__file__).resolve().parents[2]
PATIENCE_S = 300


def examples(page: str) -> list[str]:
    text = (REPOSITORY / page).read_text()
    return re.findall(r"^```python\n(.*?)^```", text, re.DOTALL | re.MULTILINE)


class Installed(unittest.TestCase):
    home: Path
    programs: Path
    environment: dict[str, str]

    @classmethod
    def setUpClass(cls) -> None:
        cls.home = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        cls.programs = cls.home / "venv" / "bin"
        cls.environment = {name: os.environ[name] for name in os.environ if name != "PYTHONPATH"}
        venv.create(cls.home / "venv", symlinks=True)
        pip = [sys.executable, "-m", "pip", "--quiet", "--python", str(cls.programs / "python")]
        install = ["install", "--no-index", "--root-user-action=ignore", os.environ["A320_WHEEL"]]
        subprocess.run(pip + install, env=cls.environment, check=True)

    def start(self, program: str, *arguments: str) -> "subprocess.Popen[str]":
        process = subprocess.Popen(
            [self.programs / program, *arguments],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            cwd=self.home,
            env=self.environment,
            text=True,
            # A test run in the background would otherwise hand down an ignored Ctrl-C.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # noqa: PLW1509
        )
        self.enterContext(process)
        self.addCleanup(process.kill)
        return process

    def output(self, status: int, program: str, *arguments: str) -> str:
        process = self.start(program, *arguments)
        out, errors = process.communicate(timeout=PATIENCE_S)
        self.assertEqual(process.returncode, status, errors)
        return errors if status else out

    def test_the_documented_lines_print_what_their_comments_say(self) -> None:
        readme = examples("README.md")
        self.assertRegex("".join(readme), r'(?s)Episode\("elec-.*Episode\("line-')
        for code in readme + examples("docs/python.md"):
            # The extra is not in the new environment, so its example runs in this one.
            python = sys.executable if "gymnasium" in code else "python"
            if python != "python":
                code = f"import sys; sys.path.insert(0, {os.environ['PYTHONPATH']!r})\n{code}"
            promised = re.findall(r"^\s*print\(.*\)  # (.*)$", code, re.MULTILINE)
            self.assertTrue(promised, code)
            self.assertEqual(self.output(0, python, "-c", code).splitlines(), promised)

    def test_it_is_typed_and_an_extra_that_is_missing_says_so(self) -> None:
        (package,) = self.home.glob("venv/lib/*/site-packages/a320_bench")
        self.assertLessEqual({"py.typed", "_native.pyi"}, {file.name for file in package.iterdir()})
        self.assertIn("pip install", self.output(1, "python", "-c", "import a320_bench.gym"))

    def test_the_programs_keep_their_names_and_exit_statuses(self) -> None:
        for program in ("a320-bench", "a320-mcp", "a320-cli"):
            self.assertIn(f"Usage: {program}", self.output(0, program, "--help"))
            self.assertIn("--nonsense", self.output(2, program, "--nonsense"))
        self.assertIn("line-2", self.output(0, "python", "-m", "a320_bench", "list", "line"))
        self.assertNotIn("Traceback", self.output(1, "a320-bench", "score", "absent-\udcff.jsonl"))

    def test_ctrl_c_stops_a_batch_in_good_order_and_ends_a_program_that_is_waiting(self) -> None:
        batch = self.start(
            "a320-bench",
            "run",
            "--scenario=elec-generator-a",
            "--model=builtin/idle",
            "--runs=100000",
            "--out=long",
        )
        while not any(self.home.glob("long/elec-*/*.jsonl")):
            with self.assertRaises(subprocess.TimeoutExpired):
                batch.wait(0.05)
        batch.send_signal(signal.SIGINT)
        self.assertIn("interrupted", batch.communicate(timeout=PATIENCE_S)[1])
        self.assertEqual(batch.returncode, 130)

        terminal = self.start("a320-cli")
        assert terminal.stdin and terminal.stdout and terminal.stderr
        print("set bat_1 1", file=terminal.stdin, flush=True)
        self.assertIn("bat_1", terminal.stdout.readline())
        terminal.send_signal(signal.SIGINT)
        self.assertEqual((terminal.wait(PATIENCE_S), terminal.stderr.read()), (-signal.SIGINT, ""))

    def test_the_programs_serve_mcp_and_work_on_a_terminal(self) -> None:
        tests = subprocess.run(
            [sys.executable, "-m", "unittest", "test_official_client", "test_terminal"],
            cwd=Path(__file__).parent,
            env=self.environment | {"A320_BIN": str(self.programs)},
            capture_output=True,
            text=True,
            check=False,
        )
        self.assertEqual(tests.returncode, 0, tests.stderr)
