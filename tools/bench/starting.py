"""Start-up, memory and the command line, each in a process of its own."""

import os
import statistics
import subprocess
import sys
import time

from tools.bench import clock

# An installed program runs from compiled files.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)

_REPORT = """
app = QApplication.instance()
class Painted(QObject):
    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint:
            QTimer.singleShot(0, finish)
        return False
def finish():
    status = open("/proc/self/status").read() if sys.platform == "linux" else "VmHWM: 0"
    print(status.partition("VmHWM:")[2].split()[0], time.process_time() * 1000, flush=True)
    os._exit(0)
painted = Painted()
window.installEventFilter(painted)
app.exec()
"""
_IMPORTS = """
import os, sys, time
from PySide6.QtCore import QEvent, QObject, QSize, QTimer
from PySide6.QtWidgets import QApplication, QMainWindow
"""
EMPTY = f"""{_IMPORTS}app = QApplication([])
window = QMainWindow()
window.resize(window.screen().availableSize().boundedTo(QSize(1366, 690)))
window.show()
{_REPORT}"""
TRACKER = f"import sys\nfrom tracker.ui.shell.app import start\nwindow = start(sys.argv[1:]){_IMPORTS}{_REPORT}"
COMMAND = "import sys\nfrom tracker.cli import main\nsys.exit(main())"


def launch(program, *arguments):
    """Milliseconds from launch to the first painted frame, and the peak MiB by then."""
    began = time.perf_counter()
    with subprocess.Popen(
        [sys.executable, "-c", program, *map(str, arguments)], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    ) as child:
        peak, worked = map(float, child.stdout.readline().split())
        return worked if clock.processor else (time.perf_counter() - began) * 1000, peak / 1024


def starts(paths, runs=7):
    """Median (ms, MiB) for an empty window and each campaign, taken in turns so that all meet the same load."""
    programs = {"empty": (EMPTY,), **{name: (TRACKER, path) for name, path in paths.items()}}
    rounds = [{name: launch(*program) for name, program in programs.items()} for _ in range(runs)]
    return {name: tuple(statistics.median(r[name][i] for r in rounds) for i in (0, 1)) for name in programs}


def _elapsed():
    times = os.times()
    return (times.children_user + times.children_system if clock.processor else time.perf_counter()) * 1000


def command(*arguments):
    began = _elapsed()
    subprocess.run([sys.executable, "-c", COMMAND, *map(str, arguments)], check=True, stdout=subprocess.DEVNULL)
    return _elapsed() - began
