"""Tables that are open now: who is watching them, and the bots that move at them."""
