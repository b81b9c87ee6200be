"""Decks of measured figures, made to order from a stock of figures that a pupil can work in their head."""
