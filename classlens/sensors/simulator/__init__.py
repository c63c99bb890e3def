"""A scripted lesson with known truth, and the faulty sensors that watch it."""
