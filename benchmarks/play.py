"""The time of 10,000 games of each shipped deck, as a whole command. Exits with 1 if the target is missed.

python benchmarks/play.py
"""

import sys

from measure import CARDGEN, floor, measure

MAX_RATIO = 6
REQUESTS = (
    "pikpoly --recall 1",
    "perimaire-3x3",
    "perimaire-3x3 --players 2",
    "perimaire-4x4",
    "perimaire-diago",
)


def main() -> None:
    before = floor()
    costs = [measure([*CARDGEN, "simulate", *request.split(), "--games", "10000"]) for request in REQUESTS]
    base = min(before.seconds, floor().seconds)
    print(f"Floor: {base:.2f} s. Target: a ratio of {MAX_RATIO} at most.\n")
    print("| 10,000 games | seconds | ratio to the floor |\n|---|---|---|")
    for request, cost in zip(REQUESTS, costs, strict=True):
        print(f"| `{request}` | {cost.seconds:.2f} | {cost.seconds / base:.1f} |")
    sys.exit(0 if max(cost.seconds for cost in costs) <= MAX_RATIO * base else 1)


if __name__ == "__main__":
    main()
