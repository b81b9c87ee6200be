"""Timing whole processes. Machines differ and are noisy, so a time is reported as a ratio to `floor()`."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

CARDGEN = (sys.executable, "-m", "cardgen")
FLOOR = (sys.executable, "-c", "import sympy, shapely, reportlab.platypus, click")


@dataclass(frozen=True)
class Cost:
    """Seconds on the clock, seconds of processor and peak resident memory. Windows tells only the first."""

    seconds: float
    cpu_seconds: float | None = None
    peak_mib: float | None = None


def floor(runs: int = 5) -> Cost:
    """What it costs only to start Python and import the libraries that cardgen stands on."""
    return measure(FLOOR, runs)


def measure(command: Sequence[str | Path], runs: int = 3) -> Cost:
    """The best of `runs` runs, which is the one that other work disturbed least. A command that fails is an error."""
    return min((_run(command) for _ in range(runs)), key=lambda cost: cost.seconds)


def _run(command: Sequence[str | Path]) -> Cost:
    with tempfile.TemporaryFile() as log:
        start = time.perf_counter()
        with subprocess.Popen(command, stdout=log, stderr=log) as process:
            usage = _wait(process)
        seconds = time.perf_counter() - start
        if process.returncode:
            log.seek(0)
            raise RuntimeError(f"{command} exited with {process.returncode}:\n{log.read().decode(errors='replace')}")
    return Cost(seconds, *usage)


def _wait(process: subprocess.Popen[bytes]) -> tuple[float | None, float | None]:
    if sys.platform == "win32":
        process.wait()
        return None, None
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    # macOS counts bytes where Linux counts KiB.
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
