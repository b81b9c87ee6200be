"""What a sheet can ask, by the names that `--ask` and JSON use, and how much."""

MOST_QUESTIONS = 40
TOPICS = ("nature", "area", "perimeter", "length", "angle", "unknown", "truth", "construction")
REVERSALS = {"add-marks": False, "complete-marks": True, "same-area": False, "same-perimeter": True}
"""Each with whether it is the harder of its kind's two."""
INSTRUMENTS = "instruments"
ASKS = (*TOPICS, *REVERSALS, INSTRUMENTS)
