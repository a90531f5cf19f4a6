"""Verbs that make an attack or an action, or change the attack, roll or damage under way."""

from clixhall.effects.selectors import ME
from clixhall.engine.actions import follow_up
from clixhall.engine.aiming import Aim, AttackTerms, attack_obstacle, legal_targets, swept, through_one_piece
from clixhall.engine.asking import agrees
from clixhall.engine.attacking import make_attack
from clixhall.engine.game import Game
from clixhall.engine.hooks import StandIn
from clixhall.engine.nodes import Amount, Context, Selector, Verb, amount_of
from clixhall.engine.rolls import reroll, reroll_one
from clixhall.engine.terms import Cost
from clixhall.language import Message


class MakeAttack(Verb):
    """`me` attacks. Afterwards `target`, `hit` and `damaged` are bound."""

    terms: AttackTerms
    purpose: str = "targets"

    def obstacle(self, game: Game, ctx: Context) -> Message | None:
        return attack_obstacle(game, ctx, self.terms)

    async def run(self, game: Game, ctx: Context) -> None:
        if game.figure(ctx.me).is_on_map and not await self._is_stood_in_for(game, ctx):
            await make_attack(game, ctx, self.terms, self.purpose)

    async def _is_stood_in_for(self, game: Game, ctx: Context) -> bool:
        for hook, its in game.hooks.every("stand_in", ctx.me):
            assert isinstance(hook, StandIn)
            fits = hook.ability == ctx.ability and (ctx.attack is not None or not hook.only_second)
            if fits and not hook.verb.obstacle(game, its) and await agrees(game, its):
                await hook.verb.run(game, its)
                return True
        return False


class FollowUp(Verb):
    """Figures may each take an action of one of these kinds, at no cost."""

    costs: tuple[Cost, ...]
    who: Selector = ME

    async def run(self, game: Game, ctx: Context) -> None:
        for figure in self.who.select(game, ctx):
            if figure.is_on_map:
                await follow_up(game, figure.id, self.costs)


class TargetEveryFoe(Verb):
    """While targets are being chosen: take every opposing figure that is adjacent, or in range."""

    async def run(self, game: Game, ctx: Context) -> None:
        if attack := game.attack:
            terms = AttackTerms((attack.kind,), Aim.EVERY_FOE)
            usual = [figure.id for figure in legal_targets(game, ctx, terms, attack.kind)]
            wider = await swept(game, ctx, terms, attack.kind)
            attack.targets = wider or await through_one_piece(game, ctx, attack.kind, usual)


class InsteadOfDamage(Verb):
    """Fill the attack's one slot for what is done instead of normal damage."""

    verb: Verb
    is_final: bool = True
    """Whether the attacker chose it over all others, so that none can follow."""

    async def run(self, game: Game, ctx: Context) -> None:
        if (attack := game.attack) and attack.deals_damage:
            attack.instead, attack.instead_was_chosen = (self.verb, ctx), self.is_final


class DropTarget(Verb):
    """A figure that would be targeted is not."""

    who: Selector = ME

    async def run(self, game: Game, ctx: Context) -> None:
        if attack := game.attack:
            dropped = [figure.id for figure in self.who.select(game, ctx)]
            attack.targets = [each for each in attack.targets if each not in dropped]


class Evade(Verb):
    who: Selector = ME

    async def run(self, game: Game, ctx: Context) -> None:
        for figure in self.who.select(game, ctx):
            if game.attack and figure.id in game.attack.hit:
                game.attack.hit.remove(figure.id)
                game.attack.evaded.append(figure.id)


class BecomeHit(Verb):
    who: Selector

    async def run(self, game: Game, ctx: Context) -> None:
        if attack := game.attack:
            attack.hit += [figure.id for figure in self.who.select(game, ctx) if figure.id not in attack.hit]


class PassHit(Verb):
    """Another figure becomes a hit target in place of one that would be hit."""

    to: Selector
    who: Selector = ME

    async def run(self, game: Game, ctx: Context) -> None:
        attack = game.attack
        for spared, victim in zip(self.who.select(game, ctx), self.to.select(game, ctx), strict=False):
            if attack and spared.id in attack.hit and victim.id not in attack.hit:
                attack.hit[attack.hit.index(spared.id)] = victim.id
                attack.spared += [spared.id] if victim.id in attack.targets else []
                attack.targets = [each for each in attack.targets if each not in (spared.id, victim.id)]
                attack.targets.append(victim.id)


class Reroll(Verb):
    async def run(self, game: Game, ctx: Context) -> None:
        if (pending := game.roll) is None:
            return
        must, may = (game.can_use(ctx.me, f"may:reroll_{each}") for each in ("only_one_die", "one_die"))
        if not ((must or may) and await reroll_one(game, ctx, pending, optional=not must)):
            await reroll(game, pending)


class SetDamage(Verb):
    """Change the damage that is about to be dealt or taken. What it is now is bound as `amount`."""

    amount: int | Amount

    async def run(self, game: Game, ctx: Context) -> None:
        if game.damage:
            game.damage.amount = max(0, amount_of(self.amount, game, ctx))


class PassDamage(Verb):
    """The damage that is about to be dealt goes to another figure, with any knock back, and is no attack."""

    to: Selector

    async def run(self, game: Game, ctx: Context) -> None:
        for victim in self.to.select(game, ctx)[:1]:
            if damage := game.damage:
                if damage.attack:
                    damage.attack.knock_back_instead[damage.target] = victim.id
                damage.target, damage.attack = victim.id, None


class ReplaceKnockOut(Verb):
    """The figure that would be KO'd is not, and the rest of that damage is discarded."""

    async def run(self, game: Game, ctx: Context) -> None:
        if game.damage:
            game.damage.is_ko_replaced = True
