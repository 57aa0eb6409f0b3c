"""What surrounds an ordinary game: its bars, sounds, messages and ending."""
