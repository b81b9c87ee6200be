"""Périmaire: match areas or perimeters."""
