"""Super-resolution, from NumPy arrays to NumPy arrays. See docs/superres.md."""

from classlens.superres.model import Model, load_model
from classlens.superres.pictures import enlarge, enlarge_many

__all__ = ["Model", "enlarge", "enlarge_many", "load_model"]
