"""How much one request may ask for. The command line has no such need, and takes far larger decks."""

REQUEST_MEGABYTES = 4
CARDS = 400
PRINTED_CARDS = 4_000
PLAYED_GAMES = 2_000
PLAYED_ROUNDS = 8
LISTED_FILES = 60
