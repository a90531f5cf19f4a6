"""What the rules want published before an event (1.1, 1.2.1, 1.2.4, 1.2.10, 2.5, 6.1), in words."""

from collections.abc import Iterator

from clixhall.language import Message, say
from clixhall.language.messages import verbatim
from clixhall.tournament.ages import modern_2013
from clixhall.tournament.conditions import allowance
from clixhall.tournament.settings import Age, ByeMethod, Format, Settings, team_up_actions

FORMAT_NAMES = {
    Format.CONSTRUCTED: say("Constructed"),
    Format.FLOOR: say("Floor"),
    Format.SEALED: say("Sealed"),
    Format.DRAFT: say("Booster Draft"),
    Format.BATTLE_ROYALE: say("Battle Royale"),
}


def headline(settings: Settings) -> Message:
    name = FORMAT_NAMES[settings.format]
    if settings.is_royale:
        return name
    age = say("Modern Age") if settings.age is Age.MODERN else say("Golden Age")
    name = say("{format} Team-Up", format=name) if settings.team_up else name
    return say("{points} points · {age} · {format}", points=settings.build_total, age=age, format=name)


def _forces(settings: Settings) -> Iterator[Message]:
    if settings.format is Format.FLOOR:
        yield say(
            "At least {percent}% of the build total comes from {set}.",
            percent=settings.floor_percent,
            set=settings.floor_set,
        )
    if settings.is_limited:
        yield say(
            "Boosters from the venue: {count} each, with {size} figures in a booster.",
            count=settings.boosters,
            size=settings.booster_size,
        )
    if settings.is_drafted:
        yield say("Drafted in pods of up to {size}.", size=settings.pod_size)
    if settings.is_royale:
        yield say("Field everything that you draft. All figures and prizes are drafted again afterwards.")
        return
    if settings.is_limited:
        yield say("15 minutes to build, from your own pool and standard objects, with no trades.")
    elif settings.age is Age.MODERN:
        yield say("Modern Age sets as of {day}.", day=(settings.modern or modern_2013()).dated)
    if settings.team_up:
        yield say(
            "Two squads of up to {points} points, with {actions} actions each.",
            points=settings.squad_total,
            actions=team_up_actions(settings.build_total),
        )
    if cards := allowance(settings):
        yield say("Battlefield conditions: up to {count}. A themed team may cancel one once.", count=cards)
    if settings.is_limited and settings.event_dials:
        yield say("Event dials are allowed: with the opponent's consent, unless they cost points.")
    if settings.sponsored:
        yield say(
            "Sponsored: sets are legal a week after release, and promo and purple-ring figures are not."
        )
    if settings.barred:
        yield say("Barred: {units}.", units=", ".join(settings.barred))
    if settings.lists_required or settings.online:
        yield say("Hand in a written list. Only judges see it until the first match, and it is then locked.")


def _rounds(settings: Settings) -> Iterator[Message]:
    if settings.is_royale:
        yield say(
            "One game of {minutes} minutes, all against all. Most points wins.", minutes=settings.minutes
        )
        return
    yield say(
        "{rounds} Swiss rounds of {minutes} minutes, with no draws.",
        rounds=settings.rounds,
        minutes=settings.minutes,
    )
    if settings.cut:
        yield say("Then the top {size} play single elimination.", size=settings.cut)
    if settings.bye_method is ByeMethod.RANDOM:
        yield say("The bye is drawn by lot, and is a win with {points} points.", points=settings.bye_points)
    else:
        yield say(
            "The bye goes to the lowest ranked, and is a win with {points} points.",
            points=settings.bye_points,
        )
    yield say("Ties go by points, then the opponents' record, then the opponents' points.")
    if settings.cap_points:
        yield say("At most {points} points count from one game.", points=settings.build_total)


def _judges(settings: Settings) -> Iterator[Message]:
    for judge in settings.judges:
        yield say("{judge} is the head judge.", judge=judge.name) if judge.head else verbatim(judge.name)
    if settings.appeal_limit is not None:
        yield say("Appeals to the head judge: {limit} for each player.", limit=settings.appeal_limit)


def _maps(settings: Settings) -> Iterator[Message]:
    if settings.small_maps_only:
        yield say("Official maps of 24 by 36 inches only.")
    else:
        yield say("Official maps of 36 by 36 inches, or 24 by 36 for two players.")
    if settings.sponsored:
        yield say("Terrain and starting areas must be colour-coded.")
    for rule in settings.round_rules:
        if rule.map:
            yield say("Round {round}: {text}", round=rule.round, text=rule.map)


def _house_rules(settings: Settings) -> Iterator[Message]:
    if settings.age_group:
        yield say("Age group: {group}.", group=settings.age_group)
    yield from (verbatim(text) for text in (settings.venue_rules, settings.house_rules) if text)
    yield from (
        say("Round {round}: {text}", round=each.round, text=each.text)
        for each in settings.round_rules
        if each.text
    )


def announcement(settings: Settings) -> list[tuple[Message, list[Message]]]:
    """Headings, each with its sentences."""
    materials = [
        say("Bring your force with its cards, up to three objects, two dice and tokens."),
        say(
            "Printed cards are fine. A custom sculpt needs your opponent's consent, and the original at hand."
        ),
        say("Keep phones away from the map, and do not interrupt other games."),
    ]
    sections = [
        (say("Format"), [headline(settings), say("Rules edition: {rules}.", rules=settings.rules)]),
        (say("Rounds"), list(_rounds(settings))),
        (say("Forces"), list(_forces(settings))),
        (say("Maps"), list(_maps(settings))),
        (say("Judges"), list(_judges(settings))),
        (say("House rules"), list(_house_rules(settings))),
        (say("At the table"), [] if settings.online else materials),
    ]
    return [(heading, lines) for heading, lines in sections if lines]
