"""The cosines that are sums of square roots."""

from functools import cache

from cardgen.geometry.exact import Exact, sqrt


@cache
def exact_cosines() -> dict[Exact, Exact]:
    """By angle, from 0° to 180°. No other rational number of degrees has such a cosine."""
    acute = {
        0: Exact(1),
        15: (sqrt(6) + sqrt(2)) / 4,
        30: sqrt(3) / 2,
        36: (sqrt(5) + 1) / 4,
        45: sqrt(2) / 2,
        60: Exact(1, 2),
        72: (sqrt(5) - 1) / 4,
        75: (sqrt(6) - sqrt(2)) / 4,
        90: Exact(0),
    }
    cosines = acute | {180 - degrees: -cosine for degrees, cosine in acute.items()}
    return {Exact(degrees): cosines[degrees] for degrees in sorted(cosines)}
