"""From pixels and joints to observations of people."""
