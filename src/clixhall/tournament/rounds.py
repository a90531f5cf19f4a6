"""An event's course: its terms, the next round whatever its kind, and each round's clock."""

from dataclasses import replace

from clixhall.language import InputError, Message, say
from clixhall.tournament import clock, cut, swiss
from clixhall.tournament.records import Change, Event, Game, Kind, Round, bye
from clixhall.tournament.roster import members, name_key
from clixhall.tournament.settings import MINIMUM_ROUNDS, USUAL_MINUTES, Settings, check_range, check_settings
from clixhall.tournament.tables import seated


def change_settings(event: Event, settings: Settings) -> Change:
    check_settings(settings)
    old = event.settings
    if settings == old:
        return Change(event, None)
    shape = [(each.format, each.team_up, each.online) for each in (old, settings)]
    if shape[0] != shape[1] and (event.rounds or event.pods):
        raise InputError(say("The format cannot change once players have been paired or put in pods."))
    changed = replace(event, settings=settings)
    if settings.bye_points != old.bye_points:
        for each in event.swiss:
            games = (
                bye(one.players[0], settings.bye_points) if one.kind is Kind.BYE else one
                for one in each.games
            )
            changed = changed.with_round(replace(each, games=tuple(games)))
    fields = ", ".join(
        name for name in settings.__dataclass_fields__ if getattr(old, name) != getattr(settings, name)
    )
    return Change(changed, say("Changed the announcement: {fields}.", fields=fields.replace("_", " ")))


def cautions(event: Event) -> list[Message]:
    """What an organiser should know about the event as it is set up. None of it stops play."""
    settings, count, found = event.settings, len(event.active), []
    if not settings.is_royale and not event.has_begun:
        if settings.rounds < MINIMUM_ROUNDS:
            found.append(say("The tournament rules ask for at least three rounds."))
        if settings.minutes not in USUAL_MINUTES and not settings.online:
            found.append(say("A round normally lasts 45 to 55 minutes."))
        if count >= 2 and settings.rounds > count - 1 + count % 2:
            found.append(
                say(
                    "{count} players cannot play {rounds} rounds without a rematch.",
                    count=count,
                    rounds=settings.rounds,
                )
            )
        if 2 <= count < settings.cut:
            found.append(say("The cut of {size} is larger than the field.", size=settings.cut))
    playing = {name_key(name) for player in event.active for name in (player.name, *members(event, player))}
    found += (
        say("{judge} is both a judge and a player.", judge=judge.name)
        for judge in settings.judges
        if name_key(judge.name) in playing
    )
    return found


def _check_forces(event: Event) -> None:
    if event.settings.is_royale or not (event.settings.lists_required or event.settings.online):
        return
    wanting = [player.name for player in event.active if not (player.force and player.force.is_accepted)]
    if wanting:
        raise InputError(say("No accepted force yet from: {players}.", players=", ".join(wanting)))


def _pair_royale(event: Event) -> Change:
    if not event.pods:
        raise InputError(say("Make the pods first: in a Battle Royale each pod plays together."))
    groups = [tuple(one for one in pod.players if event.player(one).is_in) for pod in event.pods]
    games = seated(event, (Game(group) if len(group) > 1 else bye(group[0]) for group in groups if group))
    return Change(replace(event, rounds=(Round(1, games),)), say("Paired round {round}.", round=1))


def pair_round(event: Event, number: int, *, rematches: bool = False) -> Change:
    """Pair round `number`. Asking again for a round that exists changes nothing."""
    if 1 <= number <= len(event.rounds):
        return Change(event, None)
    if number != len(event.rounds) + 1:
        raise InputError(say("The next round is {round}.", round=len(event.rounds) + 1))
    for each in event.rounds:
        if not each.is_complete:
            tables = ", ".join(str(game.table) for game in each.games if game.is_open and game.table)
            raise InputError(
                say(
                    "Round {round} still needs results from tables {tables}.",
                    round=each.number,
                    tables=tables,
                )
            )
    if event.is_finished:
        raise InputError(say("The event is over."))
    if event.seeds:
        return cut.pair_bracket(event)
    if event.is_swiss_over:
        return cut.make_cut(event, event.settings.cut)
    if len(event.active) < 2:
        raise InputError(say("A round needs at least two players."))
    if any(pod.is_drafting for pod in event.pods):
        raise InputError(say("The draft is not over yet."))
    if not event.rounds:
        _check_forces(event)
    return _pair_royale(event) if event.settings.is_royale else swiss.pair_swiss(event, rematches=rematches)


def unpair_round(event: Event, number: int) -> Change:
    """Take back the latest round, so that it can be paired again. No result is ever discarded."""
    current = event.round(number)
    if number != len(event.rounds) or any(game.is_decided_match for game in current.games):
        raise InputError(say("Round {round} has results, so it keeps its pairs.", round=number))
    if any(game.online for game in current.games):
        raise InputError(say("The tables of round {round} are open, so it keeps its pairs.", round=number))
    seeds = () if len(event.bracket) == 1 else event.seeds
    earlier = cut.settled(replace(event, rounds=event.rounds[:-1], seeds=seeds))
    return Change(earlier, say("Took back the pairings of round {round}.", round=number))


def repair_round(event: Event, number: int, *, rematches: bool = False) -> Change:
    if event.round(number).championship:
        raise InputError(say("The bracket is fixed. To change it, take back the cut and choose its players."))
    paired = pair_round(unpair_round(event, number).event, number, rematches=rematches)
    return paired._replace(note=say("Paired round {round} again.", round=number))


def start_clock(event: Event, number: int, now: int, *, secret_minutes: int = 0) -> Change:
    current = event.round(number)
    if current.clock:
        return Change(event, None)
    if secret_minutes and event.settings.online:
        raise InputError(say("Online tables show their exact time, so they cannot have secret minutes."))
    event, chance = event.draw()
    running = clock.started(now, event.settings.minutes, secret_minutes, chance)
    note = say(
        "Started round {round}: {minutes} minutes.", round=number, minutes=running.length // clock.MINUTE
    )
    reminder = (say("Tell the players that the time is approximate."),) if secret_minutes else ()
    return Change(event.with_round(replace(current, clock=running)), note, reminder)


def pause_clock(event: Event, number: int, now: int, *, paused: bool) -> Change:
    current = event.round(number)
    if current.clock is None:
        raise InputError(say("Round {round} has not started.", round=number))
    changed = current.clock.paused(now) if paused else current.clock.resumed(now)
    if changed == current.clock:
        return Change(event, None)
    note = say("Paused the clock.") if paused else say("Resumed the clock.")
    return Change(event.with_round(replace(current, clock=changed)), note)


def reset_clock(event: Event, number: int) -> Change:
    current = event.round(number)
    if any(game.online for game in current.games):
        raise InputError(
            say("The tables of round {round} are open, so its clock cannot be reset.", round=number)
        )
    return Change(event.with_round(replace(current, clock=None)), say("Reset the clock."))


def give_time(event: Event, number: int, table: int, minutes: int) -> Change:
    """Set one table's extra time."""
    check_range(say("Extra time"), minutes, 0, max(event.settings.minutes, 60))
    game = event.round(number).at_table(table)
    note = say(
        "Round {round}, table {table}: {minutes} extra minutes.", round=number, table=table, minutes=minutes
    )
    return Change(event.with_game(number, game, replace(game, extra_minutes=minutes)), note)
