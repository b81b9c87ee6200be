"""Playing any game many times, and what that says of a deck."""
