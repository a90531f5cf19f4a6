"""The terms of an event. The defaults are the tournament rules' baseline, which a venue may alter."""

from datetime import date
from enum import StrEnum

from clixhall.language import InputError, Message, say
from clixhall.model.records import Record

MAX_ROUNDS = 30
MAX_POINTS = 99_999
MINIMUM_ROUNDS = 3
USUAL_MINUTES = range(45, 56)


class Format(StrEnum):
    CONSTRUCTED = "constructed"
    FLOOR = "floor"
    SEALED = "sealed"
    DRAFT = "draft"
    BATTLE_ROYALE = "battle_royale"


class Age(StrEnum):
    GOLDEN = "golden"
    MODERN = "modern"


class ByeMethod(StrEnum):
    LOWEST = "lowest"
    RANDOM = "random"


class Judge(Record):
    name: str
    head: bool = False


class RoundRule(Record):
    """What the venue has fixed for one round (1.2.10, 6.1.4)."""

    round: int
    map: str = ""
    text: str = ""


class Odds(Record):
    """How likely a rarity is in each slot of a virtual booster, relative to the others."""

    rarity: str
    weight: int


DEFAULT_ODDS = (
    Odds("common", 450),
    Odds("uncommon", 300),
    Odds("rare", 180),
    Odds("super_rare", 60),
    Odds("chase", 10),
)


class LegalSets(Record):
    """The Modern Age as it stood on one day (2.1.1)."""

    dated: str
    sets: tuple[str, ...]
    """Set ids or names."""
    later_than: str = ""
    """Marvel, DC and Street Fighter sets released after this day are Modern too. Empty: only those listed."""


class Settings(Record):
    name: str
    venue: str = ""
    date: str = ""
    """The day of the event, which decides what has been released. Empty: the day that a force is checked."""
    rules: str = "2021"
    format: Format = Format.CONSTRUCTED
    team_up: bool = False
    age: Age = Age.GOLDEN
    modern: LegalSets | None = None
    """None is the list in the tournament rules."""
    build_total: int = 300
    rounds: int = 3
    cut: int = 0
    """How many play the championship rounds; 0 for none."""
    minutes: int = 50
    sponsored: bool = False
    online: bool = False
    open_entry: bool = False
    """Whoever has the event's link may sign up until it starts."""
    open_reports: bool = True
    """Whoever has the event's link may report a result. Otherwise it takes a player's own link."""
    lists_required: bool = False
    barred: tuple[str, ...] = ()
    """Ids of units that may not be played, such as the promo and purple-ring ones at a sponsored event."""
    floor_set: str = ""
    floor_percent: int = 0
    booster_set: str = ""
    boosters: int = 2
    booster_size: int = 5
    odds: tuple[Odds, ...] = DEFAULT_ODDS
    pod_size: int = 4
    event_dials: bool = False
    bye_method: ByeMethod = ByeMethod.LOWEST
    bye_points: int = 0
    cap_points: bool = False
    small_maps_only: bool = False
    judges: tuple[Judge, ...] = ()
    appeal_limit: int | None = None
    age_group: str = ""
    venue_rules: str = ""
    house_rules: str = ""
    round_rules: tuple[RoundRule, ...] = ()

    @property
    def is_limited(self) -> bool:
        return self.format in (Format.SEALED, Format.DRAFT, Format.BATTLE_ROYALE)

    @property
    def is_drafted(self) -> bool:
        return self.format in (Format.DRAFT, Format.BATTLE_ROYALE)

    @property
    def is_royale(self) -> bool:
        return self.format is Format.BATTLE_ROYALE

    @property
    def swiss_rounds(self) -> int:
        return 1 if self.is_royale else self.rounds

    @property
    def championship_rounds(self) -> int:
        return 0 if self.is_royale else max(self.cut.bit_length() - 1, 0)

    @property
    def squads(self) -> int:
        return 2 if self.team_up else 1

    @property
    def squad_total(self) -> int:
        """The most that one person may field (5.2)."""
        return self.build_total // self.squads

    def map_of(self, round_number: int) -> str:
        return next((rule.map for rule in self.round_rules if rule.round == round_number and rule.map), "")


def team_up_actions(build_total: int) -> int:
    """Each partner's actions: one for every 100 points, an odd total rounded up, split evenly (5.4.1)."""
    return max(-(-(build_total // 100) // 2), 1)


def is_bracket_size(size: int) -> bool:
    return size >= 2 and size & (size - 1) == 0


def check_range(what: Message, value: int, least: int, most: int) -> None:
    if not least <= value <= most:
        raise InputError(
            say(
                "{what} must be from {least} to {most}, not {value}.",
                what=what,
                least=least,
                most=most,
                value=value,
            )
        )


def _check_day(text: str) -> None:
    try:
        if text and date.fromisoformat(text).isoformat() != text:
            raise ValueError(text)
    except ValueError:
        raise InputError(say("“{text}” is not a date; write it like 2013-01-17.", text=text[:20])) from None


def check_settings(settings: Settings) -> None:
    if not settings.name.strip():
        raise InputError(say("Give the event a name."))
    check_range(say("The length of the event's name"), len(settings.name), 1, 120)
    _check_day(settings.date)
    if settings.modern:
        _check_day(settings.modern.dated)
        _check_day(settings.modern.later_than)
    check_range(say("The build total"), settings.build_total, 1, MAX_POINTS)
    check_range(say("The number of rounds"), settings.rounds, 1, MAX_ROUNDS)
    check_range(say("A round's minutes"), settings.minutes, 1, 60 * 24 * 31)
    check_range(say("The points for a bye"), settings.bye_points, 0, MAX_POINTS)
    check_range(say("The number of boosters"), settings.boosters, 1, 12)
    check_range(say("The figures in a booster"), settings.booster_size, 1, 12)
    check_range(say("The size of a pod"), settings.pod_size, 2, 4 if settings.is_royale else 64)
    check_range(say("The limit on appeals"), settings.appeal_limit or 0, 0, 99)
    for rule in settings.round_rules:
        check_range(say("The round of a house rule"), rule.round, 1, MAX_ROUNDS + 10)
    if settings.cut and not is_bracket_size(settings.cut):
        raise InputError(say("A cut takes the top 2, 4, 8 and so on, not {size}.", size=settings.cut))
    if settings.format is Format.FLOOR:
        if not settings.floor_set.strip():
            raise InputError(say("A Floor event needs the set that forces must draw on."))
        check_range(say("The floor's percentage"), settings.floor_percent, 1, 100)
    if settings.is_royale and settings.team_up:
        raise InputError(say("Battle Royale is all against all, so it cannot be a Team-Up."))
    if any(odds.weight < 0 for odds in settings.odds) or not any(odds.weight for odds in settings.odds):
        raise InputError(say("Rarity odds cannot be negative, and at least one must be above 0."))
    if settings.judges and sum(judge.head for judge in settings.judges) != 1:
        raise InputError(say("Exactly one of the judges is the head judge."))
