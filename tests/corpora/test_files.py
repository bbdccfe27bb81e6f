import json
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rasa_erc.corpora import files, sheets
from rasa_erc.corpora.files import read_dialogues, read_turns
from rasa_erc.errors import InputError
from tests.corpora.saving import read, save_workbook
from tests.corpora.test_json_files import DATA
from tests.corpora.test_kakaotalk import EXPORTS
from tests.corpora.test_tables import MESSY, table

SAMPLES = [json.dumps(DATA), table(MESSY), table(MESSY, "\t"), *EXPORTS.values()]
EDITS = st.lists(
    st.tuples(
        st.integers(0, 6000), st.integers(0, 8), st.binary(max_size=3) | st.sampled_from([b'"', b"\n", b",", b"["])
    ),
    max_size=4,
)
KEYS = st.sampled_from(["id", "turns", "text", "speaker", "label", "emotions", "events", "event", "sender_id"])
VALUES = st.recursive(
    st.none() | st.floats() | st.integers() | st.sampled_from(["user", "", "\ud83d"]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(KEYS, inner, max_size=3),
)


def damage(data, edits):
    for position, length, replacement in edits:
        position %= len(data) + 1
        data = data[:position] + replacement + data[position + length :]
    return data


def assert_read_or_refused(folder, data):
    try:
        dialogues = read(folder, data)
    except InputError as error:
        assert "chat.txt" in str(error)
    else:
        assert dialogues
        assert all(dialogue.id.encode() and dialogue.turns for dialogue in dialogues)
        assert all(turn.speaker and (turn.speaker + turn.text).encode() for item in dialogues for turn in item.turns)


@settings(max_examples=200)
@given(sample=st.sampled_from(SAMPLES), encoding=st.sampled_from(["utf-8", "utf-16", "cp949"]), edits=EDITS)
def test_damaged_text_is_read_or_refused(tmp_path_factory, sample, encoding, edits):
    assert_read_or_refused(tmp_path_factory.getbasetemp(), damage(sample.encode(encoding), edits))


@given(value=VALUES | st.builds(lambda turn: {"turns": [turn]}, VALUES) | st.builds(lambda e: {"events": [e]}, VALUES))
def test_any_json_is_read_or_refused(tmp_path_factory, value):
    assert_read_or_refused(tmp_path_factory.getbasetemp(), json.dumps(value).encode())


@pytest.fixture(scope="module")
def workbook(tmp_path_factory):
    return save_workbook(tmp_path_factory.mktemp("workbook") / "chat.xlsx", chats=MESSY)


@given(edits=EDITS)
def test_damaged_workbooks_are_read_or_refused(workbook, edits):
    assert_read_or_refused(workbook.parent, damage(workbook.read_bytes(), edits))


def test_turns_come_a_dialogue_at_a_time(tmp_path):
    path = tmp_path / "log.csv"
    path.write_text("dialogue,text\na,1\nb,2\na,3\n")
    assert [(name, turn.text) for name, turn in read_turns(path)] == [("a", "1"), ("a", "3"), ("b", "2")]


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "no messages"),
        (b"\xd0\xcf\x11\xe0" + bytes(20), "Save it as .xlsx"),
        (b"PK\x03\x04 cut short", "not a readable xlsx"),
        ("text\nhello".encode("utf-16-le"), "Save it as UTF-8"),
    ],
)
def test_files_of_other_kinds(tmp_path, data, message):
    with pytest.raises(InputError, match=message):
        read(tmp_path, data)


def test_paths_that_are_not_files(tmp_path):
    for path, message in [(tmp_path, "not a file"), (tmp_path / "missing.csv", "No such file")]:
        with pytest.raises(InputError, match=message):
            list(read_dialogues(path))


def test_the_size_limit_counts_a_workbook_unpacked(tmp_path, monkeypatch):
    for module in (files, sheets):
        monkeypatch.setattr(module, "MAX_BYTES", 2**20)
    (tmp_path / "big.csv").write_bytes(b"text\n" * 2**20)
    with zipfile.ZipFile(tmp_path / "big.xlsx", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.write(tmp_path / "big.csv", "sheet.xml")
    for name in ("big.csv", "big.xlsx"):
        with pytest.raises(InputError, match=r"5\.0 MB is over the limit of 1 MB"):
            list(read_dialogues(tmp_path / name))
