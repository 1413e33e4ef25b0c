"""Asking a child process to end. Windows cannot send SIGTERM to another process, so there the child raises its own."""

import signal
import sys
from threading import Thread


def listen():
    """In the child, whose standard input is a pipe."""

    def wait():
        if sys.stdin.buffer.raw.read(1):
            signal.raise_signal(signal.SIGTERM)

    if sys.platform == "win32":
        Thread(target=wait, daemon=True).start()


def terminate(child):
    if sys.platform == "win32":
        child.stdin.write(b"\n")
        child.stdin.flush()
    else:
        child.terminate()
