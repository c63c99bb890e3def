"""Everything that reads the world: video, pictures, devices and observers' tables."""
