"""Battlefield conditions and themed cancellations over the length of an event (2.3.1, 2.3.2, 4.4.3)."""

from collections.abc import Sequence
from dataclasses import replace

from clixhall.language import InputError, say
from clixhall.tournament.records import Change, Event, Game, PlayerId
from clixhall.tournament.roster import clean_name, name_key
from clixhall.tournament.settings import Age, Settings


def allowance(settings: Settings) -> int:
    """One card for each round, championship rounds included; in Limited play, one that is reused."""
    if settings.age is Age.MODERN:
        return 0
    return 1 if settings.is_limited else settings.swiss_rounds + settings.championship_rounds


def register(event: Event, player: PlayerId, names: Sequence[str]) -> Change:
    old, cards = event.player(player), tuple(filter(None, map(clean_name, names)))
    if cards == old.conditions:
        return Change(event, None)
    if is_locked(event, player):
        raise InputError(say("Battlefield conditions are fixed before the first round."))
    if cards and event.settings.age is Age.MODERN:
        raise InputError(say("The Modern Age has no battlefield conditions."))
    if len(cards) > (most := allowance(event.settings)):
        raise InputError(say("This event allows at most {most} battlefield conditions.", most=most))
    if len(set(map(name_key, cards))) < len(cards):
        raise InputError(say("No two of a player's battlefield conditions may share a name."))
    note = say("{player} registered {count} battlefield conditions.", player=old.name, count=len(cards))
    return Change(event.with_player(replace(old, conditions=cards)), note)


def is_locked(event: Event, player: PlayerId) -> bool:
    """What a player brings is fixed once their first match has begun (1.2.8)."""
    return any(
        game.table and (each.clock or game.result)
        for each in event.rounds
        if (game := each.game_of(player)) is not None
    )


def played(event: Event, player: PlayerId) -> dict[int, str]:
    """The card that a player revealed in each round."""
    return {
        each.number: name
        for each in event.rounds
        if (game := each.game_of(player)) and game.conditions_revealed
        if (name := dict(game.conditions).get(player))
    }


def remaining(event: Event, player: PlayerId) -> tuple[str, ...]:
    spent = () if event.settings.is_limited else played(event, player).values()
    return tuple(name for name in event.player(player).conditions if name not in spent)


def _game_of(event: Event, number: int, player: PlayerId) -> Game:
    game = event.round(number).game_of(player)
    if game is None or not game.table:
        raise InputError(
            say("{player} has no game in round {round}.", player=event.name(player), round=number)
        )
    return game


def choose(event: Event, number: int, player: PlayerId, name: str, *, by_judge: bool = False) -> Change:
    """Choose a card, or none with an empty name. Choices stay hidden until all at the table have made one."""
    game = _game_of(event, number, player)
    if game.conditions_revealed and not by_judge:
        raise InputError(say("The cards have been revealed, so the choice stands."))
    chosen = dict(game.conditions)
    if name and name != chosen.get(player) and name not in remaining(event, player):
        raise InputError(
            say("{player} has no unspent card named {card}.", player=event.name(player), card=name)
        )
    new = replace(game, conditions=tuple((chosen | {player: name}).items()))
    note = say(
        "Round {round}: {player} chose a battlefield condition or none.",
        round=number,
        player=event.name(player),
    )
    if new.conditions_revealed:
        cards = ", ".join(f"{event.name(one)}: {card or '–'}" for one, card in new.conditions)
        note = say("Round {round}: battlefield conditions revealed ({cards}).", round=number, cards=cards)
    return Change(event.with_game(number, game, new), note)


def cancelled_in(event: Event, player: PlayerId) -> int | None:
    return next(
        (each.number for each in event.rounds for game in each.games if player in game.cancelled_by), None
    )


def cancel(event: Event, number: int, player: PlayerId, *, undo: bool = False) -> Change:
    """Record a themed team's one cancellation of the tournament."""
    game, entrant = _game_of(event, number, player), event.player(player)
    if undo:
        new = replace(game, cancelled_by=tuple(one for one in game.cancelled_by if one != player))
        note = say(
            "Round {round}: {player}'s cancellation was taken back.", round=number, player=entrant.name
        )
        return Change(event.with_game(number, game, new), note if new != game else None)
    if (used := cancelled_in(event, player)) is not None:
        raise InputError(
            say("{player} already cancelled a condition in round {round}.", player=entrant.name, round=used)
        )
    if not game.conditions_revealed or not any(card for _, card in game.conditions):
        raise InputError(
            say("No battlefield condition has been revealed at table {table}.", table=game.table)
        )
    if (force := entrant.force) and not force.themes and not force.waived:
        raise InputError(say("{player}'s force is not a themed team.", player=entrant.name))
    note = say(
        "Round {round}: {player}'s themed team cancelled a condition.", round=number, player=entrant.name
    )
    return Change(
        event.with_game(number, game, replace(game, cancelled_by=(*game.cancelled_by, player))), note
    )
