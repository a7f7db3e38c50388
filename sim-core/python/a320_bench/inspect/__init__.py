"""The benchmark as tasks of Inspect AI: `a320_bench/drills` and `a320_bench/line`."""

from .sample import episode_tools
from .tasks import drills, line

__all__ = ["drills", "episode_tools", "line"]
