"""One card, judged through the API."""

import re
from random import Random

import cardgen
from cardgen.decks import from_data
from cardgen.games import SCHEMAS


def judged(*cards, **settings):
    numbered = [{"id": at, **card} for at, card in enumerate(cards, 1)]
    return cardgen.check(from_data({"game": "dominoes", **settings, "cards": numbered}, "deck", SCHEMAS))


def outcome(card, **settings):
    """Its answer as JSON spells it, or else the code of its first error."""
    report = judged(card, **settings)
    errors = [each.code for each in report.diagnostics if each.severity == "error" and each.index == 0]
    return errors[0] if errors else next(iter(report.cards[0].answers.values())).key


def renamed(card, seed):
    """With other letters, its givens in another order, and metres for centimetres."""
    random = Random(seed)
    table = str.maketrans("ABCDEFGH", "".join(random.sample("ABCDEFGHJKLMNPRSTUVW", 8)))

    def changed(text):
        return re.sub(r"\b[A-H]+\b", lambda name: name[0].translate(table), text).replace(" cm", " m")

    sketch = {changed(name): place for name, place in card.get("sketch", {}).items()}
    marks = random.sample([*map(changed, card["marks"])], len(card["marks"]))
    return {"marks": marks, "ask": changed(card["ask"])} | ({"sketch": sketch} if sketch else {})
