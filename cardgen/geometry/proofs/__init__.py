"""Which nature a set of marks proves, and why. docs/verdicts.md says what a verdict guarantees."""

from cardgen.geometry.proofs.decision import decide
from cardgen.geometry.proofs.hints import missing_marks, settling_mark
from cardgen.geometry.proofs.verdict import Status, Step, Verdict

__all__ = ["Status", "Step", "Verdict", "decide", "missing_marks", "settling_mark"]
