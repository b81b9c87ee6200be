"""The words that ask for a figure to be drawn: « Construis le triangle ABC en vraie grandeur »."""

import re

_VERB = (
    r"(?:constru(?:is|ire|isez|ct|ction)|trac(?:e|er|ez|é)|dessine[rz]?|reprodui(?:s|re|sez)|r[ée]alise[rz]?|"
    r"fai(?:s|re|tes)(?= (?:une|la|cette) figure)|draw|make an? (?:drawing|copy) of)"
)
_TOOL = (
    r"(?:(?:[àd]e? )?(?:la |l['’]|une? |ta |ton )|au |du |le |an? |your |the )?(?:pair of )?"
    r"(?:r[èe]gle(?: gradu[ée]e)?|compas(?:ses|s)?|[ée]querre|rapporteur|instruments(?: de g[ée]om[ée]trie)?|"
    r"ruler|straightedge|protractor|set square)"
)
_HOW = re.compile(
    r",? ?\b(?:en (?:vraie grandeur|grandeur r[ée]elle|taille r[ée]elle)|avec (?:soin|pr[ée]cision)|"
    r"soigneusement|accurately|accurate(?= (?:drawing|copy))|"
    r"(?:at |to |in )?(?:its )?(?:full|true|actual|real)[ -]size|"
    r"ci-(?:contre|dessous|dessus)|(?:en laissant|laisse[rz]?|on laissera)(?: apparents| visibles)? "
    r"(?:les|tes|vos) traits de construction(?: apparents| visibles)?|"
    r"(?:leave|leaving|show|showing)(?: in)?(?: all)?(?: your| the)? construction (?:lines|arcs)(?: visible)?|"
    rf"(?:[àa] l['’]aide |en utilisant |avec |using (?:only )?|with |use (?=.* to ))?{_TOOL}"
    rf"(?:(?:,| et| and) {_TOOL})*(?: only| to(?= ))?)\b,?",
    re.IGNORECASE,
)
_ORDER = re.compile(rf"(?:[0-9a-z][.)] )?(?:puis |then )?(?P<verb>{_VERB})(?:-l[ae])?(?!\w)", re.IGNORECASE)
_KNOWN = re.compile(r"construi\w+|construct|trace[rz]?|dessine[rz]?|draw", re.IGNORECASE)
_NOTHING_MORE = re.compile(
    r"(?: ?(?:l[ae]|une?|ce|cette|the|this|it|an?)\b)?"
    r"(?: ?(?:figure|shape|dessin|triangle|quadrilat\w+|polygone?)\b)?(?: suivante?| below| above)? ?[.:!]?",
    re.IGNORECASE,
)
_POLYGON = (
    r"triangle|quadrilat\w+|carré|square|rectangle|losange|rhombus|parall[ée]logramm?e?|trap[èe]z\w+|kite|cerf-volant|"
    r"(?:penta|hexa|hepta|octo|octa)gone?"
)
_ORDERED = rf"\b(?:{_VERB}|et|and|puis|then) "
_NEW_POLYGON = re.compile(
    rf"{_ORDERED}(?:un|an?) (?:(?:right|right-angled|isosceles|equilateral|regular) )*(?:{_POLYGON})\b", re.IGNORECASE
)
_NEW_CIRCLE = re.compile(rf"(?:{_ORDERED}(?:un|a)|\b{_VERB} (?:le|the)) (?:cercle|circle)\b", re.IGNORECASE)


def polygons_ordered(text: str) -> int:
    return len(_NEW_POLYGON.findall(text))


def circles_ordered(text: str) -> int:
    return len(_NEW_CIRCLE.findall(text))


def without_instruments(text: str) -> str:
    """« Construis, à la règle et au compas, un losange » says no more of the figure than « Construis un losange »."""
    bare = " ".join(_HOW.sub(" ", text).split()).replace(" .", ".")
    return bare if _ORDER.match(bare) or not any(map(str.isalnum, bare)) else text


def orders_a_drawing(text: str) -> bool:
    return bool(_ORDER.match(text))


def figure_to_draw(text: str) -> str:
    """The sentence as a given, with a verb that the grammar knows. Nothing, if it only points to the figure."""
    if not (found := _ORDER.match(text)):
        return text
    rest = text[found.end() :]
    verb = found["verb"] if _KNOWN.fullmatch(found["verb"]) else "Draw" if " of" in found["verb"] else "Trace"
    return "" if _NOTHING_MORE.fullmatch(rest) else verb + rest
