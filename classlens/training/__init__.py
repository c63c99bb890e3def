"""Data readers, networks, recipes and evaluation. The only place that imports torch."""
