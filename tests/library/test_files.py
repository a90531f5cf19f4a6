import pytest

from clixhall.language import InputError
from clixhall.library.files import parse_json, parse_yaml, read_bytes, to_text

TEXT = "Émile’s “team”\n– 50\n"


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_text_reads_the_same_however_it_was_saved(encoding, newline):
    assert to_text(TEXT.replace("\n", newline).encode(encoding), "f") == TEXT


def test_a_code_block_reads_as_what_it_holds():
    assert to_text(f"```yaml\r\n{TEXT}```\r\n", "f") == "\n" + TEXT


def test_a_file_edited_in_two_encodings_keeps_both():
    assert to_text("é\n".encode() + "é".encode("cp1252"), "f") == "é\né"


@pytest.mark.parametrize(
    ("data", "cause"),
    [(b" \n", "empty"), (b"\x89PNG\r\n\x1a\n\x00\x01", "not a text file"), (b"x" * 5000, "too large")],
)
def test_what_is_not_text_is_refused_by_name(data, cause):
    with pytest.raises(InputError, match=f"list.txt is {cause}"):
        to_text(data, "list.txt", limit=2000)


def test_a_missing_file_and_a_folder_are_told_apart(tmp_path):
    with pytest.raises(InputError, match="does not exist"):
        read_bytes(tmp_path / "none")
    with pytest.raises(InputError, match="is a folder"):
        read_bytes(tmp_path)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"a": 1,\n"b"}', "line 2"),
        ("[" * 150 + "]" * 150, "nested"),
        ("[" * 100_000, "nested"),
        ("1" * 5000, "too long"),
        ("[" + "0," * 2_000_001 + "0]", "values"),
    ],
    ids=range(5),
)
def test_bad_json_is_explained(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_json(text, "f")


def test_json_holds_only_text_that_can_be_stored():
    assert parse_json(r'{"a": ["\ud800\u0000", "\ud83d\ude00"]}', "f") == {"a": ["\ufffd\ufffd", "😀"]}


def test_yaml_may_use_aliases_and_tabs():
    assert parse_yaml("a: &x [1]\nb:\n\tc: *x\n", "f") == {"a": [1], "b": {"c": [1]}}


BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 40))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (BOMB, "values"),
        ("&a [*a]", "nested"),
        ("[" * 150 + "]" * 150, "nest"),
        ("a: [1\nb: 2", "line 2"),
        ("a: 2021-13-45", "not valid YAML"),
        ("a: !!python/name:os.getcwd", "not valid YAML"),
    ],
    ids=range(6),
)
def test_bad_yaml_is_explained(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_yaml(text, "f")
