"""Replaces `logging`, which charset-normalizer sets up, and which would double its download."""

INFO = 20


class _Silent:
    disabled = True

    def __init__(self, *_arguments: object) -> None:
        pass

    def _ignore(self, *_arguments: object) -> bool:
        return False

    addHandler = setFormatter = isEnabledFor = log = debug = warning = _ignore  # noqa: N815


getLogger = Formatter = NullHandler = StreamHandler = _Silent  # noqa: N816
