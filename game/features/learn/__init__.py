"""The course, puzzles, the coach, and the tips of a first visit."""
