"""Five short positions that teach the game. Each step says what to do, and ends when its goal is met."""

from functools import cache

from clixhall.board.squares import parse_edge, parse_square
from clixhall.language import Message, say
from clixhall.library import starter
from clixhall.library.starter.characters import read_card
from clixhall.model.cards import Card
from clixhall.model.forces import Entry, Force, Setup
from clixhall.model.maps import GameMap, Wall
from clixhall.model.records import Record
from clixhall.model.state import FigureId
from clixhall.play.scripted import (
    DeedGoal,
    Drill,
    Goal,
    KnockOutGoal,
    Posting,
    ReachGoal,
    TokensGoal,
    Victory,
)

ME, FRIEND, FOE = FigureId("a1"), FigureId("a2"), FigureId("b1")


class Lesson(Record):
    id: str
    title: Message
    story: Message
    steps: tuple[Message, ...]
    moral: Message
    setup: Setup


def _extra(number: str, name: str, dial: str, reach: int = 0) -> Card:
    return read_card({"number": number, "name": name, "lines": {25: 1}, "range": reach, "dial": dial})


def _setup(
    lesson_id: str, ground: GameMap, sides: tuple[dict[str, Card], dict[str, Card]], goals: tuple[Goal, ...]
) -> Setup:
    """`sides` has each side's figures by their squares. KOing every foe ends a lesson at any step."""
    postings = tuple(
        Posting(FigureId(f"{letter}{number}"), parse_square(at))
        for letter, side in zip("ab", sides, strict=True)
        for number, at in enumerate(side, 1)
    )
    foes = tuple(posting.figure for posting in postings[len(sides[0]) :])
    drill = Drill(lesson_id, postings, (), (Victory(0, goals), Victory(0, (KnockOutGoal(foes),))))
    forces = tuple(
        Force(name, tuple(map(Entry, side.values())))
        for name, side in zip(("Gullhaven Watch", "Straw Men"), sides, strict=True)
    )
    return Setup(forces, map=ground, build_total=200, first_player=0, scenario=drill)


def _lesson(
    lesson_id: str,
    title: Message,
    story: Message,
    ground: GameMap,
    sides: tuple[dict[str, Card], dict[str, Card]],
    steps: dict[Goal, Message],
    moral: Message,
) -> Lesson:
    return Lesson(
        lesson_id, title, story, tuple(steps.values()), moral, _setup(lesson_id, ground, sides, tuple(steps))
    )


def _yard(rows: str, walls: str = "") -> GameMap:
    built = tuple(Wall(parse_edge(edge)) for edge in walls.split())
    return GameMap("hall/yard", "The Watch-House Yard", tuple(rows.split()), walls=built)


def _reach(figure: FigureId, names: str) -> ReachGoal:
    return ReachGoal(figure, tuple(map(parse_square, names.split())))


_CADET = _extra("L1", "Cadet Wren", "5|11|17|2\n5|11|17|2\n5|10|16|2\n4|10|16|2")
_ARCHER = _extra("L2", "Cadet Finch", "5|11|17|2\n5|11|16|2\n5|10|16|2\n4|10|16|2", reach=6)
_DUMMY = _extra("L3", "Straw Man", "0|0|15|0\n0|0|15|0\n0|0|14|0\n0|0|13|0")
_TIN_MAN = _extra("L4", "Tin Dummy", "0|0|14 invulnerability|0\n0|0|14 invulnerability|0\n0|0|14|0\n0|0|13|0")


def _moving() -> Lesson:
    return _lesson(
        "lesson-moving",
        say("Moving"),
        say("Pick a figure, pick a square, and go."),
        _yard(
            ".......... .s......s. .......... ...##..... ...##..... .......... .......... ..........",
            "H6-H7 I6-I7 J6-J7",
        ),
        ({"C7": _CADET, "I7": _ARCHER}, {"F1": _DUMMY}),
        {
            _reach(ME, "B2"): say(
                "Select Cadet Wren: the squares within her speed of 5 light up. Pick the orange square B2, "
                "then confirm."
            ),
            DeedGoal(FRIEND, "moved"): say(
                "Cadet Finch must get to the orange square I2, but a wall is in the way. Move him around it, "
                "as far as he can go."
            ),
            _reach(FRIEND, "I2"): say(
                "A figure acts once a turn. Press End turn, then move Cadet Finch on to I2. If he has two "
                "tokens, let him rest for a turn."
            ),
        },
        say(
            "A figure moves up to its speed, diagonals included, and goes around walls and blocking terrain."
        ),
    )


def _attacking() -> Lesson:
    return _lesson(
        "lesson-attacking",
        say("Attacking and the dial"),
        say("Two dice decide a hit, and damage turns the dial."),
        _yard("........ .h....h. ........ ........ ........ .h....h."),
        ({"D4": _CADET, "E4": _ARCHER}, {"D3": _DUMMY}),
        {
            DeedGoal(FOE, "was_attacked"): say(
                "Select Cadet Wren, then the Straw Man next to her, and confirm. Her attack of 11 plus two "
                "dice must reach its defense of 15."
            ),
            KnockOutGoal((FOE,)): say(
                "Each point of damage turns the dial one click, and the values change: see the Straw Man's "
                "card. Attack with Cadet Finch too. End the turn and go on until its dial shows KO."
            ),
        },
        say(
            "Attack plus two dice against defense; then damage turns the dial. Past its last click, a "
            "figure is KO'd."
        ),
    )


def _tokens() -> Lesson:
    return _lesson(
        "lesson-tokens",
        say("Action tokens"),
        say("A figure can act two turns running, and then it must rest."),
        _yard("......#....... .............. ..h.......#... ............s. .....#........ .............."),
        ({"A4": _CADET}, {"N1": _DUMMY}),
        {
            TokensGoal(ME, 1): say(
                "The orange square M4 is 12 squares away. Move Cadet Wren 5 squares towards it."
            ),
            TokensGoal(ME, 2): say(
                "Acting gave her an action token: the dot on her disc. End the turn, and move her again."
            ),
            TokensGoal(ME, 0): say(
                "With two tokens she cannot act. End this turn; then end the next one too, without using "
                "her. A figure that rests for a turn loses its tokens."
            ),
            _reach(ME, "M4"): say("She is fresh again. Move her to M4."),
        },
        say("Act, act, rest. Plan so that your figures are not all resting on the same turn."),
    )


def _sight() -> Lesson:
    return _lesson(
        "lesson-sight",
        say("Line of fire and terrain"),
        say("What stops a shot, and what only spoils it."),
        _yard(".......... .......... ....#.hh.. ....#.hh.. .s........ ........s. .........."),
        ({"E6": _ARCHER}, {"E2": _DUMMY}),
        {
            _reach(ME, "B5 I6"): say(
                "Cadet Finch has a range of 6. Select him, then the Straw Man, to see why he cannot shoot: "
                "brown terrain blocks. Move him to an orange square: B5 has a clear line, and I6 a "
                "hindered one."
            ),
            DeedGoal(FOE, "was_attacked"): say(
                "End the turn, then shoot. A line through green hindering terrain gives the target +1 "
                "defense; the sum shows it before you confirm."
            ),
        },
        say(
            "Walls, blocking terrain and figures stop a shot. Hindering terrain makes it harder, so stand "
            "in it."
        ),
    )


def _powers() -> Lesson:
    cards = starter.cards()
    return _lesson(
        "lesson-powers",
        say("Powers"),
        say("Each colour on a dial is a power. Switch off a foe's, and use your own."),
        _yard(".......... .h......h. .......... .......... .......... .......... .h......h. .........."),
        ({"D7": cards["hall023"], "G7": cards["hall014"]}, {"E2": _TIN_MAN}),
        {
            DeedGoal(FRIEND, "action:free"): say(
                "The Tin Dummy's gray defense is Invulnerability: it takes 2 less damage. Select Doctor "
                "Escapement, choose Outwit, then Invulnerability. It is free, so it gives no token."
            ),
            DeedGoal(FOE, "was_attacked"): say(
                "Sergeant Stout's green speed is Charge: half a move, then an attack, as one action. Select "
                "her, then the Tin Dummy, then a marked square next to it, and confirm."
            ),
            KnockOutGoal((FOE,)): say(
                "Finish it. Doctor Escapement's gray speed is Running Shot: half a move, then a shot. Outwit "
                "lasts only until your next turn, so use it again each turn."
            ),
        },
        say(
            "Powers come and go as the dial turns. Every card names its powers, and each name links to its "
            "rule."
        ),
    )


@cache
def lessons() -> dict[str, Lesson]:
    return {each.id: each for each in (_moving(), _attacking(), _tokens(), _sight(), _powers())}
