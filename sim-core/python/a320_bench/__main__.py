"""`python -m a320_bench` is `a320-bench`, for when pip's scripts are not on PATH."""

import sys

from ._programs import bench

if __name__ == "__main__":
    sys.exit(bench())
