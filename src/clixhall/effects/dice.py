"""What card text reads from rolls, and does to them."""

from clixhall.engine.aiming import AttackTerms
from clixhall.engine.asking import choose_option
from clixhall.engine.attacking import defense_against
from clixhall.engine.decisions import Option
from clixhall.engine.game import Game
from clixhall.engine.nodes import Amount, Condition, Context, Verb
from clixhall.engine.rolls import throw
from clixhall.engine.values import value_of
from clixhall.language import say
from clixhall.language.messages import verbatim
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
    async def run(self, game: Game, ctx: Context) -> None:
        if (pending := game.roll) is None:
            return
        options = [Option(str(face), verbatim(str(face)), ctx.me) for face in sorted(set(pending.faces))]
        if face := await choose_option(game, ctx, "option", say("Choose the die to reroll."), options):
            at = pending.faces.index(int(face))
            fresh = await throw(game, pending.roller, pending.kind, (int(face),), pending.against)
            pending.faces = (*pending.faces[:at], *fresh, *pending.faces[at + 1 :])

    def english(self) -> str:
        return "reroll one die of it"
