"""Force building, from the 2021 and 2010 rulebooks and the 2026 rules. ¶ stands for a line break."""

import pytest

from clixhall.language import InputError
from clixhall.library.formats import Format, check_format

EDITIONS = ("2021", "2026", "2010", "classic")


@pytest.mark.parametrize(
    ("text", "broken_in", "breach"),
    [
        ("4x nw006", "", ""),
        ("4x nw006¶nwB001", "2021 2026 2010 classic", "5 over the build total"),
        ("nws002", "2021 2026 2010 classic", "at least one character"),
        ("nwB001", "2026", "not a bystander"),
        ("nw007¶nw013bt", "2021 2026 2010 classic", "generated in play"),
        ("nw005 75¶nw005 50", "2021 2026 2010 classic", "Heron (nw005) is Unique"),
        ("nw005¶2x o4019", "", ""),
        ("nw005¶Sideline: nw005", "2026", "is Unique"),
        ("nw001.1¶2x nw007", "2021 2026 2010 classic", "team-up card"),
        ("o4030", "classic", "Sidestep, which these rules lack"),
        ("nw007¶Objects: office desk, dumpster", "2021 2026 2010", "These rules let"),
        ("nw007 + Night Shift¶nw005 + Night Shift", "", ""),
        ("nw007 + Night Shift¶nw005 + Closed Ranks", "2021 2026 2010 classic", "one alternate team ability"),
        ("nw020a¶nw020b", "2021 2026", "one Prime"),
        ("nw021¶nw022", "2026", "one title character"),
        ("nw007¶Sideline: 6x nw007", "", ""),
        ("nw007¶Sideline: 7x nw007", "2026", "may hold 6"),
        ("nw007¶nws002¶Objects: 2x light, heavy", "2021 2026 2010 classic", "3 objects"),
        ("nw007 + nws002¶Objects: 2x light, heavy", "2010 classic", "3 objects"),
        ("nw007¶Objects: 3x heavy", "2010 classic", "one light object"),
        ("nw007¶Objects: 2x light, immobile", "2010 classic", "one light object"),
        ("nw007¶Objects: light, heavy, immobile", "", ""),
        ("nw007¶Objects: water", "2021 2010 classic", "not “water”"),
        ("nw007¶2x nws002", "2026", "Anvil (nws002) is Unique"),
        ("nw007¶nws001", "2026", "must start on a character"),
        ("nw007 + nws001 + nws001", "2021 2026 2010 classic", "one thing at a time"),
        ("nwB001 + nws001¶nw007", "2026", "not a standard character"),
        ("2x nw001 + Ambush", "", ""),
        ("3x nw001 + Ambush", "2010 classic", "Feats may cost 30"),
        ("nw001 + Ambush + Ambush", "2010 classic", "twice"),
        ("nw007 + Ambush", "2010 classic", "prerequisite"),
        ("nw007¶nw013¶Theme: Night Watch", "2021 2026 2010 classic", "lack the keyword: Tinker"),
    ],
)
def test_each_edition_has_its_own_limits(invented_library, text, broken_in, breach):
    for rules in EDITIONS:
        verdict = invented_library.check_list(text.replace("¶", "\n"), 300, rules)
        assert not verdict.doubts
        assert verdict.legal == (rules not in broken_in.split()), rules
        assert all(breach in str(problem) for problem in verdict.problems)


def test_archenemies_cannot_share_a_classic_force(invented_library):
    assert "archenemies" in str(invented_library.check_list("o4030\no4002", 300, "classic").problems[-1])


@pytest.mark.parametrize(
    ("text", "themed_in"),
    [
        ("nw005¶nw007", "2021 2026 2010 classic"),
        ("nw005¶nw007¶nwB001", "2026 2010 classic"),
        ("nw007", "2021 2026"),
    ],
)
def test_each_edition_has_its_own_themes(invented_library, text, themed_in):
    for rules in EDITIONS:
        themes = invented_library.check_list(text.replace("¶", "\n"), 300, rules).themes
        assert themes == ["Night Watch"] * (rules in themed_in.split()), rules


@pytest.mark.parametrize(
    ("terms", "barred"),
    [
        ({}, ""),
        ({"released_from": "2022-03-01"}, "o4002"),
        ({"released_to": "2022-02-28"}, "nw001.1 nwF001"),
        ({"released_from": "2022-01-01", "sets": ("O4",)}, ""),
        ({"sets": ("nw",)}, "o4002"),
        ({"banned": ("NW001",)}, "nw001.1"),
        ({"banned_types": ("feat",)}, "nwF001"),
    ],
)
def test_a_format_bars_sets_and_units_on_the_sideline_too(invented_library, terms, barred):
    verdict = invented_library.check_list(
        "nw001.1 + Ambush\nSideline: o4002", in_format=Format("Club", **terms)
    )
    assert all(f"({each})" in str(why) for each, why in zip(barred.split(), verdict.problems, strict=True))


@pytest.mark.parametrize(
    "terms",
    [{"name": ""}, {"dated": "1/2/2022"}, {"released_from": "2022-01-01", "released_to": "2021-01-01"}],
)
def test_an_unsound_format_is_refused(terms):
    with pytest.raises(InputError):
        check_format(Format(**{"name": "Club"} | terms))
