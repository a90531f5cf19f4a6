"""The lists that the normaliser works from. Each is reviewed by reading; nothing is matched loosely."""

import re


def _table(text: str) -> dict[str, str]:
    """Reads `spelling, spelling > word; ...`."""
    entries = (entry.split(">") for entry in text.split(";") if entry.strip())
    return {each.strip(): right.strip() for left, right in entries for each in left.split(",")}


WORDS = _table("""
    an > a; are > is; were > was; have, possesses, possess > has; does > do; whenever > when;
    doesn't > don't; aren't > isn't; weren't > wasn't; haven't > hasn't; cannot > can't;
    himself, herself > himself; she > he; themself > themselves; till > until; upon > on;
    one > 1; two > 2; three > 3; four > 4; five > 5; six > 6; seven > 7; eight > 8; nine > 9; ten > 10;
    zero > 0; twelve > 12; fewer > less; ranged > range; figure > character; figures > characters;
    squares > square; tokens > token; clicks > click; keywords > keyword; values > value; points > point;
    markers > marker; objects > object; abilities > ability; symbols > symbol; bystanders > bystander;
    results > result; effects > effect; lines > line; walls > wall; pieces > piece; bolts > bolt;
    modifies > modify; deals > deal; heals > heal; uses > use; gets > get; gains > gain; takes > take;
    makes > make; occupies > occupy; shares > share; succeeds > succeed; ignores > ignore; rolls > roll;
    begins > begin; starts > start; ends > end; becomes > become; increases > increase; removes > remove;
    decreases > decrease; reduces > reduce; replaces > replace; chooses > choose; breaks > break;
    clears > clear; evades > evade; generates > generate; destroys > destroy; carries > carry;
    resolves > resolve; includes > include; contains > contain; fails > fail; adds > add; loses > lose;
    subtracts > subtract; halves > halve; rerolls > reroll; knocks > knock; gives > give; picks > pick;
    places > place; attempts > attempt; counts > count; receives > receive; causes > cause; draws > draw;
    resolution > resolutions; ko's, kos, defeats, ko'a > ko; koed, kod, defeated, ko'ed > ko'd;
    counters > counter; battlefield > map; assigned > given; assign > give; towards > toward;
    defence > defense; themed > theme; nonadjacent > non-adjacent; enemy > enemy; finalized, final > final;
    modifiy, modfiy, modifes, modifys, modifiies, modifyies > modify; withing, wihin, witin > within;
    adjaent, adjacet, adjcent, adajcent, adjacnet, ajacent, adjecent, adjancent > adjacent;
    charactes, charcters, chracters, charaters, characers > characters; freindly, friendy, frendly > friendly;
    charcter, chracter, charater, characer, chararacter, characted, charactre > character;
    oppsing, opposng, oposing, oppossing, opposin, oppposing > opposing; begining > beginning;
    resolutons, resoultions, resoutions, resloutions, resolutins > resolutions; dmaage, damge > damage;
    penetraing, pentrating, penatrating > penetrating; unavoidble, unavoidabe, unavodable > unavoidable;
    invulnerabilty, invulnerablity, invunerability, invulnerable > invulnerability; sqaures, sqaure > square;
    probabilty, probablity > probability; flury > flurry; toughess, tougness > toughness; thier > their;
    placticity, plasticty > plasticity; telekenesis, telekinisis > telekinesis; choosen > chosen;
    modifer > modifier; hist > hits; whe > when;
    purposed > purposes; resolv > resolve; rerolls > reroll; treats > treat; needs > need; affects > affect;
    triggers > trigger; costs > cost; turns > turn; attemps > attempt; oppponent, oponent > opponent;
    imperviousness > impervious;
    beggining > beginning; taht > that; symobl > symbol; defelection > deflection;
    recieves, recieve > receive;
    suceeds > succeed; rouded > rounded;
    isntead > instead; tokem, toke > token; poiwer > power; acition > action; agianst > against;
    squars > square; unitl > until; ablity > ability; oppoent > opponent; posion > poison;
    shiled > shield; aditional > additional; impevious > impervious; chooose > choose;
    regenerate > regeneration; trun > turn; contorl > control;
    possessess, posesses, posses > has
""")
"""One spelling for each word. Number and person are dropped wherever no rule depends on them."""

PHRASES = _table("""
    each time, every time, any time, anytime > when; as long as, so long as, for as long as > while;
    can not > can't; may not > can't; do not > don't; did not > didn't; is not > isn't; was not > wasn't;
    has not > hasn't; would not > wouldn't; that 's > that is; he 's > he is; they 're > they is;
    who 's > that is; non - adjacent, non adjacent > non-adjacent; non - free, non free, costed > non-free;
    non - ko > non-ko; - or - > or; and / or > and/or; re - roll > reroll; re - rolled > rerolled;
    close combat attack > close attack; range combat attack > range attack;
    close combat attacks > close attacks; range combat attacks > range attacks;
    close combat action > close action; range combat action > range action;
    close combat actions > close actions; range combat actions > range actions;
    close combat or > close or; range combat or > range or; close combat and > close and;
    after actions resolve, after action resolve, after the action resolve, after that action resolve,
    after this action resolve, after actions resolved, after the actions resolve, after actions is resolved,
    after the action is resolved, after actions has resolved, after the attack resolve,
    after that attack resolve, after the attack is resolved, after the resolutions of that action,
    after the resolutions of the action, after the resolutions of this action, after resolving the action,
    after the resolutions of the attack, once the action resolve > after resolutions;
    the start of > the beginning of; for the rest of the game, for the remainder of the game,
    until the end of the game, for the rest of this game > this game;
    knockback > knock back; breakaway > break away; knocked out > ko'd; line of sight > line of fire;
    six - sided die, 6 - sided die > d6; team - ability, ta > team ability; side step > sidestep;
    character card > card; damage point > damage; click of damage > damage; you turn > your turn;
    you force > your force; you next turn > your next turn; on to > onto; set - up > setup;
    energy / shield deflection > energy shield deflection; as along as > while; 1 + a > 1 +;
    point of less > point or less; until the your > until your; this team character > this character;
    marked with > with; game effect > effect; actions token > action token; the the > the; and and > and;
    a a > a; is is > is; symbol symbol > symbol; the chose > the chosen; after it resolve > after resolutions;
    improve movement > improved movement; improve targeting > improved targeting;
    master of evil > masters of evil;
    and opponent 's > a opponent 's; to to > to; of of > of; at not cost > at no cost;
    after the actions has resolved, after that action is resolved, after the action has resolved,
    after actions - resolve, after this attack resolve, after the attack has resolved,
    after the current action resolve, after that action has resolved, after action resolutions,
    after resolutions of the action, after the attack resolutions > after resolutions;
    adjacent of has > adjacent or has; in addition to normal effect > in addition to the normal effect;
    it 's own > its own; teams ability > team ability;
    1 per turn > once per turn; remove remove > remove; damage equal half > damage equal to half;
    he is been > he has been; he is taken > he has taken; 1d6 > a d6; roll a 2d6 > roll 2d6;
    roll for those powers > roll; result for those powers > result; thisis > this is; the half of > half of;
    as long a > while; remove a action from > remove a action token from; square than has > square that has;
    be further rerolled > be rerolled; next to > adjacent to; sub - tract > subtract
""")
"""One spelling for each phrase, given in the spellings of WORDS."""

ABBREVIATIONS = (
    "Mr",
    "Mrs",
    "Ms",
    "Dr",
    "Jr",
    "Sr",
    "St",
    "Lt",
    "Sgt",
    "Col",
    "Cmdr",
    "Capt",
    "Prof",
    "Min",
    "vs",
    "Inc",
)

TITLES = frozenset(
    {"the", "mr.", "mrs.", "ms.", "dr.", "lt.", "sgt.", "col.", "cmdr.", "capt.", "prof.", "of", "and", "&"}
)
"""Words of a name that are never a short form of it."""

IN_NAMES = _table("""
    mr., mr > mister; dr., dr > doctor; capt. > captain; prof. > professor; lt., lt > lieutenant;
    sgt. > sergeant; col. > colonel; cmdr. > commander
""")
"""A title is the same written short or in full."""

NAMES = _table("""
    Thorin Oakshield > Thorin Oakenshield; Hammer Industry Drone > Hammer Industries Drone;
    Arkham Inmate > Arkham Asylum Inmate
""")
"""Characters that cards name wrongly."""

KEYWORDS = _table("""
    Jean Grey School of Higher Learning > Jean Grey School For Higher Learning;
    Brotherhood > Brotherhood of Mutants
""")
"""Keywords that cards name wrongly."""

REMINDERS = re.compile(
    "|".join(
        (
            r"s",
            r"including for this attack",
            r"line of fire is not required",
            r"non-?\s?optional",
            r"after (revealing|replacing) forces,? you may replace [^()]{20,170} name\.?",
            r"(may|can) target adjacent or non-adjacent opposing characters\.?",
            r"still needs? to break away\.?",
            r"this (doesn't|does not) affect themed? teams\.?",
            r"current additional game elements are[^()]{10,90}",
            r"you need to declare what effect [^()]{10,90} construction\.?",
            r"example: [^()]{10,90}",
            r"damage taken is the result after [^()]{10,90} applied\.?",
            r"two instances of the same standard power are redundant\.?",
            r"knocking back places characters\.?",
            r"even if a miss\.?",
            r"it can't be moved or placed\.?",
            r"friendly (or|and) opposing",
            r"standard or special",
            r"light or heavy",
            r"from any source",
            r"anywhere on the map",
            r"of your choice",
            r"final(ized)?",
            r"up to (his|her|its|their) speed value",
            r"(that character |target )?must (still )?be (otherwise legal|(opposing"
            r" and )?within range and line of fire)\.?",
            r"(these powers|if a power is chosen, it) can be countered normally\.?",
            r"close or range in any combination\.?",
            r"(this is not|this isn't) an attack\.?",
            r"a character always has line of fire to them(self|selves)\.?",
        )
    ),
    re.IGNORECASE,
)
"""Bracketed remarks that only repeat a rule of the game. Any other bracket is read like the rest."""

LONG_REMINDERS = re.compile(r"\(Mission Points: The game ends when[^()]*\([^()]*\)[^()]*\)", re.IGNORECASE)

SPELT_OUT = tuple(
    (re.compile(pattern, re.IGNORECASE), short)
    for pattern, short in (
        (r"(?<=carry ability[.;])\s+when s?he does,(?= s?he (can|may) carry)", ""),
        (r"(?<=roll a d6)\.\s+(this|that|the) roll can(no|')t be re-?rolled", " that can't be rerolled"),
        (r"(?<=\.)\s+this (damage )?(is not|isn't) an attack\.", ""),
        (
            r"this character can move through blocking terrain\.\s+immediately after movement resolves,"
            r" destroy all blocking terrain moved through",
            "destroy blocking",
        ),
        (
            r"ignores blocking( terrain)? and destroys blocking terrain as the character moves through it",
            "destroy blocking",
        ),
        (
            r"once per range attack, this character can draw a line of fire"
            r" through one piece of blocking terrain\."
            r"\s+immediately after the attack resolves, destroy that piece of blocking( terrain)?",
            "destroy blocking",
        ),
        (
            r"this character can move through squares adjacent to or occupied by"
            r" opposing characters without stopping,"
            r" and automatically breaks away(, even if adjacent to a character that can use plasticity)?",
            "characters",
        ),
        (
            r"this character can move through squares adjacent to or occupied by"
            r" opposing characters without stopping",
            "move through",
        ),
        (
            r"(?<=[.:,;] )this character can make range attacks while adjacent"
            r" to opposing characters(?=\.?\s*[(\]])",
            "adjacent",
        ),
        (r"(?<=, )may make a ranged combat attack targeting adjacent opposing characters", "adjacent"),
    )
)
"""The rule of an improved ability, printed in place of its symbol."""


_LONG_WORDS = """
    adjacent additional opposing friendly character characters beginning resolutions penetrating unavoidable
    invulnerability impervious invincible toughness probability telekinesis plasticity leadership mastermind
    regeneration incapacitate enhancement willpower hypersonic explosion deflection sidestep precision
    weakness reflexes hindering elevated blocking standard keyword keywords modifies printed ability abilities
    targeted opponent attacker terrain
    another instead equipped automatically successfully regardless occupying occupies
    increase decrease possesses possessing generate mystics colossal elevation
    succeeds immediately maximum minimum targeting improved sideline bystander rounded earlier against
"""
LONG_WORDS = frozenset(_LONG_WORDS.split())
"""Words that are mended when one inner letter is dropped, added or swapped with the next."""


NO_SLIPS = frozenset(("modifiers",))


GLUED = ("or", "by", "and", "can", "may", "has")
"""Words that are parted from the character's name where the space before them is missing."""
