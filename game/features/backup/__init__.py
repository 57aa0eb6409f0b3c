"""Backup files, and keeping the browser from erasing what is stored."""
