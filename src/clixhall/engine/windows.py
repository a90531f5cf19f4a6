"""Giving interrupts and triggers their chance."""

from collections.abc import Sequence
from contextlib import suppress

from clixhall.engine.asking import pick, use_option
from clixhall.engine.decisions import ChooseOption
from clixhall.engine.durations import expire, settle
from clixhall.engine.frames import ActionEnds
from clixhall.engine.game import Game
from clixhall.engine.hooks import When
from clixhall.engine.limits import pay, price_refusal
from clixhall.engine.lookup import Active
from clixhall.engine.nodes import NOTHING, About, Context, Verb
from clixhall.engine.terms import Moment, Timing
from clixhall.language import say
from clixhall.model.events import AbilityUsed, Faulted
from clixhall.model.state import Ending, FigureId

MAX_NESTING = 12
MAX_TRIGGERS = 200
"""How many triggers one action may set off before the rest are dropped, and a fault is logged."""

Identity = tuple[str, FigureId, FigureId, tuple[FigureId, ...]]


def _when(listener: Active) -> When:
    assert isinstance(listener.hook, When)
    return listener.hook


def _identity(listener: Active) -> Identity:
    ctx = listener.ctx
    return (
        ctx.key + ("/".join(ctx.chain) if ctx.changes.again else ""),
        ctx.source,
        ctx.me,
        ctx.figures["subject"],
    )


def _preference(listener: Active) -> tuple[bool, int]:
    """Of two ways to use one ability, the one without a price or a catch, then the one that succeeds more."""
    changes = listener.ctx.changes
    return bool(changes.payment or changes.limit or changes.reaction), changes.succeeds_on or 5


def listeners(
    game: Game, moment: Moment, subjects: Sequence[FigureId], about: About = NOTHING
) -> list[Active]:
    """The hooks that this moment sets off, in the order of the figures."""
    point, found = "on:" + moment, []
    for subject in subjects if len(subjects) < 3 or game.hooks.anyone_might(point) else ():
        if not game.hooks.might(point, subject):
            continue
        figures = {**about.figures, "subject": (subject,)}
        if attack := game.attack:
            during = {
                "attacker": (attack.attacker,),
                "target": tuple(attack.targets),
                "hit": tuple(attack.hit),
            }
            figures = during | figures
        bound = About(figures, about.numbers, about.words)
        found += [each for each in game.hooks.every(point, subject, bound) if _listens(game, each, subject)]
    if len(found) < 2:
        return found
    best = {_identity(each): each for each in sorted(found, key=_preference, reverse=True)}
    order = {figure: place for place, figure in enumerate(game.state.figures)}
    return sorted(
        (each for each in found if best[_identity(each)] is each), key=lambda each: order[each.ctx.me]
    )


def _listens(game: Game, listener: Active, subject: FigureId) -> bool:
    hook, ctx = _when(listener), listener.ctx
    if hook.moment is Moment.USES and (ctx.key, ctx.me) in game.resolving:
        return False  # or a second use of a power would earn a third
    if (hook.only_if and not hook.only_if.holds(game, ctx)) or price_refusal(game, ctx, hook.limit):
        return False
    if hook.who and not all(
        who.matches(game, ctx, game.figure(subject)) for who in (ctx.changes.only_target, hook.who) if who
    ):
        return False
    return not (hook.optional and hook.timing is Timing.NOW and hook.body.obstacle(game, ctx))


async def announce(game: Game, moment: Moment, *subjects: FigureId, about: About = NOTHING) -> None:
    """Run a window. Each hook applies once, and the candidates are looked up again after each."""
    done: set[Identity] = set()
    declined: list[int] = []
    while found := [each for each in listeners(game, moment, subjects, about) if _identity(each) not in done]:
        certain = [each for each in found if not _when(each).optional or _when(each).timing is not Timing.NOW]
        chosen = certain[0] if certain else await _offer(game, found, declined)
        if chosen is None:
            return
        done.add(_identity(chosen))
        await _start(game, chosen)


async def resolve(game: Game, found: list[Active]) -> None:
    """Run hooks that were looked up before an event took their abilities away."""
    for each in found:
        hook = _when(each)
        if not hook.optional or hook.timing is not Timing.NOW or await _offer(game, [each], []):
            await _start(game, each)


async def _offer(game: Game, found: list[Active], declined: list[int]) -> Active | None:
    """Offer each seat all its optional effects in one prompt. Taking one reopens the others' chances."""
    for seat in dict.fromkeys(map(game.seat_of, game.sides_from_active())):
        theirs = {
            f"{each.ctx.me}/{n}": each for n, each in enumerate(found) if game.decider(each.ctx.me) == seat
        }
        if seat in declined or not theirs:
            continue
        options = tuple(use_option(game, each.ctx, key) for key, each in theirs.items())
        names = {option.ability for option in options}
        prompt = say("Use {ability}?", ability=game.ability_name(options[0].ability))
        decision = ChooseOption(
            seat=seat,
            purpose="use",
            prompt=prompt if len(names) == 1 else say("Use one of these?"),
            figure=options[0].figure,
            ability=options[0].ability,
            optional=True,
            options=options,
        )
        if key := await pick(game, decision):
            declined.clear()
            return theirs[key]
        declined.append(seat)
    return None


async def _start(game: Game, listener: Active) -> None:
    if _when(listener).timing is Timing.NOW:
        await _use(game, listener)
    else:
        listener.ctx.actions = tuple(game.actions)
        game.waiting.append(listener)


async def _use(game: Game, listener: Active) -> None:
    hook, ctx = _when(listener), listener.ctx
    if price_refusal(game, ctx, hook.limit):
        return
    if len(game.resolving) >= MAX_NESTING:
        game.emit(Faulted(ctx.ability))
        return
    game.resolving.append((ctx.key, ctx.me))
    with game.because(ctx), suppress(ActionEnds):
        if hook.optional:
            game.emit(AbilityUsed(ctx.me, ctx.ability))
            if game.attack and game.attack.attacker == ctx.me:
                game.attack.using += ctx.chain
        await pay(game, ctx, hook.limit)
        await (ctx.changes.reaction or hook.body).run(game, ctx)
        if hook.moment is not Moment.USES and not ctx.ability.startswith("text:"):
            await announce_use(game, ctx)
    game.resolving.pop()


async def announce_use(game: Game, ctx: Context, name: str = "") -> None:
    if game.hooks.might("on:" + Moment.USES, ctx.me):
        figures = {
            "chosen": ctx.figures.get("subject", ()),
            **ctx.figures,
        }  # a reaction is used on its subject
        about = About(figures, ctx.numbers, {**ctx.words, "ability": name or ctx.ability})
        with game.attacking(ctx.attack):
            await announce(game, Moment.USES, ctx.me, about=about)


def later(game: Game, ctx: Context, body: Verb, timing: Timing = Timing.AFTER_RESOLUTIONS) -> None:
    """Put off part of an effect until the outermost action has ended."""
    unpriced = Context(ctx.me, ctx.source, ctx.chain, ctx.key, figures=ctx.figures, numbers=ctx.numbers)
    unpriced.words, unpriced.attack, unpriced.actions = ctx.words, ctx.attack, tuple(game.actions)
    game.waiting.append(Active(When(Moment.USES, body, timing=timing), unpriced))


async def drain(game: Game) -> None:
    """Resolve what waits: "immediately" effects, then the rest, the active player's first (2021 rulings)."""
    for _ in range(MAX_TRIGGERS):
        if not game.waiting:
            return
        listener = await _next_waiting(game)
        hook = _when(listener)
        if not hook.optional or (
            not hook.body.obstacle(game, listener.ctx) and await _offer(game, [listener], [])
        ):
            await _use(game, listener)
        expire(game, Ending.ACTION)
        settle(game)
    if game.waiting:
        game.emit(Faulted(game.waiting[0].ctx.ability))
        game.waiting.clear()


async def _next_waiting(game: Game) -> Active:
    """The active player orders one side's triggers, if they are different effects on the same figure."""
    sides, waiting = game.sides_from_active(), game.waiting

    def rank(index: int) -> tuple[bool, int]:
        each = waiting[index]
        return _when(each).timing is not Timing.IMMEDIATELY_AFTER, sides.index(game.figure(each.ctx.me).force)

    first = min(range(len(waiting)), key=rank)
    rivals = {
        each.ctx.ability: index
        for index, each in reversed(list(enumerate(waiting)))
        if rank(index) == rank(first) and each.ctx.me == waiting[first].ctx.me
    }
    if len(rivals) > 1 and _when(waiting[first]).timing is Timing.AFTER_RESOLUTIONS:
        decision = ChooseOption(
            seat=game.seat_of(game.state.active),
            purpose="order",
            prompt=say("Which resolves first?"),
            figure=waiting[first].ctx.me,
            options=tuple(use_option(game, waiting[n].ctx, str(n)) for n in sorted(rivals.values())),
        )
        first = int(await pick(game, decision) or first)
    return waiting.pop(first)
