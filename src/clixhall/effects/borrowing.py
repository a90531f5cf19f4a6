"""Powers that a figure has because another does."""

from clixhall.effects.choices import power_kinds
from clixhall.effects.conditions import Is
from clixhall.effects.english.nouns import any_of
from clixhall.effects.english.words import ability_name, holder
from clixhall.effects.selectors import CanUse
from clixhall.engine.game import Game
from clixhall.engine.hooks import Grant, Shorthand, While
from clixhall.engine.nodes import Context, Effect, Selector
from clixhall.model.state import Figure


class Borrowed(Shorthand):
    """Can use each of these powers that one of some figures can use, or shows on its dial."""

    among: tuple[str, ...]
    of: Selector
    is_displayed: bool = False

    def unfolded(self) -> tuple[Effect, ...]:
        test = Displays if self.is_displayed else CanUse
        return tuple(While(Is(self.of, test(power)), (Grant(power),)) for power in self.among)

    def english(self) -> str:
        has = "displays" if self.is_displayed else "can use"
        return f"{holder()} can use any {power_kinds(self.among)} that {any_of(self.of)} {has}"


class Displays(Selector):
    """Shows a standard power on its dial."""

    power: str

    def matches(self, game: Game, ctx: Context, figure: Figure) -> bool:
        return self.power in figure.shows.powers

    def english(self) -> str:
        return f"displays {ability_name(self.power)}"
