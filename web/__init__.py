"""Builds the editor as a page that needs nothing installed. See docs/web.md."""
