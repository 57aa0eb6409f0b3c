class InputError(ValueError):
    """Something typed, linked or loaded cannot be used. The message is for the player."""
