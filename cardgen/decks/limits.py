"""How much a deck file may hold: far above any real deck, and low enough to refuse a runaway file in seconds."""

MEGABYTE = 2**20

FILE_BYTES = 16 * MEGABYTE
UNPACKED_BYTES = 64 * MEGABYTE
CARDS = 20_000
LINES = 1_000_000
DEPTH = 20
VALUES = 1_000_000
ITEMS = 3_000
ID_LENGTH = 100
TEXT_LENGTH = 2_000
ROWS_LENGTH = 32_000
SHEET_ROWS = 50_000
SHEET_CELLS = 4_000_000
PROBLEMS = 20_000
