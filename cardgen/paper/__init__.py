"""The pen, fonts, card sheets, backs and booklet pages. Knows nothing of any game."""
