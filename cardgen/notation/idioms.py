"""Textbooks' turns of phrase, said again in words that the grammar knows. `idioms.toml` lists them."""

import re
import tomllib
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

_POINT = "(?-i:[A-Z]['’]?)"
_KINDS = {
    "POINT": _POINT,
    "SEGMENT": rf"(?:\[{_POINT}{{2}}\]|\b{_POINT}{{2}}(?!\w))",
    "LINE": rf"(?:[(\[]{_POINT}{{2}}[)\]]|\b{_POINT}{{2}}(?!\w))",
    "VALUE": r"(?:\([^()]+\)|[0-9]+(?:[.,][0-9]+)?x?|x)(?: ?°| (?:[mcdk]?m|in|inches|ft|feet|yd|yards)\b)?",
}
# What an idiom may recall: the last that the words before it have named.
_RECALLED = {
    "segment": r"(?:\[|\bsegment )([A-Z]['’]?[A-Z]['’]?)(?![\w)])",
    "angle": r"(?:angle |∠)([A-Za-z][A-Z][A-Za-z])\b",
    "order": r"\b(Construi\w+|Construct|Trace[rz]?|Dessine[rz]?|Draw)\b",
    "partner": r"[Aa]ngles AOB (?:et|and) ([A-Z]{3})",
    "noun": r"\b(côté|angle|side)s\b",
    "figure": r"\b(triangle|quadrilatère|quadrilateral)\b",
    "round": r"\b(secteur|sector|demi-cercle|demi-disque|quart de|semicircle|half-disc|quarter)\b",
}
_RIGHT_TRIANGLE = re.compile(r"\b([A-Z]{3})\b[a-z ,-]*(?:rectangle en|right-angled at|right angle at) ([A-Z])\b")
# Only flat things: the area of a box or of a pool is not that of a rectangle.
_CHOSES = (
    "terrain(?: de (?:football|foot|sport|jeux?|tennis|basket|handball|rugby))?|champ|jardin|potager|verger|pré|parc|"
    "pelouse|parcelle|cour|enclos|parterre|massif|terrasse|tapis|nappe|drap|feuille(?: de papier)?|plaque|panneau|"
    "affiche|tableau|photo|miroir|vitre|fenêtre|carreau|dalle|table|mur|pièce|chambre|salle|salon"
)
_THINGS = (
    "(?:football |soccer |playing )?(?:field|pitch)|garden|lawn|park|playground|plot(?: of land)?|flower ?bed|patio|"
    "rug|carpet|mat|tablecloth|(?:sheet|piece) of paper|poster|picture|photo|mirror|window|tile|table|wall|floor|"
    "room|bedroom|classroom"
)
_UPRIGHT = ("mur", "fenêtre", "vitre", "panneau", "miroir", "affiche", "wall", "window", "mirror", "poster")
_SHAPES = {
    **dict.fromkeys(("rectangulaire", "rectangular", "rectangle"), "rectangle"),
    **dict.fromkeys(("carré", "carrée"), "carré"),
    **dict.fromkeys(("circulaire", "rond", "ronde", "disque", "cercle"), "disque"),
    **dict.fromkeys(("circular", "round", "circle"), "circle"),
    **dict.fromkeys(("triangulaire", "triangular", "triangle"), "triangle"),
    "square": "square",
}
_SHAPE = f"(?P<shape>{'|'.join(_SHAPES)})"
_SHAPED_THINGS = [
    re.compile(rf"\b{each}\b", re.IGNORECASE)
    for each in (
        rf"(?P<thing>{_CHOSES}) (?:de forme |en forme de |a la forme d'un )?{_SHAPE}",
        rf"{_SHAPE} (?P<thing>{_THINGS})",
        rf"(?P<thing>{_THINGS}) (?:is )?in the shape of a {_SHAPE}",
    )
]
_A_FIGURE = re.compile(rf"\b(?:une?|an?) (?:{_CHOSES}|{'|'.join(_SHAPES)}|{_THINGS})\b", re.IGNORECASE)
_NAMED_LINE = re.compile(r"\((?:[dΔδ∆]|delta)[0-9₁₂₃]?['’′]*\)")
_NAME = re.compile(r"\b[A-Z]{2,}\b|(?<=[\w,] )[A-Z]\b(?!['’])")


@cache
def _idioms() -> list[tuple[re.Pattern[str], str, bool]]:
    """Each with its rewording, and whether that brings letters of its own."""
    listed = tomllib.loads(Path(__file__).with_name("idioms.toml").read_text(encoding="utf-8"))
    return [
        (
            re.compile(re.sub("<([A-Z]+)>", lambda kind: _KINDS[kind[1]], said), re.IGNORECASE),
            meant,
            name == "lettering",
        )
        for name, pairs in listed.items()
        for said, meant in pairs
    ]


def reworded(text: str, before: str, whole: str) -> str:
    """`before` is what the exercise has said so far, and `whole` all of it as it was typed."""
    text = text.replace("’", "'")
    for pattern, meant, brings_letters in _idioms():
        if (found := pattern.search(text)) and not (brings_letters and _NAME.search(whole)):
            recalled = dict(_recalled(f"{before} {text[: found.start()]}"), spare=_spare(whole, "HKLMN")[0])
            if recalled.keys() >= {*re.findall(r"\{(\w+)", meant)}:
                text = pattern.sub(meant.format(**recalled), text)
    return text.strip()


def as_a_shape(text: str, whole: str) -> str:
    """« Un champ rectangulaire », and then « le champ », is a rectangle, if the exercise speaks of no other figure."""
    whole = whole.replace("’", "'")
    found = [each for pattern in _SHAPED_THINGS for each in pattern.finditer(whole)]
    if len({(each["thing"].lower(), each["shape"].lower()) for each in found}) != 1:
        return text
    # The height of a table is no side of its top.
    if re.search(r"\b(?:haute?|high|tall)\b", whole) and found[0]["thing"].lower() not in _UPRIGHT:
        return text
    shape = _SHAPES[found[0]["shape"].lower()]
    if len(_A_FIGURE.findall(whole)) > 1 + ("forme d'un" in found[0][0] or "shape of a" in found[0][0]):
        return text
    for each in found:
        text = text.replace("’", "'").replace(each[0], shape)
    return re.sub(rf"\b{found[0]['thing']}\b", shape, text, flags=re.IGNORECASE)


def _recalled(before: str) -> Iterator[tuple[str, str]]:
    for name, pattern in _RECALLED.items():
        yield from ((name, found) for found in re.findall(pattern, before))
    for vertices, right in _RIGHT_TRIANGLE.findall(before):
        yield "hypotenuse", vertices.replace(right, "")


def _spare(text: str, names: Sequence[str]) -> list[str]:
    """Those whose letters the text does not use, or else Z."""
    used = {*"".join(re.findall(r"\b[A-Z]+\b", text))}
    return [each for each in names if used.isdisjoint(each)] or ["Z"]


def with_lines_lettered(texts: Sequence[str]) -> list[str]:
    """Each (d) or (Δ) is given two points that the exercise does not use."""
    spare = _spare(" ".join(texts), ("RS", "TU", "VW", "KL", "MN", "PQ", "GH", "EF"))
    names = dict(zip(dict.fromkeys(name for text in texts for name in _NAMED_LINE.findall(text)), spare, strict=False))
    return [
        _NAMED_LINE.sub(lambda name: f"({names[name[0]]})" if name[0] in names else name[0], text) for text in texts
    ]
