"""Keeps these tests from running where the libraries under test could reach another machine."""

import socket


def require_only_loopback():
    """Raises unless this process is in a network namespace with no other interface."""
    others = [name for _, name in socket.if_nameindex() if name != "lo"]
    if others:
        raise RuntimeError(
            f"these tests run only in a network namespace with nothing but loopback, and this one "
            f"has {', '.join(others)}; use ./test extras"
        )
