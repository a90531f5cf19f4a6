"""An open decision, in the one shape that the browser has controls for."""

from typing import Literal

from typing_extensions import TypedDict

from clixhall.board.squares import Mask, square_name, squares
from clixhall.effects.english import sentence
from clixhall.engine.actions import ChooseAction, Offer, token_refusal
from clixhall.engine.aiming import AttackTerms, legal_targets
from clixhall.engine.decisions import ChooseFigures, ChooseOption, ChooseSquares, Decision, Option, Split
from clixhall.engine.game import Game
from clixhall.engine.routes import ChooseRoute, MoveOptions
from clixhall.engine.terms import Cost
from clixhall.engine.values import actions_left, halved
from clixhall.language import Message, say
from clixhall.model.state import FigureId
from clixhall.play.phrases import Phrases, percent
from clixhall.play.rehearsals import ATTACK_OF_COST

_EASILY_FORGOTTEN = ("outwit", "perplex")


class OfferView(TypedDict):
    key: str
    name: str
    summary: str
    free: bool
    why_not: str


class OptionView(TypedDict):
    key: str
    label: str
    summary: str
    figure: str | None
    squares: list[str]
    is_current: bool
    """It names a power that its figure can use now."""


class Reach(TypedDict):
    ends: list[str]
    half: list[str]
    stops: list[str]
    """Where a move is forced to end."""
    passengers: list[str]
    liftable: list[str]
    can_put_down: bool


class PromptView(TypedDict):
    shape: Literal["action", "route", "squares", "figures", "option", "split"]
    purpose: str
    text: str
    figure: str | None
    optional: bool
    subject: str | None
    """The figure, or the kind of piece, that moves or is placed."""
    offers: list[OfferView]
    reach: Reach | None
    squares: list[str]
    suggested: str | None
    figures: list[str]
    aims: list[str]
    """The figures that one of the offers could attack."""
    options: list[OptionView]
    least: int
    most: int
    """How many figures or squares may be chosen, or how much damage is shared."""
    dice: list[int]
    notes: list[str]
    """What bears on the choice, such as the odds of a reroll."""
    unused: list[str]
    """What would be wasted by ending the turn now."""


def names_of(mask: Mask) -> list[str]:
    return [square_name(at) for at in squares(mask)]


def offer_view(decision: ChooseAction, offer: Offer, language: str) -> OfferView:
    game, refusal = decision.game, decision.why_not(offer)
    name = Phrases(game.state, game.rules).ability(offer.name).render(language)
    summary = _summary(game, offer.name, language)
    if offer.name.startswith("text:") and (number := offer.key.partition("#")[2]):
        name, summary = f"{name} ({number})", sentence(offer.action)  # one text gives several actions
    return {
        "key": offer.key,
        "name": name,
        "summary": summary,
        "free": offer.cost is Cost.FREE,
        "why_not": refusal.render(language) if refusal else "",
    }


def _summary(game: Game, ability_id: str, language: str) -> str:
    if ability := game.rules.ability(ability_id):
        return ability.summary.render(language)
    cards = [figure.card for figure in game.state.figures.values()]
    cards += [piece.card for piece in game.state.pieces.values() if piece.card]
    texts = (text for card in cards for text in card.texts)
    return next((text.text for text in texts if ability_id.endswith(text.digest)), "")


def reach_view(options: MoveOptions) -> Reach:
    game, ends = options.game, options.ends
    return {
        "ends": names_of(ends),
        "half": names_of(options.ends_within(halved(options.steps))),
        "stops": names_of(ends & options.stops),
        "passengers": [each.id for each in options.passengers],
        "liftable": [square_name(at) for at in options.liftable],
        "can_put_down": game.rules.puts_down and game.state.held_by(options.figure.id) is not None,
    }


def _option_view(game: Game, option: Option, language: str) -> OptionView:
    return {
        "key": option.key,
        "label": option.label.render(language),
        "summary": _summary(game, option.ability, language),
        "figure": option.figure,
        "squares": [square_name(at) for at in option.squares],
        "is_current": bool(option.figure and option.ability and game.can_use(option.figure, option.ability)),
    }


def follow_ups(decision: ChooseAction, figure: FigureId) -> dict[FigureId, Offer]:
    """For each figure that a follow-up could attack, the first offer that does."""
    found: dict[FigureId, Offer] = {}
    for offer in decision.offers(figure):
        if offer.cost in ATTACK_OF_COST and decision.why_not(offer) is None:
            for target in legal_targets(decision.game, offer.ctx, AttackTerms(), ATTACK_OF_COST[offer.cost]):
                found.setdefault(target.id, offer)
    return found


def _unused(decision: ChooseAction) -> list[Message]:
    game, found = decision.game, []
    actors = [figure for figure in decision.actors() if figure.is_on_map]
    if (left := actions_left(game)) and not all(token_refusal(game, figure) for figure in actors):
        found.append(say("actions ({count})", count=left))
    for name in _EASILY_FORGOTTEN:
        users = (figure.id for figure in actors if game.can_use(figure.id, name))
        offers = (offer for user in users for offer in decision.offers(user) if offer.name == name)
        if any(decision.why_not(offer) is None for offer in offers):
            found.append(game.ability_name(name))
    return found


def _pending_roll(game: Game) -> list[Message]:
    if (roll := game.roll) is None or roll.needs is None:
        return []
    words, odds = Phrases(game.state, game.rules), percent(len(roll.faces), roll.needs)
    return [
        say(
            "{name} rolled {total} for {what} and needs {needs}: {result}. A new roll succeeds {odds}%.",
            name=words.who(roll.roller),
            total=sum(roll.faces),
            what=words.ability(roll.kind),
            needs=roll.needs,
            result=say("a success") if roll.succeeds else say("a failure"),
            odds=odds,
        )
    ]


def prompt_view(game: Game, decision: Decision, language: str) -> PromptView:
    view: PromptView = {
        "shape": "option",
        "purpose": decision.purpose,
        "text": decision.prompt.render(language),
        "figure": decision.figure,
        "optional": decision.optional,
        "subject": None,
        "offers": [],
        "reach": None,
        "squares": [],
        "suggested": None,
        "figures": [],
        "aims": [],
        "options": [],
        "least": 1,
        "most": 1,
        "dice": list(game.roll.faces) if game.roll else [],
        "notes": [note.render(language) for note in _pending_roll(game)],
        "unused": [],
    }
    match decision:
        case ChooseAction(figure=None):
            view["shape"], view["figures"] = "action", [figure.id for figure in decision.actors()]
            view["unused"] = [each.render(language) for each in _unused(decision)]
        case ChooseAction(figure=figure) if figure:
            view["shape"] = "action"
            view["offers"] = [offer_view(decision, offer, language) for offer in decision.offers(figure)]
            view["aims"] = list(follow_ups(decision, figure))
        case ChooseRoute(options=options):
            view["shape"], view["subject"], view["reach"] = "route", options.figure.id, reach_view(options)
        case ChooseSquares(suggested=suggested):
            view["shape"], view["subject"], view["most"] = "squares", decision.subject, decision.most
            view["squares"] = names_of(decision.allowed)
            view["suggested"] = None if suggested is None else square_name(suggested)
        case ChooseFigures():
            view["shape"], view["figures"] = "figures", list(decision.options)
            view["least"], view["most"] = decision.least, min(decision.most, len(decision.options))
            if decision.purpose == "use" and (summary := _summary(game, decision.ability, language)):
                view["notes"].append(summary)
        case Split():
            view["shape"], view["figures"], view["most"] = "split", list(decision.among), decision.total
        case ChooseOption():
            view["options"] = [_option_view(game, option, language) for option in decision.options]
    return view
