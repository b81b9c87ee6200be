"""Figures to draw with ruler, set square, compass and protractor: whether their givens fix them, and how."""
