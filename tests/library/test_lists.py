"""Team lists. In these tables, ¶ stands for a line break."""

from dataclasses import replace
from pathlib import Path

import pytest

from clixhall.language import InputError
from clixhall.library import editing
from clixhall.library.drafts import Pick, TeamDraft
from clixhall.library.importing import import_paths
from clixhall.library.library import Library
from tests.fixtures.libraries import trait, unit

TANGLE = "".join(f"{'nw heron o4 pip (1) ' * 10}{n}\n" for n in range(40))
STYLES = {
    "id first": ("NW005 Heron 75¶NW006 Émile Lantern 75¶NW007 Pip 25¶175", "nw005:75 nw006:75 nw007:25"),
    "copied builder": ("66¶O4019 Heron¶40¶NW006 Émile Lantern¶106", "o4019:66 nw006:40"),
    "forum": ("NW Night Nurse 45p (my taxi)¶NW Heron 50pts¶Total: 95pts", "nw009:45 nw005:50"),
    "prose": ("300 points. Heron (@50pts), Tinker, 2x Pip", "nw005:50 nw013:60 nw007:25 nw007:25"),
    "blog": ("Moth [Night Watch Rising 001] 50 + Brass Key 10 = 60", "nw001+nws001:60"),
    "build sheet": ("Main force:¶nw 9 night nurse - 20¶Sideline:¶nw005 Heron¶Map: The Keep", "nw009:20"),
    "spreadsheet": ("Set,No,Name,Points¶NW,006,Émile Lantern,40¶O4,19,Heron,66", "nw006:40 o4019:66"),
}
WAYS = {
    "clean": lambda text: text,
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "Windows-1252": lambda text: text.replace(" - ", " – ").encode("cp1252"),
    "tabs": lambda text: text.replace(",", "\t"),
    "a tab for a space": lambda text: text.replace(" ", "\t", 1),
    "tabs for spaces": lambda text: text.replace(" ", "\t"),
    "semicolons": lambda text: text.replace(",", ";"),
    "upper case": str.upper,
    "lower case": str.lower,
    "bullets": lambda text: "• " + text.replace("\n", "\n• "),
    "dashes": lambda text: "- " + text.replace("\n", "\n- "),
    "blank lines": lambda text: "\n" + text.replace("\n", "\n \n"),
    "title": lambda text: "Zoë’s “Owls” go north\n" + text,
    "title with points": lambda text: "Saturday team (300 points)\n\n" + text,
    "hard spaces": lambda text: text.replace(" ", "\xa0"),
}


def team(verdict):
    entries = verdict.force.entries
    return " ".join(
        f"{'+'.join(card.id for card in (each.card, *each.assigned))}:{each.points}" for each in entries
    )


def check(library, text):
    return library.check_list(text.replace("¶", "\n"))


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("style", STYLES)
def test_every_style_in_every_way(invented_library, style, way):
    text, expected = STYLES[style]
    verdict = invented_library.check_list(WAYS[way](text.replace("¶", "\n")))
    assert (team(verdict), verdict.doubts, verdict.problems) == (expected, [], [])


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("nw005", "nw005:75"),
        (
            "Heron (NW 005) - 50 pts¶Heron #019¶25 - Pip (nw007)¶NW-6 [40]",
            "nw005:50 o4019:66 nw007:25 nw006:40",
        ),
        ("Pip x2¶2 Pip¶two Pip¶Pip (×2) 50", " ".join(["nw007:25"] * 8)),
        ("1 Pip¶2 Tinker¶3 Mayor", "nw007:25 nw013:60 nw022:80"),
        ("Red X 60¶Old Guard", "nw020a:60 o4002:30"),
        ("Agent 13 35", "nw020b:35"),
        ("Salt and Pepper, Twins, Pip", "nw021:90 nw007:25"),
        ("nw005;Heron;50¶nw007\tPip\t25\tfast¶Total\t\t75", "nw005:50 nw007:25"),
        ("nw005 Heron 50 / nw007 Pip 25 / 75", "nw005:50 nw007:25"),
        ("nw005 Heron nw007 Pip", "nw005:75 nw007:25"),
        ("My team is Heron at 50 points and Pip.", "nw005:50 nw007:25"),
        ("nw001 Moth with Brass Key¶Pip¶+ Brass Key 10", "nw001+nws001:60 nw007+nws001:35"),
        ("Pip + Tinker", "nw007:25 nw013:60"),
        ("NW Heron + Brass Key 60", "nw005+nws001:60"),
        ("Night Nurse 60¶Night Nurse 20 + A Knack 15", "nw009:60 nw009:35"),
        ("300¶NW Heron¶50¶Night Nurse¶20", "nw005:50 nw009:20"),
        ("nw005 Herron 50", "nw005:50"),
        ("Qty,Name,Cost,Notes¶2,Pip,25.0,fast¶,Total,50,", "nw007:25 nw007:25"),
    ],
)
def test_other_ways_to_write_a_unit(invented_library, text, expected):
    verdict = check(invented_library, text)
    assert (team(verdict), verdict.doubts, verdict.problems) == (expected, [], [])


@pytest.mark.parametrize(
    ("line", "choices"),
    [
        ("Heron", "nw005 o4019"),
        ("NW Moth 50", "nw001 nw001.1"),
        ("NW 20", "nw020a nw020b"),
        ("nw005 Heron 55", "nw005"),
        ("NW,005,Heron,55", "nw005"),
        ("nw005 Tinker", "nw005 nw013"),
        ("Pip [Night Watch Rising 013]", "nw007 nw013"),
        ("Pip [Unheard Of 007] 25", "nw007"),
        ("Dark Tinker 60", "nw013"),
        ("Tinkr", "nw013"),
        ("V Old Guard x3", "o4002"),
        ("XYZ001 Nemo 50", ""),
        ("Force Field 50", ""),
    ],
)
def test_a_doubtful_line_is_never_guessed(invented_library, line, choices):
    reading = invented_library.read_list(f"{line}\nnw022 Mayor 80")
    doubtful, _ = reading.slots
    assert [pick.unit for pick in reading.draft.entries] == ["nw022"]
    assert "Line 1" in str(doubtful.doubt)
    assert sorted({each.card.id for each in doubtful.choices}) == choices.split()
    assert not invented_library.check_list(reading).legal


def test_missing_units_of_an_old_list_are_named(invented_library):
    doubts = list(map(str, check(invented_library, "Hawkmoth V + Shield Bash¶R Goon x3").doubts))
    assert all(name in doubt for name, doubt in zip(("Hawkmoth", "Shield Bash", "Goon"), doubts, strict=True))


def test_remarks_are_kept_as_notes(invented_library):
    verdict = check(
        invented_library, "Pip 25 (carries 2)¶nw013 Tinker 60 - builds, hides, runs¶nw022 // last"
    )
    assert [entry.note for entry in verdict.force.entries] == ["carries 2", "builds, hides, runs", "last"]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("nw005", "takes its highest, 75"),
        ("Owls¶nw007 25", "“Owls” is read as a title"),
        ("nw007 25¶Map: Salt Marsh", "nw/salt_marsh, and not o4/salt_marsh"),
        ("nw007 25¶Map: Atlantis", "no map “Atlantis”"),
        ("400 points. Pip 25, Tinker 60", "checked at 300 points"),
        ("nw009 20", "several lines"),
    ],
)
def test_what_is_assumed_is_said(invented_library, text, said):
    verdict = check(invented_library, text)
    assert verdict.legal
    assert any(said in str(remark) for remark in verdict.remarks)


@pytest.mark.parametrize("text", ["Pip 25¶Tinker 60¶90", "Pip¶Total: 90/300", "Pip 25 + Brass Key 10 = 90"])
def test_a_stated_total_is_checked(invented_library, text):
    assert "a total of 90" in str(*check(invented_library, text).problems)


def test_an_export_imports_unchanged(invented_library):
    entries = (
        Pick("nw021", assigned=("nws001", "nwF001"), note="a, b + c (50) // d"),
        Pick("nw009", line=2, paid_texts=(0,)),
        *[Pick("nw001.1")] * 2,
        Pick("nws002"),
    )
    draft = TeamDraft("Pip, Tinker", entries, (Pick("nw005", 1),), ("light", "water"), ("o4/salt_marsh",))
    draft = replace(draft, theme="Night Watch", rules="2026", points=400, format="golden", note="One\nTwo")
    reading = invented_library.read_list(invented_library.list_text(draft))
    assert (reading.draft, reading.problems, reading.doubts) == (draft, [], [])


@pytest.mark.parametrize(
    "text",
    ["Pip\n" * 250_000, "Pip\n" * 1000, "999x Pip", "lorem ipsum 12\n" * 100, "x" * 3000, TANGLE],
    ids=range(6),
)
def test_what_cannot_be_a_team_is_refused(invented_library, text):
    with pytest.raises(InputError, match="The list"):
        invented_library.check_list(text)


def test_equipment_that_a_card_makes_free_may_be_counted_or_not(database, invented_data):
    import_paths(database, [invented_data])
    library, text = Library(database), "Locksmith starts the game with the Brass Key equipped."
    editing.save_unit(
        library, editing.card_from_draft(unit("030", "Locksmith", special_powers=[trait(text)]))[0]
    )
    for line in (
        "Locksmith 50 + Brass Key 0 = 50",
        "Locksmith + Brass Key 10¶60",
        "Locksmith + Brass Key 10¶50",
    ):
        verdict = check(library, line)
        assert (verdict.legal, verdict.points) == (True, 50)


def test_the_example_in_the_docs_is_legal():
    page = (Path(__file__).parents[2] / "docs" / "teams.md").read_text(encoding="utf-8")
    verdict = Library().check_list(page.split("```text\n")[1].split("```")[0])
    assert (verdict.legal, len(verdict.force.entries), len(verdict.force.maps)) == (True, 3, 1)


def test_an_unknown_feat_is_one_doubt_when_every_space_is_a_tab(invented_library):
    (doubt,) = check(invented_library, "Tinker\t+\tPip\tSqueak").doubts
    assert "no unit fits “Pip Squeak”" in str(doubt)
