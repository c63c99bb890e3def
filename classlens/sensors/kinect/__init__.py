"""Depth sensors behind one interface. Each adapter imports its library only when it is opened."""
