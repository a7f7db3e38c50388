"""A Ray cluster on 127.0.0.1 that talks to nobody else."""

import contextlib
import os
import tempfile
from unittest import mock

from loopback import require_only_loopback

# Ray reads these as it is imported, and its processes inherit them.
os.environ["RAY_USAGE_STATS_ENABLED"] = "0"
# Despite its name this holds on Linux too. Without it, Ray swaps 127.0.0.1 for the machine's address.
os.environ["RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER"] = "0"

import ray
from ray.cluster_utils import Cluster

NODE = {"node_ip_address": "127.0.0.1", "num_cpus": 1, "object_store_memory": 80 << 20}

# A dead node is noticed after about five seconds, and not thirty.
HEALTH_CHECKS = {
    "health_check_initial_delay_ms": 0,
    "health_check_period_ms": 1000,
    "health_check_failure_threshold": 5,
}


@contextlib.contextmanager
def two_nodes():
    """Connects to a new cluster, and gives it with its second node."""
    require_only_loopback()
    with tempfile.TemporaryDirectory() as folder, mock.patch.dict(os.environ, RAY_TMPDIR=folder):
        cluster = Cluster(enable_token_auth=False)
        try:
            # Even with the dashboard and the statistics off, this process would ask the clouds'
            # metadata addresses where it is, and report that the statistics are off.
            with mock.patch("ray._private.node.Node.start_api_server"):
                cluster.add_node(
                    **NODE,
                    include_dashboard=False,
                    include_log_monitor=False,
                    no_monitor=True,
                    _system_config=HEALTH_CHECKS,
                )
            second = cluster.add_node(**NODE)
            ray.init(address=cluster.address, _node_ip_address="127.0.0.1", log_to_driver=False)
            yield cluster, second
        finally:
            ray.shutdown()
            cluster.shutdown()
