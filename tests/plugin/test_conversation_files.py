import pytest

from rasa_erc.errors import InputError
from rasa_erc.testing.files import Step, read_tests

START = "conversations:\n  - steps:\n"
GOOD = START + "      - user: 너무 슬퍼요\n        emotion: sadness\n"


def read(tmp_path, content, encoding="utf-8"):
    (tmp_path / "test.yml").write_bytes(content.encode(encoding))
    return read_tests([tmp_path / "test.yml"])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp949"])
def test_a_file_as_people_save_it(tmp_path, encoding):
    (test,) = read(tmp_path, GOOD.replace("\n", "\r\n"), encoding)
    assert (test.name, test.steps) == ("너무 슬퍼요", [(3, Step(user="너무 슬퍼요", emotion="sadness"))])


@pytest.mark.parametrize("text", ["no", "yes", "null", "10:30", "01012345678", "1.50", "2027-01-02", "/greet"])
def test_a_message_stays_as_it_was_typed(tmp_path, text):
    (test,) = read(tmp_path, f"{START}      - user: {text}\n        actions: []\n")
    assert test.steps[0][1] == Step(user=text, actions=[])


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (GOOD + "        user: again\n", "line 5: `user` is given twice"),
        (GOOD + "        action: utter_a\n", "line 3: unknown key `action`. Did you mean `actions`"),
        (GOOD + "        actions:\n", "line 3: `actions` is empty"),
        (GOOD + "        intent: []\n", "line 3: `intent` is empty"),
        (GOOD + "        slots: [a]\n", "line 3: Expected `object`"),
        (GOOD + "      - user: #sad\n", "line 5: `user` is empty"),
        (GOOD + "      - user: listen: no\n", "line 5: .* in quotes"),
        (GOOD + "      - emotion: joy\n", "line 5: .*missing required field `user`"),
        (GOOD + "      - hello\n", "expected keys such as `user:`"),
        (GOOD + "\t- user: hi\n", "line 5: .* Indent with spaces"),
        (START + "      - user: hello\n", "line 2: this conversation expects nothing"),
        ("conversation:\n  - steps: []\n", "Did you mean `conversations`"),
        ("conversations: []\n", "length >= 1"),
        ("- steps: []\n", "expected keys such as .*`conversations:`"),
        ("", "no conversation tests here"),
        ("a: \x7f", "not a YAML file"),
        ("[" * 5000, "not a YAML file"),
        ("#" * (5 * 2**20 + 1), "over the limit of 5 MB"),
    ],
    ids=range(18),
)
def test_a_slip_is_named_with_its_line(tmp_path, content, message):
    with pytest.raises(InputError, match=message):
        read(tmp_path, content)


def test_a_folder_is_searched_and_rasas_own_tests_are_passed_over(tmp_path):
    (tmp_path / "deep").mkdir()
    (tmp_path / "deep" / "a.yaml").write_text(GOOD, encoding="utf-8")
    (tmp_path / "test_stories.yml").write_text("stories:\n  - story: s\n")
    assert [test.path.name for test in read_tests([tmp_path])] == ["a.yaml"]
    with pytest.raises(InputError, match="no such file or folder"):
        read_tests([tmp_path / "missing"])
