"""One detector with interchangeable parts: the head detector, and the three papers' recipes."""
