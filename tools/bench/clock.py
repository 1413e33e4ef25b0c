"""The benchmark's clock."""

import time

# Processor time leaves out waiting, so it can compare two versions on a machine that is busy with other work.
processor = False


def count_processor_time(chosen):
    global processor
    processor = chosen


def now():
    """In milliseconds."""
    return (time.thread_time() if processor else time.perf_counter()) * 1000


def timed(act):
    began = now()
    act()
    return now() - began
