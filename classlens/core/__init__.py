"""The types that pass between stages, and the lesson store."""
