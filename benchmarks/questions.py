"""Tests answers against figures found without the prover, and times them. Exits with 1 if a target is missed.

python benchmarks/questions.py [COUNT [FIRST SEED]]
"""

import gc
import sys
import time
from collections import Counter
from dataclasses import replace
from multiprocessing import Pool
from pathlib import Path
from random import Random
from statistics import median

from measure import floor

from cardgen.generators.questions.patterns import drawn, patterns
from cardgen.geometry.number_parser import parse_number

sys.path.append(str(Path(__file__).parents[1] / "tests"))
import random_questions
from questions_asked import judged, outcome, renamed

MIN_ANSWERED = 0.99
ORDINARY_SECONDS, MAX_SECONDS = 0.03, 2
REFUSALS = ("undecided", "undetermined-value", "impossible-marks")
# Of up to twelve points, with much to search and nothing to find.
HARD = (
    "ABCDEFGH is a regular octagon with centre O; I is the midpoint of [AB]; J is the midpoint of [CD]; "
    "K is the midpoint of [EF]; AB = 4 cm; angle IJK",
    "ABCD is a square; ABE is equilateral; BCF is equilateral; CDG is equilateral; DAH is equilateral; angle EFG",
    "triangle ABC; D ∈ [AB]; E ∈ [BC]; F ∈ [CA]; G ∈ [DE]; H ∈ [EF]; I ∈ [FD]; J ∈ [GH]; K ∈ [HI]; L ∈ [IG]; "
    "AB = 9 cm; BC = 8 cm; CA = 7 cm; JK",
    "ABCD is a rectangle; E is the midpoint of [AB]; F is the midpoint of [BC]; G is the midpoint of [CD]; "
    "H is the midpoint of [DA]; I is the midpoint of [EF]; J is the midpoint of [FG]; K is the midpoint of [GH]; "
    "L is the midpoint of [HE]; nature of IJKL",
    "ABC is isosceles at A; angle BAC = 20°; D ∈ [AC]; E ∈ [AB]; angle DBC = 60°; angle ECB = 50°; angle BDE",
    "D ∈ (AB); E ∈ (AB); F ∈ (AC); G ∈ (AC); H ∈ (BC); I ∈ (DF); J ∈ (EG); angle BAC = 50°; (DF) // (EG); angle HIJ",
    "OA = OB = OC = OD = OE = OF; AB = BC = CD; G is the midpoint of [AD]; H ∈ [BE]; I ∈ [CF]; "
    "J ∈ [OH]; K ∈ [GI]; angle AOB = 40°; angle AFD",
)


def timed(card: dict) -> tuple[str, float]:
    gc.freeze()  # Or it would pay for sweeping what earlier questions have left.
    start = time.process_time()
    return outcome(card), time.process_time() - start


def two_figures(card: dict) -> list[dict]:
    return next(each.details["figures"] for each in judged(card).diagnostics if each.code == "undetermined-value")


def trial(seed: int) -> tuple[list[str], float]:
    figure = random_questions.question(seed)
    answer, seconds = timed(figure.card())
    readings = random_questions.readings(figure, seed)
    # The search may miss a figure that cardgen shows. It then tests that one by its own lights.
    for shown in two_figures(figure.card()) if answer == "undetermined-value" else ():
        start = replace(figure, places={name: complex(*shown.get(name, (1, 1))) for name in figure.places})
        readings += map(figure.reading, random_questions.figures(start, seed, 1, start.places))
    is_open = not all(random_questions.agree(each, readings[0]) for each in readings)
    found = [answer if answer in REFUSALS else "answered"]
    if answer not in REFUSALS:
        value = answer == "yes" if answer in ("yes", "no") else float(parse_number(answer))
        found += ["WRONG"] * (not all(random_questions.agree(each, value) for each in readings))
    found += ["WRONG"] * (answer == "impossible-marks")
    if figure.steps and not is_open:
        found.append("built, UNANSWERED" if answer in REFUSALS else "built, answered")
        found += ["unanswered with a sketch"] * (answer in REFUSALS and bool(figure.sketch))
    other = outcome(renamed(figure.card(), seed))
    found += ["CHANGED"] * (other != answer and not {other, answer} <= {*REFUSALS})
    found += ["SLOW"] * (seconds > MAX_SECONDS)
    if any(each.split()[-1].isupper() for each in found):
        print(seed, found, answer, other, figure.card(), flush=True)
    return found, seconds


def main() -> int:
    count, first = (*map(int, sys.argv[1:]), *(2000, 0)[len(sys.argv) - 1 :])
    cards = [
        drawn(each, Random(seed), "en") for seed in range(3) for own in patterns().values() for each in own.values()
    ]
    ordinary = median(timed(card)[1] for card in cards)
    hardest = max(timed({"marks": text.split("; ")[:-1], "ask": text.split("; ")[-1]})[1] for text in HARD)
    with Pool(maxtasksperchild=10) as pool:
        results = pool.map(trial, range(first, first + count), 10)
    tally = Counter(each for found, _ in results for each in found)
    share = tally["built, answered"] / (tally["built, answered"] + tally["built, UNANSWERED"])
    slowest, unit = max(hardest, *(seconds for _, seconds in results)), floor().seconds
    print(f"{count} questions: {dict(tally)}\nOf those built from three steps or fewer, {share:.1%} are answered.")
    for name, seconds in (("ordinary", ordinary), ("hardest of 12 points", hardest), ("slowest", slowest)):
        print(f"{name}: {seconds:.3f} s, {seconds / unit:.2f} times the floor")
    is_slow = ordinary > ORDINARY_SECONDS or slowest > MAX_SECONDS
    return int(bool(tally["WRONG"] or tally["CHANGED"] or share < MIN_ANSWERED or is_slow))


if __name__ == "__main__":
    sys.exit(main())
