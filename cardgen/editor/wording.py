"""Sentences, problems and options, worded for the page."""

from collections.abc import Iterable

from cardgen.decks.diagnostics import Diagnostic
from cardgen.paper.sizes import CARD_SIZES
from cardgen.parameters import Parameter
from cardgen.words import Catalog, Flag, Front, Message, render

T = Catalog(__file__)
PAGE = Catalog(__file__, "page")
TABS = Catalog(__file__, "tabs")
HOSTING = Catalog(__file__, "hosting")
SKETCHER = Catalog(__file__, "sketcher")
OPTIONS = Catalog(__file__, "options")
# Values to pick from, for an option that also takes typed ones.
_USUAL = {"card_size": sorted(CARD_SIZES, key=lambda name: name != "large")}


def _label(flag: Flag, lang: str) -> str:
    return T("quoted", text=OPTIONS(flag.keyword)).render(lang) if flag.keyword in OPTIONS.entries else flag


_EDITOR = Front(_label, asides=False)


class _Placeholders(dict[str, object]):
    def __missing__(self, name: str) -> str:
        return f"{{{name}}}"


def sentences(catalogs: Iterable[Catalog], lang: str) -> dict[str, str]:
    """Every sentence of these catalogues and of the shared ones, typeset, with its placeholders left to be filled."""
    catalogs = [*catalogs, TABS, HOSTING, SKETCHER]
    return {key: Message(each, key, _Placeholders()).render(lang) for each in catalogs for key in each.entries}


def say(message: Message, lang: str) -> str:
    return message.render(lang, _EDITOR)


def notice(message: Message, lang: str, severity: str = "error") -> dict[str, str]:
    return {"severity": severity, "message": say(message, lang), "hint": message.hint(lang, _EDITOR)}


def problem(diagnostic: Diagnostic, lang: str, *, located: bool = False) -> dict[str, str]:
    """`located` adds the line or cell, for a fault that is best mended in the file."""
    worded = notice(diagnostic.message, lang, diagnostic.severity) | {"code": diagnostic.code}
    place = diagnostic.place
    if located and place.line:
        worded["where"] = T("at-cell" if place.cell else "at-line", cell=place.cell, line=place.line).render(lang)
    return worded


def option(parameter: Parameter, lang: str) -> dict[str, object]:
    """What the page needs to offer a parameter. One that options.toml does not know is labelled with its help."""
    known = parameter.name in OPTIONS.entries
    label = OPTIONS(parameter.name) if known else parameter.help
    default = "" if parameter.default is None else render(parameter.default, lang)
    return {
        "name": parameter.name,
        "kind": parameter.kind.__name__,
        "label": label,
        "default": parameter.default,
        "placeholder": default or (label.hint(lang) if known else ""),
        "bounds": parameter.bounds,
        "help": parameter.help,
        "choices": _labelled(parameter.name, parameter.choices),
        "usual": usual_values(parameter.name),
    }


def usual_values(name: str) -> list[dict[str, object]]:
    return _labelled(name, _USUAL.get(name, ()))


def _labelled(name: str, values: Iterable[str]) -> list[dict[str, object]]:
    keys = {value: f"{name}-{value}" for value in values}
    return [{"value": value, "label": OPTIONS(key) if key in OPTIONS.entries else value} for value, key in keys.items()]
