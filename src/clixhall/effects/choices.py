"""Verbs that ask a player for something other than a figure or a square, and that depend on the answer."""

from clixhall.effects.blanks import SEPARATOR
from clixhall.effects.english import sentence
from clixhall.effects.english.deeds import outcomes
from clixhall.effects.english.nouns import any_of
from clixhall.effects.english.words import ability_name, english, listing
from clixhall.effects.flow import NOTHING_MORE
from clixhall.effects.qualities import Recently
from clixhall.engine.abilities import text_id
from clixhall.engine.asking import choose_option
from clixhall.engine.decisions import Option
from clixhall.engine.game import Game
from clixhall.engine.lookup import for_figure
from clixhall.engine.nodes import Amount, Context, Selector, Verb, amount_of
from clixhall.language import Message, say
from clixhall.language.messages import verbatim
from clixhall.model.cards import GENERIC_KEYWORDS, Value, keyword_key
from clixhall.model.events import Counted
from clixhall.model.powers import POWERS_BY_SLOT, TEAM_ABILITIES
from clixhall.model.state import FigureId

_VALUE_NAMES = {
    Value.SPEED: say("speed"),
    Value.ATTACK: say("attack"),
    Value.DEFENSE: say("defense"),
    Value.DAMAGE: say("damage"),
    Value.RANGE: say("range"),
}


_PERIODS = {"turn": "this turn", "last": "last turn", "game": "this game"}


def power_kinds(among: tuple[str, ...]) -> str:
    """A list of abilities as a noun, such as "standard attack power"."""
    slots = [slot for slot, powers in POWERS_BY_SLOT.items() if set(powers) <= set(among)]
    if len(among) == 12 * len(slots):
        return "standard power" if len(slots) == 4 else f"standard {listing(slots, 'or')} power"
    return (
        "team ability"
        if among == TEAM_ABILITIES
        else f"power among {listing(map(ability_name, among), 'or')}"
    )


class OneOf(Verb):
    """Choose one of several effects. Those that cannot start are not offered."""

    options: tuple[Verb, ...]

    def english(self) -> str:
        return "choose one: " + " -or- ".join(f"({english(option)})" for option in self.options)

    def obstacle(self, game: Game, ctx: Context) -> Message | None:
        obstacles = [option.obstacle(game, ctx) for option in self.options]
        return obstacles[0] if obstacles and all(obstacles) else None

    async def run(self, game: Game, ctx: Context) -> None:
        await self.put_to(game, ctx, ctx.me)

    async def put_to(self, game: Game, ctx: Context, chooser: FigureId) -> None:
        options = [
            Option(str(number), verbatim(sentence(verb)), ctx.me)
            for number, verb in enumerate(self.options)
            if not verb.obstacle(game, ctx)
        ]
        theirs = for_figure(ctx, chooser)
        if key := await choose_option(game, theirs, "option", say("Choose one."), options):
            await self.options[int(key)].run(game, ctx)


class TheirChoice(Verb):
    """The player of another figure makes a choice among effects, which are still those of `me`."""

    chooser: Selector
    choice: OneOf

    def english(self) -> str:
        return f"the player of {any_of(self.chooser)} must {english(self.choice)}"

    async def run(self, game: Game, ctx: Context) -> None:
        for figure in self.chooser.select(game, ctx)[:1]:
            await self.choice.put_to(game, ctx, figure.id)


class ChoosePower(Verb):
    """Choose abilities from a list, perhaps only those that some figure can use. Binds the word `power`."""

    among: tuple[str, ...]
    count: int = 1
    usable_by: Selector | None = None
    is_displayed: bool = False
    """Only those on its dial count."""
    with_specials: bool = False
    is_printed: bool = False
    """Those on any click of its card count, whether or not it can use them."""
    is_new: bool = False
    """Those that the chooser can use already do not count."""
    not_chosen: str = ""
    """Nor do those that it chose in this period: `turn`, `last` or `game`."""
    adds: bool = False
    """It is bound along with the one chosen just before."""
    up_to: bool = False
    """The player may stop short of `count`."""

    def english(self) -> str:
        number = f"up to {self.count}" if self.up_to else "a" if self.count == 1 else self.count
        words = f"{number} {power_kinds(self.among)}"
        words += f" not chosen {_PERIODS[self.not_chosen]}" if self.not_chosen else ""
        words += " (displayed)" * self.is_displayed + " or special power" * self.with_specials
        has = "has on its card" if self.is_printed else "can use"
        words += " not yet usable" * self.is_new
        return f"choose {words}" + (f" that {any_of(self.usable_by)} {has}" if self.usable_by else "")

    def _open(self, game: Game, ctx: Context) -> list[str]:
        users = self.usable_by.select(game, ctx) if self.usable_by else None
        known = [power for power in self.among if game.rules.ability(power)]
        if self.is_new:
            known = [power for power in known if not game.can_use(ctx.me, power)]
        if self.not_chosen:
            me = game.figure(ctx.me)
            known = [
                each
                for each in known
                if not Recently(f"chose:{ctx.ability}:{each}", self.not_chosen).matches(game, ctx, me)
            ]
        if self.is_printed:
            clicks = [click for each in users or () for dial in each.card.dials for click in dial.clicks]
            return [power for power in known if any(power in click.powers for click in clicks)]
        if self.is_displayed:
            known = [power for power in known if any(power in each.shows.powers for each in users or ())]
        if self.with_specials:
            known += [
                text_id(text) for each in users or () for text in each.card.texts if text.is_special_power
            ]
        return [
            power for power in known if users is None or any(game.can_use(each.id, power) for each in users)
        ]

    def obstacle(self, game: Game, ctx: Context) -> Message | None:
        return None if self._open(game, ctx) else say("There is no power to choose.")

    async def run(self, game: Game, ctx: Context) -> None:
        chosen: list[str] = []
        for _ in range(min(self.count, len(self.among))):
            left = [power for power in self._open(game, ctx) if power not in chosen]
            options = [Option(power, game.ability_name(power), ctx.me, power) for power in left]
            prompt = say("Choose a power.")
            if not (power := await choose_option(game, ctx, "power", prompt, options, optional=self.up_to)):
                break
            chosen.append(power)
        for power in chosen if self.not_chosen else ():
            game.emit(Counted(ctx.me, f"chose:{ctx.ability}:{power}"))
        ctx.bind_word("power", SEPARATOR.join([ctx.words.get("power", "")] * self.adds + chosen))


class ChooseValue(Verb):
    """Binds the word `value`."""

    among: tuple[Value, ...] = tuple(Value)

    def english(self) -> str:
        return f"choose {listing(self.among, 'or')}"

    async def run(self, game: Game, ctx: Context) -> None:
        options = [Option(value.value, _VALUE_NAMES[value], ctx.me) for value in self.among]
        ctx.bind_word(
            "value", await choose_option(game, ctx, "option", say("Choose a combat value."), options) or ""
        )


class ChooseKeyword(Verb):
    """Choose among the keywords of the figures in the game, or of some of them. Binds the word `keyword`."""

    of: Selector | None = None
    sort: str = ""
    """`named` or `generic`, if only those will do."""

    def english(self) -> str:
        return f"choose a {self.sort + ' ' if self.sort else ''}keyword" + (
            f" of {any_of(self.of)}" if self.of else ""
        )

    async def run(self, game: Game, ctx: Context) -> None:
        figures = self.of.select(game, ctx) if self.of else game.state.figures.values()
        keywords = sorted(
            keyword
            for keyword in {keyword for figure in figures for keyword in figure.card.keywords}
            if not self.sort or (keyword_key(keyword) in GENERIC_KEYWORDS) == (self.sort == "generic")
        )
        options = [Option(keyword, verbatim(keyword), ctx.me) for keyword in keywords]
        ctx.bind_word(
            "keyword", await choose_option(game, ctx, "option", say("Choose a keyword."), options) or ""
        )


async def choose_number(game: Game, ctx: Context, least: int, most: int) -> int:
    options = [
        Option(str(number), verbatim(str(number)), ctx.me) for number in range(min(most, 99), least - 1, -1)
    ]
    return int(await choose_option(game, ctx, "option", say("Choose how many."), options) or 0)


class ChooseNumber(Verb):
    """Choose a number from 0, and bind it as `number`."""

    most: int | Amount

    def english(self) -> str:
        return f"choose a number up to {english(self.most)}"

    async def run(self, game: Game, ctx: Context) -> None:
        ctx.bind_number("number", await choose_number(game, ctx, 0, amount_of(self.most, game, ctx)))


class Attempt(Verb):
    """Do something. If it changes the game or makes a choice, `then`; if not, `otherwise`."""

    verb: Verb
    then: Verb = NOTHING_MORE
    otherwise: Verb = NOTHING_MORE

    def english(self) -> str:
        return english(self.verb) + outcomes(self.then, self.otherwise)

    def obstacle(self, game: Game, ctx: Context) -> Message | None:
        return self.verb.obstacle(game, ctx) if self.otherwise == NOTHING_MORE else None

    async def run(self, game: Game, ctx: Context) -> None:
        events, figures, words = game.events_so_far, ctx.figures, ctx.words
        if self.verb.obstacle(game, ctx) is None:
            await self.verb.run(game, ctx)
            is_choice = ctx.words is not words or any(
                found and found != figures.get(name) for name, found in ctx.figures.items()
            )
            if is_choice or game.events_so_far != events:
                await self.then.run(game, ctx)
                return
        await self.otherwise.run(game, ctx)
