"""The computer players by name."""

from random import Random

from clixhall.ai.advice import Advice, Bot, Move
from clixhall.ai.blindfold import blindfold
from clixhall.ai.gentle import Gentle
from clixhall.ai.quick import Quick
from clixhall.ai.random_play import RandomBot
from clixhall.ai.strong import Strong
from clixhall.language import InputError, say
from clixhall.play.match import Match

BOTS = ("random", "gentle", "quick", "strong")


def make_bot(name: str, seed: int | str = 0, seconds: float | None = None) -> Bot:
    """`seed` is the bot's own, and must not be the dice's. `seconds` limits its thinking for each move."""
    match name:
        case "random":
            return RandomBot(Random(f"random:{seed}"))
        case "gentle":
            return Gentle()
        case "quick":
            return Quick()
        case "strong":
            return Strong(seconds=seconds)
    raise InputError(
        say("There is no bot “{name}”; choose from {names}.", name=name[:30], names=", ".join(BOTS))
    )


def hint(match: Match, *, hide_dials: bool = False) -> Advice:
    """What `quick` would answer to the open decision, and why."""
    if hide_dials:
        with blindfold(match):
            return Quick().advise(match)
    return Quick().advise(match)


def choose(
    name: str, match: Match, random: Random, *, seconds: float | None = None, hide_dials: bool = False
) -> Move:
    """One move by a bot that remembers nothing."""
    bot = make_bot(name, random.getrandbits(64), seconds)
    if hide_dials:
        with blindfold(match):
            return bot.choose(match)
    return bot.choose(match)
