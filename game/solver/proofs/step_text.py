"""The steps of a proof in words. Groups have letters, which the board shows on their cells."""

from string import ascii_uppercase

from game.solver.proofs.proof import Clue, Group, Proof, Step, StepKind
from game.text import Place, _, located, ngettext


class StepText:
    def __init__(self, proof: Proof, place: Place) -> None:
        self._place = place
        self._ranks: dict[tuple[int, ...], int] = {}
        for step in proof.steps:
            for group in groups_of(step):
                self._ranks.setdefault(group.cells, len(self._ranks))

    def rank(self, group: Group) -> int:
        """Its place among the proof's groups."""
        return self._ranks[group.cells]

    def letter(self, group: Group) -> str:
        return ascii_uppercase[self.rank(group) % len(ascii_uppercase)]

    def of(self, step: Step) -> str:
        return " ".join(filter(None, (self._premise(step), self._conclusion(step))))

    def _premise(self, step: Step) -> str:
        if step.kind is StepKind.COUNT:
            return _("Mines not yet found: {count}.").format(count=step.left) if step.claim else ""
        group, source = step.shared or step.claim, step.source
        if group is None or source is None:
            return ""
        if isinstance(source, Clue):
            message = _("Group {group} holds {amount}, because of the {clue}.")
            names = {"clue": self._clue(source, step)}
        elif source.cells == group.cells:
            message, names = _("Group {group} holds {amount}."), {}
        else:
            message = _("Group {group} holds {amount}, because of group {source}.")
            names = {"source": self.letter(source)}
        return message.format(group=self.letter(group), amount=amount(group), **names)

    def _conclusion(self, step: Step) -> str:
        claim, whole = step.claim, step.whole
        if claim is None:
            return self._impossibility(step)
        if step.kind is StepKind.COUNT:
            return _counted(claim, step.parts)
        if step.kind in (StepKind.SUPPOSE, StepKind.THEREFORE):
            return located(_supposed(step.kind, claim), claim.cells[0], self._place)
        if whole is None:
            return ""
        names = {} if step.settles else {"group": self.letter(claim), "amount": amount(claim)}
        if isinstance(whole, Group):
            return _rest_of_group(claim).format(whole=self.letter(whole), **names)
        message = _one_clue(claim) if step.kind is StepKind.CLUE else _rest_of_clue(claim)
        return message.format(clue=self._clue(whole, step), count=len(claim.cells), **names)

    def _impossibility(self, step: Step) -> str:
        if step.broken is None:
            if step.surplus:
                return _("That takes more mines than are left.")
            return _("That leaves too little room for the mines that are left.")
        if step.surplus:
            return _("Then the {clue} has too many mines.").format(
                clue=self._clue(step.broken, step)
            )
        return _("Then the {clue} cannot get enough mines.").format(
            clue=self._clue(step.broken, step)
        )

    def _clue(self, clue: Clue, step: Step) -> str:
        """Its digit; and which one, if the step reads another like it."""
        others = (each for each in (step.source, step.whole) if isinstance(each, Clue))
        twin = next((o for o in others if o.number == clue.number and o.cell != clue.cell), None)
        if twin is None:
            return str(clue.number)
        (x, y), (twin_x, twin_y) = self._place(clue.cell), self._place(twin.cell)
        if abs(x - twin_x) >= abs(y - twin_y):
            message = _("{number} on the left") if x < twin_x else _("{number} on the right")
        else:
            message = _("{number} above") if y < twin_y else _("{number} below")
        return message.format(number=clue.number)


def groups_of(step: Step) -> list[Group]:
    """Those that the step speaks of by letter. Of two that overlap, the smaller comes later."""
    named = (
        step.source,
        step.whole,
        step.shared,
        *step.parts,
        None if step.settles else step.claim,
    )
    return [each for each in named if isinstance(each, Group)]


def amount(group: Group) -> str:
    if group.least == group.most:
        count = group.least
        message = ngettext("exactly {count} mine", "exactly {count} mines", count)
    elif group.least:
        count = group.least
        message = ngettext("at least {count} mine", "at least {count} mines", count)
    else:
        count = group.most
        message = ngettext("at most {count} mine", "at most {count} mines", count)
    return message.format(count=count)


def _one_clue(claim: Group) -> str:
    if claim.safe:
        return _("The {clue} has all its mines, so its other neighbours are safe.")
    return ngettext(
        "The {clue} still needs {count} mine, and has only one cell left for it.",
        "The {clue} still needs {count} mines, and has only {count} cells left for them.",
        len(claim.cells),
    )


def _rest_of_clue(claim: Group) -> str:
    if claim.safe:
        return _("That gives the {clue} all its mines, so its other neighbours are safe.")
    if claim.mined:
        return _("So the {clue} needs a mine in each of its remaining cells.")
    return _("That leaves {amount} for the other cells of the {clue}: group {group}.")


def _rest_of_group(claim: Group) -> str:
    if claim.safe:
        return _("So the rest of group {whole} is safe.")
    if claim.mined:
        return _("So the rest of group {whole} is all mines.")
    return _("That leaves {amount} for the rest of group {whole}: group {group}.")


def _counted(claim: Group, parts: tuple[Group, ...]) -> str:
    if not parts:
        return (
            _("So all the other cells are safe.")
            if claim.safe
            else _("So all the other cells are mines.")
        )
    if claim.safe:
        return ngettext(
            "The group needs them all, so the cells outside it are safe.",
            "The groups need them all, so the cells outside them are safe.",
            len(parts),
        )
    message = ngettext(
        "The group can hold only {count}, so the cells outside it are mines.",
        "The groups can hold only {count}, so the cells outside them are mines.",
        len(parts),
    )
    return message.format(count=sum(part.most for part in parts))


def _supposed(kind: StepKind, claim: Group) -> str:
    if kind is StepKind.SUPPOSE:
        if claim.safe:
            return _("Suppose that row {row}, column {column} is safe.")
        return _("Suppose that row {row}, column {column} is a mine.")
    if claim.safe:
        return _("That cannot be, so row {row}, column {column} is safe.")
    return _("That cannot be, so row {row}, column {column} is a mine.")
