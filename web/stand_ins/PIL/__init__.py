"""Pillow has no browser build on PyPI. reportlab imports it, but uses it only for bitmaps, and a kit has none."""
