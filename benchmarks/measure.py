"""Timing whole processes. Machines differ and are noisy, so a time is reported as a ratio to `floor()`."""

import json
import subprocess
import sys
import time
from collections.abc import Sequence
from dataclasses import astuple, dataclass
from pathlib import Path

CARDGEN = (sys.executable, "-m", "cardgen")
FLOOR = (sys.executable, "-c", "import sympy, shapely, reportlab.platypus, click")


@dataclass(frozen=True)
class Cost:
    """Seconds on the clock and peak resident memory. Windows tells only the first."""

    seconds: float
    peak_mib: float | None = None


def floor(runs: int = 5) -> Cost:
    """What it costs only to start Python and import the libraries that cardgen stands on."""
    return measure(FLOOR, runs)


def measure(command: Sequence[str | Path], runs: int = 3) -> Cost:
    """The best of `runs` runs, which is the one that other work disturbed least. A command that fails is an error."""
    return min((_run(command) for _ in range(runs)), key=lambda cost: cost.seconds)


def _run(command: Sequence[str | Path]) -> Cost:
    # A process inherits its parent's peak memory, so the command is started by a small one: this file, as a script.
    timer = subprocess.run([sys.executable, "-S", __file__, *command], capture_output=True)
    if timer.returncode:
        raise RuntimeError(f"{command} failed:\n{timer.stderr.decode(errors='replace')}")
    return Cost(*json.loads(timer.stdout))


def _time(command: Sequence[str]) -> Cost:
    start = time.perf_counter()
    if status := subprocess.run(command, stdout=sys.stderr).returncode:
        sys.exit(status)
    seconds = time.perf_counter() - start
    if sys.platform == "win32":
        return Cost(seconds)
    import resource

    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    # macOS counts bytes where Linux counts KiB.
    peak_mib = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return Cost(seconds, peak_mib)


if __name__ == "__main__":
    print(json.dumps(astuple(_time(sys.argv[1:]))))
