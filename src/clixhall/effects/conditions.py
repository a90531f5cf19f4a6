"""Conditions."""

from clixhall.effects.selectors import ME
from clixhall.engine.game import Game
from clixhall.engine.nodes import Amount, Condition, Context, Selector, amount_of
from clixhall.engine.terms import AttackKind, Cost


class And(Condition):
    parts: tuple[Condition, ...]

    def holds(self, game: Game, ctx: Context) -> bool:
        return all(part.holds(game, ctx) for part in self.parts)


def both(*parts: Condition) -> And:
    return And(parts)


class Or(Condition):
    parts: tuple[Condition, ...]

    def holds(self, game: Game, ctx: Context) -> bool:
        return any(part.holds(game, ctx) for part in self.parts)


class Not(Condition):
    part: Condition

    def holds(self, game: Game, ctx: Context) -> bool:
        return not self.part.holds(game, ctx)


class Exists(Condition):
    who: Selector
    least: int = 1

    def holds(self, game: Game, ctx: Context) -> bool:
        return len(self.who.select(game, ctx)) >= self.least


class Is(Condition):
    """One of these figures matches."""

    who: Selector
    what: Selector

    def holds(self, game: Game, ctx: Context) -> bool:
        return any(self.what.matches(game, ctx, figure) for figure in self.who.select(game, ctx))


class Every(Condition):
    """There are such figures, and all of them match."""

    who: Selector
    what: Selector

    def holds(self, game: Game, ctx: Context) -> bool:
        figures = self.who.select(game, ctx)
        return bool(figures) and all(self.what.matches(game, ctx, figure) for figure in figures)


class AtLeast(Condition):
    amount: int | Amount
    least: int | Amount

    def holds(self, game: Game, ctx: Context) -> bool:
        return amount_of(self.amount, game, ctx) >= amount_of(self.least, game, ctx)


class WordIs(Condition):
    """A bound word, such as `ability`, `damage` or `value`, is one of these."""

    word: str
    values: tuple[str, ...]

    def holds(self, game: Game, ctx: Context) -> bool:
        return ctx.words.get(self.word) in self.values


class YourTurn(Condition):
    whose: Selector = ME

    def holds(self, game: Game, ctx: Context) -> bool:
        return any(each.force == game.state.active for each in self.whose.select(game, ctx))


class InAttack(Condition):
    """An attack is under way, whoever makes it."""

    kind: AttackKind | None = None
    or_destroying: bool = False

    def holds(self, game: Game, ctx: Context) -> bool:
        attack = ctx.attack
        if attack is None or (attack.is_destroying and not self.or_destroying):
            return False
        return self.kind is None or self.kind is attack.kind


class Attacking(InAttack):
    def holds(self, game: Game, ctx: Context) -> bool:
        return ctx.attack is not None and ctx.attack.attacker == ctx.me and super().holds(game, ctx)


class Attacked(InAttack):
    def holds(self, game: Game, ctx: Context) -> bool:
        attack = ctx.attack
        return (
            attack is not None
            and (ctx.me in attack.targets or ctx.me in attack.hit)
            and super().holds(game, ctx)
        )


class RolledDoubles(Condition):
    def holds(self, game: Game, ctx: Context) -> bool:
        return ctx.attack is not None and ctx.attack.is_doubles


class DamageIsOpen(Condition):
    """The attack's one slot for "instead of normal damage" can still be filled."""

    def holds(self, game: Game, ctx: Context) -> bool:
        attack = ctx.attack
        if attack is None or not attack.deals_damage or attack.instead_was_chosen:
            return False
        return attack.instead is None or game.rules.chosen_damage_overrides


class AttackDealsDamage(Condition):
    def holds(self, game: Game, ctx: Context) -> bool:
        return ctx.attack is not None and ctx.attack.deals_damage


class DamageIsFromAttack(Condition):
    """The damage being dealt is an attack's own."""

    kind: AttackKind | None = None

    def holds(self, game: Game, ctx: Context) -> bool:
        attack = game.damage.attack if game.damage else None
        return attack is not None and self.kind in (None, attack.kind)


class DamageIsOutsideAttacks(Condition):
    """Damage is being dealt, and it is no attack's own."""

    def holds(self, game: Game, ctx: Context) -> bool:
        return game.damage is not None and game.damage.attack is None

    def english(self) -> str:
        return "the damage is not an attack's"


class Using(Condition):
    """`me` is using an ability, in an action or an attack; or was, when this effect was set off."""

    ability: str

    def holds(self, game: Game, ctx: Context) -> bool:
        if ctx.attack and ctx.attack.attacker == ctx.me and self.ability in ctx.attack.using:
            return True
        frames = (frame for frame in ctx.actions or game.actions if frame.figure == ctx.me)
        return any(self.ability == frame.name or self.ability in frame.ctx.chain for frame in frames)


class Acting(Condition):
    """`me` has been given an action of one of these kinds, and it is under way."""

    costs: tuple[Cost, ...]

    def holds(self, game: Game, ctx: Context) -> bool:
        return any(
            frame.figure == ctx.me and frame.cost in self.costs for frame in ctx.actions or game.actions
        )


class RollIs(Condition):
    """The roll that can still be changed is of one of these kinds."""

    kinds: tuple[str, ...]

    def holds(self, game: Game, ctx: Context) -> bool:
        return game.roll is not None and game.roll.kind in self.kinds


class CanUseOtherwise(Condition):
    """`me` can use an ability by some other means than the one that this condition belongs to."""

    ability: str

    def holds(self, game: Game, ctx: Context) -> bool:
        return any(
            ctx.ability not in each.ctx.chain for each in game.hooks.every("use:" + self.ability, ctx.me)
        )
