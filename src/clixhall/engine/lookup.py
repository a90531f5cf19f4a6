"""Which hooks apply to a figure now.

Nothing is registered as a dial turns. The table lists what each figure might have, and an entry's gates
are tested only when it is asked for, so a condition can read the attack under way. While an entry is
being tested it counts as off: a grant that supports itself gives nothing, and no query recurses for ever.
"""

from collections.abc import Collection, Iterator
from typing import TYPE_CHECKING, NamedTuple

from clixhall.engine.abilities import Entry, Kit, Link
from clixhall.engine.hooks import Deny, Hook
from clixhall.engine.kits import carried_kit, lasting_kit, marker_kit, printed_kit, rules_the_map
from clixhall.engine.nodes import NOTHING, About, Amount, Condition, Context, Selector, other
from clixhall.engine.terms import safeguard
from clixhall.model.state import FigureId, Piece, Zone

if TYPE_CHECKING:
    from clixhall.engine.game import Game

MAX_DEPTH = 6
"""Conditions that rest on conditions more deeply than this count as false."""

_NO_KIT = Kit()


class Active(NamedTuple):
    hook: Hook
    ctx: Context


class Table(NamedTuple):
    kits: dict[FigureId, Kit]
    far: dict[str, list[tuple[FigureId, Entry]]]
    denies: frozenset[str]

    def plus(self, figure: FigureId, kit: Kit) -> "Table":
        far = self.far
        if kit.far:
            far = far | {
                point: [*far.get(point, ()), *((figure, entry) for entry in entries)]
                for point, entries in kit.far.items()
            }
        kits = self.kits | {figure: self.kits.get(figure, _NO_KIT).plus(kit)}
        return Table(kits, far, self.denies.union(kit.denies))


class Lookup:
    def __init__(self, game: "Game") -> None:
        self._game = game
        self._table: Table | None = None
        self._passing: list[tuple[FigureId, Kit, Table | None]] = []
        self._anywhere: tuple[object, dict[str, bool]] = None, {}
        self._testing: list[tuple[int, FigureId, FigureId]] = []

    def forget(self) -> None:
        self._table = None
        if self._passing:
            self._passing = [(figure, kit, None) for figure, kit, _ in self._passing]

    def push(self, figure: FigureId, kit: Kit) -> None:
        before = self._table
        self._passing.append((figure, kit, before))
        self._table = before.plus(figure, kit) if before else None

    def pop(self) -> None:
        self._table = self._passing.pop()[2]

    @property
    def table(self) -> Table:
        if self._table is None:
            self._table = self._build()
        return self._table

    def _build(self) -> Table:
        game = self._game
        state, rules = game.state, game.rules
        kits = {
            figure.id: printed_kit(figure, rules, game.read)
            for figure in state.figures.values()
            if figure.zone is Zone.MAP or figure.zone is Zone.SIDELINE
        }
        extras = [(lasting.target, lasting_kit(lasting, rules)) for lasting in state.lasting.values()]
        far: dict[str, list[tuple[FigureId, Entry]]] = {}
        in_force: list[str] = []
        for piece in state.pieces.values():
            if piece.card and (bearer := self._bearer(piece)):
                copy = ""
                if rules_the_map(piece.card):
                    copy = "+" * in_force.count(piece.card.id)
                    in_force.append(piece.card.id)
                extras.append((bearer, carried_kit(piece.card, rules, game.read, copy)))
            if piece.effect and piece.maker:
                for point, entries in marker_kit(piece, rules).far.items():
                    far.setdefault(point, []).extend((piece.maker, entry) for entry in entries)
        extras += [(figure, kit) for figure, kit, _ in self._passing]
        for figure, kit in extras:
            if figure in kits:
                kits[figure] = kits[figure].plus(kit)
        denies = [point for point in far if point.startswith("deny:")]
        for figure, kit in kits.items():
            denies += kit.denies
            for point, entries in kit.far.items():
                far.setdefault(point, []).extend((figure, entry) for entry in entries)
        return Table(kits, far, frozenset(denies))

    def _bearer(self, piece: Piece) -> FigureId | None:
        """Whose hooks a piece's card adds to. A card of a whole force speaks through its first figure."""
        if piece.holder:
            is_continual = piece.card is not None and bool(piece.card.detail("continual"))
            works = piece.equipped or is_continual or self._game.rules.held_objects_work
            return piece.holder if works and (piece.equipped or not _is_equipment(piece)) else None
        if piece.kind != "card":
            return None
        figures = sorted(self._game.on_map(), key=lambda figure: figure.force != piece.owner)
        return figures[0].id if figures else None

    def might(self, point: str, figure: FigureId) -> bool:
        """False if it is certain, without testing anything, that no hook applies."""
        kits, far, _ = self._table or self.table
        return point in far or point in kits.get(figure, _NO_KIT).near

    def anyone_might(self, point: str) -> bool:
        kits, far, _ = self._table or self.table
        if point in far:
            return True
        if self._anywhere[0] is not kits:
            self._anywhere = kits, {}
        known = self._anywhere[1]
        if point not in known:
            known[point] = any(point in kit.near for kit in kits.values())
        return known[point]

    def holds(self, point: str, figure: FigureId, about: About = NOTHING) -> bool:
        kits, far, denies = self._table or self.table
        for entry in kits.get(figure, _NO_KIT).near.get(point, ()):
            if entry.is_plain and (not denies or denies.isdisjoint(entry.deny_points)):
                return True
            if self._contexts(entry, figure, figure, about):
                return True
        return point in far and any(
            self._contexts(entry, owner, figure, about) for owner, entry in far[point]
        )

    def every(self, point: str, figure: FigureId, about: About = NOTHING) -> list[Active]:
        """Each way in which a hook applies, copies of one ability included."""
        kits, far, denies = self._table or self.table
        found = []
        for entry in kits.get(figure, _NO_KIT).near.get(point, ()):
            if entry.is_plain and entry.origin is None and denies.isdisjoint(entry.deny_points):
                ctx = Context(
                    figure, figure, entry.chain, entry.key, entry.changes, *about, self._game.attack
                )
                found.append(Active(entry.hook, ctx))
            else:
                found += [Active(entry.hook, ctx) for ctx in self._contexts(entry, figure, figure, about)]
        for owner, entry in far.get(point, ()):
            holder = None if entry.is_broadcast else figure
            found += [Active(entry.hook, ctx) for ctx in self._contexts(entry, owner, holder, about)]
        return found

    def active(self, point: str, figure: FigureId, about: About = NOTHING) -> list[Active]:
        """The hooks that apply. Two ways to use one ability count once (2021 rulebook, Multiple Copies)."""
        found = self.every(point, figure, about)
        if len(found) < 2:
            return found
        return list({(each.ctx.key, each.ctx.source): each for each in found}.values())

    def amount(self, amount: int | Amount, ctx: Context) -> int:
        """A hook's number. One that depends on itself is 0 while it is being worked out."""
        if isinstance(amount, int):
            return amount
        mark = (id(amount), ctx.source, ctx.me)
        if mark in self._testing or len(self._testing) >= MAX_DEPTH:
            return 0
        self._testing.append(mark)
        try:
            return amount.value(self._game, ctx)
        finally:
            self._testing.pop()

    def _contexts(
        self, entry: Entry, owner: FigureId, holder: FigureId | None, about: About
    ) -> list[Context]:
        """A context for each way through the gates that ends at the holder; at anyone, if that is None."""
        ctx = Context(owner, owner, entry.chain, entry.key, entry.changes, *about, self._game.attack)
        if origin := entry.origin:
            ctx.figures, ctx.numbers = (
                {**origin.figures, **about.figures},
                {**origin.numbers, **about.numbers},
            )
            ctx.words, ctx.source = {**origin.words, **about.words}, origin.source
        denies = (self._table or self.table).denies
        is_deniable = bool(denies) and not denies.isdisjoint(entry.deny_points)
        if entry.is_plain and not is_deniable:
            ctx.source = owner if entry.gates else ctx.source
            return [ctx]
        mark = (id(entry), owner, holder or owner)
        if mark in self._testing or len(self._testing) >= MAX_DEPTH:
            return []
        self._testing.append(mark)
        try:
            return list(self._pass(entry, 0, ctx, holder, is_deniable))
        finally:
            self._testing.pop()

    def _pass(
        self, entry: Entry, start: int, ctx: Context, holder: FigureId | None, is_deniable: bool
    ) -> Iterator[Context]:
        game, gates = self._game, entry.gates
        for index in range(start, len(gates)):
            gate = gates[index]
            if isinstance(gate, Link):
                if is_deniable and self._is_denied(ctx.me, gate, entry.chain[-1] if ctx.me == holder else ""):
                    return
                if ctx.source != ctx.me and entry.changes.only_target:
                    ctx.bind("giver", ctx.source)
                ctx.source = ctx.me
            elif isinstance(gate, Condition):
                if not gate.holds(game, ctx):
                    return
            elif holder is not None and not any(isinstance(later, Selector) for later in gates[index + 1 :]):
                if not gate.matches(game, ctx, game.state.figures[holder]):
                    return
                ctx.me = holder
            else:
                for figure in gate.select(game, ctx):
                    yield from self._pass(entry, index + 1, for_figure(ctx, figure.id), holder, is_deniable)
                return
        yield ctx

    def _is_denied(self, figure: FigureId, link: Link, sought: str) -> bool:
        """`sought` is the ability that the link leads to, if that is for the figure itself."""
        denies = self.table.denies
        for point in link.deny_points:
            if point not in denies:
                continue
            for hook, ctx in self.every(point, figure):
                assert isinstance(hook, Deny)
                if self.is_protected(figure, hook.by, link.protected) or (
                    hook.possessed_only and not link.is_possessed
                ):
                    continue
                if not (hook.by and self._is_safeguarded(figure, hook, ctx.source, sought)):
                    return True
        return False

    def is_protected(self, figure: FigureId, by: str, protected: Collection[str]) -> bool:
        """Whether an ability's Protected keyphrase holds against a power. Card text can switch it off."""
        point = f"deny:protected:{by}"
        return by in protected and not (point in self.table.denies and self.holds(point, figure))

    def _is_safeguarded(self, figure: FigureId, denial: Deny, denier: FigureId, sought: str) -> bool:
        """A denial does not apply to the SAFEGUARD against it (2021 powers card, SAFEGUARD).

        A text that keeps only the other powers from being countered can be countered itself.
        """
        guard, about = safeguard(denial.by), other(denier)
        if sought == guard or self._guards("use:" + guard, figure, about, itself=True):
            return True
        return denial.by == "outwit" and self._guards(
            "use:may:keep_other_powers", figure, about, itself=False
        )

    def _guards(self, point: str, figure: FigureId, about: About, *, itself: bool) -> bool:
        mark = (hash(point), figure, figure)
        if mark in self._testing:
            return itself
        self._testing.append(mark)
        try:
            return self.holds(point, figure, about)
        finally:
            self._testing.pop()


def _is_equipment(piece: Piece) -> bool:
    return piece.card is not None and piece.card.type == "equipment"


def for_figure(ctx: Context, me: FigureId) -> Context:
    """The same context, as another figure has it."""
    return Context(
        me, ctx.source, ctx.chain, ctx.key, ctx.changes, ctx.figures, ctx.numbers, ctx.words, ctx.attack
    )
