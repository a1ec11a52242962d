"""How the lab's experiments are played, stored and resumed."""
