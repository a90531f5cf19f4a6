"""What card text says of building a force. No game asks for these hooks: the library does, beforehand."""

from clixhall.effects.elements.companions import plain_name
from clixhall.effects.english.words import listing
from clixhall.engine.game import Game
from clixhall.engine.hooks import Hook
from clixhall.engine.nodes import Condition, Context, Selector
from clixhall.model.state import Figure


class BuildingRule(Hook):
    """Its selectors are read with the whole starting force on the map, and nobody else."""

    @property
    def point(self) -> str:
        return "building"


class LendKeyword(BuildingRule):
    """Figures of the starting force gain a keyword, in time for themed teams."""

    who: Selector
    keyword: str


class BorrowKeywords(BuildingRule):
    """The character gains the keywords of one such figure: the one that makes a theme, if any does."""

    of: Selector


class SparesTheme(BuildingRule):
    """The character does not count against a themed team: of one keyword, or with such a figure, if given."""

    keyword: str = ""
    beside: Selector | None = None


class CopyLimit(BuildingRule):
    """A starting force may have this many copies of the card."""

    most: int


class Prerequisite(BuildingRule):
    """A feat's first text: what its figure must be able to use."""

    wording: str


class Listed(Selector):
    """Has a `name`, `keyword` or `theme` that the text's own title lists, as a team-up's does."""

    by: str = "name"

    def matches(self, game: Game, ctx: Context, figure: Figure) -> bool:
        """What the title lists takes its place when the text is compiled."""
        return False


class NamedAmong(Selector):
    """Has one of these names, with or without "The"."""

    names: tuple[str, ...]

    def english(self) -> str:
        return f"is named {listing(self.names, 'or')}"

    def matches(self, game: Game, ctx: Context, figure: Figure) -> bool:
        return plain_name(figure.card.name) in map(plain_name, self.names)


class AllListed(Condition):
    """For each name that the text's title lists, a friend of that name is on the map."""

    def holds(self, game: Game, ctx: Context) -> bool:
        """What the title lists takes its place when the text is compiled."""
        return False
