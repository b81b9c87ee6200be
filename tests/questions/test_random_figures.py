"""Random questions, against a numeric search that shares nothing with the prover. `make bench` tries 2,000."""

import random_questions
from hypothesis import given, settings
from hypothesis import strategies as st
from questions_asked import outcome, renamed

from cardgen.geometry.number_parser import parse_number

REFUSALS = ("undecided", "undetermined-value")


@settings(max_examples=25)
@given(st.integers(0, 10**6))
def test_no_figure_refutes_an_answer(seed):
    figure = random_questions.question(seed)
    answer = outcome(figure.card())
    if answer not in REFUSALS:
        value = answer == "yes" if answer in ("yes", "no") else float(parse_number(answer))
        assert all(random_questions.agree(each, value) for each in random_questions.readings(figure, seed, 30))


@settings(max_examples=12)
@given(st.integers(0, 10**5).map(lambda count: 10 * count))
def test_school_steps_are_answered_alike_in_any_letters_order_and_unit(seed):
    figure = random_questions.question(seed)
    figure.sketch = random_questions.figures(figure, seed, 1, figure.places)[0]
    answer = outcome(figure.card())
    assert answer not in REFUSALS
    assert outcome(renamed(figure.card(), seed)) == answer
