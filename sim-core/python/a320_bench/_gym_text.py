"""The space of the Gymnasium environment's observations."""

import json
import multiprocessing
import re
import string
from collections.abc import Sequence
from typing import Any

from gymnasium.spaces import Text
from gymnasium.vector.utils import (
    create_shared_memory,
    read_from_shared_memory,
    write_to_shared_memory,
)

CHARACTERS = string.ascii_letters + string.digits + string.punctuation + " \n°"
_OTHER_CHARACTER = re.compile(f"[^{re.escape(CHARACTERS)}]")
# The longest result of a shipped tool is about a third of this.
_MAX_LENGTH = 1 << 17


class Observations(Text):
    """Text that also works in the shared memory of an asynchronous vector environment.

    Gymnasium decodes plain `Text` from there only once, before anything has been written.
    """

    def __init__(self) -> None:
        super().__init__(_MAX_LENGTH, min_length=0, charset=CHARACTERS)


def observation(text: str) -> str:
    """A refusal may quote any character, so those outside the space are escaped as in JSON."""
    return _OTHER_CHARACTER.sub(lambda found: json.dumps(found[0])[1:-1], text)[:_MAX_LENGTH]


class _SharedTexts(Sequence[str]):
    """What the buffers hold at the moment of reading."""

    def __init__(self, buffers: list[Any]) -> None:
        self._buffers = buffers

    def __len__(self) -> int:
        return len(self._buffers)

    def __getitem__(self, index: Any) -> Any:
        return self._texts()[index]

    def __deepcopy__(self, memo: object) -> tuple[str, ...]:
        return self._texts()

    def _texts(self) -> tuple[str, ...]:
        return tuple(buffer.value.decode("latin-1") for buffer in self._buffers)


@create_shared_memory.register(Observations)
def _create(space: Observations, n: int = 1, ctx: Any = multiprocessing) -> Any:
    return [ctx.Array("c", space.max_length) for _ in range(n)]


@write_to_shared_memory.register(Observations)
def _write(space: Observations, index: int, value: str, shared_memory: Any) -> None:
    shared_memory[index].value = value.encode("latin-1")


@read_from_shared_memory.register(Observations)
def _read(space: Observations, shared_memory: Any, n: int = 1) -> Any:
    return _SharedTexts(shared_memory)
