"""Damage, healing and KOs. Damage is first dealt, then reduced, and what is left is taken."""

from contextlib import ExitStack
from dataclasses import replace

from clixhall.engine.durations import end_effects, settle
from clixhall.engine.frames import Attack, PendingDamage
from clixhall.engine.game import Game
from clixhall.engine.hooks import Reducer
from clixhall.engine.kits import printed_kit
from clixhall.engine.lookup import Active
from clixhall.engine.nodes import About, Context, Verb, amount_of, other
from clixhall.engine.objects import drop_everything, drop_if_too_heavy
from clixhall.engine.rolls import succeeds
from clixhall.engine.targeting import is_immune_to
from clixhall.engine.terms import Ban, DamageKind, Key, Moment, Quantity, safeguard
from clixhall.engine.values import adjusted
from clixhall.engine.victory import score_for
from clixhall.engine.windows import announce, later, listeners, resolve
from clixhall.model.events import Counted, Damaged, DialTurned, Healed, TokensChanged, ZoneChanged
from clixhall.model.state import Figure, FigureId, Piece, SideId, Zone

_IRREDUCIBLE = (DamageKind.UNAVOIDABLE, DamageKind.PUSHING)


async def deal_damage(
    game: Game,
    target: FigureId,
    amount: int,
    kind: DamageKind = DamageKind.NORMAL,
    dealer: FigureId | None = None,
    attack: Attack | None = None,
    *,
    caused_by: SideId | None = None,
) -> None:
    """Deal one instance of damage. `attack` is set for an attack's own.

    `caused_by` is the side behind damage that has no dealer, which counts for scoring alone.
    """
    pending = PendingDamage(target, amount, kind, dealer, attack, caused_by=caused_by)
    if amount <= 0 or not game.figure(target).is_on_map:
        return
    before, game.damage, serial = game.damage, pending, game.state.serial
    try:
        if kind not in _IRREDUCIBLE:
            _as_the_target_has_it(game, pending)
            await announce(game, Moment.WOULD_BE_DEALT_DAMAGE, target, about=_about(pending))
        dealt = pending.amount
        if dealt <= 0 or _is_unharmed(game, pending):
            return
        reducer = await _reduce(game, pending)
        if pending.amount > 0 and kind is not DamageKind.UNAVOIDABLE:
            await announce(game, Moment.WOULD_TAKE_DAMAGE, pending.target, about=_about(pending))
        if game.figure(pending.target).is_on_map:
            await _take(game, pending, dealt, reducer)
    finally:
        game.damage = before
        if game.state.serial != serial:  # an effect may have begun for this damage alone
            _end_fragile_effects(game, target, "dealt")


def _about(pending: PendingDamage) -> About:
    return About(other(pending.dealer).figures, {"amount": pending.amount}, {"damage": pending.kind})


def _as_the_target_has_it(game: Game, pending: PendingDamage) -> None:
    """Card text can make damage greater or penetrating whoever deals it, or keep it from penetrating."""
    target, dealer, about = pending.target, pending.dealer, _about(pending)
    pending.amount = adjusted(game, target, Quantity.DAMAGE_SUFFERED, pending.amount, about)
    if pending.kind is DamageKind.NORMAL and game.can_use(target, Key.EXPOSED, about):
        pending.kind = DamageKind.PENETRATING
    if pending.kind is DamageKind.PENETRATING and (
        game.cant(target, Ban.PENETRATED, about)
        or (dealer and game.cant(dealer, Ban.PENETRATING, other(target)))
    ):
        pending.kind = DamageKind.NORMAL


def _is_unharmed(game: Game, pending: PendingDamage) -> bool:
    target = game.figure(pending.target)
    if not target.is_on_map:
        return True
    if pending.dealer and pending.dealer != target.id:
        if is_immune_to(game, target, game.figure(pending.dealer)):
            return True
        abilities = (game.cause.ability, pending.attack.ability if pending.attack else "")
        if any(game.can_use(target.id, safeguard(ability), other(pending.dealer)) for ability in abilities):
            return True
    if pending.kind is DamageKind.PUSHING and game.cant(target.id, Ban.IGNORING_PUSHING):
        return False
    return pending.kind is not DamageKind.UNAVOIDABLE and game.cant(target.id, Ban.DAMAGED, _about(pending))


def note_reducers(game: Game, attack: Attack, pending: PendingDamage) -> None:
    """An attack damages all its targets at once, so one dial's turning changes nobody else's reducers."""
    before, game.damage = game.damage, pending
    attack.reducers[pending.target] = game.hooks.every("reducer", pending.target, _about(pending))
    attack.unhurt.append(game.figure(pending.target))
    game.damage = before


def _damage_triggers(game: Game, pending: PendingDamage) -> list[Active]:
    """Likewise, what taking the damage sets off (2021 rulings, Attack sequence)."""
    with ExitStack() as rewound:
        for each in pending.attack.unhurt if pending.attack else ():
            if each.id != pending.target and each is not game.figure(each.id):
                rewound.enter_context(game.supposing(each))
        return listeners(game, Moment.TAKES_DAMAGE, [pending.target], _about(pending))


def best_reducer(game: Game, pending: PendingDamage) -> Active | None:
    """One reducer applies to each instance of damage (2021 rulings, Damage)."""
    target, about = pending.target, _about(pending)
    found = game.hooks.every("reducer", target, about)
    if (attack := pending.attack) and attack.taken and target not in attack.taken:
        found = attack.reducers.get(target, found)
    if not found or pending.kind in _IRREDUCIBLE or game.cant(target, Ban.REDUCING_DAMAGE, about):
        return None
    if pending.kind is DamageKind.PENETRATING and not game.can_use(target, Key.REDUCES_PENETRATING, about):
        found = [each for each in found if isinstance(each.hook, Reducer) and each.hook.penetrating]

    def worth(each: Active) -> tuple[int, int]:
        assert isinstance(each.hook, Reducer)
        by = min(pending.amount, amount_of(each.hook.by, game, each.ctx))
        return by, -(each.ctx.changes.succeeds_on or each.hook.all_on) if each.hook.all_on else -7

    return max(found, key=worth, default=None)


def after_reducer(game: Game, pending: PendingDamage, reduced_by: int) -> int:
    """What is left to take of the damage dealt, once the reducer has had its say."""
    if pending.kind is DamageKind.UNAVOIDABLE:
        return pending.amount
    dealer = pending.dealer if pending.dealer != pending.target else None
    floor = adjusted(game, dealer, Quantity.DAMAGE_FLOOR, 0, other(pending.target)) if dealer else 0
    if reduced_by:
        reduced_by = adjusted(game, pending.target, Quantity.REDUCTION, reduced_by, _about(pending))
    left = max(0, pending.amount - reduced_by)
    left = adjusted(game, pending.target, Quantity.DAMAGE_TAKEN, left, _about(pending))
    return max(left, min(floor, pending.amount))


async def _reduce(game: Game, pending: PendingDamage) -> str:
    by, ability = 0, ""
    if reducer := best_reducer(game, pending):
        hook, ctx = reducer
        assert isinstance(hook, Reducer)
        by, ability = amount_of(hook.by, game, ctx), ctx.ability
        if hook.all_on and (pending.attack or hook.rolls_outside_attacks):
            with game.because(ctx):
                by = pending.amount if await succeeds(game, ctx, hook.all_on) else by
    pending.amount = after_reducer(game, pending, by)
    return ability


def clicks_turned(game: Game, figure: Figure, amount: int, *, stoppable: bool) -> int:
    """How far damage turns a dial: a STOP click ends an opposing attack's damage when it is revealed."""
    needs = Key.STOP if stoppable else "may:stop_always"
    for turned in range(1, min(amount, figure.life)):
        revealed = replace(figure, click=figure.click + turned)
        if "use:" + needs in printed_kit(revealed, game.rules, game.read).near:
            with game.supposing(revealed):
                if game.can_use(figure.id, needs):
                    return turned
    return amount


async def _take(game: Game, pending: PendingDamage, dealt: int, reducer: str) -> None:
    figure, attack, dealer = game.figure(pending.target), pending.attack, pending.dealer
    stoppable = attack is not None and not game.are_friendly(figure, game.figure(attack.attacker))
    taken = pending.amount = clicks_turned(game, figure, max(0, pending.amount), stoppable=stoppable)
    hurt = _damage_triggers(game, pending) if taken else []
    click = figure.click + min(taken, figure.life - 1)
    game.emit(Damaged(figure.id, dealt, taken, click, dealer, pending.kind, reducer, pending.caused_by))
    if not taken:
        return
    if attack:
        attack.taken[figure.id] = attack.taken.get(figure.id, 0) + taken
        game.emit(Counted(figure.id, f"wounded:{attack.attacker}"))
    elif game.attack and figure.id in game.attack.knock_back_instead.values():
        game.attack.passed_on[figure.id] = taken
    _end_fragile_effects(game, figure.id, "damaged")
    if taken < figure.life:
        await _reveal(game, figure.id, _about(pending))
    elif figure.dial + 1 < len(figure.card.dials):
        first = figure.card.dials[figure.dial + 1].clicks[0].number
        await turn_dial(game, figure.id, first, dial=figure.dial + 1, start_click=first)
    else:
        await knock_out(game, figure.id, dealer, pending)
    await resolve(game, hurt)
    if dealer:
        await announce(
            game, Moment.DEALS_DAMAGE, dealer, about=About({"other": (figure.id,)}, {"amount": taken})
        )


def _end_fragile_effects(game: Game, figure: FigureId, change: str) -> None:
    end_effects(game, lambda lasting: lasting.target == figure and change in lasting.until.or_when)


async def _reveal(game: Game, figure: FigureId, about: About) -> None:
    settle(game)
    drop_if_too_heavy(game, figure)
    await announce(game, Moment.CLICK_REVEALED, figure, about=about)


async def turn_dial(
    game: Game, figure_id: FigureId, click: int, *, dial: int | None = None, start_click: int | None = None
) -> None:
    """Set a dial to a click that is not a KO. This is neither damage nor healing."""
    figure = game.figure(figure_id)
    dial = figure.dial if dial is None else dial
    if click in figure.card.dials[dial].by_number and (click, dial) != (figure.click, figure.dial):
        game.emit(DialTurned(figure_id, click, dial, start_click))
        await _reveal(game, figure_id, About())


async def knock_out(
    game: Game, figure: FigureId, dealer: FigureId | None = None, damage: PendingDamage | None = None
) -> None:
    if not game.figure(figure).is_on_map:
        return
    pending = damage or PendingDamage(figure, 0, DamageKind.UNAVOIDABLE, dealer, None)
    before, game.damage = game.damage, pending
    about, point = other(dealer), Moment.WOULD_BE_KO
    for listener in listeners(game, point, [figure], about):
        if not pending.is_ko_replaced:
            await resolve(game, [listener])
    if pending.is_ko_replaced:
        await _reveal(game, figure, about)
    elif game.figure(figure).is_on_map:
        mourners = listeners(game, Moment.IS_KO, [figure], about)
        leave_play(game, figure, Zone.KO)
        if dealer:
            game.emit(Counted(figure, f"felled:{dealer}"))
        if pending.attack:
            game.emit(Counted(figure, f"slain:{pending.attack.attacker}"))
        await resolve(game, mourners)
        if dealer:
            await announce(game, Moment.KOS, dealer, about=other(figure))
    game.damage = before


def leave_play(game: Game, figure_id: FigureId, zone: Zone) -> None:
    """Take a figure off the map. One that is KO'd or removed from the game is scored."""
    figure = game.figure(figure_id)
    game.emit(ZoneChanged(figure_id, zone))
    if zone in (Zone.KO, Zone.REMOVED):
        score_for(game, figure.owner, game.rules.worth(game, figure), figure.last_hurt_by)
    if zone is Zone.SIDELINE and game.rules.sideline_renews:
        _renew(game, figure)
    drop_everything(game, figure)
    settle(game)


def _renew(game: Game, figure: Figure) -> None:
    if figure.tokens:
        game.emit(TokensChanged(figure.id, 0, -figure.tokens), rule="sideline")
    if figure.click != figure.start_click:
        game.emit(DialTurned(figure.id, figure.start_click, figure.dial), rule="sideline")


class SelfInflicted(Verb):
    """1 damage that comes from no figure."""

    kind: DamageKind

    async def run(self, game: Game, ctx: Context) -> None:
        caused_by = game.state.active if self.kind is DamageKind.KNOCK_BACK else None
        await deal_damage(game, ctx.me, 1, self.kind, caused_by=caused_by)


def take_ground_away(game: Game, piece: Piece) -> None:
    """A figure on an elevated marker that is about to go falls, for 1 knock back damage after the action."""
    for figure in game.on_map() if piece.kind == "elevated" else ():
        is_on_it = piece.at is not None and figure.mask >> piece.at & 1
        if is_on_it and game.rules.knock_back_damage(game, figure, "fall"):
            later(game, Context(figure.id, figure.id, ("knockback",)), SelfInflicted(DamageKind.KNOCK_BACK))


def healable(figure: Figure, *, past_start: bool = False) -> int:
    """The clicks that it could heal: back to its starting line, and never across a KO click."""
    clicks, click = figure.card.dials[figure.dial].by_number, figure.click
    while (past_start or click != figure.start_click) and click - 1 in clicks:
        click -= 1
    return figure.click - click if past_start or figure.click >= figure.start_click else 0


async def heal(game: Game, figure_id: FigureId, amount: int, healer: FigureId | None = None) -> int:
    figure = game.figure(figure_id)
    about = About(other(healer).figures, words={"ability": game.cause.ability})
    if not figure.is_on_map or game.cant(figure_id, Ban.HEALED, about):
        return 0
    most = healable(figure, past_start=game.can_use(figure_id, "may:heal_past_start", about))
    clicks = min(adjusted(game, figure_id, Quantity.HEALING, amount, about), most)
    if clicks <= 0:
        return 0
    game.emit(Healed(figure_id, clicks, figure.click - clicks))
    _end_fragile_effects(game, figure_id, "healed")
    await _reveal(game, figure_id, About())
    await announce(
        game, Moment.HEALED, figure_id, about=About(about.figures, {"amount": clicks}, about.words)
    )
    return clicks
