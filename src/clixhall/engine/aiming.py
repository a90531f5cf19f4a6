"""The first steps of an attack: its terms, its legal targets, and choosing among them."""

from dataclasses import replace
from enum import StrEnum

from clixhall.engine.asking import agrees, choose_option, explaining
from clixhall.engine.decisions import ChooseFigures, Figures
from clixhall.engine.destroying import obstacle_name, obstacle_option
from clixhall.engine.frames import Attack
from clixhall.engine.game import Game
from clixhall.engine.geometry import are_adjacent, gap
from clixhall.engine.hooks import Sweep
from clixhall.engine.nodes import Context, Selector, Verb
from clixhall.engine.targeting import (
    attack_refusal,
    close_refusal,
    freed_line,
    shot_line,
    shot_refusal,
    sweeps,
    target_refusal,
)
from clixhall.engine.terms import AttackKind, Ban, Key, Moment, Quantity
from clixhall.engine.values import adjusted, value_of
from clixhall.engine.windows import announce
from clixhall.language import Message, say
from clixhall.model.cards import Value
from clixhall.model.records import Record
from clixhall.model.state import Figure, FigureId


class Aim(StrEnum):
    BOLTS = "bolts"
    SINGLE = "single"
    EVERY_FOE = "every_foe"
    """All the opposing figures that are adjacent or, at range, within range and line of fire."""
    EVERYONE = "everyone"
    """Friends as well, so long as there is a foe among them."""


class AttackTerms(Record):
    kinds: tuple[AttackKind, ...] = (AttackKind.CLOSE, AttackKind.RANGE)
    """With both, it is a close attack if its targets allow."""
    aim: Aim = Aim.BOLTS
    only: Selector | None = None
    anywhere: bool = False
    """Its targets need not be adjacent, in range or in line of fire."""
    splash: bool = False
    """Everyone adjacent to a target is targeted too."""
    printed_defense: bool = False
    instead: Verb | None = None
    """What is done instead of normal damage, with `hit` bound."""
    deals_damage: bool = True
    optional: bool = False


def new_attack(ctx: Context, terms: AttackTerms, kind: AttackKind) -> Attack:
    instead = (terms.instead, ctx) if terms.instead else None
    attack = Attack(
        ctx.me, kind, ctx.ability, using=[*ctx.chain], deals_damage=terms.deals_damage, instead=instead
    )
    if ctx.attack and (ctx.attack.attacker, ctx.attack.ability) == (ctx.me, ctx.ability):
        attack.previous = ctx.attack
    return attack


def aim_refusal(
    game: Game, ctx: Context, terms: AttackTerms, kind: AttackKind, target: Figure
) -> Message | None:
    """Why a figure is no legal target. Ask within the attack's frame."""
    me = game.figure(ctx.me)
    if target.id == me.id or (terms.aim is not Aim.EVERYONE and game.are_friendly(me, target)):
        return say("{name} is not an opposing figure.", name=target.name)
    if terms.only and not terms.only.matches(game, ctx, target):
        return say("{user} cannot use this on {name}.", user=me.name, name=target.name)
    if terms.anywhere:
        refusal = None
    elif kind is AttackKind.RANGE:
        refusal = shot_refusal(game, me, target)
    elif terms.aim in (Aim.BOLTS, Aim.SINGLE) or are_adjacent(game, me, target):
        refusal = close_refusal(game, me, target)
    else:
        refusal = say("{name} is not adjacent to {attacker}.", name=target.name, attacker=me.name)
    if refusal and game.hooks.might("farsight", me.id) and _is_freed(game, me, target, kind):
        refusal = None
    return refusal or target_refusal(game, ctx, target)


def _reach(game: Game, me: Figure, kind: AttackKind) -> int:
    return (
        adjusted(game, me.id, Quantity.REACH, 1)
        if kind is AttackKind.CLOSE
        else value_of(game, me, Value.RANGE)
    )


def _is_freed(game: Game, me: Figure, target: Figure, kind: AttackKind) -> bool:
    """Whether card text lifts what stands in the way. It does not let a figure shoot those next to it."""
    if kind is AttackKind.RANGE and are_adjacent(game, me, target):
        return False
    return freed_line(game, me, target, _reach(game, me, kind)) is not None


def legal_targets(game: Game, ctx: Context, terms: AttackTerms, kind: AttackKind) -> list[Figure]:
    me = game.figure(ctx.me)
    with game.attacking(new_attack(ctx, terms, kind)):
        is_free_to_shoot = terms.anywhere and kind is AttackKind.RANGE
        if not me.is_on_map or (not is_free_to_shoot and attack_refusal(game, me, kind)):
            return []
        near = game.on_map() if terms.aim is Aim.EVERYONE else game.foes(me)
        if not terms.anywhere and not game.hooks.might("farsight", me.id):
            reach = _reach(game, me, kind)
            near = [each for each in near if gap(me, each) <= reach]
        found = [each for each in near if aim_refusal(game, ctx, terms, kind, each) is None]
    return [] if all(game.are_friendly(me, each) for each in found) else found


def _sweeps(
    game: Game, ctx: Context, terms: AttackTerms, kind: AttackKind
) -> list[tuple[Sweep, Context, list[FigureId]]]:
    """Each way in which card text has this attack target all of some figures, with those figures."""
    if terms.aim is Aim.SINGLE or not game.hooks.might("sweep", ctx.me):
        return []
    me, found = game.figure(ctx.me), []
    with game.attacking(new_attack(ctx, terms, kind)):
        for hook, its in sweeps(game, ctx.me) if me.is_on_map and not attack_refusal(game, me, kind) else ():
            wider = replace(terms, anywhere=terms.anywhere or hook.anywhere)
            foes = (each for each in game.foes(me) if hook.who.matches(game, its, each))
            if targets := [each.id for each in foes if not aim_refusal(game, ctx, wider, kind, each)]:
                found.append((hook, its, targets))
    return found


async def swept(game: Game, ctx: Context, terms: AttackTerms, kind: AttackKind) -> list[FigureId]:
    """The targets that card text gives an attack in place of the usual ones, if its player agrees."""
    for hook, its, targets in _sweeps(game, ctx, terms, kind):
        is_the_only_way = not any(legal_targets(game, ctx, terms, each) for each in terms.kinds)
        if not hook.optional or (is_the_only_way and not terms.optional) or await agrees(game, its):
            return targets
    return []


def attack_obstacle(game: Game, ctx: Context, terms: AttackTerms) -> Message | None:
    """Why no such attack can be made, in terms of the nearest foe."""
    if any(legal_targets(game, ctx, terms, kind) or _sweeps(game, ctx, terms, kind) for kind in terms.kinds):
        return None
    me = game.figure(ctx.me)
    nearest = min(game.foes(me), key=lambda foe: gap(me, foe), default=None)
    return (nearest and _explain(game, ctx, terms, nearest)) or say("There is nobody to attack.")


def _explain(game: Game, ctx: Context, terms: AttackTerms, target: Figure) -> Message | None:
    me, refusal = game.figure(ctx.me), None
    for kind in terms.kinds:
        with game.attacking(new_attack(ctx, terms, kind)):
            general = attack_refusal(game, me, kind)
            refusal = (refusal if general else None) or general or aim_refusal(game, ctx, terms, kind, target)
    return refusal


def most_targets(game: Game, figure: Figure, terms: AttackTerms, kind: AttackKind) -> int:
    if terms.aim is Aim.SINGLE or (kind is AttackKind.CLOSE and not game.rules.close_uses_bolts):
        return 1
    return max(1, adjusted(game, figure.id, Quantity.BOLTS, figure.card.bolts))


async def choose_targets(
    game: Game, ctx: Context, terms: AttackTerms, purpose: str = "targets"
) -> Attack | None:
    """Steps 1 and 2 of an attack (2021 rulebook, Attacking)."""
    options, most = {}, {}
    for kind in terms.kinds:
        attack = new_attack(ctx, terms, kind)
        if targets := await swept(game, ctx, terms, kind):
            attack.targets = targets
            return attack
        options[kind] = [each.id for each in legal_targets(game, ctx, terms, kind)]
        with game.attacking(attack):
            if terms.aim in (Aim.EVERY_FOE, Aim.EVERYONE):
                attack.targets = await through_one_piece(game, ctx, kind, options[kind])
            elif options[kind] and terms.aim is Aim.BOLTS and not terms.only:
                await announce(game, Moment.CHOOSING_TARGETS, ctx.me)
            most[kind] = most_targets(game, game.figure(ctx.me), terms, kind)
        if attack.targets:
            return attack

    def kind_for(chosen: tuple[FigureId, ...]) -> AttackKind | None:
        fitting = (
            kind for kind in terms.kinds if len(chosen) <= most[kind] and set(chosen) <= set(options[kind])
        )
        return next(fitting, None)

    def together(chosen: tuple[FigureId, ...]) -> Message | None:
        is_barred = len(chosen) > 1 and any(game.cant(each, Ban.ONE_OF_SEVERAL_TARGETS) for each in chosen)
        if is_barred or (kind := kind_for(chosen)) is None:
            return say("Those figures cannot all be targets of one attack.")
        return pierce_refusal(game, game.figure(ctx.me), chosen) if kind is AttackKind.RANGE else None

    decision = ChooseFigures(
        seat=game.decider(ctx.me),
        purpose=purpose,
        prompt=say("Choose whom {name} attacks.", name=game.figure(ctx.me).name),
        figure=ctx.me,
        ability=ctx.ability,
        optional=terms.optional,
        options=tuple(dict.fromkeys(each for kind in terms.kinds for each in options[kind])),
        most=max(most.values()),
        why_not=explaining(game, lambda target: _explain(game, ctx, terms, target)),
        together=together,
    )
    answer = await game.ask(decision)
    if not isinstance(answer, Figures):
        return None
    attack = new_attack(ctx, terms, kind_for(answer.figures) or terms.kinds[0])
    attack.targets = [each for each in answer.figures if game.figure(each).is_on_map]
    return attack


def pierce_refusal(game: Game, attacker: Figure, targets: tuple[FigureId, ...]) -> Message | None:
    if len(targets) > 1 and game.can_use(attacker.id, Key.TARGET_DESTROY_BLOCKING):
        pieces = {shot_line(game, attacker, game.figure(each)).pierces for each in targets} - {None}
        if len(pieces) > 1:
            return say("One attack can go through only one piece of blocking terrain.")
    return None


async def through_one_piece(
    game: Game, ctx: Context, kind: AttackKind, targets: list[FigureId]
) -> list[FigureId]:
    """An attack on all in sight still shoots through only one piece (2021 powers card, Destroy Blocking)."""
    me = game.figure(ctx.me)
    if kind is AttackKind.CLOSE or not pierce_refusal(game, me, tuple(targets)):
        return targets
    behind = {each: shot_line(game, me, game.figure(each)).pierces for each in targets}
    reached = {
        piece: [each for each in targets if behind[each] in (None, piece)]
        for piece in behind.values()
        if piece is not None
    }
    useful = {
        obstacle_name(piece): piece
        for piece, theirs in reached.items()
        if not all(game.are_friendly(me, game.figure(each)) for each in theirs)
    }
    options = [obstacle_option(piece) for piece in useful.values()]
    chosen = await choose_option(game, ctx, "option", say("Choose what to shoot through."), options)
    return reached[useful[chosen]] if chosen else []
