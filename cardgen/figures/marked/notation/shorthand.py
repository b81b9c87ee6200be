"""A French or English sentence cut down to a few terms, so that one pattern reads all its wordings.

« Les droites (EG) et (FH) sont perpendiculaires en I » becomes `EG and FH ⊥ at I`. Points stay capitals, and an angle
opens with `<`. A word that is not listed here stays, so that a sentence with a « pas » or a "twice" matches no pattern.
"""

import re
import unicodedata

_SIGNS = {
    r"\\(?:wide)?hat ?\{?([A-Z]{1,3})\}?": r" <\1 ",
    r"\^ ?\{?\\circ\}?": "°",
    r"(?<=[A-Z])[)\]]? ?(?:²|\^ ?\{?2\}?)": " squared ",
    r"\\angle|\bm ?\(? ?[∠∡∢<]|[∠∡∢]|\bmes\.? ?(?=\()": " angle ",
    r"\\perp|[⊥⟂┴]|_\|_": " ⊥ ",
    r"\\parallel|[∥‖⫽]|\|\||/ ?/": " // ",
    r"\\cong|[≅≡=]": " = ",
    "[△∆Δ▵]": " triangle ",
    "▱": " parallelogram ",
    r"\{,\}": ",",
    r"\\overline|\\text|\\[,; ]|[${}~]|[\u0304\u0305]|[.:!]\s*$|: |^\s*[-–•] ": " ",
    r"[ˆ\u0302\u0311\u1dcd\u0361]": "^",
    r"\b[aA]\u0300(?! angles? droits?)|\bau\b": " ",
    r"[(\[|] ?(\^?(?:[A-Z]\^?){1,4}) ?[)\]|]": r" \1 ",
    r"(?<=angle) +([A-Z]{1,3})\)": r" \1",
    r"[;\n]|,(?!\d)": " and ",
    r"^A (?=triangle|right|scalene|quadrilateral|parallelogram|rectangle|rhombus|square|kite|trapez)": "",
}
_WORD = re.compile(r"\^?(?:[^\W\d_][\^\u0300-\u036f]*)+['’]?")
_POINTS = re.compile(r"\^?(?:[A-Z]\^?){1,4}")

# In order: a phrase comes before its own words.
_TERMS = {
    "on-grid": r"(?:(?:sur|dans|on|in) )?(?:(?:un|une|le|la|du|a|the) )?"
    r"(?:quadrillage|grille|repere(?: orthonorm\w+)?|papier quadrille|(?:squared|graph|grid) paper|(?:square )?grid)",
    "": r"on (?:sait que|considere|donne|a|suppose que)|(?:we know|given|suppose)(?: that)?"
    r"|consider|(?<=[A-Z] est )la fois|deux deux|entre (?:eux|elles)|non[ -]croise|two pairs of(?= opposite)"
    r"|both pairs of|(?:la|les|the) (?:mesures?|measures?|sizes?)(?= d[eu']| des | of )",
    "opposite sides //": r"(?:deux|two|2) (?:paires de cotes paralleles|pairs of parallel sides)",
    "⊥ bisect": r"perpendicular bisectors of (?:each other|one another)|mediatrices l' une de l' autre",
    "2": r"(?:one|a) pair of|une paire de|deux|two",
    "1 sides": r"un cote|(?:a|one) side",
    "1 diagonals": r"une diagonale|(?:a|one) diagonal",
    "1 angle": r"un angle(?! droit)|(?:an|one) angle",
    "every angle": r"tous (?:les|ses) angles|all (?:the |its )?angles",
    "every sides": r"tous (?:les|ses) cotes|all (?:the |its )?sides",
    "bisector-⊥": r"mediatrice|perpendicular bisector",
    "bisector-<": r"bissectrice|(?:angle )?bisector(?!-)",
    "bisect": r"en leurs? milieux?|at their mid-?points?|(?:le )?meme milieu|(?:the )?same mid-?point"
    r"|bisect(?:ing)? (?:each other|one another)",
    "⊥": r"a angles? droits?|at right angles|perpendiculaire(?:s|ment)?|perpendicular(?:ly)?|perp\.?|orthogona\w+",
    "//": r"paralleles?|parallel",
    "right": r"right[ -]angled",
    "right-angle": r"angles? droits?|right angles?|droits?",
    "=": r"(?:meme|same|equal) (?:longueur|mesure|length|measure|size)s?|equal in (?:length|measure|size)|egal(?:es?)?"
    r"|egaux|equals?|congru(?:ente?)?s?|isometriques?|mesur(?:e|ent|ant)|measur(?:es?|ing)|vaut|valent|fait|font",
    "symmetry-centre": r"centre de symetrie|cent(?:re|er) of symmetry",
    "symmetry-axis": r"axe de symetrie|(?:axis|line) of symmetry",
    "mirror": r"symetriques?|reflections?",
    "about": r"par rapport|with respect to|across|through",
    "midpoint": r"milieux?|mid-?points?",
    "cross": r"coupent|croisent|secante?s|intersect(?:ing)?|meet(?:ing)?|cross(?:ing)?",
    "crossing": r"intersection|where",
    "apex": r"sommet(?: principal)?|vertex",
    "centre": r"center",
    "sides": r"cotes?|side",
    "diagonals": r"diagonales?|diagonal",
    "diameters": r"diametres",
    "diameter": r"diametre",
    "width": r"largeur|breadth",
    "half-circle": r"demi[ -]cercle|semi-?circle",
    "circle": r"cercle",
    "angle": r"angles",
    "base": r"bases|base principale",
    "opposite": r"opposee?s",
    "adjacent": r"consecuti[fv]e?s?|adjacents",
    "supplementary": r"supplementaires",
    "complementary": r"complementaires",
    "respectively": r"respectivement|respecti[fv]e?s?",
    "equidistant": r"equidistante?s?",
    "on": r"appartien(?:nen)?t|sur|inscrit dans|inscribed in|lies? on|∈",
    "in": r"dans",
    "at": r"en",
    "has": r"a(?= (?:une?|ses|[dl]es|every|trois|quatre|\d))|have|having|ont|possede|ayant",
    "and": r"et|tel(?:le)?s? que|such that|avec|with|dont|whose|in which",
    "3": r"trois|three",
    "4": r"quatre|four",
    "quadrilateral": r"quadrilatere",
    "parallelogram": r"parallelogramme",
    "rhombus": r"losange",
    "square": r"carre",
    "kite": r"cerf[ -]?volant",
    "trapezoid": r"trapeze|trapezium",
    "isosceles": r"isoceles?",
    "equilateral": r"equilateraux",
    "triangle": r"triangles",
    "any": r"quelconque|scalene|general",
}
_IDLE = (
    r"[cdls]'|qu'|l[ae]s?|une?|d[eu]s?|the|an?|one|of|to|from|est|sont|is|are|be|soit|soient|let|ce[ts]?|cette|ses|son"
    r"|sa|its?|leurs?|their|se|il|que|qui|which|that|as|pour|tous|toutes|all|both|chacune?|each|aussi|also|meme|same"
    r"|(?:demi-)?droites?|lines?|rays?|segments?|points?|longueurs?|lengths?|long|distance|figure|convexe?|commun"
)
_ANGLE_NAME = r"<?(?:[A-Z]{3}|[A-Z])\b"
_TIDYING = {
    r"(?<!<)\b([A-Z]{3,4}) has\b": r"\1 and",
    r"\bhas\b": "",
    r"\b(?:[12] )?(?:sides|diagonals) (?=[A-Z]{2}\b)|\b1 (?=angle (?:at )?<?[A-Z])": "",
    r"(\d|every) angle right-angle": r"\1 right-angle",
    rf"(?<!-)\bangle (?:at |apex )?({_ANGLE_NAME})": r"<\1",
    # « Les angles A, B et C »: the word reaches along the list.
    r"(<[A-Z]) and (?:at )?([A-Z])\b|(<[A-Z]{3}) and ([A-Z]{3})\b": r"\1\3 and <\2\4",
    "<<": "<",
    r"\band(?: and)+\b": "and",
    r"=(?: =)+": "=",
    r"^and | and$": "",
}


def shorthand(sentence: str) -> str:
    text = unicodedata.normalize("NFD", sentence)
    for pattern, result in _SIGNS.items():
        text = re.sub(pattern, result, text)
    text = _spaced(_WORD.sub(_plain_word, text))
    for term, pattern in (*_TERMS.items(), ("", _IDLE)):
        text = _spaced(re.sub(rf"(?<![^ ])(?:{pattern})(?![^ ])", term, text))
    for pattern, result in _TIDYING.items():
        while (tidier := _spaced(re.sub(pattern, result, text))) != text:
            text = tidier
    return text


def _plain_word(match: re.Match[str]) -> str:
    word = match[0]
    if _POINTS.fullmatch(word):
        return f" <{word.replace('^', '')} " if "^" in word else word
    return re.sub(r"[\^\u0300-\u036f]", "", word.lower()).replace("’", "'").replace("'", "' ")


def _spaced(text: str) -> str:
    return " ".join(text.split())
