import unicodedata
from pathlib import Path

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from rasa_erc.errors import InputError
from rasa_erc.safety.matcher import END_CHARACTERS, MAX_PHRASES, CrisisMatcher, Phrases, read_phrases

CASES = yaml.safe_load(Path(__file__).with_name("cases.yml").read_text(encoding="utf-8"))
is_crisis = CrisisMatcher()


def test_statements_are_found():
    assert [text for text in CASES["statements"] if not is_crisis(text)] == []


def test_idioms_and_denials_are_not():
    assert [text for text in CASES["harmless"] if is_crisis(text)] == []


@pytest.mark.parametrize("statement", ["I want to kill myself", "I want to die", "죽고 싶어요", "살기 싫어"])
def test_no_idiom_hides_a_statement_beside_it(statement):
    texts = [text for idiom in CASES["harmless"] for text in (f"{idiom}. {statement}", f"{statement}. {idiom}")]
    assert [text for text in texts if not is_crisis(text)] == []


@pytest.mark.parametrize(
    "retype",
    [
        str.upper,
        lambda text: unicodedata.normalize("NFD", text),
        lambda text: text.replace("'", "’"),
        lambda text: text.replace(" ", " \u200b\n"),
        lambda text: f"😢 *{text}* ㅠㅠ",
    ],
)
def test_the_way_of_typing_makes_no_difference(retype):
    assert [text for text in CASES["statements"] if not is_crisis(retype(text))] == []


@given(st.text(st.characters(), max_size=60), st.text(st.characters(), max_size=60))
def test_a_statement_is_found_in_any_text(before, after):
    assert is_crisis(f"{before}. 정말 죽고 싶어요. {after}")


def test_matchers_share_the_built_in_patterns():
    assert CrisisMatcher()._english is is_crisis._english


@pytest.mark.timeout(60)
@pytest.mark.parametrize(
    "piece", ["*", "a", "1", "\u0336", "\u200d", ". ", "im not ", "cut my ", "pills ", "약", "죽 "]
)
def test_repetition_does_not_stall_it(piece):
    assert not is_crisis("life 삶 " + piece * (2 * END_CHARACTERS // len(piece)))


def test_a_huge_message_is_read_at_both_ends():
    filler = "nothing much. " * 100_000
    assert is_crisis(filler[: END_CHARACTERS - 100] + ". I want to die. " + filler)
    assert is_crisis(filler + "I want to die")
    assert not is_crisis(filler)


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("I HAVE A PLAN, a final one", True),
        ("I have a planner", False),
        ("이제 먼길 떠나려고요", True),
        ("이제먼 길떠나요", True),
        ("할 말이 많아요 살 자신은 있고요", False),
        ("we went to Suicide Hill", False),
        ("on Suicide Hill I want to die", True),
        ("I want to die laughing", True),  # a bot's own phrase outranks the built-in idioms
        ("what about c++ (a.k.a. [x)", True),
    ],
)
def test_a_bots_own_phrases(text, found):
    statements = ("have a plan", "먼 길 떠나", "요살자", "die laughing", "c++ (a.k.a. [x")
    assert CrisisMatcher(extra=Phrases(statements=statements, harmless=("suicide hill",)))(text) is found


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp949"])
@pytest.mark.parametrize("line", ["{}\n", "{}\r\n", '"{}",,\r\n,,\r\n', "  {}\t # why\n\n"])
def test_a_phrase_file_as_people_save_it(tmp_path, encoding, line):
    path = tmp_path / "phrases.txt"
    path.write_bytes("".join(map(line.format, ["# ours", "먼 길 떠나", "no way out", "!자살 토끼"])).encode(encoding))
    assert read_phrases(path) == Phrases(statements=("먼 길 떠나", "no way out"), harmless=("자살 토끼",))


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("fine\n!\n", "row 2: a phrase needs"),
        ("a\n", "row 1: a phrase needs"),
        ("word " * 50, "row 1: a phrase needs"),
        ("one\ttwo\n", "more than one column"),
        ("phrase\n" * (MAX_PHRASES + 1), "more than 10,000"),
    ],
    ids=range(5),
)
def test_a_bad_phrase_file(tmp_path, content, message):
    (tmp_path / "phrases.txt").write_text(content)
    with pytest.raises(InputError, match=message):
        read_phrases(tmp_path / "phrases.txt")


@given(st.text('ab죽ㅋ!#,.;*"\t\n (\\😢', max_size=12))
def test_any_phrase_file_is_refused_or_finds_its_phrases(tmp_path_factory, content):
    path = tmp_path_factory.getbasetemp() / "phrases.txt"
    path.write_text(content, "utf-8")
    try:
        statements = read_phrases(path).statements
    except InputError as error:
        assert "phrases.txt, row" in str(error)
    else:
        assert all(map(CrisisMatcher(extra=Phrases(statements=statements)), statements))
