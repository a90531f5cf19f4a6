"""What card text reads from rolls, and does to them."""

from clixhall.engine.aiming import AttackTerms
from clixhall.engine.asking import choose_option
from clixhall.engine.attacking import defense_against
from clixhall.engine.decisions import Option
from clixhall.engine.game import Game
from clixhall.engine.nodes import Amount, Condition, Context, Verb
from clixhall.engine.rolls import ATTACK_ROLL, reroll_one, roll_bonus
from clixhall.engine.values import value_of
from clixhall.language.messages import Message, say, verbatim
from clixhall.model.cards import Value


class DamageRoll(Amount):
    """The die that was rolled for the attack's damage, as with Blades/Claws/Fangs."""

    def value(self, game: Game, ctx: Context) -> int:
        instead = ctx.attack.instead if ctx.attack else None
        return instead[1].numbers.get("roll", 0) if instead else 0

    def english(self) -> str:
        return "the result of the damage die"


class Margin(Amount):
    """By how much the attack total beats the defense of its easiest target."""

    def value(self, game: Game, ctx: Context) -> int:
        attack = ctx.attack
        if attack is None or not attack.faces or not attack.targets:
            return -99
        with game.attacking(attack):
            total = sum(attack.faces) + value_of(game, game.figure(attack.attacker), Value.ATTACK)
            total += roll_bonus(game, attack.attacker, ATTACK_ROLL)
            defenses = [
                defense_against(game, attack, AttackTerms(), game.figure(each)).value
                for each in attack.targets
            ]
        return total - min(defenses)

    def english(self) -> str:
        return "the attack total less the target's defense"


class RollFails(Condition):
    """The roll that can still be changed would fail."""

    def holds(self, game: Game, ctx: Context) -> bool:
        return game.roll is not None and not game.roll.succeeds

    def english(self) -> str:
        return "the roll would fail"


class RollShows(Condition):
    """A die of the roll that can still be changed shows this face."""

    face: int

    def holds(self, game: Game, ctx: Context) -> bool:
        return game.roll is not None and self.face in game.roll.faces

    def english(self) -> str:
        return f"the roll shows a {self.face}"


class RerollOneDie(Verb):
    face: int | None = None
    """Only a die that shows this will do."""

    def obstacle(self, game: Game, ctx: Context) -> Message | None:
        if self.face is None or RollShows(self.face).holds(game, ctx):
            return None
        return say("No die shows {face}.", face=self.face)

    async def run(self, game: Game, ctx: Context) -> None:
        if game.roll:
            await reroll_one(game, ctx, game.roll, self.face)

    def english(self) -> str:
        return "reroll one die of it" + (f" that shows a {self.face}" if self.face else "")


class SetResult(Verb):
    """The single die that can still be changed shows this face."""

    face: int

    async def run(self, game: Game, ctx: Context) -> None:
        if game.roll and len(game.roll.faces) == 1:
            game.roll.faces = (self.face,)

    def english(self) -> str:
        return f"the result becomes {self.face}"


class SetOneDie(RerollOneDie):
    """A die of the player's choice, in the roll that can still be changed, is turned to a face."""

    to: int = 6

    async def run(self, game: Game, ctx: Context) -> None:
        if pending := game.roll:
            options = [Option(str(face), verbatim(str(face)), ctx.me) for face in sorted(set(pending.faces))]
            if face := await choose_option(game, ctx, "option", say("Choose the die to replace."), options):
                at = pending.faces.index(int(face))
                pending.faces = (*pending.faces[:at], self.to, *pending.faces[at + 1 :])

    def english(self) -> str:
        return f"replace one die of it with a {self.to}"


class ShownRoll(Amount):
    """The total of the roll that can still be changed."""

    def value(self, game: Game, ctx: Context) -> int:
        return sum(game.roll.faces) if game.roll else 0

    def english(self) -> str:
        return "what the roll shows"
