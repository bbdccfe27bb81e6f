import pytest
from hypothesis import given
from hypothesis import strategies as st

from rasa_erc.errors import InputError
from rasa_erc.text import files as text_files
from rasa_erc.text.files import read_lines


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    return tmp_path_factory.mktemp("text") / "chat.txt"


@given(
    lines=st.lists(st.text("aé’¯ツ힘갊ㅋ😊 ,", max_size=20), max_size=8),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
    ending=st.sampled_from(["\n", "\r\n", "\r"]),
)
def test_unicode_is_never_taken_for_anything_else(path, lines, encoding, ending):
    path.write_bytes("".join(line + ending for line in ["text", *lines]).encode(encoding))
    assert list(read_lines(path)) == [f"{line}\n" for line in ["text", *lines]]


@pytest.mark.parametrize(("encoding", "start"), [("utf-8", 0), ("utf-16", 0), ("cp949", 0), ("cp949", 300)])
def test_the_sample_may_end_anywhere(path, monkeypatch, encoding, start):
    lines = ["hello\n"] * start + ["오늘은 너무 힘들어요" + "😊" * (encoding != "cp949") + "\n"] * 30
    path.write_bytes("".join(lines).encode(encoding))
    for size in range(256, 296, 2):
        monkeypatch.setattr(text_files, "_SAMPLE_BYTES", size)
        assert list(read_lines(path)) == lines


@given(data=st.binary(max_size=40), mark=st.sampled_from([b"", b"\xff\xfe", b"\xfe\xff", b"\xef\xbb\xbf"]))
def test_any_bytes_are_read_or_refused(path, data, mark):
    path.write_bytes(mark + data)
    try:
        assert b"\0" not in "".join(read_lines(path)).encode()
    except InputError as error:
        assert "chat.txt" in str(error) and "Save it as UTF-8" in str(error)


@given(st.lists(st.sampled_from(["I’m lost\n", "he’s late\n", "don’t go\n", "we’ve been, they’re not\n"]), min_size=1))
def test_curly_apostrophes_from_excel_are_not_korean(path, lines):
    path.write_bytes("".join(lines).encode("cp1252"))
    assert list(read_lines(path)) == lines
