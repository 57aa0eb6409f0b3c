class CommandError(Exception):
    """The command cannot go on. The message is one line that names the cause."""
