"""Cameras that pan, tilt and zoom: where to aim them, and the protocols that move them."""
