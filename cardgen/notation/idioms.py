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
    "segment": r"\[([A-Z]['’]?[A-Z]['’]?)\]",
    "angle": r"(?:angle |∠)([A-Za-z][A-Z][A-Za-z])\b",
    "partner": r"[Aa]ngles AOB (?:et|and) ([A-Z]{3})",
    "noun": r"\b(côté|angle|side)s\b",
    "figure": r"\b(triangle|quadrilatère|quadrilateral)\b",
    "round": r"\b(secteur|sector|demi-cercle|demi-disque|quart de|semicircle|half-disc|quarter)\b",
}
_RIGHT_TRIANGLE = re.compile(r"\b([A-Z]{3})\b[a-z ,-]*(?:rectangle en|right-angled at|right angle at) ([A-Z])\b")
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
