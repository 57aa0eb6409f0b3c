"""The steps of a proof in words, as a teacher would say them while pointing at the board."""

from collections.abc import Sequence

from game.rules import Position
from game.rules.position import FLAG, HIDDEN
from game.solver.proofs.amounts import (
    amount,
    exact_amount,
    known_amounts,
    least_amount,
    on_one_line,
    subtraction,
)
from game.solver.proofs.narration import (
    Remark,
    group_kind,
    group_name,
    groups_in_view,
    remarks_of,
)
from game.solver.proofs.proof import Clue, Group, Proof, Step, StepKind
from game.text import Place, _, chip, ngettext, whereabouts, without_chips


class StepText:
    """Each step as plain text, with rows and columns in place of the pointing."""

    def __init__(self, proof: Proof, place: Place, position: Position | None = None) -> None:
        remarks = remarks_of(proof)
        self._said = [
            (proof.steps[remark.at], RemarkText(proof, position, place, remark, colours).words())
            for remark, colours in zip(remarks, groups_in_view(remarks), strict=True)
        ]

    def of(self, step: Step) -> str:
        return without_chips(" ".join(words for each, words in self._said if each is step))


class RemarkText:
    """Without a `position`, it leaves out what only the board can tell, such as the counter."""

    def __init__(
        self,
        proof: Proof,
        position: Position | None,
        place: Place,
        remark: Remark,
        colours: dict[Group, int],
    ) -> None:
        self._grid, self._position, self._place = proof.grid, position, place
        self._remark, self._step = remark, remark.step
        self._colours = {group.cells: colour for group, colour in colours.items()}
        self._settled, self._supposed = proof.known_after(remark.at)
        self._known = self._settled | self._supposed
        self._what_if = bool(proof.known_after(remark.at + remark.closes)[1])

    def words(self) -> str:
        step = self._step
        if step.kind is StepKind.COUNT:
            sentences = self._count()
        elif step.kind in (StepKind.SUPPOSE, StepKind.THEREFORE):
            sentences = [self._supposition()]
        elif step.kind is StepKind.BOUND:
            sentences = self._bound()
        elif step.kind is StepKind.SHARE:
            sentences = self._share()
        else:
            sentences = self._one_number()
        if step.claim is None and self._remark.closes:
            sentences.append(_("That can’t be right."))
        return " ".join(filter(None, [*sentences, *self._towards_count()]))

    def _towards_count(self) -> list[str]:
        """Whether the group that was just stated is added up, and the sum so far."""
        count, stated, counted = self._remark.towards, self._remark.stated, self._remark.counted
        if not (count and stated):
            return []
        if stated not in count.parts:
            if any(part.cells == stated.cells for part in count.parts):
                return []
            name = chip(self._kind(stated), group_name(self._colours[stated.cells]), "")
            message = _("The {group} is just a helper, so we won’t add it.")
            return [message.format(group=name)]
        said, outside = [], self.cells_outside()
        if any(cell in part.cells for part in count.parts for cell in outside):
            message = _("We leave {mark} out, as it’s in another group that we count.")
            said.append(message.format(mark=chip("outside", "", whereabouts(outside, self._place))))
        at_least = count.claim.safe if count.claim else count.surplus
        counts = [part.least if at_least else part.most for part in counted]
        terms = self._terms(counted, counts) + (f" = {sum(counts)}" if len(counts) > 1 else "")
        return [*said, _("Counted so far: {sum}.").format(sum=terms)]

    def _terms(self, parts: Sequence[Group], counts: Sequence[int]) -> str:
        return " + ".join(
            chip(self._kind(part), count, group_name(self._colours[part.cells]))
            for part, count in zip(parts, counts, strict=True)
        )

    def _one_number(self) -> list[str]:
        clue, claim = self._remark.clue, self._step.claim
        assert clue
        if clue.need < 0:
            too_many = _("But now this {number} touches {known}, which is too many.")
            return [too_many.format(number=self._name(clue), known=self._known_mines(clue))]
        room, ticks = self._room(clue), self._ticks(clue) if clue.need else ""
        if claim and claim.safe and self._what_if:
            verdict = ngettext(
                "So its other covered cell would be safe {mark}.",
                "So its other {count} covered cells would be safe {mark}.",
                room,
            )
        elif claim and claim.safe:
            verdict = ngettext(
                "So its other covered cell is safe {mark}.",
                "So its other {count} covered cells are safe {mark}.",
                room,
            )
        elif claim and self._what_if:
            verdict = (
                ngettext(
                    "That leaves just one covered cell, so it would be a mine {mark}.",
                    "That leaves just {count} covered cells, so they would all be mines {mark}.",
                    room,
                )
                if ticks
                else ngettext(
                    "It has just one covered cell left, so that would be a mine {mark}.",
                    "It has just {count} covered cells left, so they would all be mines {mark}.",
                    room,
                )
            )
        elif claim and not ticks and not self._doubtful(clue):
            verdict = ngettext(
                "It has just one covered cell left, so that’s a mine {mark}.",
                "It has just {count} covered cells left, so they’re all mines {mark}.",
                room,
            )
        elif claim:
            verdict = ngettext(
                "This {number} has just one covered cell left, so that’s a mine {mark}.",
                "This {number} has just {count} covered cells left, so they’re all mines {mark}.",
                room,
            )
        elif self._position is None:
            verdict = _("But this {number} has too few covered cells left.")
        elif room:
            verdict = ngettext(
                "But this {number} has only one covered cell left.",
                "But this {number} has only {count} covered cells left.",
                room,
            )
        else:
            verdict = _("But this {number} has no covered cells left.")
        verdict = verdict.format(number=self._name(clue), count=room, mark=self._mark())
        return [self._premise(clue), ticks, verdict]

    def cells_outside(self) -> list[int]:
        """The cells that an "at least" is worked out from, if it is known which they are."""
        source, part = self._step.source, self._step.claim
        if self._step.kind is not StepKind.BOUND or not (source and part and part.least):
            return []
        if isinstance(source, Group):
            return [cell for cell in source.cells if cell not in part.cells]
        if (position := self._position) is None:
            return []
        cells = [c for c in self._around(source) if c not in self._known and c not in part.cells]
        unflagged = [cell for cell in cells if position.cells[cell] != FLAG]
        count = self._room(source) - len(part.cells)
        return next((each for each in (unflagged, cells) if len(each) == count), [])

    def _bound(self) -> list[str]:
        """What a number or a group says about some of its own cells."""
        source, part = self._step.source, self._step.claim
        assert source
        assert part
        outside = self._room(source) - len(part.cells)
        names = {"group": self._name(part), "amount": amount(part), "source": self._name(source)}
        if not outside and isinstance(source, Group):
            return [self._premise(part)]
        ticks = self._ticks(source) if part.least else ""
        if not outside and isinstance(source, Clue) and (ticks or self._doubtful(source)):
            message = _(
                "The covered cells around this {source} make the {group}, "
                "so that group holds {amount}."
            )
        elif not outside:
            message = _("Its covered cells make the {group}, so that group holds {amount}.")
        elif part.least:
            cells = self.cells_outside()
            names |= {
                "sum": subtraction(_limits(source)[0], outside),
                "count": str(outside),
                "mark": chip("outside", "", whereabouts(cells, self._place)),
            }
            message = _overflow(outside, marked=bool(cells))
        elif isinstance(source, Clue):
            message = _("All the cells of the {group} touch this {source}, so they hold {amount}.")
        else:
            message = _("All the cells of the {group} are inside it, so they hold {amount}.")
        return [self._premise(source), ticks, message.format(**names)]

    def _share(self) -> list[str]:
        """What is left for a number or a group, once the group inside it has had its share."""
        step = self._step
        whole, shared, claim = step.whole, step.shared, step.claim
        assert whole
        assert shared
        if isinstance(whole, Group) and whole.cells == shared.cells:
            clash = _("But earlier we found that it holds {amount}.")
            return [self._premise(shared), clash.format(amount=amount(whole))]
        if isinstance(whole, Clue):
            inside = _("The {group} beside it holds {amount}.")
            rest = _("the other cells of this {number}").format(number=self._name(whole))
        else:
            inside = _("The {group} inside it holds {amount}.")
            rest = _("the rest of the {group}").format(group=self._name(whole))
        said = [
            self._premise(whole),
            inside.format(group=self._name(shared), amount=amount(shared)),
        ]
        if claim is None and step.surplus:
            return [*said, _("That’s too many.")]

        least, most = _limits(whole)
        room = self._room(whole) - len(shared.cells)
        start, taken = (most, shared.least) if claim and not claim.least else (least, shared.most)
        if claim and not step.settles:
            message = _("That leaves {amount} for {rest}: the {group} ({sum}).")
            if claim.least:
                message = _("So {amount} must be in {rest}: the {group} ({sum}).")
            names = {"amount": amount(claim), "group": self._name(claim)}
            return [*said, message.format(rest=rest, sum=subtraction(start, taken), **names)]
        if claim and claim.safe:
            message = _("That leaves no mines for {rest} ({sum}).")
            return [
                *said,
                message.format(rest=rest, sum=subtraction(start, taken)),
                self._outcome(room),
            ]
        exact = least == most and shared.least == shared.most
        left = exact_amount(start - taken) if exact else least_amount(start - taken)
        message = _("So {amount} must be in {rest} ({sum}).")
        said.append(message.format(amount=left, rest=rest, sum=subtraction(start, taken)))
        return [*said, self._ticks(whole), self._outcome(room)]

    def _outcome(self, cells: int) -> str:
        """What follows for so many cells, when the mines left for them have just been said."""
        claim = self._step.claim
        if claim is None and self._position is None:
            return _("But there are too few cells for that.")
        if claim is None and not cells:
            return _("But there are no such cells.")
        if claim is None:
            message = ngettext("But that’s only one cell.", "But that’s only {count} cells.", cells)
        elif self._what_if and claim.safe:
            message = ngettext(
                "So that cell would be safe {mark}.",
                "So those {count} cells would be safe {mark}.",
                cells,
            )
        elif self._what_if:
            message = ngettext(
                "Only one cell is left, so it would be a mine {mark}.",
                "Only {count} cells are left, so they would all be mines {mark}.",
                cells,
            )
        elif claim.safe:
            message = ngettext(
                "So that cell is safe {mark}.", "So those {count} cells are safe {mark}.", cells
            )
        else:
            message = ngettext(
                "Only one cell is left, so it’s a mine {mark}.",
                "Only {count} cells are left, so they’re all mines {mark}.",
                cells,
            )
        return message.format(count=cells, mark=self._mark())

    def _count(self) -> list[str]:
        step, position = self._step, self._position
        claim, parts, left = step.claim, step.parts, step.left
        if not self._remark.closes:
            plan = _("Let’s find those mines in groups that share no cells, and add them up.")
            return [*self._counter(), plan]
        outside = len(claim.cells) if claim else 0
        if position:
            covered = sum(look >= HIDDEN for look in position.cells)
            ticked = sum(not mined for mined in self._known.values())
            outside = covered - (position.mines - left) - ticked - sum(len(p.cells) for p in parts)
        needs_all = claim.safe if claim else step.surplus
        if parts:
            return self._sum(outside, at_least=needs_all)
        if needs_all:
            safe = _("So every other covered cell is safe {mark}.").format(mark=self._mark())
            return [*self._counter(), safe if claim else ""]
        nowhere_else = _("The only place for them is in the other covered cells.")
        return [*self._counter(), nowhere_else, self._outcome(outside)]

    def _counter(self) -> list[str]:
        """Square the mine counter, which only knows about flags, with the mines really left."""
        left = self._step.left
        if self._position is None:
            return [_("Mines left to find: {count}.").format(count=left)]
        shown = self._position.mines - self._position.cells.count(FLAG)
        found, supposed = sum(self._settled.values()), sum(self._supposed.values())
        doubtful = left + found + supposed - shown
        message = _("The mine counter shows {count}.")
        if shown != self._position.mines:
            message = _("The mine counter shows {count}, with the flags already taken off.")
        said, terms = [message.format(count=shown)], str(shown)
        if doubtful:
            message = ngettext(
                "Add back {count} flag that we haven’t proved.",
                "Add back {count} flags that we haven’t proved.",
                doubtful,
            )
            said.append(message.format(count=doubtful))
            terms += f" + {doubtful}"
        if found or supposed:
            said.append(_("Take away {known}.").format(known=known_amounts(0, found, supposed)))
            terms += "".join(f" − {count}" for count in (found, supposed) if count)
        if left < 0:
            return [*said, _("That’s more mines than the counter allows.")]
        if len(said) > 1:
            message = _("That leaves {amount} to find ({sum}).")
            said.append(
                message.format(amount=exact_amount(left), sum=on_one_line(f"{terms} = {left}"))
            )
        return said

    def _sum(self, outside: int, *, at_least: bool) -> list[str]:
        parts, left, claim = self._step.parts, self._step.left, self._step.claim
        counts = [part.least if at_least else part.most for part in parts]
        total, exact = sum(counts), all(part.least == part.most for part in parts)
        if len(parts) == 1:
            held = self._premise(parts[0])
        else:
            terms = self._terms(parts, counts)
            most = sum(part.most for part in parts)
            together = Group((), total if at_least or exact else 0, most)
            held = _("Add up the groups: {sum}. Together they hold {amount}.").format(
                sum=f"{terms} = {total}", amount=amount(together)
            )
        if at_least and claim:
            message = ngettext(
                "Only {count} is left to find, so every other covered cell is safe {mark}.",
                "Only {count} are left to find, so every other covered cell is safe {mark}.",
                left,
            )
        elif at_least:
            message = ngettext(
                "But only {count} is left to find.", "But only {count} are left to find.", left
            )
        else:
            message = _(
                "With {count} to find, {amount} must be in the other covered cells ({sum})."
            )
            others = exact_amount(left - total) if exact else least_amount(left - total)
            rest = message.format(count=left, amount=others, sum=subtraction(left, total))
            return [held, rest, self._outcome(outside)]
        return [held, message.format(count=left, mark=self._mark())]

    def _supposition(self) -> str:
        claim = self._step.claim
        assert claim
        if self._step.kind is StepKind.SUPPOSE:
            if self._supposed and claim.safe:
                message = _("We need a second what-if. Pretend that this cell {mark} is safe.")
            elif self._supposed:
                message = _("We need a second what-if. Pretend that this cell {mark} is a mine.")
            elif claim.safe:
                message = _(
                    "What if this cell {mark} were safe? Let’s pretend, and see what happens."
                )
            else:
                message = _(
                    "What if this cell {mark} were a mine? Let’s pretend, and see what happens."
                )
        elif claim.safe:
            message = _(
                "Pretending that this cell was a mine didn’t work. So it must be safe {mark}."
            )
        else:
            message = _(
                "Pretending that this cell was safe didn’t work. So it must be a mine {mark}."
            )
        still = self._step.kind is StepKind.THEREFORE and self._what_if
        words = message.format(mark=self._mark())
        reminder = _("We’re still inside the earlier what-if.")
        return f"{words} {reminder}" if still else words

    def _premise(self, read: Clue | Group) -> str:
        """How many mines a number still needs, and why; or how many a group holds."""
        name = self._name(read)
        if isinstance(read, Group):
            return _("The {group} holds {amount}.").format(group=name, amount=amount(read))
        if read.need == read.number:
            message = _("This {number} needs {amount}.")
        elif read.need:
            message = ngettext(
                "This {number} already touches {known}, so it needs {count} more mine.",
                "This {number} already touches {known}, so it needs {count} more mines.",
                read.need,
            )
        else:
            message = _("This {number} already touches {known}, so it needs no more mines.")
        words = message.format(
            number=name,
            amount=exact_amount(read.need),
            known=self._known_mines(read),
            count=read.need,
        )
        if doubtful := self._doubtful(read):
            message = ngettext(
                "{count} flag beside it isn’t proved, so treat that as a covered cell.",
                "{count} flags beside it aren’t proved, so treat those as covered cells.",
                doubtful,
            )
            return f"{words} {message.format(count=doubtful)}"
        return words

    def _doubtful(self, clue: Clue) -> int:
        """How many flags beside it the proof cannot rely on."""
        if (position := self._position) is None:
            return 0
        flags = sum(
            position.cells[cell] == FLAG and cell not in self._known for cell in self._around(clue)
        )
        return flags - self._mines_around(clue)[0]

    def _ticks(self, read: Clue | Group) -> str:
        if isinstance(read, Group) or not (ticked := self._ticked(read)):
            return ""
        return ngettext(
            "The ticked cell is safe, so skip it.",
            "The ticked cells are safe, so skip them.",
            ticked,
        )

    def _around(self, clue: Clue) -> list[int]:
        around = self._grid.neighbours(clue.cell)
        if (position := self._position) is None:
            return [cell for cell in around if cell in self._known]
        return [cell for cell in around if not position.is_open(cell)]

    def _mines_around(self, clue: Clue) -> tuple[int, int, int]:
        """How many of its known mines are flags, were found by the proof, and are only supposed."""
        found, supposed = (
            sum(known.get(cell, False) for cell in self._around(clue))
            for known in (self._settled, self._supposed)
        )
        return clue.number - clue.need - found - supposed, found, supposed

    def _known_mines(self, clue: Clue) -> str:
        return known_amounts(*self._mines_around(clue))

    def _ticked(self, clue: Clue) -> int:
        return sum(self._known.get(cell) is False for cell in self._around(clue))

    def _room(self, read: Clue | Group) -> int:
        """How many of its cells are still unknown."""
        if isinstance(read, Group):
            return len(read.cells)
        if self._position is None:
            claim, shared = self._step.claim, self._step.shared
            room = sum(len(group.cells) for group in (claim, shared) if group)
            if claim and self._step.kind is StepKind.BOUND and claim.least != claim.most:
                room += read.need - claim.least
            return room
        return len(self._around(read)) - (read.number - read.need) - self._ticked(read)

    def _name(self, read: Clue | Group) -> str:
        if isinstance(read, Clue):
            kind = "number" if self._step.claim else "broken"
            return chip(kind, read.number, whereabouts([read.cell], self._place))
        where = whereabouts(read.cells, self._place) if read == self._remark.stated else ""
        return chip(self._kind(read), group_name(self._colours[read.cells]), where)

    def _kind(self, group: Group) -> str:
        return group_kind(self._colours[group.cells])

    def _mark(self) -> str:
        """A chip that looks like the cells that this remark decides."""
        if (claim := self._step.claim) is None:
            return ""
        kind = ("ghost-" if self._what_if else "") + ("mine" if claim.mined else "safe")
        return chip(kind, "", whereabouts(claim.cells, self._place))


def _limits(read: Clue | Group) -> tuple[int, int]:
    return (read.need, read.need) if isinstance(read, Clue) else (read.least, read.most)


def _overflow(outside: int, *, marked: bool) -> str:
    """The message for mines that don't all fit in the cells outside a group."""
    if marked:
        return ngettext(
            "The cell marked {mark} can hold one mine at most. "
            "So {amount} must be in the {group} ({sum}).",
            "The cells marked {mark} can hold {count} mines at most. "
            "So {amount} must be in the {group} ({sum}).",
            outside,
        )
    return ngettext(
        "Outside the {group}, there’s room for just one mine. "
        "So {amount} must be in the {group} ({sum}).",
        "Outside the {group}, there’s room for just {count} mines. "
        "So {amount} must be in the {group} ({sum}).",
        outside,
    )
