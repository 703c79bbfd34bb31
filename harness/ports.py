"""Loopback ports for throwaway servers."""

import random
import socket

# Below the range that the system gives to outgoing connections, one of which could otherwise
# take a server's port while it is being restarted.
PORTS = range(15_000, 32_000)

_untried = random.SystemRandom().sample(PORTS, 2_000)


def free_port():
    while True:
        port = _untried.pop()
        with socket.socket() as probe:
            try:
                probe.bind(("127.0.0.1", port))
            except OSError:
                continue
        return port


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
