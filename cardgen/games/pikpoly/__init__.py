"""Pik-poly: name a polygon from its marks."""
