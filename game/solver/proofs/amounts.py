"""Counts of mines, and the sums that lead to them, in words."""

from game.solver.proofs.proof import Group
from game.text import _, ngettext


def amount(group: Group) -> str:
    if group.least == group.most:
        count = group.least
        message = ngettext("exactly {count} mine", "exactly {count} mines", count)
    elif group.least:
        return least_amount(group.least)
    else:
        count = group.most
        message = ngettext("at most {count} mine", "at most {count} mines", count)
    return message.format(count=count)


def short_amount(group: Group) -> str:
    """The amount, for the label on a group."""
    if group.least == group.most:
        return exact_amount(group.least)
    message = _("at least {count}") if group.least else _("at most {count}")
    return message.format(count=group.least or group.most)


def exact_amount(count: int) -> str:
    return ngettext("{count} mine", "{count} mines", count).format(count=count)


def least_amount(count: int) -> str:
    return ngettext("at least {count} mine", "at least {count} mines", count).format(count=count)


def known_amounts(flags: int, found: int, supposed: int) -> str:
    messages = (
        (flags, ngettext("{count} flag", "{count} flags", flags)),
        (found, ngettext("{count} mine that we found", "{count} mines that we found", found)),
        (supposed, ngettext("{count} what-if mine", "{count} what-if mines", supposed)),
    )
    parts = [message.format(count=count) for count, message in messages if count]
    if len(parts) == 3:
        return _("{first}, {second} and {third}").format(
            first=parts[0], second=parts[1], third=parts[2]
        )
    if len(parts) == 2:
        return _("{first} and {second}").format(first=parts[0], second=parts[1])
    return "".join(parts)


def subtraction(start: int, taken: int) -> str:
    return on_one_line(f"{start} − {taken} = {start - taken}")


def on_one_line(text: str) -> str:
    return text.replace(" ", "\u00a0")
