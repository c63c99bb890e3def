"""Every published figure, measured through the code that users run. None of it needs torch."""
