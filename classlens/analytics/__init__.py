"""From a timeline and episodes to the tables that researchers use."""
