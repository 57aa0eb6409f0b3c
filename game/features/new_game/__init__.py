"""Choosing the next board, or going back to an unfinished one."""
