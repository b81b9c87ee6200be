"""Exact numbers, grid figures, marks, proofs and construction. Knows nothing of files, games or paper."""
