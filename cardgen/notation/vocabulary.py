"""Every word that the grammar knows: its kind in `grammar.lark`, its sense, and its French and English spellings.

Spellings are parted by commas, and what is in brackets may be left out. Accents and hyphens do not count, but for
« à » and « où ». A spelling may have several kinds: « mesure » is a noun and a verb.
"""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from functools import cache
from itertools import product
from typing import NamedTuple

from cardgen.words import LANGUAGES

_FIGURES = {
    "figure": ("figure(s), polygone(s)", "figure(s), polygon(s), shape(s)"),
    "triangle": ("triangle(s), △, ∆, Δ, ▵", "triangle(s), △, ∆, Δ, ▵"),
    "quadrilateral": ("quadrilatère(s)", "quadrilateral(s), quad"),
    "trapezoid": ("trapèze(s)", "trapezoid(s), trapezium(s)"),
    "parallelogram": ("parallélogramme(s), ▱", "parallelogram(s), ▱"),
    "kite": ("cerf-volant, cerfvolant, cerf(s)-volant(s)", "kite(s)"),
    "rhombus": ("losange(s)", "rhombus(es)"),
    "rectangle": ("rectangle(s)", "rectangle(s), oblong(s)"),
    "square": ("carré(s)", "square(s)"),
    "pentagon": ("pentagone(s)", "pentagon(s)"),
    "hexagon": ("hexagone(s)", "hexagon(s)"),
    "heptagon": ("heptagone(s)", "heptagon(s)"),
    "octagon": ("octogone(s)", "octagon(s)"),
}
_ROUND = {
    "circle": ("cercle(s), disque", "circle(s), disc, disk"),
    "circle half-disc": ("demi-cercle, demi-disque", "half-circle, semicircle, semi-circle, half-disc, half-disk"),
    "circle quarter-disc": ("quart de cercle, quart de disque", "quarter-circle, quarter-disc, quarter of a circle"),
    "circle sector": (
        "secteur, secteur circulaire, secteur angulaire, secteur de disque",
        "sector, circular sector, sector of a circle",
    ),
    "circle ring": ("couronne, couronne circulaire, anneau", "ring, annulus"),
}
_LINES = {
    "segment": ("segment(s)", "segment(s), line segment(s)"),
    "line": ("droite(s)", "line(s), straight line(s)"),
    "ray": ("demi-droite(s)", "ray(s)"),
    "side": ("côté(s)", "side(s), side length(s)"),
    "side leg": ("", "leg(s)"),
    "side upright": ("côté(s) de l'angle droit, cathète(s)", ""),
    "side slanted": ("", "slant height"),
    "diagonal": ("diagonale(s)", "diagonal(s)"),
    "base": ("base(s), base principale", "base(s), top, bottom"),
    "hypotenuse": ("hypoténuse, hypothénuse, hyp", "hypotenuse, hyp"),
    "height": (
        "hauteur, haut, côté perpendiculaire aux bases",
        "height, perp height, perpendicular height, vertical height, altitude, high, tall",
    ),
    "length": ("longueur(s), long, distance(s)", "length(s), long, distance(s)"),
    "width": ("largeur, large, larg", "width, breadth, wide"),
    "radius": ("rayon", "radius, rad"),
    "diameter": ("diamètre(s), diam, ø, ⌀, ∅", "diameter(s), diam, across, ø, ⌀, ∅"),
    "perpendicular-bisector": ("médiatrice(s)", "perpendicular bisector(s)"),
    "angle-bisector": ("bissectrice(s)", "bisector(s), angle bisector(s)"),
    "median": ("médiane(s)", "median(s)"),
    "axis": ("axe(s) de symétrie", "axis of symmetry, axes of symmetry, line(s) of symmetry, mirror line(s)"),
}
_OTHER_NOUNS = {
    "point": ("point(s)", "point(s)"),
    "apex": ("sommet(s), sommet principal", "vertex, vertices, apex"),
    "midpoint": ("milieu(x)", "midpoint(s), mid-point(s), middle"),
    "centre": ("centre", "centre, center"),
    "symmetry-centre": ("centre de symétrie", "centre of symmetry, center of symmetry"),
    "intersection": (
        "intersection, point d'intersection, point de concours",
        "intersection, point of intersection, intersection point",
    ),
    "mirror": ("symétrique(s), image(s)", "reflection(s), image(s), mirror image(s), symmetric, symmetrical"),
    "angle": ("angle(s), angle au centre, ∠, ∡, ∢", "angle(s), interior angle(s), central angle, ∠, ∡, ∢"),
    "measure": ("mesure(s), mes", "measure(s), size(s), measurement(s)"),
    "foot": ("pied", "foot"),
    "projection": (
        "projeté orthogonal, pied de la perpendiculaire",
        "foot of the perpendicular, orthogonal projection",
    ),
    "area": ("aire, surface", "area"),
    "perimeter": ("périmètre, circonférence", "perimeter, circumference"),
    "value": ("valeur", "value"),
    "dimensions": ("dimension(s)", "dimension(s)"),
}
_ADJECTIVES = {
    "isosceles": ("isocèle(s)", "isosceles"),
    "equilateral": ("équilatéral, équilatéraux", "equilateral"),
    "rectangle": ("rectangle(s)", ""),
    "right-angled": ("", "right-angled"),
    "right": ("", "right"),
    "ninety": ("droit(s)", ""),
    "scalene": ("scalène(s)", "scalene"),
    "any": ("quelconque(s)", "general, any"),
    "convex": ("convexe(s), non croisé(s)", "convex"),
    "opposite": ("opposé(e)(s)", "opposite"),
    "adjacent": ("consécutif(s), adjacent(s)", "consecutive, adjacent"),
    "pairwise": ("deux à deux, deux a deux, 2 à 2, 2 a 2", "in pairs, pairwise"),
    "respective": ("respectivement, respectif(s), respective(s)", "respectively, respective"),
    "aligned": ("aligné(s)", "aligned, collinear"),
    "in-order": ("dans cet ordre, dans l'ordre", "in this order, in that order, in order"),
    "regular": ("régulier(s)", "regular"),
    "vertical": ("opposés par le sommet", "vertical, vertically opposite"),
    "alternate": ("alternes-internes", "alternate, alternate interior"),
    "corresponding": ("correspondants", "corresponding"),
    "other": (
        "autre, troisième, quatrième, dernier, manquant(e), second(e), deuxième, inconnu(e)",
        "other, third, fourth, last, missing, second, remaining, unknown",
    ),
    "longer": ("grand(e), extérieur", "long, longer, larger, outer"),
    "shorter": ("petit(e), intérieur", "short, shorter, smaller, inner"),
    "slanted": ("oblique(s)", "slant, slanted, slanting, sloping, oblique"),
    "same": ("même, commun", "same, common"),
    "all": ("tous, toutes, chacun(e), tous (les )deux, toutes (les )deux", "all, both, each"),
    "mutual": ("entre eux, entre elles", "to each other, to one another, mutually"),
    # These speak to the pupil, and say nothing of the figure.
    "aside": (
        "aussi, également, à la fois, a la fois, ci-contre, ci-dessous, ci-dessus, suivant(e), en vraie grandeur,"
        "à main levée, a main levée, situé(e)(s), distinct(e)(s), particulier, donné(e)(s)",
        "also, too, below, above, shown, following, accurately, freehand, full size, distinct",
    ),
}
_RELATIONS = {
    "equal": (
        "égal(e)(s), égaux, identique(s), (la )même mesure",
        "equal(s), equal in measure, equal in size, (the )same measure, (the )same size",
    ),
    "equal sign": ("=, ≡", "=, ≡"),
    "equal lengths": ("(la )même longueur", "(the )same length, equal in length"),
    "equal congruent": ("≅, isométrique(s), congru(e)(s), congruent(e)(s), superposable(s)", "≅, congruent"),
    "measures": ("mesurant", "measuring"),
    "measures one": ("mesure, vaut, fait", "measures"),
    "measures many": ("mesurent, valent, font", "measure"),
    "parallel": ("//, parallèle(s)", "//, parallel"),
    "perpendicular": (
        "⊥, perp, perpendiculaire(s), perpendiculairement, orthogonal(e)(s), orthogonaux, à angle(s) droit(s),"
        "a angle(s) droit(s), en angle droit, en formant un angle droit, forment un angle droit",
        "⊥, perp, perpendicular, perpendicularly, orthogonal, at right angles, at a right angle",
    ),
    "cross": (
        "se coupent, se croisent, se coupant, sécant(e)(s), coupe",
        "intersect(s), intersecting, meet(s), meeting, cross(es), crossing, cut(s)",
    ),
    "bisect": (
        "(le )même milieu, en leur(s) milieu(x)",
        "(the )same midpoint, (the )same mid-point, at their midpoint(s), at their mid-point(s),"
        "bisect(ing) each other, bisect(ing) one another",
    ),
    "perpendicular bisect": (
        "(les )médiatrices l'une de l'autre",
        "(the )perpendicular bisectors of each other, (the )perpendicular bisectors of one another",
    ),
    "halves": ("en son milieu", "bisects, at its midpoint"),
    "supplementary": ("supplémentaire(s)", "supplementary"),
    "complementary": ("complémentaire(s)", "complementary"),
    "astride": ("de part et d'autre", "on opposite sides, on either side"),
    "same-side": ("du même côté, d'un même côté", "on the same side"),
    "equidistant": ("équidistant(e)(s), à égale distance, a égale distance, à la même distance", "equidistant"),
}
_COUNTS = {
    "1": ("", "one"),
    "2": ("deux", "two"),
    "3": ("trois", "three"),
    "4": ("quatre", "four"),
    "5": ("cinq", "five"),
    "6": ("six", "six"),
}
_SENSES = {
    "NOUN": _FIGURES | _ROUND | _LINES | _OTHER_NOUNS,
    "ADJECTIVE": _ADJECTIVES,
    "RELATION": _RELATIONS,
    "COUNT": _COUNTS,
    "ARTICLE": {
        "the": ("le, la, les, l', ce, cet, cette, ces, son, sa, ses, mes, leur(s)", "the, this, these, its, their"),
        "a": ("un, une", "a, an"),
        "some": ("des", ""),
    },
    "IS": {"one": ("est, soit", "is"), "many": ("sont, soient", "are"), "": ("étant", "be, being")},
    "HAS": {
        "one": ("a, ait, possède, admet", "has"),
        "many": ("ont, possèdent", "have"),
        "": ("ayant, possédant", "having"),
    },
    "EQUALS": {"equal": ("=, ≡", "=, ≡"), "equal congruent": ("≅", "≅")},
    "QUESTION": {
        "nature": (
            "nature, nature exacte, nature précise, nom",
            "nature, name, type, best name, most precise name, most specific name",
        ),
        "area": ("aire, surface", "area"),
        "perimeter": ("périmètre, circonférence", "perimeter, circumference"),
    },
    "WHETHER": {
        "": (
            "¿, est-ce que, est-ce qu', peut-on affirmer que, peut-on dire que, dire si, dis si, déterminer si,"
            "détermine si",
            "¿, is it true that, decide whether, determine whether, state whether, say whether",
        ),
        "shown": (
            "montre(r) que, montrez que, démontre(r) que, démontrez que, prouve(r) que, prouvez que, justifie(r) que,"
            "vérifie(r) que",
            "show that, prove that",
        ),
    },
    "INSIDE": {
        "inside": ("à l'intérieur, a l'intérieur, intérieur au, intérieur à", "inside, lies inside, within"),
        "outside": ("à l'extérieur, a l'extérieur, extérieur au, extérieur à", "outside, lies outside"),
    },
    "MORE": {
        "1": ("de plus que, de plus qu'", "more than, longer than, greater than, larger than"),
        "-1": ("de moins que, de moins qu'", "less than, shorter than, smaller than"),
    },
    "FOLD": {
        "1/3": ("tiers", "third of"),
        "1/2": ("moitié", "half"),
        "2": ("double, deux fois, deux fois plus grand(e) que", "twice, double, twice as long as, twice as large as"),
        "3": ("triple, trois fois, trois fois plus grand(e) que", "three times, triple, three times as long as"),
        "4": ("quadruple, quatre fois", "four times, four times as long as"),
    },
}
_SMALL_WORDS = {
    "ALL": ("tous, toutes, chaque", "all, all of, every, each, both"),
    "PAIR": ("paire(s) de, paire(s) d'", "pair(s) of"),
    "AT_LEAST": ("au moins", "at least"),
    "OF": ("de, d', du, des", "of"),
    "TO": ("à, a, au, aux, que, qu'", "to, as, from"),
    "AT": ("en, au", "at"),
    "RIGHT_AT": ("", "with a right angle at, with its right angle at, with the right angle at"),
    "IN": ("dans", "in"),
    "ON": (
        "sur, ∈, appartient à, appartient a, appartient au, appartient aux, appartiennent à, appartiennent a,"
        "appartiennent au, situé(s) sur, inscrit(s) dans, un point de, un point du, le point de, le point du",
        "on, ∈, lie(s) on, belong(s) to, inscribed in, a point on, a point of, the point on",
    ),
    "ABOUT": (
        "par rapport à, par rapport a, par rapport au, par la symétrie de centre, par la symétrie centrale de centre,"
        "par le demi-tour de centre",
        "with respect to, about, across, through, over, in, by a half turn about, under a half turn about",
    ),
    "THROUGH": ("passe par, passent par, passant par, mené(e) par", "pass(es) through, passing through, goes through"),
    "BY": ("sur, par", "by"),
    "TIMES": ("x, ×, *", "x, ×, *"),
    "DIVIDED": ("/, ÷", "/, ÷"),
    "FROM": (
        "issu(e) de, issu(e) du, menée de, relative à, relative a, relative au, associée à, associée au",
        "from, drawn from",
    ),
    "PLUS": ("+", "+"),
    "MINUS": ("-, −, –", "-, −, –"),
    "SQUARED": ("², au carré", "², squared"),
    "AND": ("et, &, mais, ainsi que", "and, &, but"),
    "THEN": ("puis, ensuite, de plus, en outre", "then, moreover, in addition"),
    "COMMA": ("", ""),
    "COLON": (":", ":"),
    "STOP": (". , !, ;", ". , !, ;"),
    "QUERY": ("?", "?"),
    "WITH": ("avec, à, dont", "with, whose"),
    "FOR": ("pour, comme", "as, for"),
    "WHICH": ("qui", "which, that"),
    "THAT": ("que, qu'", "that"),
    "SUCH": (
        "tel(le)(s) que, tel(le)(s) qu', tq, dont, avec, où, sachant que, vérifie, de sorte que, vérifiant,dans lequel",
        "such that, so that, whose, with, in which, where, given that",
    ),
    "IF": ("si", "if"),
    "WHERE": ("(le )point où", "where, (the )point where"),
    "IT": ("il, elle, ce, c'", "it, this"),
    "LET": (
        "soit, soient, voici, si, sachant que, on sait que, on sait qu', on considère, considère, considérons,"
        "on donne, on a, hypothèse(s), je suis, j'ai, sur la figure, on suppose que, on note, on appelle, il y a,"
        "données, construis, construire, construisez, on construit, trace, tracer, tracez, on trace, dessine,"
        "dessiner, dessinez, reproduis, place, placer, placez, on place, on dessine,"
        "marque, on marque, on nomme, notons",
        "let, if, consider, given, given that, we know, we know that, we have, suppose, suppose that, assume,"
        "assume that, I am, I have, in the diagram, plot, here is, there is,"
        "there are, draw, construct, sketch",
    ),
    "ASK": (
        "quel(le)(s) est, quel(le)(s) sont, donne, donner, donnez, détermine, déterminer, déterminez, précise,"
        "préciser, précisez, trouve, trouver, trouvez, indique, indiquer, calcule, calculer, calculez, déduis-en,"
        "en déduire, combien mesure, combien mesurent, combien vaut, combien fait, que vaut, que mesure, retrouve(r),"
        "retrouvez, exprime(r), cherche(r), déduire, →",
        "what is, what are, what's, find, give, state, determine, calculate, work out, how long is,"
        "solve for, write down, compute, →",
    ),
    "CAN": (
        "peut-on construire, peut-on tracer, peux-tu construire, peux-tu tracer, est-il possible de construire,"
        "est-il possible de tracer, existe-t-il",
        "can you draw, can you construct, can we draw, is it possible to draw, is it possible to construct, is there",
    ),
    "EXISTS": (
        "existe-t-il, existe, est-il constructible, est constructible, est-il possible",
        "exist(s), possible, be drawn, be constructed",
    ),
    "NAME_IT": (
        "que peut-on dire de, que peut-on dire du, que peut-on en dire, que peux-tu dire de, que peux-tu dire du,"
        "que peut-on en déduire, comment l'appelle-t-on, que dire de, que dire du, quel type de, quelle sorte de,"
        "quel(le), de quel(le), comment s'appelle, comment se nomme,"
        "comment appelle-t-on, nomme, identifie, qui suis-je",
        "what kind of, what type of, what sort of, what, which, name, identify, classify, what can you say about,"
        "what am i, what is it called, what must it be",
    ),
    "IS_IT": ("s'agit-il, obtient-on, obtiens-tu, est-ce", "do you get"),
    "JUSTIFY": (
        "justifie(r), justifiez, justifie ta réponse, justifier la réponse, justifier votre réponse,"
        "justifiez votre réponse, explique, explique pourquoi, pourquoi, fais une figure, faire une figure,"
        "laisse les traits de construction",
        "justify, justify your answer, explain, explain why, explain your answer, give a reason (for your answer),"
        "give reasons, why",
    ),
    "MANNER": ("en vraie grandeur, à main levée, a main levée", "accurately, freehand, full size"),
    "EXERCISE": ("exercice, ex, question", "exercise, question"),
    "GRID": (
        "quadrillage, grille, papier quadrillé, repère, repère orthonormé, repère orthonormal",
        "grid, square grid, squared paper, graph paper, grid paper",
    ),
    # No rule takes these. They are listed so that they are never taken for points typed in lower case.
    "NEGATION": (
        "≠, ∦, ∉, pas, non, ne, n', ni, ou, sans, n'est pas, ne sont pas, n'a pas, n'ont pas, sauf",
        "≠, ∦, ∉, either, not, no, non, nor, or, isn't, aren't",
    ),
}

KINDS = (*_SENSES, *_SMALL_WORDS, "NAME", "VALUE")
FIGURE_NOUNS = frozenset(_FIGURES)

_PIECE = re.compile(r"[^\W\d_]+'?|//|[^\s-]|^-$")
_OPTIONAL = re.compile(r"\(([^()]*)\)")


class Word(NamedTuple):
    """A spelling's sense in each kind that it has."""

    senses: Mapping[str, str]
    plural: bool


def folded(text: str) -> str:
    text = text.lower().replace("’", "'")
    # The stroke of ≠ is no accent.
    if text in ("à", "où") or not text[:1].isalpha():
        return text
    return "".join(char for char in unicodedata.normalize("NFD", text) if not unicodedata.combining(char))


def languages_of(words: tuple[str, ...]) -> list[str]:
    return [lang for lang in LANGUAGES if words in _vocabulary(lang)]


def look_up(words: tuple[str, ...], lang: str | None = None) -> Word | None:
    """In a sentence of a known language, « a » and « on a » mean only what they do in it."""
    found = [_vocabulary(each)[words] for each in languages_of(words) if lang in (None, each)]
    if not found and lang and not all((word,) in _vocabulary(lang) for word in words):
        return look_up(words)
    senses = {kind: sense for word in found for kind, sense in word.senses.items()}
    return Word(senses, any(word.plural for word in found)) if found else None


@cache
def _vocabulary(lang: str) -> Mapping[tuple[str, ...], Word]:
    """By the folded words of each spelling."""
    words: dict[tuple[str, ...], Word] = {(",",): Word({"COMMA": ""}, False)}
    for kind, senses in (_SENSES | {kind: {"": listed} for kind, listed in _SMALL_WORDS.items()}).items():
        for sense, listed in senses.items():
            for key, plural in _spelt(listed[LANGUAGES.index(lang)]):
                known = words.get(key, Word({}, False))
                words[key] = Word({**known.senses, kind: sense}, known.plural or plural)
    return words


def _spelt(spellings: str) -> Iterator[tuple[tuple[str, ...], bool]]:
    for spelling in filter(None, map(str.strip, spellings.split(","))):
        parts = _OPTIONAL.split(spelling)
        for chosen in product(*(("", part) if at % 2 else (part,) for at, part in enumerate(parts))):
            is_plural = not {"s", "x", "es"}.isdisjoint(chosen[1::2]) or spelling.startswith(("vertices", "axes"))
            yield tuple(map(folded, _PIECE.findall("".join(chosen)))), is_plural
