"""Playing many seeded games between bots, and drawing conclusions from them."""
