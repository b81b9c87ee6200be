"""Every sentence exists in both languages, and both say it about the same things."""

import ast
import re
import tomllib
from pathlib import Path
from string import Formatter

import pytest

import cardgen
from cardgen.words import LANGUAGES

PACKAGE = Path(cardgen.__file__).parent
NOT_SENTENCES = ("idioms.toml", "patterns.toml", "drawings.toml")
CATALOGUES = {
    path: tomllib.loads(path.read_text(encoding="utf-8"))
    for path in sorted(PACKAGE.rglob("*.toml"))
    if path.name not in NOT_SENTENCES
}


def relative(path):
    return path.relative_to(PACKAGE).as_posix()


def placeholders(template):
    """The values that a template needs, those of its asides included."""
    fields = [(name, spec) for _, name, spec, _ in Formatter().parse(template) if name and not name.startswith("--")]
    return {each for name, spec in fields for each in (placeholders(spec) if name == "aside" else [name])}


def translations(catalogue):
    for key, entry in catalogue.items():
        yield key, entry
        if "hint" in entry:
            yield f"{key}.hint", entry["hint"]


@pytest.mark.parametrize("path", CATALOGUES, ids=relative)
def test_each_sentence_has_both_languages(path):
    lacking = [(key, lang) for key, entry in translations(CATALOGUES[path]) for lang in LANGUAGES if lang not in entry]
    assert lacking == []


@pytest.mark.parametrize("path", CATALOGUES, ids=relative)
def test_both_languages_have_the_same_placeholders(path):
    def shared(entry, lang):
        return placeholders(entry[lang]) - {lang}  # a value named after a language is that language's own

    assert [key for key, entry in translations(CATALOGUES[path]) if shared(entry, "en") != shared(entry, "fr")] == []


def literal_uses(module):
    """Each call such as `T("key", a=1)` to a catalogue that the module opens: the catalogue, the key and the call."""
    tree = ast.parse(module.read_text(encoding="utf-8"))
    opened = {}
    for node in tree.body:
        match node:
            case ast.Assign([ast.Name(name)], ast.Call(ast.Name("Catalog"), [_, *stem])):
                opened[name] = module.with_name(f"{stem[0].value if stem else 'texts'}.toml")
    for node in ast.walk(tree):
        match node:
            case ast.Call(ast.Name(name), [argument]) if name in opened:
                yield from ((opened[name], key, node) for key in keys_in(argument))


def keys_in(argument):
    if isinstance(argument, ast.IfExp):
        return keys_in(argument.body) + keys_in(argument.orelse)
    return [argument.value] if isinstance(argument, ast.Constant) else []


def test_every_catalogue_that_a_module_opens_exists():
    opened = {
        module.with_name(f"{stem or 'texts'}.toml")
        for module in PACKAGE.rglob("*.py")
        for stem in re.findall(r'Catalog\(__file__(?:, "([^"]+)")?\)', module.read_text(encoding="utf-8"))
    }
    assert opened and [path for path in opened if not path.exists()] == []


def test_the_code_asks_for_sentences_that_exist_and_gives_them_their_values():
    uses = [(module, *use) for module in sorted(PACKAGE.rglob("*.py")) for use in literal_uses(module)]
    faults = []
    for module, path, key, call in uses:
        entry = CATALOGUES[path].get(key)
        given = {keyword.arg for keyword in call.keywords}
        needed = entry and placeholders(entry["en"] + entry.get("hint", {}).get("en", ""))
        if entry is None or (None not in given and needed - given):
            faults.append(f"{relative(module)}:{call.lineno} {key}")
    assert uses
    assert faults == []
