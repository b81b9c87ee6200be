"""Settings that are on or off."""

from cardgen.words import fold

_ON = frozenset({"yes", "oui", "true", "vrai", "1"})
_OFF = frozenset({"no", "non", "false", "faux", "0"})


def is_on(text: str) -> bool:
    return fold(text) in _ON


def is_yes_or_no(text: str) -> bool:
    return fold(text) in _ON | _OFF
