"""Rally dice, and other ways in which card text changes a roll."""

from clixhall.effects.english.nouns import noun
from clixhall.effects.english.words import renders
from clixhall.effects.selectors import ME
from clixhall.engine.asking import choose_figures, choose_option
from clixhall.engine.decisions import Option
from clixhall.engine.game import Game
from clixhall.engine.kits import showing_texts
from clixhall.engine.nodes import Context, Selector, Verb
from clixhall.engine.rolls import throw
from clixhall.engine.tokens import change_counter
from clixhall.language import Message, say
from clixhall.language.messages import verbatim
from clixhall.model.state import Figure

RALLY = "Rally"
"""Rally dice are counted as named tokens. They all show the face that the card prints."""
RALLY_TYPES = ("friendly", "opposing", "all")


def _rallies_on(game: Game, figure: Figure, attacker: Figure, face: int) -> bool:
    whose = "friendly" if game.are_friendly(figure, attacker) else "opposing"
    return any(text.rally_die == face and text.rally_type in (whose, "all") for text in showing_texts(figure))


class GainRallyDice(Verb):
    """For each die of the attack roll that shows this face, one friend that rallies on it gains a die."""

    face: int

    async def run(self, game: Game, ctx: Context) -> None:
        if not (attack := ctx.attack):
            return
        attacker = game.figure(attack.attacker)
        ready = [
            each.id
            for each in game.force(game.figure(ctx.me).force)
            if _rallies_on(game, each, attacker, self.face)
        ]

        def why_not(figure: Figure) -> Message | None:
            return (
                None if figure.id in ready else say("{name} does not rally on this roll.", name=figure.name)
            )

        # Every such figure is set off, but a die counts once for the force: the first speaks for them all.
        for _ in range(attack.faces.count(self.face) if ready[:1] == [ctx.me] else 0):
            for figure in await choose_figures(
                game, ctx, why_not, prompt=say("Choose who gains a rally die.")
            ):
                change_counter(game, figure.id, RALLY, 1)


class UseRallyDie(Verb):
    """One of a figure's rally dice is spent, and takes the place of a die in the roll under way."""

    whose: Selector = ME

    def _holder(self, game: Game, ctx: Context) -> tuple[Figure, int] | None:
        for figure in self.whose.select(game, ctx):
            face = next((text.rally_die for text in figure.card.texts if text.rally_die), None)
            if face and game.roll and game.state.counter(figure.id, RALLY):
                return figure, face
        return None

    def obstacle(self, game: Game, ctx: Context) -> Message | None:
        return None if self._holder(game, ctx) else say("There is no rally die to use.")

    async def run(self, game: Game, ctx: Context) -> None:
        if not (found := self._holder(game, ctx)) or not (roll := game.roll):
            return
        options = [Option(str(face), verbatim(str(face)), ctx.me) for face in sorted(set(roll.faces))]
        if key := await choose_option(game, ctx, "option", say("Choose the die to replace."), options):
            at = roll.faces.index(int(key))
            change_counter(game, found[0].id, RALLY, -1)
            roll.faces = (*roll.faces[:at], found[1], *roll.faces[at + 1 :])


class RerollFaces(Verb):
    """Reroll the dice of the roll under way that show this face."""

    face: int

    def obstacle(self, game: Game, ctx: Context) -> Message | None:
        return (
            None
            if game.roll and self.face in game.roll.faces
            else say("No die shows {face}.", face=self.face)
        )

    async def run(self, game: Game, ctx: Context) -> None:
        if (roll := game.roll) and (count := roll.faces.count(self.face)):
            fresh = list(await throw(game, roll.roller, ctx.ability, (self.face,) * count))
            roll.faces = tuple(fresh.pop(0) if face == self.face else face for face in roll.faces)


class MakeCritical(Verb):
    """The attack, whose roll is final, is a critical hit."""

    async def run(self, game: Game, ctx: Context) -> None:
        if (attack := game.attack) and attack.faces:
            attack.is_critical_hit, attack.is_critical_miss, attack.hit = True, False, list(attack.targets)


class RallyInstead(UseRallyDie):
    """One of a figure's rally dice is spent, and is the result of the single die about to be rolled."""

    async def run(self, game: Game, ctx: Context) -> None:
        if (found := self._holder(game, ctx)) and game.roll:
            change_counter(game, found[0].id, RALLY, -1)
            game.roll.faces = (found[1],)


@renders
def _rally_instead(verb: RallyInstead) -> str:
    return f"spend a rally die of {noun(verb.whose)} as the result"
