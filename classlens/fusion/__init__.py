"""From observations of people to seats, their timeline and their episodes."""
