"""From a verified deck to the files that a teacher prints."""
