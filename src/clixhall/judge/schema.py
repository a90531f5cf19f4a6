"""The keys of a situation file. See docs/situations.md."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError, model_validator

from clixhall.language import InputError, about, say


def _as_list(value: Any) -> Any:
    return value if isinstance(value, list) else [value]


def _as_id(value: Any) -> Any:
    """`Energy Shield/Deflection` and `energy_shield_deflection` are the same id."""
    if not isinstance(value, str):
        return value
    return value.strip().lower().translate(str.maketrans(" /-", "___"))


Id = Annotated[str, BeforeValidator(_as_id)]
Ids = Annotated[list[Id], BeforeValidator(_as_list), Field(max_length=100)]
Names = Annotated[list[str], BeforeValidator(_as_list), Field(max_length=200)]
Small = Annotated[int, Field(ge=0, le=99)]
SideName = Annotated[Literal["A", "B", "C", "D"], BeforeValidator(lambda value: str(value).strip().upper())]


class Part(BaseModel):
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True, str_strip_whitespace=True)

    @model_validator(mode="before")
    @classmethod
    def _tidy(cls, data: Any) -> Any:
        """A key with nothing after it is as good as absent, and the case of a key does not matter."""
        if not isinstance(data, dict):
            return data
        return {str(key).strip().lower(): value for key, value in data.items() if value is not None}


class MapPart(Part):
    name: str = ""
    """A map of the library, instead of the other keys."""
    rows: list[str] = []
    elevation: list[str] = []
    indoor: bool | list[str] = False
    walls: Annotated[list[str], BeforeValidator(_as_list)] = []
    windows: Annotated[list[str], BeforeValidator(_as_list)] = []
    doors: Annotated[list[str], BeforeValidator(_as_list)] = []
    ramps: Names = []


class ClickPart(Part):
    speed: Small = 8
    attack: Small = 10
    defense: Small = 17
    damage: Small = 2
    powers: Ids = []


Dial = Annotated[list[ClickPart], Field(min_length=1, max_length=99)]


class FigurePart(ClickPart):
    side: SideName
    at: str
    name: str = ""
    range: Small = 0
    bolts: Annotated[int, Field(ge=1, le=9)] = 1
    clicks: Annotated[int, Field(ge=1, le=99)] = 8
    dial: Dial | None = None
    further_dials: Annotated[list[Dial], Field(max_length=9)] = []
    on_dial: Annotated[int, Field(ge=1, le=10)] = 1
    click: Small | None = None
    tokens: Annotated[int, Field(ge=0, le=2)] = 0
    points: Annotated[int, Field(ge=0, le=9999)] | None = None
    keywords: Names = []
    teams: Ids = []
    size: Annotated[Literal["tiny", "standard", "giant", "colossal"], BeforeValidator(_as_id)] = "standard"
    base: str = "1x1"
    abilities: Ids = []
    holding: Id | None = None
    traits: Names = []
    specials: dict[Literal["speed", "attack", "defense", "damage"], str] = {}
    feats: Names = []
    counters: dict[str, Small] = {}
    bystander: bool = False
    unit: str | None = None
    copying: Id | None = None
    soaring: bool = False
    held_by: str | None = None


class ObjectPart(Part):
    kind: Id
    at: str


class UsePart(Part):
    power: Id
    figure: str | None = None
    targets: Names = []
    to: str | None = None
    options: Names = []


def _as_use(value: Any) -> Any:
    return value if isinstance(value, dict) else {"power": value}


class Step(Part):
    figure: str | None = None
    do: Id | None = None
    index: Small | None = None
    to: str | None = None
    via: Names = []
    turn: bool = False
    then_to: str | None = None
    targets: Names = []
    split: dict[str, Small] = {}
    squares: Names = []
    carry: dict[str, str] = {}
    pick_up: str | None = None
    put_down: str | None = None
    value: Id = ""
    by: int = 1
    power: Id = ""
    options: Names = []
    use: Annotated[list[Annotated[UsePart, BeforeValidator(_as_use)]], BeforeValidator(_as_list)] = []
    knockback: Small = 0
    then: Annotated[list["Step"], Field(max_length=10)] = []
    ask: Id | None = None
    of: Names = []
    expect: Any = None


class Situation(Part):
    title: str = ""
    source: str = ""
    rules: str = "2021"
    map: Annotated[
        MapPart, BeforeValidator(lambda value: {"name": value} if isinstance(value, str) else value)
    ] = MapPart()
    figures: Annotated[dict[str, FigurePart], Field(min_length=1, max_length=200)]
    objects: Annotated[list[ObjectPart], Field(max_length=500)] = []
    dice: Annotated[list[Annotated[int, Field(ge=1, le=6)]], BeforeValidator(_as_list)] = []
    actions: Small = 3
    active: SideName = "A"
    round: Annotated[int, Field(ge=1, le=999)] = 3
    partners: list[list[SideName]] = []
    scores: dict[SideName, Annotated[int, Field(ge=0, le=99999)]] = {}
    areas: dict[SideName, Names] = {}
    conditions: Names = []
    steps: Annotated[list[Step], Field(max_length=500)] = []
    expect: Any = None


def parse_situation(data: object) -> Situation:
    try:
        return Situation.model_validate(data)
    except ValidationError as error:
        first = error.errors()[0]
        parts = (str(part + 1 if isinstance(part, int) else part)[:40] for part in first["loc"])
        where = ".".join(part for part in parts if "[" not in part) or "situation"
        problems = {
            "extra_forbidden": say("this is not a key of a situation; check its spelling."),
            "missing": say("this is required."),
            "model_type": say("expected keys with values."),
        }
        problem = problems.get(first["type"]) or say("{reason}.", reason=first["msg"])
        raise InputError(about(where, problem)) from error
