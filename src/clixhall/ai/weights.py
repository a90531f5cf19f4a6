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
    company: float = 0.005
    """The share of its worth that a figure gains beside a friend."""
    support: float = 0.01
    """The share of its worth that a figure gains within a few squares of a friend."""
    patience: float = 6.0
    """The rounds without damage after which a bot has no caution left."""


QUICK = Weights()
STRONG = Weights(
    body=11.4,
    menace=0.304,
    finish=0.476,
    threat=0.429,
    shared=0.52,
    opening=0.431,
    approach=0.00282,
    token=0.0092,
    second_token=0.0264,
    company=0.00786,
    support=0.0113,
    patience=5.38,
)
