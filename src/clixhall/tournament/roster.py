"""Entering and leaving an event."""

import hashlib
import re
import unicodedata
from collections.abc import Iterable
from dataclasses import replace

from clixhall.language import InputError, Message, say
from clixhall.tournament import cut, swiss
from clixhall.tournament.records import Change, Event, Kind, Player, PlayerId, Status, missed
from clixhall.tournament.settings import check_range

MAX_PLAYERS = 1024
MAX_NAME = 80
BYE_WORDS = frozenset({"bye", "(bye)", "[bye]", "*bye*", "** bye **", "-", "--", "–", "—"})
"""What sheets put in place of an opponent, and so no player's name."""

_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1f\x7f\u200b\u202a-\u202e\u2060\ufeff\ud800-\udfff]")


def clean_name(name: str) -> str:
    return " ".join(unicodedata.normalize("NFC", _INVISIBLE.sub("", name)).split())


def name_key(name: str) -> str:
    """A name as it is compared: case, spacing, a final stop and the kind of apostrophe do not count."""
    return unicodedata.normalize("NFKC", clean_name(name)).casefold().replace("’", "'").rstrip(".")


def lot(seed: int, name: str) -> int:
    return int.from_bytes(hashlib.sha256(f"{seed}/lot/{name_key(name)}".encode()).digest()[:4])


def members(event: Event, player: Player) -> tuple[str, ...]:
    """Who commands each squad. A team entered as "Ada & Bo" has those two members."""
    if not event.settings.team_up:
        return (player.name,)
    names = tuple(name.strip() for name in re.split(r"[&+/]", player.name))
    return names if len(names) == 2 and all(names) else (f"{player.name} 1", f"{player.name} 2")


def checked_name(name: str, taken: Iterable[Player] = ()) -> str:
    name = clean_name(name)
    if not 1 <= len(name) <= MAX_NAME:
        raise InputError(say("A name needs 1 to {most} characters.", most=MAX_NAME))
    if (key := name_key(name)) in BYE_WORDS:
        raise InputError(say("“{name}” means a bye on a results sheet, so it cannot be a name.", name=name))
    if any(name_key(player.name) == key for player in taken):
        raise InputError(say("{name} is entered twice. Add an initial to tell the two apart.", name=name))
    return name


def _with_missed_rounds(event: Event, player: PlayerId) -> Event:
    for each in event.swiss:
        if each.game_of(player) is None:
            event = event.with_round(replace(each, games=(*each.games, missed(player))))
    return event


def add_players(event: Event, names: Iterable[str], *, take_bye: bool = False) -> Change:
    """Enter players. A latecomer loses each missed round, or may take on whoever has this round's bye."""
    if event.seeds or (event.settings.is_royale and event.pods):
        raise InputError(say("It is too late to enter this event."))
    players, taken = list(event.players), {name_key(player.name): player for player in event.players}
    for number, given in enumerate(names, event.last_id + 1):
        name = checked_name(given, filter(None, [taken.get(name_key(given))]))
        players.append(taken.setdefault(name_key(name), Player(number, name, lot(event.seed, name))))
        if len(players) > MAX_PLAYERS:
            raise InputError(say("An event holds at most {most} players.", most=MAX_PLAYERS))
    added = players[len(event.players) :]
    if not added:
        raise InputError(say("Give at least one name."))
    event = replace(event, players=tuple(players), last_id=added[-1].id)
    for player in added:
        event = _with_missed_rounds(event, player.id)
    listed = ", ".join(player.name for player in added)
    if not event.rounds:
        return Change(event, say("Entered {players}.", players=listed))
    if not take_bye:
        return Change(
            event, say("Entered {players} late, with a loss for each missed round.", players=listed)
        )
    byes = (game.players[0] for game in event.rounds[-1].games if game.kind is Kind.BYE)
    opponent = next((one for one in byes if event.player(one).is_in), None)
    if opponent is None or len(added) > 1:
        raise InputError(say("One latecomer can take on the player with the bye, if there is one."))
    note = say(
        "Entered {player} late, against {opponent}, who had the bye.",
        player=listed,
        opponent=event.name(opponent),
    )
    return swiss.set_pair(event, len(event.rounds), opponent, added[0].id)._replace(note=note)


def remove_player(event: Event, player: PlayerId) -> Change:
    name = event.name(player)
    if any(each.game_of(player) for each in event.rounds) or any(player in pod.players for pod in event.pods):
        raise InputError(say("{player} has already been seated. Drop them instead.", player=name))
    players = tuple(one for one in event.players if one.id != player)
    return Change(replace(event, players=players), say("Removed {player}.", player=name))


def rename(event: Event, player: PlayerId, name: str) -> Change:
    old = event.player(player)
    name = checked_name(name, (one for one in event.players if one is not old))
    if name == old.name:
        return Change(event, None)
    return Change(
        event.with_player(replace(old, name=name)), say("Renamed {old} to {new}.", old=old.name, new=name)
    )


def fix_table(event: Event, player: PlayerId, table: int) -> Change:
    """Keep a player at one table from the next pairing on; 0 frees them."""
    check_range(say("A table's number"), table, 0, MAX_PLAYERS)
    old = event.player(player)
    if table:
        note = say("{player} stays at table {table}.", player=old.name, table=table)
    else:
        note = say("{player} no longer has a fixed table.", player=old.name)
    return Change(event.with_player(replace(old, fixed_table=table)), note)


def drop(event: Event, player: PlayerId, status: Status = Status.DROPPED) -> Change:
    """A player leaves (6.3). A Swiss game in play still needs its result; no later round includes them."""
    old = event.player(player)
    if old.status is status:
        return Change(event, None)
    notes = {
        Status.DISQUALIFIED: say("Disqualified {player}.", player=old.name),
        Status.EJECTED: say("Ejected {player}.", player=old.name),
    }
    event = cut.after_leaving(event.with_player(replace(old, status=status)), player)
    warnings: tuple[Message, ...] = ()
    if event.rounds and (game := event.rounds[-1].game_of(player)) and game.is_open:
        warnings = (
            say(
                "{player} leaves after this round; table {table} still needs a result.",
                player=old.name,
                table=game.table,
            ),
        )
    return Change(event, notes.get(status, say("Dropped {player}.", player=old.name)), warnings)


def reinstate(event: Event, player: PlayerId) -> Change:
    """Undo a drop. Rounds that were paired in the meantime count as missed."""
    old = event.player(player)
    if old.is_in:
        return Change(event, None)
    event = _with_missed_rounds(event.with_player(replace(old, status=Status.ACTIVE)), player)
    return Change(cut.settled(event), say("{player} is back in the event.", player=old.name))


def appeal(event: Event, player: PlayerId) -> Change:
    """Count an appeal to the head judge (6.2.2)."""
    old, limit = event.player(player), event.settings.appeal_limit
    if limit is not None and old.appeals >= limit:
        raise InputError(
            say("{player} has no appeals left; the limit is {limit}.", player=old.name, limit=limit)
        )
    note = say("{player} appealed to the head judge.", player=old.name)
    return Change(event.with_player(replace(old, appeals=old.appeals + 1)), note)


def settle_dispute(event: Event, player: PlayerId) -> Change:
    """Partners who disagree each roll 2d6, again on a tie, and the higher decides (5.3)."""
    if not event.settings.team_up:
        raise InputError(say("Only partners in a Team-Up roll to settle a dispute."))
    event, chance = event.draw()
    rolls = [0, 0]
    while rolls[0] == rolls[1]:
        rolls = [chance.randint(1, 6) + chance.randint(1, 6) for _ in rolls]
    winner = members(event, event.player(player))[rolls.index(max(rolls))]
    note = say("{player} decides, with {high} against {low}.", player=winner, high=max(rolls), low=min(rolls))
    return Change(event, note, (note,))
