"""What the map can light up. All of it is asked of the engine that judges the moves."""

from collections.abc import Iterator
from dataclasses import replace

from typing_extensions import TypedDict

from clixhall.board.sight import Sight, blockers, line_of_fire
from clixhall.board.squares import Mask, Square, distance, spread, square_name, squares
from clixhall.engine.actions import ChooseAction, Offer, offers, token_refusal
from clixhall.engine.aiming import AttackTerms, aim_refusal, new_attack
from clixhall.engine.destroying import obstacle_name
from clixhall.engine.game import Game
from clixhall.engine.geometry import Line, covering, eye_of, line_to, line_to_square, within
from clixhall.engine.nodes import Context
from clixhall.engine.routes import ChooseRoute
from clixhall.engine.targeting import attack_refusal, why_blocked
from clixhall.engine.terms import AttackKind, Quantity
from clixhall.engine.values import adjusted, value_of
from clixhall.language import Message, say
from clixhall.model.cards import Value
from clixhall.model.state import Figure, SideId
from clixhall.play.prompts import OfferView, Reach, names_of, offer_view, reach_view
from clixhall.play.rehearsals import Opening, Rehearsal, opening_of

_SELDOM_USED = ("_destroy", "_object", "cancel", "soar")


class SightView(TypedDict):
    start: str
    end: str
    sight: str
    blocker: str | None
    text: str


class Options(TypedDict):
    """What a selected figure can do."""

    offers: list[OfferView]
    move: str
    """The offer that a click on a square takes."""
    reach: Reach | None
    range: list[str]
    targets: dict[str, list[str]]
    """For each opposing figure, the offers that can get at it, the plainest first."""
    approaches: list[str]
    """The offers that move and then attack."""
    out_of_reach: dict[str, str]
    """Why each other opposing figure cannot be attacked."""


def _attack_reach(game: Game, figure: Figure, kind: AttackKind) -> int:
    if kind is AttackKind.RANGE:
        return value_of(game, figure, Value.RANGE)
    return adjusted(game, figure.id, Quantity.REACH, 1)


def _attack_problem(game: Game, attacker: Figure, kind: AttackKind, target: Figure) -> Message | None:
    ctx, terms = Context(attacker.id, attacker.id, (kind,)), AttackTerms()
    with game.attacking(new_attack(ctx, terms, kind)):
        return attack_refusal(game, attacker, kind) or aim_refusal(game, ctx, terms, kind, target)


def attacking_squares(opening: Opening, foe: Figure) -> Iterator[Square]:
    """The ends of an opening move from which its attack could target a figure."""
    if opening.move is None:
        return
    game, mover = opening.move.game, opening.move.figure
    near = {
        kind: covering(mover, spread(foe.mask, _attack_reach(game, mover, kind))) for kind in opening.attacks
    }
    for at in sorted(squares(opening.ends), key=lambda each: distance(each, foe.at)):
        kinds = [kind for kind, mask in near.items() if mask >> at & 1]
        if kinds:
            with game.supposing(moved := replace(mover, at=at)):
                works = any(_attack_problem(game, moved, kind, foe) is None for kind in kinds)
            if works:
                yield at


def foes_reached(game: Game, figure: Figure, opening: Opening) -> list[Figure]:
    return [
        foe
        for foe in game.foes(figure)
        if foe.id in opening.figures or next(attacking_squares(opening, foe), None) is not None
    ]


def _prominence(offer: OfferView) -> tuple[bool, bool, bool]:
    return bool(offer["why_not"]), offer["key"].endswith(_SELDOM_USED), offer["free"]


def options_of(decision: ChooseAction, figure: Figure, language: str) -> Options:
    game = decision.game
    views = {
        offer.key: (offer, offer_view(decision, offer, language)) for offer in decision.offers(figure.id)
    }
    found: Options = {
        "offers": sorted((view for _, view in views.values()), key=_prominence),
        "move": "",
        "reach": None,
        "range": [],
        "targets": {},
        "approaches": [],
        "out_of_reach": {},
    }
    if not figure.is_on_map:
        return found
    for view in found["offers"]:
        if not view["why_not"]:
            _add_offer(found, game, views[view["key"]][0])
    found["move"] = found["move"] or ("move" if "move" in views else "")
    reach = value_of(game, figure, Value.RANGE)
    found["range"] = names_of(within(game, figure, reach)) if reach else []
    kind = AttackKind.RANGE if reach else AttackKind.CLOSE
    for foe in game.foes(figure):
        if foe.id not in found["targets"]:
            problem = token_refusal(game, figure) or _attack_problem(game, figure, kind, foe)
            basic = views[kind][1]["why_not"] if kind in views else ""
            found["out_of_reach"][foe.id] = problem.render(language) if problem else basic
    return found


def _add_offer(found: Options, game: Game, offer: Offer) -> None:
    figure = game.figure(offer.ctx.me)
    with Rehearsal(game, offer) as rehearsal:
        first = rehearsal.skip_interruptions()
        if not found["move"] and isinstance(first, ChooseRoute) and first.options.figure.id == figure.id:
            found["move"], found["reach"] = offer.key, reach_view(first.options)
        opening = opening_of(rehearsal)
        if opening.attacks:
            found["approaches"].append(offer.key)
        for foe in foes_reached(game, figure, opening):
            found["targets"].setdefault(foe.id, []).append(offer.key)


def line_view(game: Game, viewer: Figure, target: Figure | None, line: Line, language: str) -> SightView:
    ends = {"start": square_name(line.start), "end": square_name(line.end)}
    far = distance(line.start, line.end)
    met = blockers(game.state.board, line.start, line.end, line.eye)
    if line.sight is Sight.CLEAR:
        verdict = say("clear")
    elif line.sight is Sight.HINDERED:
        verdict = (
            say("hindered by {what}", what=why_blocked(game, viewer, target, line))
            if met
            else say("hindered")
        )
    else:
        verdict = say("blocked by {what}", what=why_blocked(game, viewer, target, line))
    return {
        "start": ends["start"],
        "end": ends["end"],
        "sight": line.sight.name.lower(),
        "blocker": obstacle_name(met[0].where) if met else None,
        "text": say("{start} to {end}, distance {far}: {verdict}.", far=far, verdict=verdict, **ends).render(
            language
        ),
    }


def sight_view(game: Game, viewer: Figure, start: Square, end: Square, language: str) -> SightView:
    """The line that a figure would draw from a square to another, or to the figure in it."""
    with game.supposing(moved := replace(viewer, at=start)):
        target = next((each for each in game.on_map() if each.mask >> end & 1), None)
        line = line_to(game, moved, target) if target else line_to_square(game, moved, end)
        return line_view(game, moved, target, line, language)


def add_threat(game: Game, figure: Figure, starts: Mask, kind: AttackKind, found: Mask) -> Mask:
    """`found`, with the squares that the figure could attack from any of the starts."""
    board, reach, eye = game.state.board, _attack_reach(game, figure, kind), eye_of(game, figure)
    for at in squares(starts):
        with game.supposing(moved := replace(figure, at=at)):
            if attack_refusal(game, moved, kind):
                continue
        found |= board.adjacent(moved.mask) if kind is AttackKind.CLOSE else 0
        if kind is AttackKind.RANGE or reach > 1:
            for end in squares(within(game, moved, reach) & ~found & ~board.blocking):
                if any(
                    line_of_fire(board, part, end, eye) is not Sight.BLOCKED for part in squares(moved.mask)
                ):
                    found |= 1 << end
    return found


def threatened(game: Game, side: SideId) -> Mask:
    """The squares that a side's foes could attack with one action each, as the figures stand."""
    found, sides = 0, game.state.sides
    for foe in game.on_map():
        if sides[foe.force].team == sides[side].team or token_refusal(game, foe):
            continue
        for kind in AttackKind:
            found = add_threat(game, foe, 1 << foe.at, kind, found)
        for offer in offers(game, foe.id):
            with Rehearsal(game, offer) as rehearsal:
                opening = opening_of(rehearsal)
                for kind in opening.attacks:
                    found = add_threat(rehearsal.game, foe, opening.ends, kind, found)
    return found & ~game.state.board.blocking
