"""Ideas for a flier that may soar: rising to meet a foe or to get away, and coming down to fight."""

from dataclasses import replace

from clixhall.ai.ideas import Idea, plan_for
from clixhall.ai.odds import one_die
from clixhall.ai.outlook import Outlooks
from clixhall.ai.profiles import Stride, move_options, stride_frame
from clixhall.ai.survey import Survey
from clixhall.board.squares import Mask, square_name
from clixhall.editions.classic.soaring import is_soaring
from clixhall.engine.geometry import gap
from clixhall.engine.terms import AttackKind
from clixhall.engine.tokens import MOST_TOKENS
from clixhall.engine.values import halved
from clixhall.language import say
from clixhall.model.state import Figure


def soaring_gain(survey: Survey, figure: Figure) -> float:
    """What a figure is better off by for a round aloft than on the ground."""
    weights, profile, game = survey.weights, survey.profile(figure), survey.game
    aloft = [foe for foe in survey.foes if is_soaring(game, foe)]
    below = [foe for foe in survey.foes if foe not in aloft]
    above, beneath = (
        max((survey.promise(way, foe) for way in profile.ways for foe in foes), default=0)
        for foes in (aloft, below)
    )
    spared = 0.0
    for foe in below:
        ways = [way for way in survey.profile(foe).ways if gap(foe, figure) <= way.stride.steps + way.reach]
        shots = [
            way
            for way in ways
            if way.kind is AttackKind.RANGE and gap(foe, figure) <= way.stride.steps + halved(way.reach)
        ]
        if foe.tokens < MOST_TOKENS:
            usual, left = (
                max((survey.promise(way, figure) for way in each), default=0) for each in (ways, shots)
            )
            spared += usual - left
    return weights.threat * survey.calm * spared + above - beneath


def change_height(outlooks: Outlooks, figure: Figure) -> Idea | None:
    """A move that takes a flier up, or brings a soaring one down."""
    survey, profile = outlooks.survey, outlooks.survey.profile(figure)
    is_aloft = is_soaring(survey.game, figure)
    stride = (
        max(profile.moves, key=lambda each: each.offer.name == "move", default=None)
        if is_aloft
        else profile.rise
    )
    if stride is None or (gain := soaring_gain(survey, figure) * (-1 if is_aloft else 1)) <= 0:
        return None
    room, leaves = _room(survey, figure, stride._replace(steps=max(0, stride.steps - is_aloft)))
    if not (room := room if is_aloft else room & ~survey.board.indoor):
        return None
    at = outlooks.of(figure, 1).best(room)[0]
    reason = (
        say("{name} should come down in {square}, to fight.", name=figure.name, square=square_name(at))
        if is_aloft
        else say("{name} is better off soaring, above {square}.", name=figure.name, square=square_name(at))
    )
    worth = gain * leaves - survey.token_cost(figure, stride.offer.cost)
    return Idea(worth, replace(plan_for(stride.offer), to=at), reason, offer=stride.offer)


def _room(survey: Survey, figure: Figure, stride: Stride) -> tuple[Mask, float]:
    with stride_frame(survey.game, stride) as ctx:
        options = move_options(survey.game, figure, stride, ctx)
        return (options.ends, one_die(options.break_away_needs)) if options else (0, 0.0)
