"""Selectors for what card text says of figures: names, kinds, history, and their part in an attack."""

from clixhall.effects.selectors import ME
from clixhall.engine.abilities import possessed
from clixhall.engine.game import Game
from clixhall.engine.geometry import can_see, gap
from clixhall.engine.kits import showing_texts
from clixhall.engine.nodes import Condition, Context, Selector
from clixhall.engine.targeting import target_refusal
from clixhall.engine.terms import AttackKind, Cost
from clixhall.engine.values import size_of, value_of
from clixhall.model.cards import STANDARD, Value, keyword_key
from clixhall.model.state import Figure, FigureId, Zone


class Called(Selector):
    """By name, without regard to case or punctuation."""

    name: str
    in_part: bool = False

    def matches(self, game: Game, ctx: Context, figure: Figure) -> bool:
        wanted, name = keyword_key(self.name), keyword_key(figure.card.name)
        return wanted in name if self.in_part else wanted == name


class SharesName(Selector):
    with_whom: Selector = ME

    def matches(self, game: Game, ctx: Context, figure: Figure) -> bool:
        return any(each.card.name == figure.card.name for each in self.with_whom.select(game, ctx))


class IsKind(Selector):
    """`standard`, or a property of its card such as `unique` or `sidekick`."""

    kind: str

    def matches(self, game: Game, ctx: Context, figure: Figure) -> bool:
        card = figure.card
        if self.kind != "standard":
            return self.kind in card.properties
        is_ordinary = card.type == "character" and not {"vehicle", "team"} & set(card.symbols)
        return is_ordinary and figure.mask.bit_count() == 1 and size_of(game, figure) <= STANDARD


class HasText(Selector):
    """Shows a trait or special power with this name or, if it has no name, this digest."""

    name: str = ""

    def matches(self, game: Game, ctx: Context, figure: Figure) -> bool:
        return any(self.name in (keyword_key(text.name), text.digest) for text in showing_texts(figure))


class Possesses(Selector):
    """Has a power or team ability on its dial or base, or by a text that says so. Using it is not enough."""

    ability: str

    def matches(self, game: Game, ctx: Context, figure: Figure) -> bool:
        is_printed = self.ability in (*figure.shows.powers, *figure.card.teams)
        return game.can_use(figure.id, self.ability if is_printed else possessed(self.ability))


class OnMap(Selector):
    def matches(self, game: Game, ctx: Context, figure: Figure) -> bool:
        return figure.is_on_map


class StartedGame(Selector):
    """Was in a starting force, wherever it is now."""

    def matches(self, game: Game, ctx: Context, figure: Figure) -> bool:
        return figure.maker is None and figure.zone is not Zone.SIDELINE

    def select(self, game: Game, ctx: Context) -> list[Figure]:
        return [figure for figure in game.state.figures.values() if self.matches(game, ctx, figure)]


class InGame(Selector):
    """Every figure, whether or not it is on the map."""

    def matches(self, game: Game, ctx: Context, figure: Figure) -> bool:
        return True

    def select(self, game: Game, ctx: Context) -> list[Figure]:
        return list(game.state.figures.values())


class Targetable(Selector):
    """Immunity, SAFEGUARD and "can't be targeted" allow this effect to target it."""

    def matches(self, game: Game, ctx: Context, figure: Figure) -> bool:
        return target_refusal(game, ctx, figure) is None


class OnTheme(Selector):
    """Part of a themed team, of any keyword or of one."""

    keyword: str = ""

    def matches(self, game: Game, ctx: Context, figure: Figure) -> bool:
        theme = game.state.sides[figure.force].theme
        return bool(theme) and keyword_key(self.keyword or theme) == keyword_key(theme)


class Holds(Selector):
    """An object of one kind, or `equipment`."""

    kind: str

    def matches(self, game: Game, ctx: Context, figure: Figure) -> bool:
        held = (piece for piece in game.state.pieces.values() if piece.holder == figure.id)
        return any(self.kind == ("equipment" if piece.equipped else piece.kind) for piece in held)


class Near(Selector):
    """Within some squares of other figures, or within their range, and perhaps their line of fire."""

    squares: int | None = None
    of: Selector = ME
    is_seen: bool = False

    def matches(self, game: Game, ctx: Context, figure: Figure) -> bool:
        for each in self.of.select(game, ctx):
            reach = value_of(game, each, Value.RANGE) if self.squares is None else self.squares
            if can_see(game, each, figure, reach) if self.is_seen else gap(each, figure) <= reach:
                return True
        return False


class Sighted(Selector):
    """Some other figure has a line of fire to it; or, reversed, it has one to them."""

    by: Selector = ME
    is_reversed: bool = False

    def matches(self, game: Game, ctx: Context, figure: Figure) -> bool:
        pairs = ((figure, each) if self.is_reversed else (each, figure) for each in self.by.select(game, ctx))
        return any(can_see(game, *pair) for pair in pairs)


class Recently(Selector):
    """By history, with another party if one is named."""

    deed: str
    period: str = "turn"
    """`turn`, `game`, `since` (the source's last turn) or `last` (that turn itself)."""
    party: Selector | None = None

    def matches(self, game: Game, ctx: Context, figure: Figure) -> bool:
        state = game.state
        everyone = state.figures.values()
        party = [each for each in everyone if self.party.matches(game, ctx, each)] if self.party else None
        deeds = [self.deed] if party is None else [f"{self.deed}:{each.id}" for each in party]
        tallies = [tally for deed in deeds if (tally := state.tally(figure.id, deed)).total]
        if self.period == "game" or not tallies:
            return bool(tallies)
        first = state.turn if self.period == "turn" else self._last_turn(game, ctx) + (self.period == "since")
        return any(tally.turn == first if self.period == "last" else tally.turn >= first for tally in tallies)

    def _last_turn(self, game: Game, ctx: Context) -> int:
        state, side = game.state, game.figure(ctx.source).force
        playing = [
            each for each in state.order if each in (side, state.active) or not state.sides[each].is_out
        ]
        return state.turn - (
            (playing.index(state.active) - playing.index(side)) % len(playing) or len(playing)
        )


class Role(Selector):
    """A part in the attack as it stands: `attacker`, `target`, `hit`, `missed`, `evaded` or `damaged`."""

    name: str

    def ids(self, ctx: Context) -> list[FigureId]:
        if (attack := ctx.attack) is None or attack.is_destroying:
            return []
        match self.name:
            case "attacker":
                return [attack.attacker]
            case "target":
                return attack.targets
            case "hit":
                return attack.hit
            case "missed":
                return attack.missed
            case "evaded":
                return attack.evaded
        return list(attack.taken)

    def matches(self, game: Game, ctx: Context, figure: Figure) -> bool:
        attack = ctx.attack
        if self.name == "target" and attack and not attack.targets and not attack.faces:
            return figure.id != attack.attacker  # targets are being chosen, and it would be one
        return figure.id in self.ids(ctx)

    def select(self, game: Game, ctx: Context) -> list[Figure]:
        return [game.figure(each) for each in self.ids(ctx)]


class Given(Selector):
    """Anyone, while a condition holds."""

    condition: Condition

    def matches(self, game: Game, ctx: Context, figure: Figure) -> bool:
        return self.condition.holds(game, ctx)


IN_USE_IN = {
    "penetrating_psychic_blast": (AttackKind.RANGE,),
    "ranged_combat_expert": (AttackKind.RANGE,),
    "exploit_weakness": (AttackKind.CLOSE,),
    "close_combat_expert": (AttackKind.CLOSE,),
    "precision_strike": tuple(AttackKind),
}
"""Powers that are used by making an attack of some kind, in the editions where they are not actions."""


class UsingPower(Selector):
    """Is using one of these powers, in an action, an attack or a roll."""

    powers: tuple[str, ...]

    def matches(self, game: Game, ctx: Context, figure: Figure) -> bool:
        if game.cause.figure == figure.id and game.cause.ability in self.powers:
            return True
        frames = [frame for frame in ctx.actions or game.actions if frame.figure == figure.id]
        if any(power == frame.name or power in frame.ctx.chain for frame in frames for power in self.powers):
            return True
        is_moving = any(frame.name == "move" for frame in frames)
        if is_moving and "leap_climb" in self.powers and _is_passive(game, figure, "leap_climb"):
            return True
        attack = ctx.attack
        if attack is None or attack.attacker != figure.id or attack.is_destroying:
            return False
        return any(
            power in attack.using
            or (attack.kind in IN_USE_IN.get(power, ()) and _is_passive(game, figure, power))
            for power in self.powers
        )


def _is_passive(game: Game, figure: Figure, power: str) -> bool:
    """The figure can use a power that this edition makes no action of."""
    ability = game.rules.ability(power)
    is_an_action = ability is None or any(getattr(each, "point", "") == "action" for each in ability.effects)
    return not is_an_action and game.can_use(figure.id, power)


class TakingAction(Selector):
    """Has been given an action of one of these kinds, which is under way."""

    costs: tuple[Cost, ...]

    def matches(self, game: Game, ctx: Context, figure: Figure) -> bool:
        return any(
            frame.figure == figure.id and frame.cost in self.costs for frame in ctx.actions or game.actions
        )


class Critical(Condition):
    """The attack is a critical hit, or a critical miss."""

    is_hit: bool = True

    def holds(self, game: Game, ctx: Context) -> bool:
        attack = ctx.attack
        return attack is not None and (attack.is_critical_hit if self.is_hit else attack.is_critical_miss)


class FirstRound(Condition):
    def holds(self, game: Game, ctx: Context) -> bool:
        return game.state.round == 1
