"""Small whole boards, caught where one pattern is the way on."""
