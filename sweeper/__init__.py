"""The `sweeper` command."""
