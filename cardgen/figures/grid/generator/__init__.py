"""Decks of grid figures made to order: for a table of areas and perimeters, or like another deck."""
