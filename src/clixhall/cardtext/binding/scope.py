"""What has been named so far, and which of it a pronoun means."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from clixhall.cardtext.checks import hooks_of
from clixhall.cardtext.syntax import FOE, FRIEND, Standing, Strike, Unread, X, flattened
from clixhall.effects.areas import PlaceIn
from clixhall.effects.combat import FollowUp
from clixhall.effects.counters import GiveNamedToken
from clixhall.effects.manoeuvres import Shove
from clixhall.effects.measures import NAMED_TOKEN, Has
from clixhall.effects.motion import KnockBack
from clixhall.effects.qualities import Role
from clixhall.effects.selectors import ME, OTHER, SUBJECT, AnyOf, Named
from clixhall.effects.verbs import Deal, GiveToken, Heal, KnockOut, RemoveToken
from clixhall.engine.hooks import Adjust, Cant, Deny
from clixhall.engine.nodes import Effect, Selector, Verb

_HARMFUL = (Shove, Deal, GiveToken, KnockBack, KnockOut)

_HELPFUL = (Heal, RemoveToken, Strike, FollowUp)

ROLES = ("attacker", "target", "hit", "missed", "damaged")


MET_ON_THE_WAY: dict[str, Selector] = {name: Named(name) for name in ("carried", "passed")}


@dataclass
class Scope:
    """What the words of a clause can refer to so far."""

    is_gendered: bool
    """The text calls its character he or she, so "it" and "they" are others."""
    may_be_x: bool = True
    """With nothing else to mean, "it" and "they" can be the character."""
    mentioned: list[Selector] = field(default_factory=list)
    """What a pronoun could mean. With two, the verb has to tell them apart."""
    implied: Selector | None = None
    """The other party of an event that names none."""
    names: dict[str, Selector] = field(default_factory=dict)
    sides: dict[Selector, Selector] = field(default_factory=dict)
    """How each figure mentioned was described."""
    numbers: set[str] = field(default_factory=set)
    words: set[str] = field(default_factory=set)
    actor: Selector = X
    """The subject of the event."""
    x_attacks: bool = False
    has_rolled: bool = False
    """The only roll that can be meant is the character's attack roll."""
    he_is_doubtful: bool = False
    x_is_subject: bool = False
    """The character is the subject of the words just read, so "it" and "they" may well go on about it."""
    has_counted: bool = False
    """A group has been counted, which "they" could mean."""
    bearers: dict[str, Selector] = field(default_factory=dict)
    """For a named token, the figures that were picked out by having it."""
    holder: Selector | None = None
    """Within standing effects: X, or `ME` for each of the others who have them."""
    party: bool = False
    """Within standing effects that are about another party, such as one who targets."""
    lasts: bool = False
    is_special: bool = False
    """The text is a special power, which comes and goes as the dial turns."""
    uses: tuple[str, ...] = ()
    latest: str = ""
    """The number that was bound last."""
    nested: Callable[[Verb, "Scope"], tuple[Effect, ...]] | None = None
    """Lowers a trigger that an effect sets up."""
    leaning: str = ""
    """`harm` or `help`, while the object of such a verb is bound."""

    def copy(self) -> "Scope":
        return replace(self, names=dict(self.names), numbers=set(self.numbers), words=set(self.words))

    def enter_attack(self) -> None:
        self.names |= {name: Role(name) for name in ROLES}

    def mention(self, who: Selector, description: Selector | None = None) -> None:
        if who != X and who != ME:
            self.x_is_subject = False
            self.mentioned, self.implied = [who], None
            self.sides.setdefault(who, description or who)


def token_bearers(described: Selector, meant: Selector) -> dict[str, Selector]:
    """After "a character with a Web token", "for each Web token" counts that character's."""
    tokens = (part.what for part in flattened(described) if isinstance(part, Has))
    return {what: meant for what in tokens if what.startswith(NAMED_TOKEN)}


def resolve(word: str, scope: Scope) -> Selector:
    match word:
        case "he":
            if scope.he_is_doubtful:
                raise Unread("he or she could be either of two")
            return X
        case "that friendly" | "that opposing":
            return _pronoun("that", replace(scope, leaning="help" if word == "that friendly" else "harm"))
        case "party" if scope.holder:
            return OTHER
        case "self":
            return scope.holder or scope.actor
        case "namesake" if len(scope.mentioned) < 2:
            return scope.mentioned[0] if scope.mentioned and scope.holder is None else X
        case "mover":
            return Named("mover")
        case "dealer":
            return scope.names.get("attacker", scope.actor)
        case "all":  # of the character and those that it has just been said to be near
            return resolve("both" if scope.x_is_subject and len(scope.mentioned) == 1 else "they", scope)
        case "both" if len(scope.mentioned) == 1:
            return AnyOf((X, scope.mentioned[0]))
        case "it" | "they" | "that":
            return _pronoun(word, scope)
        case "attacker" | "target" if scope.party and word not in scope.names:
            return Role(word)
    if word not in scope.names:
        raise Unread(f"no {word} character to refer to")
    found = scope.names[word]
    if word == "attacker" and scope.x_attacks and scope.holder is None:
        return X
    if scope.holder is None:
        scope.mention(found, found if word not in ("hit", "target", "damaged") else FOE)
    return found


def _pronoun(word: str, scope: Scope) -> Selector:
    if scope.holder == ME:
        return ME
    if scope.holder == X and scope.names.get("party") and word != "that":
        return OTHER
    candidates = scope.mentioned
    is_after_a_ko = scope.names.get("kod") == OTHER and candidates == [SUBJECT, OTHER]
    if is_after_a_ko and scope.leaning == "harm" and word != "that":
        return SUBJECT  # nothing more is done to one who is KO'd
    if len(candidates) > 1:
        wanted = {"harm": FOE, "help": FRIEND}.get(scope.leaning)
        candidates = [each for each in candidates if wanted in flattened(scope.sides[each])]
        if len(candidates) != 1:
            raise Unread("a pronoun could be either of two")
    could_be_x = word != "that" and not scope.is_gendered
    if could_be_x and scope.leaning == "help" and scope.actor == X and candidates == [scope.names.get("kod")]:
        return X  # nothing helps one who is KO'd
    if candidates:
        if (
            could_be_x
            and scope.actor == X
            and scope.names.get("object") == candidates[0]
            and scope.leaning != "harm"
        ):
            if scope.leaning == "attack" and scope.x_attacks:
                return X
            raise Unread("a pronoun could be the character or another")
        if could_be_x and scope.x_is_subject and scope.leaning != "harm":
            raise Unread("a pronoun could be the character or another")
        return candidates[0]
    if word == "they" and scope.has_counted:
        raise Unread("a pronoun could be the character or those counted")
    if scope.implied and not could_be_x:
        return scope.implied
    if could_be_x and scope.may_be_x and not (scope.implied and scope.leaning == "harm"):
        return X
    raise Unread("a pronoun with nothing to refer to")


def leaning_of(node: Verb) -> str:
    if isinstance(node, Standing):
        hooks = hooks_of(node.effects)
        adjusted = [hook for hook in hooks if isinstance(hook, Adjust)]
        lowers = [isinstance(hook.amount, int) and hook.amount < 0 for hook in adjusted]
        if all(lowers) and all(isinstance(hook, Cant | Deny | Adjust) for hook in hooks):
            return "harm"
        return (
            "attack"
            if len(adjusted) == len(hooks) and all(hook.quantity in ("attack", "damage") for hook in adjusted)
            else "help"
        )
    return (
        "harm"
        if isinstance(node, (*_HARMFUL, GiveNamedToken, PlaceIn))
        else "help"
        if isinstance(node, _HELPFUL)
        else ""
    )
