"""Work counted in steps, never in seconds, so that every machine gives up at the same point."""


class OutOfBudgetError(Exception):
    """The calculation is too long to be worth finishing."""


class Budget:
    """Each operation is priced so that a step takes under a microsecond. `whole` pays for this budget's steps too."""

    def __init__(self, steps: int, whole: "Budget | None" = None) -> None:
        self.steps, self.whole = steps, whole
        self.spent = 0

    def spend(self, steps: int) -> None:
        """Pay before working. What cannot be afforded is not done, and costs nothing."""
        if self.spent + steps > self.steps:
            raise OutOfBudgetError
        if self.whole:
            self.whole.spend(steps)
        self.spent += steps
