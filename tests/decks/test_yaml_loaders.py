"""PyYAML has a loader in C and one in Python, and a browser has only the second. A deck is the same with either."""

import json
import random
import subprocess
import sys

import pytest
from deck_files import FORMAT_1, parse, problems

from cardgen.decks import to_data

WITHOUT_LIBYAML = """
import json, sys
sys.modules["yaml._yaml"] = None
import yaml
assert not yaml.__with_libyaml__
from deck_files import parse, problems
from cardgen.decks import to_data
json.dump([[to_data(deck), problems(deck)] for deck in map(parse, json.load(sys.stdin))], sys.stdout)
"""
PLAIN = "game: pikpoly\ncards:\n  - nature: right triangle\n    marks: [AB = 3, BC = 4]\n"
WITH_TABS = [
    PLAIN.replace(": ", ":\t"),
    PLAIN.replace("\n", "\t\n"),
    PLAIN.replace("\n", "\t# note\n"),
    PLAIN.replace("\n", "\n\t\n"),
    PLAIN.replace("right ", "right\t"),
    PLAIN.replace("right ", "right\n      \t"),
    PLAIN.replace("triangle\n", "triangle\n      \t# note\n"),
    PLAIN.replace("right triangle", ">-\t# note\n      right\ttriangle"),
    PLAIN.replace(", ", ",\t"),
    PLAIN.replace(", ", ",\n\t\t"),
    json.dumps(
        {"game": "pikpoly", "cards": [{"nature": "right triangle", "marks": ["AB = 3", "BC = 4"]}]}, indent="\t"
    ),
]


def reading(text):
    deck = parse(text)
    return json.loads(json.dumps([to_data(deck), problems(deck)]))


def in_pure_python(texts):
    command = [sys.executable, "-c", f"import sys; sys.path[:0] = {sys.path!r}\n{WITHOUT_LIBYAML}"]
    return json.loads(
        subprocess.run(command, input=json.dumps(texts), capture_output=True, text=True, check=True).stdout
    )


def test_tabs_that_are_not_indentation_are_spaces_to_both_loaders():
    expected = [reading(PLAIN)] * len(WITH_TABS)
    assert in_pure_python(WITH_TABS) == expected
    assert [reading(text) for text in WITH_TABS] == expected


def test_both_loaders_agree_on_colons_and_question_marks_between_brackets():
    cards = ["{points: {A:[0, 0]}}", "{property: Pourquoi ?}", "{nature:?x}", "{nature:, id: 4}", "{marks: [? ]}"]
    texts = [f"game: pikpoly\ncards:\n- {card}\n" for card in cards]
    assert in_pure_python(texts) == [reading(text) for text in texts]


def slipped(text, signs, chance):
    for _ in range(chance.randint(1, 3)):
        at = chance.randrange(len(text))
        text = text[:at] + chance.choice(signs) + text[at + chance.randint(0, 1) :]
    return text


@pytest.mark.parametrize(
    "signs", [["\t", "\t\t", " \t", "\n\t"], [*"\t?:,-#[]{}\"'&*!|>%\\\n ", "\\ud83d", "\\UFFFFFFFF"]]
)
def test_both_loaders_agree_on_a_deck_with_slips(signs):
    chance = random.Random(0)
    decks = [path.read_text(encoding="utf-8") for path in sorted(FORMAT_1.iterdir())]
    texts = [slipped(deck, signs, chance) for deck in decks for _ in range(60)]
    assert in_pure_python(texts) == [reading(text) for text in texts]
