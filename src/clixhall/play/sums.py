"""A plan's sum: its odds and its damage, read from the events of a rehearsal in which it goes as meant."""

from collections.abc import Sequence

from clixhall.engine.rolls import ATTACK_ROLL, BREAK_AWAY_ROLL
from clixhall.language import Message, say
from clixhall.model import events as e
from clixhall.model.state import FigureId, Zone
from clixhall.play.log import damage_kind
from clixhall.play.phrases import Phrases, listed, percent


def _roll(words: Phrases, rolled: e.Rolled, needs: int) -> Message:
    odds = percent(len(rolled.faces), needs)
    if rolled.kind == BREAK_AWAY_ROLL:
        return say("Break away needs {needs}: {odds}%.", needs=needs, odds=odds)
    name, ability = words.who(rolled.roller), words.ability(rolled.kind)
    return say(
        "{ability} of {name} works on {needs} or more: {odds}%.",
        name=name,
        ability=ability,
        needs=needs,
        odds=odds,
    )


def _attack(words: Phrases, judged: e.AttackJudged, needs: int) -> Message:
    return say(
        "{name}, {contest}: needs {needs}, {odds}%.",
        name=words.who(judged.target),
        contest=words.contest(judged.attacker, judged.attack, judged.target, judged.defense),
        needs=needs,
        odds=percent(2, needs),
    )


def _damage(words: Phrases, damaged: e.Damaged, *, hidden: bool) -> Message:
    dealt = say("{dealt} damage to {name}", dealt=damaged.dealt, name=words.who(damaged.figure))
    parts = [dealt] if damaged.kind == "normal" else [dealt, damage_kind(damaged.kind)]
    if hidden and damaged.reducer:
        parts.append(say("less {reducer}", reducer=words.ability(damaged.reducer)))
    elif not hidden and (damaged.reducer or damaged.taken != damaged.dealt):
        by = words.ability(damaged.reducer) if damaged.reducer else say("its dial")
        parts.append(say("{reducer} leaves {taken}", reducer=by, taken=damaged.taken))
    return say("{sentence}.", sentence=listed(parts))


def sum_of(
    words: Phrases, happenings: Sequence[e.Happening], needs: dict[FigureId, int], hidden: frozenset[FigureId]
) -> list[Message]:
    """`needs` is the total that hits each target. Nothing is said that a hidden dial's next clicks decide."""
    found = []
    for happening in happenings:
        match event := happening.event:
            case e.Rolled(kind=kind, needs=int(least)) if kind != ATTACK_ROLL:
                found.append(_roll(words, event, least))
            case e.AttackJudged(target=target) if target in needs:
                found.append(_attack(words, event, needs[target]))
            case e.Damaged(figure):
                found.append(_damage(words, event, hidden=figure in hidden))
                if figure in hidden:
                    break
            case e.ZoneChanged(figure, Zone.KO):
                found.append(say("That KOs {name}.", name=words.who(figure)))
            case e.Healed(figure, clicks):
                found.append(say("{name} heals {clicks}.", name=words.who(figure), clicks=clicks))
            case e.EffectBegan(lasting):
                found.append(
                    say("{name}: {ability}", name=words.who(lasting.target), ability=words.lasting(lasting))
                )
    return found
