from functools import cache
from string import Formatter

import pytest
from hypothesis import HealthCheck, settings

from cardgen.words import LANGUAGES, Catalog

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, max_examples=60, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@cache
def placeholders(catalog, key):
    parsed = (Formatter().parse(catalog.entries[key].get(lang, "")) for lang in LANGUAGES)
    return {name for parts in parsed for _, name, _, _ in parts if name and name != "aside" and name[:2] != "--"}


@pytest.fixture(autouse=True, scope="session")
def every_message_could_be_worded():
    """A message is worded only if someone reads it, so one with a wrong key or a missing value would pass unseen."""
    make = Catalog.__call__

    def checked(catalog, key, /, **values):
        assert placeholders(catalog, key) <= values.keys(), (catalog.path, key)
        return make(catalog, key, **values)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Catalog, "__call__", checked)
        yield
