"""Wordings that mean exactly the same, for `rewording`. Each is reviewed by reading.

before { a | b } after      between these neighbours, either may stand for the other; one may be empty
before { a | b > c | d }    those on the left may be read as those on the right, and not the reverse
[a]  (a | b)  !(a | b)      optional; alternatives; not followed by these
<kind>                      one of KINDS; on the right, the words that it matched on the left
^  $  *  @  #n              the start; the end; any word; a word of the character's name; a number but 1

Words are as the normaliser leaves them, so "is" covers "are", and "square" covers "squares".
A line that is indented further goes on from the one before.
"""

from clixhall.model.powers import STANDARD_POWERS

KINDS = {
    "power": " | ".join(power.replace("_", " [/] ") for power in STANDARD_POWERS),
    "powers": "<power> [, <power>] [, <power>] [[,] (and | or) <power>]",
    "n": "1 | #n",
    "signed": "(+ | -) (1 | #n)",
    "x": "@ [@] [@] [@] [@] | this character | he",
    "subject": "<x> | you | it | they | that character",
    "whose": "his | her | its | their | 's",
    "him": "<x> | him | her | it | them | that character | the (target | attacker)",
    "figure": "character | characters | target | targets | bystander",
    "sort": "other | adjacent | friendly | opposing | hit | standard",
    "sorts": "[<sort>] [<sort>] [<sort>]",
    "stat": "speed | attack | defense | damage | range",
    "stats": "<stat> [, <stat>] [[,] and <stat>]",
    "ground": "hindering | water | elevated | blocking | clear",
    "tokens": "(a | 1 | #n) * token",
    "opens": "^ | , | : | and | then",
    "ends": "$ | , | ; | and",
    "lasting": "this (turn | game | action) | until your next turn | until the end of (the | this | your)"
    " turn | (for | during) (this | that | the) (turn | action | attack)",
    "limit": "(once | twice) per (turn | game)",
    "aside": "<lasting> | <limit> | after resolutions",
    "free": "as a free action | at no cost",
    "reach": "within (<n> square | range) [and line of fire]",
    "may": "may | can",
    "action": "a (free | power | double power | move | close | range) action",
    "owner": "@ [@] [@] [@] 's | this character 's | his | her | its | their | that character 's",
    "roll": "(a result of | a roll of | a) (1 | #n) [(- | or) (#n | more | higher)]",
    "short": "!(, | : | ; | and | then | if | when) *",
    "words": "<short> [<short>] [<short>] [<short>]",
    "deed": "(heal | deal | give | remove | place) <words> [<words>]",
    "foe": "a <sorts> character",
    "kin": "<sorts> characters",
    "attacks": "[close | range] (attacks | attack roll)",
}

_DOUBLED = ", use when if him his he with within by for from in on at as may has damage character action"
DOUBLED = frozenset(_DOUBLED.split())
"""Words that are a slip when they are printed twice running."""

_SMALL_WORDS = """
    { may | can } !(use)
    { may use > can use }
    { is able to | is allowed to | has the ability to > can }
    { is unable to | isn't able to | isn't allowed to | can never | may never | can no longer > can't }
    <may> { choose to | elect to | opt to | decide to > }
    { that | the | this } (attack | action | roll | result | damage | move | movement | die | d6)
    { that | the } (character | target | attacker | square | object | bystander)
    { that | the } (hit | chosen | targeted | attacking | opposing | friendly | damaged | carried)
    { those | these }
    { those | these > the } (hit | chosen | targets)
    { said > that }
    (<figure> | square | marker | object | keyword | power | attack | action | d6) { that | who | which }
        !(character | turn)
    { his or her > their }
    { him or her > them }
    { he or he > they }
    { his | her } !(<ends> | a | <n> | to | in | adjacent)
    { its | their }
    <whose> { own > } (<stat> | combat | square | dial | card | turn)
    { every > each }
    (to | give | deal | from | heal | on | <opens>) { each <sorts> character > all <sorts> characters }
    (to | give | deal | from | heal | on | <opens>) { all <sorts> characters > each <sorts> character }
    for { all <sorts> characters > each <sorts> character } !(with this | that can use this)
    { all of | all } (his | her | its | their | the | your)
    all { of the | the > }
    (choose | remove | place | generate | destroy | ko | give | up to) { 1 | a | a single > 1 | a } !(of | or
        | damage)
    (<subject> | <may> | is | ,) { immediately | now > } !(before | after | adjacent)
    { currently | presently > }
    { successfully > } (hits | hit | evade | break | damages)
    (choose | use | modify | with | has | make | is | occupy) { either > } !(of | 1 | die | power | attack |
        character)
    (modify | increase | decrease) { both > } [his | her] <stat> and
    { a total of > } <n>
    (when | if | modify | increase | to | of | during | at | until | after) { > the } (attack | result | roll
        | target | attacker | end | beginning)
    (with | has | possessing) { > the } * [*] [*] (keyword | team ability)
    (make | given | roll | give <him>) { > a } (close | range | free | power | move | d6 | action)
    { in order to | so as to > to }
    { as well as > and }
    { and also > and } (can use | modify | has | get | gain)
    { and then | then > , then | and then }
    { rather than | in place of > instead of }
    { except for | except | other than | excluding } (<x> | him | her | himself | the | a | <stat>)
    { because of | as a result of | as the result of | due to }
    { as though | as if }
    { even though | even when > even if }
    { provided that | provided | on condition that > if }
    { when | while } (attacking | making | using | moving | occupying | holding | carrying | adjacent |
        targeting)
    { whilst > while }
    but { <may> only be used | <may> only use it | <may> only do so | <subject> <may> only (use it | do so) >
        only } (if | when | while | to)
    { , only > , but only } (if | when | while | to target)
    can use * [*] [*] { only > , but only } (if | when | while)
    { , > } (to | by | as a | at no | within | equal | regardless | targeting)
    (<may> | is | then | also) { , > }
    { each of the <sorts> characters > each <sorts> character }
    (is | value) { each | both | all > } (modified | increased | decreased | dealt | given)
    can use { : > }
    { is considered to has | is treated as having | count as having > has } the
    <figure> { , <reach> , > <reach> }
    { never (take | takes) > don't take }
    { is never > isn't } (dealt | given)
    { do > deal } (penetrating | <n> [penetrating | unavoidable] damage)
    damage [dealt] [by * [*] [*] [*] [*]] is { considered [to be] | treated as > } penetrating
    (can't | don't) [*] [*] [*] [*] { nor > or }
    { can use neither > can't use }
    { no matter > regardless of }
    regardless of { the | their | its | his | her > } (point | combat | line of fire | range)
    { except (when | while | if) > unless }
    { additionally > also }
    can { each | all | both > } use
    can't be (healed | modified | ignored | countered | reduced | rerolled) { in any way | by any (effect |
        means) > } $
    ^ { none of <owner> powers can > <owner> powers can't }
    ^ { no <sort> character can > <sort> characters can't } target
    ^ { <x> , and <kin> adjacent to (him | her) , > <x> and <kin> adjacent to him }
    { when that > when } (<subject>)
    token { that is > } on
    would { otherwise > } be ko'd
    { there isn't any > there is no }
    { each and every > each }
    { the <powers> [standard] (power | powers) | the [standard] (power | powers) <powers> > <powers> } !(of |
        roll)
    <power> { plus > and } <power>
    (can use <powers> | (value | by) <signed>) { too > } $
    ^ { in addition , | furthermore , > also }
    can use the * [*] { combat ability > ability } <ends>
    ^ { if so > if you do } ,
    { at all | so far > } this turn
    (for | during) (this | that | the) (turn | action | attack) { only > } $
    (from | by) { any > a } (opponent 's | opposing character | attack)
    (modify | increase | decrease) { each of > } <owner> combat value
    value [by] <signed> { each > } <ends>
    (holding | carrying) { any object > a object }
    (character | square) { of your (choice | choosing) > }
    (attack , | <power> ,) but only { against > to target } (a | <sort>)
    make a [close | range] attack { that <may> only target > , but only to target }
    (from | give) { each of > } up to
    (action token | damage | click) { each > } (from | to | $)
    (they | it | he) { remain | remains > is } (adjacent | within)
    <figure> { able to use | capable of using > that can use }
    <figure> { , other than <x> , > other than <x> }
    share { any > a } keyword
    { farther | further > more } than <n> square
    { can be targeted only by | can't be targeted except by > can only be targeted by }
    { don't take any > take no } damage
    ignore { any > all } damage
    damage { that would be dealt > dealt } to
    choose { any 1 > a } !(of)
    (to | on) click { > # } <n>
    ignore damage dealt by <power> [, <power>] [,] { and > or } <power>
    when using <power> { and > or } <power> , he is considered
"""

_NUMBERS = """
    or { more | higher | greater | above }
    or { less | lower | below | under }
    { more | higher | greater } than
    { less | lower } than
    { (less | lower) than or equal to <n> | equal to or (less | lower) than <n> | no more than <n> | at most
        <n> > <n> or less }
    { (more | greater | higher) than or equal to <n> | equal to or (more | greater | higher) than <n> | no
        less than <n> | at least <n> > <n> or more }
    { <n> or more > at least <n> }
    { less than or equal to | equal to or less than }
    { greater than or equal to | equal to or greater than }
    { <n> or less square > <n> square or less }
    { <n> or less point > <n> point or less }
    { <n> or more point > <n> point or more }
    { <n> point or less > <n> or less point }
    { <n> point or more > <n> or more point }
    { point cost | point value }
    { maximum of | maximum | max } <n>
    { minimum of | minimum | min } <n>
    (, | <n> | damage | click) { (to | with) a minimum of > minimum }
    (, | <n> | damage | click) { (to | with | up to) a maximum of > maximum }
    { extra > additional }
    { a number of | a amount of > } (click | damage | square) equal
    { equivalent to > equal to }
    half { of | } (<whose> | the | that | @)
    { d6 | die }
    a { dice > d6 }
    { single d6 > d6 }
    (on a | if the) { result | roll | die roll | d6 roll | roll result | d6 result } (of | is)
    { result of the roll | result of that roll | number rolled | result rolled | rolled result > result }
    { with a (result | roll) of | on the result of | on result of | on result | for a result of | if you roll
        a > on a result of } <n>
    { on a | on a result of } <n>
    { (1 | a single) time (per | each | a) | once (each | a | every) > once per } (turn | game)
    { once during the game | once in a game | once this game > once per game }
    { [but] only once | no more than once > once } per
    { a maximum of | no more than | at most > up to } <n> square
    { a <signed> (bonus | modifier | penalty) > <signed> } to
    { modify by <signed> <owner> <stats> value > modify <owner> <stats> value by <signed> }
    { has <owner> <stats> value modified > modify <owner> <stats> value }
    back { by > } <n>
    (damage dealt | damage taken) [to <him>] is { decreased | lowered > reduced } by
    { once per game only | only once per game > once per game }
    { once per turn only | only once per turn > once per turn }
    { 1 , 2 [,] or 3 > 1 - 3 }
    { 4 , 5 [,] or 6 > 4 - 6 }
    { 3 , 4 , 5 [,] or 6 > 3 - 6 }
    up to <whose> { full > } speed
    for each <words> [<words>] , { up to > maximum } +
    has { only 1 | a single > exactly 1 } * token
    modify <owner> <stats> value { with > by } <signed>
    replace <owner> <stat> value { by > with } <n>
    value { changes to | is changed to | is set to > become } <n>
    { set <owner> <stat> value to > replace <owner> <stat> value with } <n>
    value { is locked at <n> | (is | become) <n> and locked > become <n> and is locked }
    point value [is] (higher | greater | more | lower | less) than { his | hers > his point value } <ends>
    { <signed> to <stat> [value] > <stat> <signed> } (when | if | while | against | $)
    roll { 2 dice > 2d6 }
    if { a <n> is rolled > the result is <n> }
    { 1 half > half } of
    can't be reduced { (lower | less) than > below } <n>
    value can't be { lowered | reduced > decreased } $
    locked <stat> { > value } of <n>
    of <n> and { > a } <stat> value of <n>
    for each [action] token { they has > on them }
    ^ { on click # <n> (and | or) (higher | above) , <x> > if <x> is on click # <n> or higher , he }
"""

_TIMES = """
    { during | on | in } (your | their | each of your | a opponent 's | your opponent 's) [first | last] turn
    { begin | start } (the | a | your | his | her | its | their | this | that)
    { began | started }
    (at | until | since) { start of | beginning of | the beginning of }
    { last | previous } turn
    { end of turn | end of the turn }
    { for the (duration | rest | remainder) of (the | this) turn | for the current turn > this turn }
    { the current > this } (turn | action | attack)
    { prior to > before }
    { (following | after) the resolutions of (the | this | that) (action | attack) > after resolutions }
    { once (actions | the action | that action | the attack) (resolve | is resolved | has resolved) > after
        resolutions }
    { after (all | the | any) [current] actions (resolve | is resolved | has [been] resolved) > after
        resolutions }
    { after (the | this | that) (action | attack) (is resolved | has been resolved) > after resolutions }
    { after action is resolved | after actions has been resolved | after resolving actions > after resolutions
        }
    <opens> { <subject> <may> [,] <aside> [,] > <aside> , <subject> <may> }
    <opens> { <subject> [,] <aside> [,] <may> > <aside> , <subject> <may> }
    { [,] <lasting> [,] by <signed> > by <signed> <lasting> }
    { <lasting> <free> > <free> <lasting> }
    { after resolutions <free> > <free> after resolutions }
    { when <subject> do so | in doing so , <subject> > when <subject> do } ,
    { if (you | he) choose to do so > if you do }
    if <subject> { do so | do } ,
    { when your turn (begin | start) > at the beginning of your turn }
    { when your turn end > at the end of your turn }
    <opens> { <subject> , <aside> , > <aside> , <subject> }
    <opens> { <subject> can't , <aside> , > <aside> , <subject> can't }
    <opens> { <subject> <may> be placed [,] after resolutions [,] > after resolutions <subject> <may> be
        placed }
    <opens> { <subject> <may> place <him> [,] after resolutions [,] > after resolutions <subject> <may> place
        <him> }
    ^ { give <him> , <limit> , > <limit> , give <him> }
    { roll a d6 and <deed> on <roll> > roll a d6 ; on <roll> , <deed> } $
    { made no (attack | attacks) > didn't make a attack } this turn
    { successfully use it > use it and succeed }
    { when the game (begin | start) > at the beginning of the game }
    { until the turn end | through the end of (the | this) turn > until the end of the turn }
    until [the beginning of] your { following > next } turn
    until (you | <x>) choose { a new 1 | another [1] | a (new | different) power | another power > again }
        <ends>
    <opens> { afterward | afterwards > after resolutions } [,] <subject> <may> make
    { completes | finishes > resolve } a (move | close | range | power) action
    { finishes > end } (its | their | his | her | a) (move | movement)
    (^ | and) { when doing so [,] > when he do , he } (modify | get | can)
    until { the action has [been] resolved | actions has [been] resolved > the action resolve }
    { after (the | this | that) action > after resolutions } <ends>
    when (<x> | a <sorts> character) { get | become > is } (hit | ko'd | damaged | attacked | knocked back)
    { fail to hit > misses }
    this (power | click) { appears > is revealed } ,
    { begin a move > begin moving } (, | while)
    use it { a (second | additional) time (each | per) turn > twice each turn } $
    probability control { during his own attack roll | during her own attack roll > , but only to reroll his
        own attack roll } $
    { <power> is used by <x> > <x> use <power> }
    when { <x> 's <power> roll (succeed | is successful) > <x> use <power> and succeed }
    { succeed (at | in | when) using <power> | successfully (roll for | use) <power> > use <power> and succeed
        }
    { give <x> <action> at the beginning of your turn > at the beginning of your turn , give <x> <action> }
        (and | to)
"""

_FIGURES = """
    { enemy > opposing }
    { allied > friendly } <figure>
    { a opponent 's | your opponent 's | a opposing player 's }
    { the opponent 's > a opponent 's } turn
    (choose | to | give | deal | from) (a | 1 | a single) { target > } (opposing | friendly | adjacent)
    <figure> { (that | who | which) is > } (adjacent to | within | occupying | holding | <n> point | equipped
        | on the map)
    <figure> { that has | having > with } (the * [*] [*] keyword | no | <tokens>)
    <figure> { that don't has | lacking > without } (the | a)
    <figure> { sharing | that share }
    <figure> { with the name | whose name is | called > named }
    <figure> { occupying | in | that occupy } (<ground> | a square)
    { occupy | is in | is occupying } (<ground> | a square)
    { is on | is standing (in | on) > occupy } <ground>
    (occupy | occupying | in) { a square of | } <ground>
    { <ground> terrain square > square of <ground> terrain }
    <ground> { > terrain } (<ends> | marker)
    { in play | on the board > on the map }
    { empty | unoccupied } square
    { straight | direct } (line | path)
    { line of fire and range > range and line of fire }
    (square | range) { and (within | in) [his | her | its | their] line of fire | with line of fire > and line
        of fire }
    within { his | her > } (range | line of fire)
    { in > within } [his | her] (range | line of fire)
    within <n> { > square } !(square)
    within <n> square { from > of }
    { (up to | no more than) <n> square away from > within <n> square of }
    { clear line of fire > line of fire }
    force { include | contain | has }
    { on | in | part of } (your | a opponent 's | the same) [starting] force
    this { trait | special power | effect }
    { showing | displayed | visible }
    if { there is no action token on <him> > <him> has no action token }
    has (<n> [or more] | no | a) action token { (given to | on) (him | her | it | them) > }
    { that cost less than > with a lower point value than }
    { that cost more than > with a higher point value than }
    { within a range of <n> [square] > within <n> square } !(square)
    square { up to <n> square away > within <n> square } !(from)
    { characters you control > friendly characters }
    { <x> has no adjacent <sort> characters > <x> isn't adjacent to any <sort> characters }
    { <attacks> made by <x> > <x> 's <attacks> }
    ^ { <x> 's line of fire > line of fire drawn by <x> } ignore
    (terrain | characters) { (when | while) (moving | <subject> (move | moves)) | for [the] purposes of
        movement > for movement purposes } <ends>
    (terrain | characters) { when (determining | drawing) [a] line of fire | for [the] purposes of
        [determining | drawing] line of fire > for line of fire purposes } <ends>
    { selected > chosen }
    { the power (you chose | he chose | that was chosen) > the chosen power }
    square { to which <x> has [a] [clear] line of fire > and line of fire } <ends>
    (within | in) { [his | her] line of fire and [within] <n> square > <n> square and line of fire }
    <figure> { (in | occupying) a square adjacent to > adjacent to } <him>
    { remain | remains > is } on the map
    (only character | characters) { left | remaining > } on (your force | the map)
    { holds > is holding } a [light | heavy] object
    { is located in > occupy } <ground>
    { is adjacent to or occupy > occupy or is adjacent to }
    characters on your { team > force } !(ability)
    <figure> { whose square | occupying a square | that occupy a square > } <subject> moved through
    (terrain | characters) { as <subject> (move | moves) > for movement purposes } <ends>
    (place <him> | placed) { (on | in) <ground> terrain > in a square of <ground> terrain }
"""

_DEEDS = """
    { select | designate > choose }
    { pick > choose } (a | 1 | #n)
    { put > place }
    { exchange | swap | switch }
    { into | in | onto | on } (a | any | that | the) [adjacent | unoccupied] square
    { get | gain | receive } <signed>
    { receive | gain | get > is given } <tokens>
    { (place | put | add) <tokens> (on | onto | to) <him> > give <him> <tokens> } !('s)
    { give <tokens> to <him> > give <him> <tokens> } !('s)
    { give <him> <tokens> > give <tokens> to <him> | place <tokens> on <him> }
    token { off of | off > from }
    { (gain | has | get) the use of | has access to | gain access to > can use }
    { perform | execute > make } a [close | range] attack
    (attack | attacks) { against | targeting | that target } (a | <him> | <sort>)
    { inflict | inflicts > deal }
    { suffer | suffers > take }
    { point of damage > damage }
    heal [<him>] { of <n> damage | <n> damage | of <n> click | for <n> click | by <n> click | <n> click of
        damage > <n> click | of <n> damage }
    { is healed of | is healed > heal } <n>
    (<whose> | modify | increase | decrease) [printed] <stats> { > value } !(value | roll | total | symbol |
        power | powers | dealt | taken | and | ,)
    (<whose> | modify | increase | decrease) <stats> { value > } (by | <signed>)
    <stat> { combat value > value }
    { movement value > speed value }
    (value | <stat> | modified) { by | } <signed>
    { raise | raises > increase }
    { raised > increased }
    (value is | value) { lowered | reduced > decreased } by
    { lower | lowers | reduce > decrease } (<whose> | @ [@] [@] 's) <stats> value
    (increase | increased) [*] [*] [*] [*] by { + > } <n>
    { is considered to be | is considered | is treated as | count as }
    { as free actions | for free | with a free action | using a free action > as a free action }
    { as a free action > at no cost } !(,)
    { at no cost > as a free action } !(,)
    { be the target of | be a target of > be targeted by }
    { is the target of | is a target of | become the target of > is targeted by }
    targeted { by | with } (a [close | range] attack | [close | range] attacks)
    { automatically break away | break away automatically }
    { automatically breaking away | breaking away automatically }
    { give <action> to <him> > give <him> <action> } !('s)
    ^ [<limit> ,] { <x> <may> (be given | take | use) <action> to > give <x> <action> and he } (heal | make |
        move | use)
    ^ [<limit> ,] { as <action> , <x> <may> > give <x> <action> and he }
    { take a action token (off [of] | from) > remove a action token from }
    when { <x> 's attack hits | a attack [made] by <x> hits > <x> hits with a attack } ,
    { automatically succeed (at | in | when) breaking away | don't (need | has) to roll to break away >
        automatically break away }
    { discard | spend > remove } <tokens>
    { cause > deal } damage to
    make { a free close attack > a close attack as a free action }
    make { a free range attack > a range attack as a free action }
    { is immune to > ignore } (knock back | pushing damage)
    { without halving <owner> speed [value] > , but don't halve speed } <ends>
    line of fire { to do so > } $
    { regain | regains > heal } <n> click
    <may> { be healed [of] > heal } <n>
    { you <may> has <x> > <x> <may> } (heal | make | move | use)
    <action> { and has (him | her) > and he } (make | move)
    <action> { allowing (him | her) to | so that he can > and he may } (make | move)
    that { don't cause > deal no } pushing damage
    { receive > take } damage
    { knock out > ko } (a | 1)
    { receive > is given } (a | his | her | its | their) second action token
    (hits | hits <foe> | hit) { in close combat > with a close attack }
    (attack | damage) value [by] <signed> { in close combat | on close attacks > when making a close attack }
        <ends>
    defense value [by] <signed> { when defending against a range attack | from range attacks > against range
        attacks }
    defense value [by] <signed> { when defending against a close attack | from close attacks > against close
        attacks }
    (attack | damage) value [by] <signed> { for attacks (against | targeting) > when attacking }
    { without (needing | having) to break away | with automatic break away > , automatically breaking away }
    place <him> { (so | such) [that] <subject> is > } adjacent to
    make a range attack { at > targeting } (a | <him>)
    { create | creates > generate } a
    { trade > exchange } (square | place)
    ^ { [the] mastermind [power] can't be used to transfer damage to <x> > <x> can't be chosen for mastermind
        } $
    ^ { characters can't target <x> with <power> > <x> can't be targeted by <power> } $
    ^ { [other] characters using <powers> deal no damage to <x> > <x> ignore damage dealt by characters using
        <powers> } $
    would take damage , you may { choose that he take no damage instead > instead ignore that damage } $
    { modify either <stat> <signed> or > either modify <stat> <signed> or modify } <stat> <signed> $
"""

PARAPHRASES = tuple(
    line.strip()
    for table in (_SMALL_WORDS, _NUMBERS, _TIMES, _FIGURES, _DEEDS)
    for line in table.replace("\n" + " " * 8, " ").strip().splitlines()
)
