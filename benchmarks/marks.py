"""Decides sets of marks and tests each verdict against lattice figures. Exits with 1 if a target is missed.

python benchmarks/marks.py
"""

import sys
import time
from collections import Counter
from itertools import combinations
from pathlib import Path
from random import Random

from measure import floor

from cardgen.geometry.construction import Brief, construct
from cardgen.geometry.marks import SEGMENTS, VERTICES
from cardgen.geometry.natures import STANDARD_NATURES, Nature
from cardgen.geometry.proofs import Status, decide
from cardgen.geometry.proofs.hints import plain_marks
from cardgen.geometry.proofs.wording import ALGEBRA

sys.path.append(str(Path(__file__).parents[1] / "tests"))
import lattice

REACH = 5
SAMPLES = 2000
MIN_DECIDED = 0.99
LENGTHS = ("2", "3", "4", "4.5", "5", "6", "2√3", "3√2", "4√2")
ANGLES = (30, 36, 45, 60, 70, 72, 75, 80, 90, 90, 90, 100, 110, 120, 135)
COLUMNS = (
    "sets",
    *Status,
    "wrong",
    "by algebra",
    "matched on a lattice",
    "ms to decide",
    "ms with construction",
    "slowest, ms",
)


def plain_sets():
    """Every set of up to four marks that need no measure, each with the lattice figures that obey it."""
    figures = lattice.figures(4, REACH, plain_marks(4))
    obeyed = [{mark for mark in plain_marks(4) if figure.obeys([mark])} for figure in figures]
    sets = (marks for size in range(5) for marks in combinations(plain_marks(4), size))
    return [
        (4, marks, [each for each, true in zip(figures, obeyed, strict=True) if true.issuperset(marks)])
        for marks in sets
    ]


def true_sets(random):
    """Two to eight marks of the whole grammar, read off a lattice figure. Special figures come up the most."""
    figures = {sides: lattice.figures(sides, REACH, plain_marks(sides)) for sides in (3, 4)}
    for _ in range(SAMPLES):
        figure = random.choice(figures[random.choice((3, 4, 4, 4))])
        marks = figure.true_marks()
        yield figure.sides, tuple(random.sample(marks, min(len(marks), random.randint(2, 8)))), [figure]


def random_sets(random):
    """Two to six marks of the whole grammar, drawn blindly, so that many contradict each other."""
    for _ in range(SAMPLES):
        sides = random.choice((3, 4, 4, 4))
        marks = lattice.read(";".join(random_mark(random, sides) for _ in range(random.randint(2, sides + 2))), sides)
        yield sides, marks, []


def random_mark(random, sides):
    first, second = random.sample(SEGMENTS[sides], 2)
    vertex = random.choice(VERTICES[sides])
    plain = str(random.choice(plain_marks(sides)))
    measures = (f"{first} = {random.choice(LENGTHS)}", f"angle {vertex} = {random.choice(ANGLES)}")
    return random.choice((plain, plain, f"{first} {random.choice('===⊥⊥∥')} {second}", *measures))


def run(title, cases, natures=STANDARD_NATURES):
    """Print a row of the table, and return whether the targets are met."""
    counts, times, drawing, is_met = Counter(), [], 0.0, True
    for sides, marks, examples in cases:
        start = time.process_time()
        verdict = decide(sides, marks, natures)
        decided = time.process_time()
        if verdict.status is Status.PROVED:
            construct(Brief(sides, marks, tuple(verdict.witnesses)), "1")
        drawing += time.process_time() - decided
        times.append(decided - start)

        faults = list(lattice.faults(verdict, marks, examples, natures))
        if faults or verdict.status is Status.UNDECIDED:
            print("; ".join(map(str, marks)), verdict.status, *faults, sep=" · ", file=sys.stderr)
            is_met = is_met and not faults and len(marks) > 2
        counts[verdict.status] += 1
        counts["wrong"] += bool(faults)
        counts["by algebra"] += any(step.theorem == ALGEBRA for step in verdict.proof)
        counts["matched on a lattice"] += verdict.status is Status.PROVED and any(
            not any(map(figure.has, verdict.witnesses)) for figure in examples
        )
    cells = [f"{count:,}" for count in (len(times), *(counts[column] for column in COLUMNS[1:-3]))]
    cells += [f"{1000 * seconds / len(times):.1f}" for seconds in (sum(times), sum(times) + drawing)]
    print(f"| {title}", *cells, f"{1000 * max(times):,.0f} |", sep=" | ", flush=True)
    return is_met and 1 - counts[Status.UNDECIDED] / len(times) >= MIN_DECIDED


def main():
    print(f"Floor: {floor().seconds:.2f} s. Times are of the processor, for one set.\n")
    print("| marks |", " | ".join(COLUMNS), "|\n" + "|---" * (len(COLUMNS) + 1) + "|")
    plain = plain_sets()
    results = [
        run("plain", plain),
        run("plain, with the optional trapezoids", plain, frozenset(Nature)),
        run("read off a figure", true_sets(Random(0))),
        run("drawn blindly", random_sets(Random(0))),
    ]
    sys.exit(not all(results))


if __name__ == "__main__":
    main()
