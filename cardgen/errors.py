"""The failures that cardgen expects. Each carries a sentence for the user, with its way out."""

from cardgen.words import Message


class CardgenError(Exception):
    """The work could not be done. `message.render(lang)` says why and `message.hint(lang)` what to do."""

    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message

    def __str__(self) -> str:
        return f"{self.message.render('en')} {self.message.hint('en')}".strip()


class UsageError(CardgenError):
    """The request itself is wrong: an option out of range, or options that cannot go together."""
