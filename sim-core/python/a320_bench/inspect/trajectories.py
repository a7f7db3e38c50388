"""Where a sample's trajectory is kept: as a file beside the log, and packed inside it."""

import base64
import gzip
import json

import fsspec  # type: ignore[import-untyped]

# Inspect has no public way for a sample to learn where its log goes.
from inspect_ai.log._samples import sample_active

KEY = "a320_bench:trajectory"


def pack(trajectory: str) -> str:
    return base64.b64encode(gzip.compress(trajectory.encode(), mtime=0)).decode()


def unpack(packed: str) -> str:
    return gzip.decompress(base64.b64decode(packed)).decode()


def save_beside_log(trajectory: str) -> None:
    """For `logs/<time>_drills_<id>.eval`, the results folder is `logs/drills_<id>`.

    A retry has a new time and the same id, so it adds to the same folder.
    """
    if not (active := sample_active()):
        return
    files, log = fsspec.url_to_fs(active.log_location)
    logs, _, name = log.rpartition("/")
    meta = json.loads(trajectory.partition("\n")[0])
    folder = f"{logs}/{name.partition('_')[2].rpartition('.')[0]}/{meta['scenario']['id']}"
    files.makedirs(folder, exist_ok=True)
    files.pipe_file(f"{folder}/{meta['run_id']}.jsonl", trajectory.encode())
