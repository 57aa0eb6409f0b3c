"""Each folder is one feature. Its `wiring.install(page)` is all that the rest of the game calls."""
