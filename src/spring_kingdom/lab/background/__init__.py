"""A run that a server has ordered, played in a process of its own."""
