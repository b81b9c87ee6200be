"""Proofs that a pupil can copy: small steps, each by a rule of the syllabus. They only explain verdicts."""
