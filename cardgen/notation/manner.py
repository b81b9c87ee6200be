"""The words of an exercise that say how to answer, and nothing of its figure: « Arrondis au dixième. Justifie. »"""

import re
from typing import NamedTuple

from cardgen.geometry.units import UNIT_PATTERN
from cardgen.notation.vocabulary import folded


def _pattern(*pieces: str) -> re.Pattern[str]:
    return re.compile("".join(pieces), re.IGNORECASE)


# In small letters only: « isocèle en M » is not in metres.
_UNIT = f"(?-i:{UNIT_PATTERN})"
_DIGITS = {
    0: r"l['’]unit[ée]|l['’]entier|degr[ée]|whole number|integer|unit|degree",
    1: r"dixi[èe]me|tenth|0[.,]1|(?:1|one) (?:decimal place|d\.? ?p\b\.?)",
    2: r"centi[èe]me|hundredth|0[.,]01|(?:2|two) (?:decimal places|d\.? ?p\b\.?)",
    3: r"milli[èe]me|thousandth|0[.,]001|(?:3|three) (?:decimal places|d\.? ?p\b\.?)",
}
_FIGURES = {"two": 2, "deux": 2, "three": 3, "trois": 3, "four": 4, "quatre": 4}
_NUMBER_FOR_PI = r"(?:3[.,]14(?:2|16|159)?|22/7)(?![0-9])"
_GIVE = r"(?:on )?(?:donner?a?|donnez|give|giving|leave|leaving|write|exprimer?|exprimez)"
_RESULT = r"(?:l['ea]|une?|ta|your|the|an?) ?(?:r[ée]sultat|r[ée]ponse|valeur(?: approch[ée]e)?|answer|value)"
_OPENING = rf"(?:[,;(]? ?(?:et |and |puis )?(?:{_GIVE} )?(?:{_RESULT},? )?)"
_CLOSING = r"(?=[ ]?(?:[).,?]|$))\)?"

_ROUNDING = _pattern(
    rf"{_OPENING}(?:(?:on |en )?(?:l['’])?(?:arrondi\w*|round(?:ed|ing)?|correct)(?: {_RESULT})? )?",
    r"\b(?:au|à|to(?: the nearest)?) (?:",
    *(f"(?P<d{count}>{words})|" for count, words in _DIGITS.items()),
    r"(?P<figures>[1-4]|two|three|four|deux|trois|quatre) ",
    r"(?:significant (?:figures?|digits?)|s\.? ?f\b\.?|sig\.? figs?\b\.?|chiffres? significatifs?)|",
    rf"(?:l['’])?(?P<unit>{_UNIT}))(?: (?:de |of an? )?(?P<of>{_UNIT}))?(?: près)?{_CLOSING}(?:,(?= l))?",
)
_ROUNDED_OF = re.compile(
    r"\b(?:l['’]arrondi|(?:la|une) valeur (?:arrondie|approchée)) ((?:au|à) \S+(?: près)?) (du|de) (.+?)\.?$"
)
_PI = _pattern(
    r"[,;(]? ?(?:et |and )?",
    r"(?:on (?:prendra|prend|utilisera)|en (?:prenant|utilisant)|utilise[rz]?|prends|prendre|prenez|avec|",
    r"use|using|take|taking) ",
    rf"(?:(?:π|pi) ?(?:[≈=]|as|to be) ?(?P<after>{_NUMBER_FOR_PI})|",
    rf"(?P<before>{_NUMBER_FOR_PI}) (?:pour|for|as|comme) ",
    r"(?:(?:an? |the )?(?:valeur|value|approximation)(?: approchée)? (?:de|of|for) )?(?:π|pi))\)?,?",
)
_EXACTLY = _pattern(
    rf"{_OPENING}(?:en fonction de|in terms of) (?:π|pi)\)?",
    rf"|^{_GIVE} (?:d['’]abord la valeur exacte|(?:the|an) exact (?:value|answer)(?: first)?)(?= ?\.?$)",
    rf"|\b(?:{_GIVE} )?(?:la|sa) valeur exacte(?: de| du)?|\bexacte?\b",
    rf"|{_OPENING}(?:in simpl\w+ (?:radical|surd) form|as a (?:simplified )?surd|sous la forme a ?√ ?b)",
)
_IN_UNIT = _pattern(rf"{_OPENING}\b(?:en|in) (?P<unit>{_UNIT}|degr[ée]e?s){_CLOSING},?")
_LENGTHS_IN = _pattern(
    r"^(?:toutes |all )?(?:les |the )?(?:longueurs|mesures|lengths|measurements) ",
    rf"(?:sont (?:données |exprimées )?en|are in) (?P<unit>{_UNIT}) ?[:.]? ?",
)
_INSTRUCTION = _pattern(
    r"(?:(?:on )?justifi\w+|expliqu\w+|pourquoi|justify|explain|why|give (?:a )?reasons?|show (?:all )?your|",
    r"(?:faire|fais|faites|trace[rz]?|draw) (?:une|la|un|a) (?:figure|schéma|dessin|diagram|sketch))",
    r"(?:(?: (?:la|ta|votre|your|for|à))* (?:réponse|answer|working|work|reasoning|pourquoi|why|main levée))?",
    r" ?[.?!]?",
)


class Manner(NamedTuple):
    """How the answer is wanted: rounded to so many `digits` or `to` a unit, in a `unit`, with a value for `pi`.

    It may also be wanted to so many significant `figures`, or exact.
    """

    digits: int | None = None
    to: str = ""
    unit: str = ""
    pi: str = ""
    figures: int | None = None
    is_exact: bool = False

    def updated(self, later: "Manner") -> "Manner":
        """With all that a later sentence says."""
        said = {name: value for name, value in later._asdict().items() if value != self._field_defaults[name]}
        return self._replace(**said)


def without_manner(text: str, manner: Manner) -> tuple[str, Manner]:
    """What is left of a sentence, and the manner with what that adds to it."""
    text = _ROUNDED_OF.sub(lambda found: f"{'le ' * (found[2] == 'du')}{found[3]} {found[1]}.", text)
    if found := _LENGTHS_IN.match(text):
        text, manner = text[found.end() :], manner._replace(unit=found["unit"])
    if found := _PI.search(text):
        manner = manner._replace(pi=found["after"] or found["before"])
    manner = manner._replace(is_exact=manner.is_exact or bool(_EXACTLY.search(text)))
    if (found := _ROUNDING.search(text)) and found["figures"]:
        manner = manner._replace(figures=_FIGURES.get(found["figures"].lower()) or int(found["figures"]))
    elif found:
        digits = next((count for count in _DIGITS if found[f"d{count}"]), 0)
        manner = manner._replace(digits=digits, to=found["unit"] or found["of"] or "")
    bare = _EXACTLY.sub("", _ROUNDING.sub("", _PI.sub("", text)))
    if found := _IN_UNIT.search(bare):
        manner = manner._replace(unit="" if folded(found["unit"]).startswith("degr") else found["unit"])
    bare = " ".join(_IN_UNIT.sub("", bare).split())
    return "" if _INSTRUCTION.fullmatch(bare) else bare, manner
