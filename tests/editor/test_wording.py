"""A sentence names an option or a command as data, and each front words that in its own way."""

from collections import defaultdict

import pytest
from test_texts import CATALOGUES

from cardgen.editor.wording import OPTIONS, notice
from cardgen.errors import UsageError
from cardgen.kit.options import read_options
from cardgen.words import LANGUAGES, Catalog, Flag, Message


def refusal(**options):
    with pytest.raises(UsageError) as refused:
        read_options(options)
    return refused.value.message


def test_an_option_is_a_flag_on_the_command_line_and_a_label_on_the_page():
    message = refusal(sets="many")
    assert message.render("en") == "--sets takes a whole number, not “many”."
    assert notice(message, "en")["message"] == "“Number of sets” takes a whole number, not “many”."


def test_an_aside_is_for_the_command_line_alone():
    message = refusal(sets=1, pupils=28)
    assert message.hint("en").startswith("Leave out the number of sets (--sets), or choose")
    assert notice(message, "en")["hint"].startswith("Leave out the number of sets, or choose")


def test_a_users_words_are_quoted_whole_even_if_they_look_like_flags():
    typed = "a --paper b (--ink low)"
    assert typed in notice(refusal(sets=typed), "en")["message"]


@pytest.mark.parametrize("lang", LANGUAGES)
def test_no_sentence_gives_the_page_the_flag_of_an_option_that_it_labels(lang):
    catalogs = [Catalog(str(path), path.stem) for path in CATALOGUES if path.parent.name != "cli"]
    # The calibration sheet is printed, for users of either front. An activity's `about` is its command's help.
    keys = [(each, key) for each in catalogs for key in each.entries if not key.startswith(("calibration", "about"))]
    worded = [notice(Message(each, key, defaultdict(lambda: 2)), lang) for each, key in keys]
    flags = [*map(Flag.of, OPTIONS.entries), "(cardgen ", "(--"]
    assert [each for each in worded if any(flag in each["message"] + each["hint"] for flag in flags)] == []
