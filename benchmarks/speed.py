"""The time and memory of whole commands, against their targets. Exits with 1 if one is missed.

python benchmarks/speed.py [--runs N]
"""

import argparse
import compileall
import random
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from measure import CARDGEN, Cost, floor, measure

ROOT = Path(__file__).parent.parent
SHIPPED = sorted(path.stem for path in (ROOT / "specs").glob("*.yaml"))
ORIGINAL = ("pikpoly", "perimaire-3x3", "perimaire-4x4", "perimaire-diago")
# Every deck's kit is timed. For a class, one of each game and each kind of figure stands for the others.
SAMPLE = ("perimaire-4x4", "perimaire-5e", "pikpoly", "pikpoly-main-levee", "figures-cm2", "reciproque-4e", "thales-3e")
GRID = 5
CARDS_WITH_BACKS = ("--only", "cards", "--sides", "duplex")
GROWTH = 10  # ten times the cards may cost at most ten times as much

Cells = frozenset[tuple[int, int]]


@dataclass(frozen=True)
class Work:
    name: str
    arguments: list[str | Path]
    max_ratio: float
    max_mib: float = float("inf")


def works(scratch: Path) -> list[Work]:
    def large(count: int) -> list[str | Path]:
        deck = scratch / f"cards-{count}.yaml"
        deck.write_text(deck_of(count), encoding="utf-8")
        return ["build", deck, "-o", scratch, *CARDS_WITH_BACKS]

    measured = scratch / "measured.yaml"
    measured.write_text(measured_deck(360), encoding="utf-8")
    return [
        Work("`--help`", ["--help"], 0.2),
        *(
            Work(f"`{name}`, the whole kit", ["build", name, "-o", scratch], 1.8 if name in ORIGINAL else 2.4)
            for name in SHIPPED
        ),
        *(Work(f"`{name}`, for 28 pupils", ["build", name, "-o", scratch, "--pupils", "28"], 2.6) for name in SAMPLE),
        Work("360 measured cards, with backs", ["build", measured, "-o", scratch, *CARDS_WITH_BACKS], 3.0),
        *(
            Work(
                f"`{name}`, 28 twin versions with their keys", ["worksheet", name, "-o", scratch, "--versions", "28"], 8
            )
            for name in SAMPLE
        ),
        *(Work(f"`{name}`, a whole chapter", ["chapter", name, "-o", scratch], 6.0) for name in SAMPLE),
        Work("360 cards on 5×5, with backs", large(360), 1.6),
        Work("3,600 such cards", large(3600), 3.5, max_mib=200),
    ]


def deck_of(count: int) -> str:
    """A Périmaire deck whose every value is declared, so that each has to be verified."""
    lines = ["game: perimaire", f"grid: {GRID}", "cards:"]
    for number, cells in enumerate(islice(figures(), count), 1):
        perimeter = sum(neighbour not in cells for cell in cells for neighbour in neighbours(cell))
        lines += [f"  - id: {number}", f"    area: {len(cells)}", f"    perimeter: {perimeter}", "    figure: |"]
        lines += ["      " + "".join("#" if (x, y) in cells else "." for x in range(GRID)) for y in range(GRID)]
    return "\n".join(lines) + "\n"


def measured_deck(count: int) -> str:
    """Figures that share their areas, so that the deck can be played: two thirds named shapes, and a third outlines."""
    lines = ["game: perimaire", "unit: cm", "cards:"]
    for size in range(1, count // 12 + 1):
        a, b, c = 3 * size, 4 * size, 5 * size
        plate = f"[0, 0], [{2 * b}, 0], half-circle, [{2 * b}, {b}], [0, {b}]"
        cards = [
            f"shape: rectangle, measures: [length = {2 * a}, width = {10 * b} mm]",
            f"shape: parallelogram, measures: [base = {2 * b}, side = {c}, height = {a}]",
            f"shape: triangle, measures: [base = {2 * a}, side = {c}, side = {c}, height = {b}]",
            f"shape: triangle, measures: [base = {2 * b}, side = {c}, side = {c}, height = {a}]",
            f"shape: rhombus, measures: [diagonal = {2 * a}, diagonal = {2 * b}, side = {c}]",
            f"shape: trapezoid, measures: [base = {3 * a}, base = {a}, side = {c}, side = {c}, height = {b}]",
            f"shape: disc, measures: [radius = {size}.1]",
            f"shape: quarter-disc, measures: [radius = {2 * size}.2]",
            f"outline: [{plate}, half-circle in]",
            f"outline: [[0, 0], [{2 * b}, 0], [{2 * b}, {a}], [{b}, {a}], [{b}, {c}], [0, {c}]]",
            f"outline: [[0, 0], [{2 * a}, 0], [{2 * a}, {2 * size}], [{a}, {2 * a}], [0, {2 * size}]]",
            f"outline: [[0, 0], [{2 * a}, 0], [{2 * a}, {2 * a}], [0, {2 * a}]], holes: [[[{size}, {size}], "
            f"[{c}, {size}], [{c}, {b}], [{size}, {b}]]]",
        ]
        lines += [f"  - {{id: {12 * (size - 1) + rank}, {card}}}" for rank, card in enumerate(cards, 1)]
    return "\n".join([*lines, "drawing: dimensions", ""])


def figures() -> Iterator[Cells]:
    """Random polyominoes, no two congruent, the same on every run."""
    rng = random.Random(0)
    seen: set[Cells] = set()
    while True:
        cells, area = {(GRID // 2, GRID // 2)}, rng.randint(12, 18)
        while len(cells) < area:
            x, y = rng.choice(neighbours(rng.choice(sorted(cells))))
            if 0 <= x < GRID and 0 <= y < GRID:
                cells.add((x, y))
        images = set(symmetries(frozenset(cells)))
        if not images & seen:
            seen |= images
            yield frozenset(cells)


def neighbours(cell: tuple[int, int]) -> list[tuple[int, int]]:
    x, y = cell
    return [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]


def symmetries(cells: Cells) -> Iterator[Cells]:
    # Transposing and mirroring in turn goes through all eight.
    for step in range(8):
        moved = [(y, x) if step % 2 else (-x, y) for x, y in cells]
        left, top = min(x for x, _ in moved), min(y for _, y in moved)
        cells = frozenset((x - left, y - top) for x, y in moved)
        yield cells


def report(work: Work, cost: Cost, base: Cost) -> bool:
    ratio = cost.seconds / base.seconds
    met = ratio <= work.max_ratio and (cost.peak_mib or 0) <= work.max_mib
    target = f"{work.max_ratio:g}" + (f", {work.max_mib:g} MiB" if work.max_mib < float("inf") else "")
    memory = f"{cost.peak_mib:.0f}" if cost.peak_mib else "n/a"
    print(f"| {work.name} | {cost.seconds:.2f} | {ratio:.2f} | {memory} | {target} | {'met' if met else 'MISSED'} |")
    return met


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=7, help="keep the best of this many")
    runs = parser.parse_args().runs
    # As an installation does, and did for the floor's libraries.
    compileall.compile_dir(ROOT / "cardgen", quiet=1)
    with tempfile.TemporaryDirectory() as scratch:
        planned = works(Path(scratch))
        # In rounds, so that a slow spell of the machine spoils one run of each command, not every run of one.
        # The floor gets twice as many tries, which cannot flatter the ratios.
        rounds = [[floor(2), *(measure([*CARDGEN, *work.arguments], 1) for work in planned)] for _ in range(runs)]
    base, *costs = (min(tries, key=lambda cost: cost.seconds) for tries in zip(*rounds, strict=True))
    print(f"Floor: {base.seconds:.2f} s. Best of {runs}.\n")
    print("| work | seconds | ratio to the floor | peak MiB | target | |\n|---|---|---|---|---|---|")
    met = [report(work, cost, base) for work, cost in zip(planned, costs, strict=True)]
    small, large = costs[-2:]
    time_growth, memory_growth = large.seconds / small.seconds, (large.peak_mib or 0) / (small.peak_mib or 1)
    print(f"\nTen times the cards: {time_growth:.1f} times the time, {memory_growth:.1f} times the memory.")
    sys.exit(0 if all(met) and max(time_growth, memory_growth) <= GROWTH else 1)


if __name__ == "__main__":
    main()
