"""The lessons, and what runs them."""
