"""Finding figures of whole and half squares that have a given area and perimeter."""
