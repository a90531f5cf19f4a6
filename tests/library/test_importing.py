import json
import zipfile

import pytest

from clixhall.language import InputError
from clixhall.library import editing, rows
from clixhall.library.importing import import_paths
from clixhall.library.library import Library
from clixhall.library.set_list import read_sets
from clixhall.library.unit_format import read_unit
from tests.fixtures.libraries import UNITS, grid, unit, write

REPOSITORIES = {
    "hcunits-main/db/nw/nw.json": [unit(), unit("002", "Wren")],
    "hcunits-main/db/nw/patch.json": [unit(name="Patched")],
    "hcunits-main/db/nw/nw.xml": "<units/>",
    "hcunits-main/web/manifest.json": {"icons": []},
    "site-main/maps/nw/marsh.json": grid(set="Night Watch Rising", date="March 2022"),
    "site-main/maps/table_of_contents.json": {"maps": []},
    "site-main/maps/template_8x8.json": grid(name=""),
    "__MACOSX/site-main/maps/nw/._marsh.json": "\x00\x05",
}


def zipped(path, files):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, value in files.items():
            archive.writestr(name, value if isinstance(value, str) else json.dumps(value))
    return path


def test_importing_again_changes_nothing(database, invented_data):
    library = Library(database)
    first = import_paths(database, [invented_data])
    catalogue = library.catalogue
    again = import_paths(database, [invented_data, invented_data])
    assert (first.units, first.characters, first.maps, first.skipped) == (len(UNITS), 14, 3, [])
    assert (again.units, again.changed, again.skipped) == (len(UNITS), 0, [])
    assert library.catalogue is catalogue


def test_a_changed_unit_reaches_a_library_that_is_open(database, tmp_path):
    library = Library(database)
    for name in ("Moth", "Great Moth"):
        import_paths(database, [write(tmp_path / "nw.json", [unit(name=name)])])
        assert library.card("NW001").name == name


@pytest.mark.parametrize("form", ["folder", "zip"])
def test_the_source_repositories_are_read(database, tmp_path, form):
    if form == "zip":
        path = zipped(tmp_path / "both.zip", REPOSITORIES)
    else:
        path = tmp_path / "both"
        for name, value in REPOSITORIES.items():
            write(path / name, value)
    report, library = import_paths(database, [path]), Library(database)
    assert (report.units, report.maps, report.skipped) == (2, 1, [])
    assert (library.card("nw001").name, library.map("Salt Marsh").id) == ("Moth", "nw/marsh")
    assert library.catalogue.set_of("nw") == ("nw", "Night Watch Rising", "2022-03-01")


def test_a_bad_file_or_record_costs_only_itself(database, tmp_path):
    write(tmp_path / "d/units/broken.json", "[{")
    write(
        tmp_path / "d/units/nw.json",
        [unit(), unit(name="Twin"), 7, unit("003", ""), unit(set_id="hall"), unit("004")],
    )
    write(tmp_path / "d/maps/nw/short.json", grid() | {"height": 9})
    report = import_paths(database, [tmp_path / "d"])
    assert (report.units, Library(database).card("nw001").name) == (2, "Moth")
    named = [
        "short.json",
        "broken.json",
        "nw.json, nw001",
        "nw.json, #3",
        "nw.json, nw003",
        "nw.json, hall001",
    ]
    assert all(name in str(message) for name, message in zip(named, report.skipped, strict=True))


def test_an_interrupted_import_leaves_the_library_as_it_was(database, invented_data, monkeypatch):
    def interrupt(_):
        raise KeyboardInterrupt

    monkeypatch.setattr(rows, "announce_change", interrupt)  # the last step, after every row is written
    with pytest.raises(KeyboardInterrupt):
        import_paths(database, [invented_data])
    assert not list(Library(database).imported_cards())


@pytest.mark.parametrize("name", ["../nw.json", "/tmp/nw.json", "a\\..\\..\\nw.json", "C:\\nw.json"])
def test_a_zip_that_names_a_path_outside_itself_is_refused(database, tmp_path, name):
    with pytest.raises(InputError, match="outside itself"):
        import_paths(database, [zipped(tmp_path / "a.zip", {"ok.json": [unit()], name: [unit("002")]})])


def test_a_zip_with_too_many_files_is_refused_whatever_count_it_states(database, tmp_path, monkeypatch):
    monkeypatch.setattr("clixhall.library.sources.MAX_FILES", 2)
    data = zipped(tmp_path / "a.zip", {f"{n}.json": [unit()] for n in range(3)}).read_bytes()
    (tmp_path / "a.zip").write_bytes(data[:-14] + bytes(4) + data[-10:])
    with pytest.raises(InputError, match="more than 2 files"):
        import_paths(database, [tmp_path / "a.zip"])


def test_a_zip_that_expands_too_far_is_refused(database, tmp_path):
    with pytest.raises(InputError, match="would expand to 24 MB"):
        import_paths(database, [zipped(tmp_path / "a.zip", {f"{n}.json": " " * 8_000_000 for n in range(3)})])


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.zip", "PK", "damaged"),
        ("a.json", "", "empty"),
        ("a.json", "{}", "neither"),
        ("patch.json", "[]", "holds no"),
    ],
)
def test_an_import_that_gives_nothing_says_why(database, tmp_path, name, content, cause):
    with pytest.raises(InputError, match=cause):
        import_paths(database, [write(tmp_path / name, content)])


def test_errata_and_typed_units_outlast_an_import(database, tmp_path):
    library, file = Library(database), tmp_path / "nw.json"
    import_paths(database, [write(file, [unit()])])
    editing.save_unit(library, read_unit(unit(name="Corrected"))[0])
    editing.save_unit(library, read_unit(unit("002", "Typed"))[0])
    import_paths(database, [write(file, [unit(name="Newer"), unit("002", "Official")])])
    assert [card.name for card in library.imported_cards()] == ["Corrected", "Typed"]
    for unit_id in ("nw001", "nw002"):
        editing.remove_unit(library, unit_id)
    assert [card.name for card in library.imported_cards()] == ["Newer", "Official"]


def test_the_list_of_sets_may_come_from_a_spreadsheet():
    sets, warnings = read_sets(
        "My sets\n\nSet ID;Name;Release date\nnw;Night, Late;2022/3/1\no4;Old;01/02/2010\n;;", "f"
    )
    assert sets == [("nw", "Night, Late", "2022-03-01"), ("o4", "Old", "")]
    assert "01/02/2010" in str(*warnings)
    sets, _ = read_sets("set_id,name,release_date\na,A,01/02/2010\nb,B,06/15/2010", "f")
    assert [each.released for each in sets] == ["2010-01-02", "2010-06-15"]
