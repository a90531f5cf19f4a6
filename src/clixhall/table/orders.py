"""Standing orders: which prompts are put to a person, and which answer themselves."""

from dataclasses import replace

from clixhall.engine.decisions import (
    PASS,
    Answer,
    ChooseFigures,
    ChooseOption,
    Decision,
    Figures,
    Option,
    Pick,
)
from clixhall.engine.game import Game
from clixhall.engine.hooks import When
from clixhall.engine.rolls import ATTACK_ROLL
from clixhall.model.state import FigureId
from clixhall.table.sheet import Order, Orders

CRITICAL_HIT, CRITICAL_MISS = (6, 6), (1, 1)


def optional_uses(decision: Decision) -> tuple[Option, ...]:
    """The optional effects that a prompt offers. Only these can have orders."""
    if decision.purpose != "use" or not decision.optional:
        return ()
    if isinstance(decision, ChooseFigures):  # as for Mastermind, where taking it means choosing a figure
        return (Option("", decision.prompt, decision.figure, decision.ability),)
    return decision.options if isinstance(decision, ChooseOption) else ()


def for_turn(orders: Orders, turn: int) -> Orders:
    """Without the temporary orders of any other turn."""
    return orders if orders.turn == turn else Orders(orders.standing, turn)


def order_for(orders: Orders, figure: str | None, ability: str) -> Order:
    given = (order for *subject, order in orders.standing if subject == [figure, ability])
    return next(given, Order.MATTERS)


def with_order(orders: Orders, figure: str, ability: str, order: Order) -> Orders:
    others = tuple(each for each in orders.standing if each[:2] != (figure, ability))
    return replace(orders, standing=others if order is Order.MATTERS else (*others, (figure, ability, order)))


def standing_answer(game: Game, decision: Decision, orders: Orders) -> Answer | None:
    """What the orders say to a prompt, or None if the person must be asked."""
    orders, options = for_turn(orders, game.state.turn), optional_uses(decision)
    if orders.ask_everything:
        return None
    if not options:
        return decision.default if decision.purpose == "direction" else None  # knock back goes straight
    wanted = [(each, order_for(orders, each.figure, each.ability)) for each in options]
    wanted = [(each, order) for each, order in wanted if each.ability not in orders.declined]
    if not _matters(game, decision.seat):
        return None if any(order is Order.ASK for _, order in wanted) else PASS
    if always := [each for each, order in wanted if order is Order.ALWAYS]:
        if isinstance(decision, ChooseFigures):
            return Figures(decision.options) if len(decision.options) == 1 else None
        return Pick(always[0].key)
    return PASS if all(order is Order.NEVER for _, order in wanted) else None


def _matters(game: Game, seat: int) -> bool:
    """Everything matters but a roll that has already gone this seat's way."""
    roll = game.roll
    if roll is None or roll.needs is None:
        return True
    sides = game.state.sides
    is_ours = sides[game.figure(roll.roller).force].team == sides[seat].team
    if roll.kind == ATTACK_ROLL:
        if roll.faces in (CRITICAL_HIT, CRITICAL_MISS):
            return is_ours == (roll.faces == CRITICAL_MISS)
        if is_ours and game.attack:
            return sum(roll.faces) < game.attack.hardest  # `needs` is for the easiest target
    return is_ours != roll.succeeds


def subjects(game: Game, seat: int, orders: Orders) -> list[tuple[FigureId, str]]:
    """The figures and abilities that a seat can give orders for now, and those that have one."""
    found = [(FigureId(figure), ability) for figure, ability, _ in orders.standing]
    for figure, kit in game.hooks.table.kits.items():
        if game.decider(figure) == seat:
            found += [
                (figure, entry.chain[-1])
                for entries in (*kit.near.values(), *kit.far.values())
                for entry in entries
                if isinstance(entry.hook, When) and entry.hook.optional and entry.chain
            ]
    return sorted({each for each in found if each[0] in game.state.figures})
