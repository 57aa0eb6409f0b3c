import os

SOAK = bool(os.environ.get("SOAK"))
"""`make soak` runs the random tests at full length."""
