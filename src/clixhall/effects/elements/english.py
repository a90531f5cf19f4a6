"""What cards bring into play, in English."""

from clixhall.effects.elements import (
    building,
    companions,
    dice,
    equipment,
    generating,
    markers,
    scoring,
    sideline,
    surroundings,
)
from clixhall.effects.english import english, renders
from clixhall.effects.english.nouns import any_of, noun
from clixhall.effects.english.words import ability_name, counted, holder, listing
from clixhall.effects.manoeuvres import Shove, Spread, StartFrom, StepIn
from clixhall.effects.selectors import ME


def _either(cards: tuple[companions.Wanted, ...]) -> str:
    return listing(map(english, cards), "or")


def _most(most: int | None) -> str:
    return "" if most is None else f" (at most {most} on the map)"


def _click(click: int | str | None) -> str:
    named = {
        None: "",
        "start": " on its starting click",
        "last": " on its last click",
        "offset": " as many clicks from its starting line",
        "orange": " on its orange line, at the same points",
    }
    return f" on click #{click}" if isinstance(click, int) else named.get(click, "")


def _pieces(kinds: tuple[str, ...], name: str) -> str:
    what = "object" if set(kinds) <= {"light", "heavy", "immobile"} and kinds else "marker"
    return " ".join(
        filter(
            None,
            (
                ability_name(name) if name.islower() else name,
                listing(kinds, "or") or ("" if name else "terrain"),
                what,
            ),
        )
    )


@renders
def _wanted(card: companions.Wanted) -> str:
    match card:
        case companions.Bystander(name):
            return f"one {name} bystander"
        case companions.Unit(name, number):
            return f"#{number} {name}" if number else name
        case companions.Construct(colour):
            return f"any {colour} construct"
    return f"any {getattr(card, 'family', '')} equipment"


@renders
def _generate(verb: generating.Generate) -> str:
    count = (
        ""
        if verb.count == 1 and not verb.up_to
        else f", {'up to ' * verb.up_to}{counted(verb.count, 'time')},"
    )
    return (
        f"generate{count} {_either(verb.cards)}{_click(verb.click)} in {english(verb.area)}{_most(verb.most)}"
    )


@renders
def _replace(verb: sideline.Replace) -> str:
    by = _either(tuple(sideline.named_cards(verb.by))) or f"{any_of(verb.by)} from your sideline"
    shift = f" {verb.shift:+d}" if verb.shift else ""
    return f"replace {holder()} with {by}{_click(verb.click) or ' on the same click number'}{shift}"


@renders
def _lay(verb: markers.Lay) -> str:
    what = f"{'up to ' * verb.up_to}{counted(verb.count, _pieces(verb.kinds, verb.name))}"
    until = f", until {verb.until.replace('_', ' ').replace('next', 'your next')}" if verb.until else ""
    return f"generate {what} in {english(verb.area)}{_most(verb.most)}{until}"


@renders
def _clear(verb: markers.Clear) -> str:
    which = f"{_pieces(verb.markers.kinds, verb.markers.name)}s{' of its own' * verb.markers.own}"
    return f"remove {'all' if verb.most is None else f'up to {verb.most}'} {which}" + (
        f" in {english(verb.area)}" if verb.area else ""
    )


@renders
def _plot(verb: scoring.Plot) -> str:
    return f"{english(scoring.PlotPoints(verb.change))} (one plot ability a turn), then {english(verb.verb)}"


_RENDERINGS = {
    generating.SquareOf: lambda it: f"the square of {noun(it.who, 'the')}",
    generating.AsOpponent: lambda it: f"an opponent, for their own force, must ({english(it.verb)})",
    sideline.ScoresAs: lambda it: f"{noun(it.who)} scores {english(it.amount)} if it is KO'd",
    sideline.BringIn: lambda it: (
        f"bring {any_of(it.who)} from your sideline{_click(it.click)} into {english(it.area)}"
    ),
    equipment.Equip: lambda it: (
        f"equip {holder()}{', unless it is equipped,' * it.only_if_bare} with {_either(it.cards)} at no cost"
    ),
    equipment.Exchange: lambda it: (
        f"exchange {english(it.cards)} that {holder()} wears for another, unscored"
    ),
    equipment.Discard: lambda it: (
        f"remove {english(it.cards) if it.cards else 'equipment'} on {noun(it.who)} from the game, unscored"
    ),
    equipment.Unequip: lambda it: f"unequip {noun(it.who)}",
    markers.Markers: lambda it: (
        f"a square with a {_pieces(it.kinds, it.name)}{' of this character' * it.own}"
    ),
    surroundings.Unoccupied: lambda it: "an unoccupied square",
    surroundings.Surrounding: lambda it: f"a square within {it.squares} of {english(it.area)}",
    surroundings.MarkerCount: lambda it: (
        f"the number of {_pieces(it.markers.kinds, it.markers.name)}s{' of its own' * it.markers.own}"
        + (f" in {english(it.area)}" if it.area else " on the map")
    ),
    markers.TakeUp: lambda it: f"give {holder()} a new {_pieces(it.kinds, '')} to hold",
    scoring.GainMissionPoints: lambda it: f"gain {counted(it.amount, 'Mission Point')}",
    scoring.ScorePoints: lambda it: (
        f"{'your opponent scores' if it.for_opponent else 'score'} {counted(it.amount, 'victory point')}"
    ),
    scoring.LoseGame: lambda it: "you lose the game",
    scoring.PlotPoints: lambda it: (
        f"{'spend' if it.change < 0 else 'gain'} {counted(abs(it.change), 'plot point')}"
    ),
    dice.GainRallyDice: lambda it: (
        f"for each {it.face} rolled, one friend that rallies on it gains a Rally token"
    ),
    dice.UseRallyDie: lambda it: f"spend a rally die of {noun(it.whose)} in place of one die of the roll",
    dice.RerollFaces: lambda it: f"reroll each die that shows {it.face}",
    dice.MakeCritical: lambda it: "the attack is a critical hit",
    building.LendKeyword: lambda it: f"as the force is built, {noun(it.who)} gains the {it.keyword} keyword",
    building.BorrowKeywords: lambda it: (
        f"as the force is built, {noun(ME)} gains the keywords of {any_of(it.of)}"
    ),
    building.Prerequisite: lambda it: f"it works only while its figure can use {it.wording}",
    building.SparesTheme: lambda it: (
        f"{noun(ME)} does not count against {f'the {it.keyword}' if it.keyword else 'a'} themed team"
        + (f" that has {any_of(it.beside)}" if it.beside else "")
    ),
    building.CopyLimit: lambda it: f"a starting force may have {it.most} copies of {noun(ME)}",
    Spread: lambda it: f"{noun(it.among)} adjacent to a target becomes a target too",
    StepIn: lambda it: f"{holder()} becomes the target in place of {noun(it.instead_of)}",
    Shove: lambda it: (
        f"knock back {noun(it.who)} {counted(it.squares, 'square')} in a direction of your choice"
    ),
    StartFrom: lambda it: (
        f"the starting click of {holder()} becomes "
        + (f"#{it.click}, to which it turns" if it.click else "this one")
    ),
}
for _kind, _rendering in _RENDERINGS.items():
    renders(_kind)(_rendering)
