"""The scenarios that come with the older rule documents, by name."""

from dataclasses import replace

from clixhall.editions.classic import stand_ins
from clixhall.editions.classic.bosses import GalactusScenario, SpectreScenario
from clixhall.engine.durations import begin_effect
from clixhall.engine.game import Game
from clixhall.engine.hooks import Cant, Deny
from clixhall.engine.nodes import Context
from clixhall.engine.scenario import Scenario
from clixhall.engine.terms import Ban
from clixhall.language import InputError, Message, say
from clixhall.model.cards import Card
from clixhall.model.events import TokensChanged
from clixhall.model.forces import Force, Setup
from clixhall.model.maps import GameMap
from clixhall.model.state import Duration, Ending

TIMERS = (20, 15, 10)
BEGINNERS_FIGURES = 2

SCENARIOS: dict[str, tuple[Message, Message]] = {
    "beginners": (
        say("The beginners' game"),
        say(
            "Two figures each, and each moves or attacks every turn. No tokens, powers or terrain (2010 "
            "rules)."
        ),
    ),
    "galactus": (
        say("Galactus"),
        say("One to four players must drive Galactus off before the timer runs out (classic rules)."),
    ),
    "spectre": (
        say("Day of Vengeance"),
        say("One to four players face The Spectre and its Angry Spirits (classic rules)."),
    ),
}
"""The title and summary of each."""


class BeginnersGame(Scenario):
    """The first part of the 2010 rulebook."""

    async def set_up(self, game: Game) -> None:
        await game.rules.set_up(game)
        for figure in game.on_map():
            for effect in (Deny("*"), Cant(Ban.FREE_ACTIONS)):
                begin_effect(
                    game,
                    Context(figure.id, figure.id, ("scenario",)),
                    figure.id,
                    effect,
                    Duration(Ending.GAME),
                )

    async def after_turn(self, game: Game) -> None:
        for figure in game.on_map():
            if figure.tokens:
                game.emit(TokensChanged(figure.id, 0, -figure.tokens, cleared=True), rule="clearing")


def _beginners(setup: Setup) -> Setup:
    forces = tuple(Force(force.name, force.figures[:BEGINNERS_FIGURES]) for force in setup.forces)
    bare = setup.map and GameMap(
        "open", setup.map.name, ("." * setup.map.width,) * setup.map.height, starting=setup.map.starting
    )
    return replace(
        setup, forces=forces, rules="2010", map=bare, actions=BEGINNERS_FIGURES, scenario=BeginnersGame()
    )


def with_scenario(
    setup: Setup,
    name: str,
    *,
    dials: int = 1,
    timer: int = 20,
    by_computer: bool = True,
    card: Card | None = None,
) -> Setup:
    """The set-up of a named scenario, under its own edition.

    `card` replaces the stand-in for the big figure.
    """
    if name not in SCENARIOS:
        raise InputError(
            say(
                "There is no scenario “{name}”; choose from {names}.",
                name=name[:40],
                names=", ".join(SCENARIOS),
            )
        )
    if name == "beginners":
        return _beginners(setup)
    card = card or (stand_ins.GALACTUS if name == "galactus" else stand_ins.SPECTRE)
    if not 1 <= dials <= min(3, len(card.dials)) or timer not in TIMERS:
        raise InputError(say("Choose 1, 2 or 3 of the figure's dials, and a timer of 20, 15 or 10."))
    if setup.map and (setup.map.width < card.base.columns + 4 or setup.map.height < card.base.rows + 4):
        raise InputError(say("{name} needs a larger map.", name=card.name))
    card = replace(
        card,
        keyphrases=tuple(dict.fromkeys((*card.keyphrases, name))),
        symbols=(*card.symbols[:3], "colossal"),
    )
    boss = (
        GalactusScenario(card, dials, by_computer, timer)
        if name == "galactus"
        else SpectreScenario(card, dials, by_computer)
    )
    return replace(setup, rules="classic", scenario=boss)
