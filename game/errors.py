from game.text import _


class InputError(ValueError):
    """Something typed, linked or loaded cannot be used. The message is for the player."""


def file_too_large(megabytes: int) -> InputError:
    message = _("The file is too large. Choose one of {megabytes}\u00a0MB or less.")
    return InputError(message.format(megabytes=megabytes))


def broken_link() -> InputError:
    return InputError(_("This link is broken. It may have been cut short, so ask for it again."))
