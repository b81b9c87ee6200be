"""Which nature a set of marks proves, and why. docs/verdicts.md says what a verdict guarantees."""

from cardgen.geometry.levels import Level
from cardgen.geometry.proofs.decision import decide
from cardgen.geometry.proofs.hints import missing_marks, settling_mark
from cardgen.geometry.proofs.school.solution import Solution, lowest_level, solve
from cardgen.geometry.proofs.school.wording import SchoolStep
from cardgen.geometry.proofs.survey import measures_fix_shape
from cardgen.geometry.proofs.verdict import Status, Step, Verdict
from cardgen.geometry.proofs.vertices import proved_vertices

__all__ = [
    "Level",
    "SchoolStep",
    "Solution",
    "Status",
    "Step",
    "Verdict",
    "decide",
    "lowest_level",
    "measures_fix_shape",
    "missing_marks",
    "proved_vertices",
    "settling_mark",
    "solve",
]
