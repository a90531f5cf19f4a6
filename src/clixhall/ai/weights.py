"""The numbers that a bot's judgement rests on. Worth is counted in points of force."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Weights:
    """`benchmarks/tune.py` tunes these by self-play."""

    body: float = 15.0
    """What any figure is worth on top of its points, for its actions and its place on the map."""
    menace: float = 0.3
    """How far a figure's worth goes by its attacks, and not by its points."""
    finish: float = 0.45
    """The share of a figure's worth that goes only with its KO. This is what focuses fire."""
    threat: float = 0.5
    """How much of the damage that foes could do next turn is feared."""
    shared: float = 0.5
    """What is left of a threat when its maker has another target anyway."""
    opening: float = 0.4
    """How much an attack that will be open next turn counts."""
    approach: float = 0.004
    """The share of its worth that a figure gains for each square nearer to the fight."""
    token: float = 0.01
    """The share of its worth that a first action token costs a figure."""
    second_token: float = 0.03
    tempo: float = 0.0
    """The share of its best attack that a first token costs a figure besides; a second costs twice that."""
    company: float = 0.005
    """The share of its worth that a figure gains beside a friend."""
    support: float = 0.01
    """The share of its worth that a figure gains within a few squares of a friend."""
    armed: float = 0.0
    """What an object in hand is worth to any figure, and twice over to one that fights in close."""
    patience: float = 6.0
    """The rounds without damage after which a bot has no caution left."""
    losing: float = 0.3
    """The caution that a side gives up as soon as it is behind on points."""

    # Only `strong` reads dials and makes forecasts.
    potency: float = 14.0
    """What a click is worth for each point of damage that it can expect to do with an action."""
    aid: float = 3.5
    """Likewise, for each eighth that its Perplex, Outwit or Probability Control adds to an attack."""
    reply: float = 0.65
    """How much the harm of the opponent's best reply counts."""
    exposure: float = 0.09
    """Likewise, for the attacks that the opponent could make instead."""
    follow_up: float = 0.36
    """How much the harm of its own next turn counts."""
    options: float = 0.08
    """Likewise, for the attacks that it could make instead."""
    second_reply: float = 0.2
    """How much the harm of the opponent's turn after that counts."""
    second_follow_up: float = 0.11
    advance: float = 0.5
    """How often a move towards the fight is taken to end in an attack."""
    doubt: float = 0.8
    """What a move must gain besides, since the best of many forecasts flatters it."""


QUICK = Weights()
STRONG = Weights(
    body=24,
    menace=0.25,
    finish=0.3,
    threat=0.45,
    approach=0.0045,
    token=0.002,
    second_token=0.004,
    tempo=0.05,
    company=0.004,
    armed=1,
    patience=10,
    losing=0.02,
)
