"""The answer to one question about a figure, however its points may lie, with the working of a pupil."""
