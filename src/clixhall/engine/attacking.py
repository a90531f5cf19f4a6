"""An attack, from its targets to its knock back, in the order of the 2021 rulebook's five steps."""

from contextlib import suppress
from dataclasses import replace

from clixhall.board.sight import Sight
from clixhall.engine.aiming import Aim, AttackTerms, aim_refusal, choose_targets, pierce_refusal
from clixhall.engine.asking import agrees, choose_figures
from clixhall.engine.damage import SelfInflicted, deal_damage, note_reducers
from clixhall.engine.decisions import Shares, Split
from clixhall.engine.destroying import destroy
from clixhall.engine.durations import end_effects, expire
from clixhall.engine.frames import ActionEnds, Attack, PendingDamage
from clixhall.engine.game import Game
from clixhall.engine.geometry import adjacent_figures
from clixhall.engine.hooks import Spill
from clixhall.engine.lookup import for_figure
from clixhall.engine.nodes import About, Context, other
from clixhall.engine.placing import can_be_knocked_back
from clixhall.engine.rolls import ATTACK_ROLL, roll, roll_bonus
from clixhall.engine.targeting import freed_line, shot_line, target_refusal
from clixhall.engine.terms import AttackKind, Ban, DamageKind, How, Key, Moment, Quantity, Timing, safeguard
from clixhall.engine.values import adjusted, printed, reckon, value_of
from clixhall.engine.windows import announce, later
from clixhall.language import Message, say
from clixhall.model.cards import Value
from clixhall.model.events import AttackDeclared, AttackJudged, Cause, Counted, Reckoning, Term
from clixhall.model.state import Ending, Figure, FigureId

_HINDERED = Term(How.ADD, 1, Cause(rule="hindered"))


async def make_attack(
    game: Game, ctx: Context, terms: AttackTerms, purpose: str = "targets"
) -> Attack | None:
    """`ctx.me` attacks. Afterwards `ctx` has the attack, with `target`, `hit` and `damaged` bound."""
    attack = await choose_targets(game, ctx, terms, purpose)
    if attack is not None and attack.targets and game.figure(ctx.me).is_on_map:
        await resolve_attack(game, ctx, terms, attack)
    ctx.attack = attack
    ctx.bind("target", *(attack.targets if attack else ()))
    ctx.bind("hit", *(attack.hit if attack else ()))
    ctx.bind("damaged", *(attack.taken if attack else ()))
    return attack


async def resolve_attack(game: Game, ctx: Context, terms: AttackTerms, attack: Attack) -> None:
    """Carry out an attack whose targets are chosen."""
    with game.attacking(attack):
        await _confirm_targets(game, ctx, terms, attack)
        if attack.targets:
            game.emit(AttackDeclared(attack.attacker, attack.kind, tuple(attack.targets)))
            await announce(game, Moment.ATTACKS, attack.attacker)
            await announce(game, Moment.IS_ATTACKED, *attack.targets)
            attack.targets = [each for each in attack.targets if game.figure(each).is_on_map]
        if attack.targets and game.figure(attack.attacker).is_on_map:
            for frame in game.actions:
                frame.has_done_something = True
            await _strike(game, ctx, terms, attack)
        elif game.actions:
            game.actions[0].was_turned_away = True
    made = f"{attack.kind}_attack" if attack.faces else ""
    end_effects(game, lambda lasting: lasting.target == attack.attacker and made in lasting.until.or_when)
    if game.attack is None:
        expire(game, Ending.ATTACK)


async def _confirm_targets(game: Game, ctx: Context, terms: AttackTerms, attack: Attack) -> None:
    """Targets may turn the attack away, and the attacker may then choose others in their place."""
    fresh, tried = list(attack.targets), list(attack.targets)

    def together(chosen: tuple[FigureId, ...]) -> Message | None:
        if attack.kind is AttackKind.CLOSE:
            return None
        return pierce_refusal(game, game.figure(attack.attacker), (*attack.targets, *chosen))

    def why_not(figure: Figure) -> Message | None:
        if figure.id in tried:
            return say("{name} has been chosen already.", name=figure.name)
        return aim_refusal(game, ctx, terms, attack.kind, figure) or together((figure.id,))

    while fresh:
        before = len(attack.targets)
        await announce(game, Moment.WOULD_BE_TARGETED, *fresh)
        if (lost := before - len(attack.targets)) <= 0 or terms.aim not in (Aim.BOLTS, Aim.SINGLE):
            break
        prompt = say("The attack was turned away. Choose another target?")
        chosen = await choose_figures(
            game, ctx, why_not, most=lost, optional=True, prompt=prompt, purpose="retarget", together=together
        )
        fresh = [each.id for each in chosen]
        attack.targets += fresh
        tried.extend(fresh)
    if terms.splash:
        near = [each for target in attack.targets for each in adjacent_figures(game, game.figure(target))]
        caught = {each.id: None for each in near if not target_refusal(game, ctx, each)}
        attack.splashed = [each for each in caught if each not in tried and each != attack.attacker]
        attack.targets += attack.splashed
        await announce(game, Moment.WOULD_BE_TARGETED, *attack.splashed)
    if attack.targets and game.hooks.might("spill", attack.attacker):
        await _spill(game, ctx, attack, tried)
    if len(attack.targets) > 1:
        attack.targets = [each for each in attack.targets if not game.cant(each, Ban.ONE_OF_SEVERAL_TARGETS)]


async def _spill(game: Game, ctx: Context, attack: Attack, tried: list[FigureId]) -> None:
    for hook, its in game.hooks.active("spill", attack.attacker):
        assert isinstance(hook, Spill)
        spared = (*tried, *attack.targets, attack.attacker)
        caught = (each for each in hook.who.select(game, its) if each.is_on_map and each.id not in spared)
        fresh = [each.id for each in caught if not target_refusal(game, ctx, each)]
        if fresh and (not hook.optional or await agrees(game, its)):
            attack.targets, attack.splashed = attack.targets + fresh, attack.splashed + fresh
            await announce(game, Moment.WOULD_BE_TARGETED, *fresh)


def _is_hindered(game: Game, attacker: Figure, target: Figure) -> bool:
    sight = shot_line(game, attacker, target).sight
    if sight is not Sight.CLEAR and game.hooks.might("farsight", attacker.id):
        freed = freed_line(game, attacker, target, value_of(game, attacker, Value.RANGE))
        sight = freed.sight if freed else sight
    return sight is Sight.HINDERED


def defense_against(game: Game, attack: Attack, terms: AttackTerms, target: Figure) -> Reckoning:
    """A target's defense, within the attack's frame. A hindered line of fire adds 1 at range."""
    if terms.printed_defense:
        return Reckoning(printed(target, Value.DEFENSE), printed(target, Value.DEFENSE))
    is_aimed = attack.kind is AttackKind.RANGE and target.id not in attack.splashed and not terms.anywhere
    is_hindered = is_aimed and _is_hindered(game, game.figure(attack.attacker), target)
    return reckon(game, target, Value.DEFENSE, (_HINDERED,) if is_hindered else ())


def total_needed(game: Game, attack: Attack, offense: Reckoning, defense: Reckoning) -> int:
    """The least total of the dice that hits. Two ones always miss, and two sixes always hit."""
    return max(3, min(12, defense.value - offense.value - roll_bonus(game, attack.attacker, ATTACK_ROLL)))


async def _strike(game: Game, ctx: Context, terms: AttackTerms, attack: Attack) -> None:
    attacker = game.figure(attack.attacker)
    pierces = attack.kind is AttackKind.RANGE and game.can_use(attacker.id, Key.TARGET_DESTROY_BLOCKING)
    aimed = [game.figure(each) for each in attack.targets if pierces and each not in attack.splashed]
    pierced = [piece for each in aimed if (piece := shot_line(game, attacker, each).pierces) is not None]
    await _determine_hits(game, terms, attack)
    can_hurt = attack.deals_damage or game.rules.harmless_attacks_can_fumble
    if attack.is_critical_miss and can_hurt and not game.can_use(attacker.id, "may:ignore_fumbles"):
        fumbler, fumble = (
            Context(attacker.id, attacker.id, ("critical_miss",)),
            SelfInflicted(DamageKind.UNAVOIDABLE),
        )
        if game.rules.fumbles_hurt_at_once:
            with game.because(fumbler):
                await fumble.run(game, fumbler)
        else:
            later(game, fumbler, fumble, Timing.IMMEDIATELY_AFTER)
    for each in attack.hit:
        game.emit(Counted(each, f"{attack.kind}:was_hit:{attack.attacker}"))
    if attack.hit:
        await announce(game, Moment.HITS, attack.attacker)
        await announce(game, Moment.IS_HIT, *attack.hit)
    if missed := attack.missed:
        await announce(game, Moment.MISSES, attack.attacker, about=About({"missed": tuple(missed)}))
        await announce(game, Moment.IS_MISSED, *missed)
    if attack.hit:
        await announce(game, Moment.DEALING_DAMAGE, attack.attacker)
        attack.unsteady = [
            each for each in attack.hit if can_be_knocked_back(game, game.figure(each), attacker)
        ]
        await _deal(game, attack)
        if attack.taken:
            about = About({"damaged": tuple(attack.taken)}, {"amount": sum(attack.taken.values())})
            await announce(game, Moment.DAMAGES, attack.attacker, about=about)
        await game.rules.knock_back(game, ctx, attack)
    for piece in pierced[:1]:
        await destroy(game, piece, attack.attacker)
    await announce(game, Moment.ATTACK_ENDS, attack.attacker)


def _odds(
    game: Game, terms: AttackTerms, attack: Attack
) -> tuple[Reckoning, dict[FigureId, Reckoning], dict[FigureId, int]]:
    """The attack value, each target's defense, and the total of the dice that hits each."""
    offense = reckon(game, game.figure(attack.attacker), Value.ATTACK)
    defenses = {each: defense_against(game, attack, terms, game.figure(each)) for each in attack.targets}
    needs = {each: total_needed(game, attack, offense, defense) for each, defense in defenses.items()}
    return offense, defenses, needs


async def _determine_hits(game: Game, terms: AttackTerms, attack: Attack) -> None:
    """Step 3: one roll is compared with each target's defense; then evasion, then other interrupts."""
    offense, defenses, needs = _odds(game, terms, attack)
    against = ",".join(sorted(attack.targets))
    attack.hardest = max(needs.values())
    attack.faces = await roll(game, attack.attacker, ATTACK_ROLL, (5, 6), against, min(needs.values()))
    total = sum(attack.faces)
    attack.is_critical_hit = total >= adjusted(game, attack.attacker, Quantity.CRITICAL_HIT_NEEDS, 12)
    attack.is_critical_miss = total <= adjusted(game, attack.attacker, Quantity.CRITICAL_MISS_ON, 2)
    attack.is_critical_hit &= not attack.is_critical_miss
    struck = [each for each in attack.targets if attack.is_critical_hit or total >= needs[each]]
    attack.hit = [] if attack.is_critical_miss else struck
    serial = game.state.serial
    await announce(game, Moment.ATTACK_ROLLED, attack.attacker)
    if game.state.serial != serial and not (attack.is_critical_hit or attack.is_critical_miss):
        offense, defenses, now = _odds(game, terms, attack)  # an effect has begun, and may be a modifier
        turned = [each for each in now if (total >= now[each]) != (total >= needs.get(each, now[each]))]
        attack.hit = [each for each in attack.hit if each not in turned]
        attack.hit += [each for each in turned if total >= now[each]]
    if not attack.is_critical_hit or game.rules.critical_hits_can_be_evaded:
        about = other(attack.attacker)
        await announce(
            game, Moment.EVADING, *(each for each in attack.hit if not game.cant(each, Ban.EVADING, about))
        )
    await announce(game, Moment.WOULD_BE_HIT, *attack.hit)
    for target in dict.fromkeys((*attack.targets, *attack.hit)):
        defense = defenses.get(target) or reckon(game, game.figure(target), Value.DEFENSE)
        game.emit(
            AttackJudged(attack.attacker, target, attack.faces, offense, defense, _result(attack, target))
        )


def _result(attack: Attack, target: FigureId) -> str:
    if target in attack.hit:
        return "critical_hit" if attack.is_critical_hit else "hit"
    return "evaded" if target in attack.evaded else "critical_miss" if attack.is_critical_miss else "miss"


async def _deal(game: Game, attack: Attack) -> None:
    """Step 4: the damage value is shared among those hit, unless something is done instead.

    Reducers roll in the order of the figures.
    """
    hit = tuple(each for each in attack.hit if game.figure(each).is_on_map)
    in_order = tuple(each for each in game.state.figures if each in hit)
    if len(hit) > 1 and attack.deals_damage:
        most = value_of(game, game.figure(attack.attacker), Value.DAMAGE)
        for target in hit:
            amount, kind = attack_damage(game, attack, target, most)
            note_reducers(game, attack, PendingDamage(target, amount, kind, attack.attacker, attack))
    if attack.instead:
        verb, origin = attack.instead
        ctx = replace(for_figure(origin, origin.me), attack=attack, replaces_damage=True)
        ctx.figures = {
            **ctx.figures,
            "hit": in_order if attack.deals_damage else hit,
            "target": tuple(attack.targets),
            "attacker": (attack.attacker,),
        }
        with game.because(ctx), suppress(ActionEnds):
            await verb.run(game, ctx)
    elif attack.deals_damage and hit:
        total = value_of(game, game.figure(attack.attacker), Value.DAMAGE)
        shares = {hit[0]: total}
        if len(hit) > 1 and total:
            decision = Split(
                seat=game.decider(attack.attacker),
                purpose="split",
                prompt=say("Share {total} damage among the figures hit.", total=total),
                figure=attack.attacker,
                total=total,
                among=hit,
                owed=attack.owed if attack.owed in hit else None,
            )
            answer = await game.ask(decision)
            shares = dict(answer.shares) if isinstance(answer, Shares) else shares
        for target in in_order:
            await deal_attack_damage(game, attack, target, shares.get(target, 0))


def attack_damage(
    game: Game, attack: Attack, target: FigureId, amount: int, kind: DamageKind = DamageKind.NORMAL
) -> tuple[int, DamageKind]:
    """What an attack deals to one figure, given its share: a critical hit adds 1, and it may penetrate."""
    about = other(target)
    if amount > 0:
        amount = adjusted(game, attack.attacker, Quantity.DAMAGE_DEALT, amount, about)
    if attack.is_critical_hit and (amount > 0 or game.rules.critical_hits_hurt_everyone):
        amount += 1
    if kind is DamageKind.NORMAL and _penetrates(game, attack.attacker, target):
        kind = DamageKind.PENETRATING
    return amount, kind


def _penetrates(game: Game, attacker: FigureId, target: FigureId) -> bool:
    """Unless the target is safeguarded from whatever makes it so."""
    ways = game.hooks.every("use:" + Key.PENETRATES, attacker, other(target))
    return any(
        not any(game.can_use(target, safeguard(each), other(attacker)) for each in ctx.chain)
        for _, ctx in ways
    )


async def deal_attack_damage(
    game: Game, attack: Attack, target: FigureId, amount: int, kind: DamageKind = DamageKind.NORMAL
) -> None:
    amount, kind = attack_damage(game, attack, target, amount, kind)
    await deal_damage(game, target, amount, kind, attack.attacker, attack)
