"""`rasa-erc history`. Its `import` is in test_recording.py, beside the bots that it needs."""

import csv
import json
import time
from datetime import timedelta

import pytest

from rasa_erc import Recognizer, Turn
from rasa_erc.cli.main import main
from rasa_erc.corpora.files import read_dialogues
from rasa_erc.history import History
from tests.histories import MARCH_1, session, texts


@pytest.fixture(autouse=True)
def seoul():
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TZ", "KST-9")
        time.tzset()
        yield
    time.tzset()


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(*arguments, code=0):
        assert main(["history", *arguments]) == code
        output = capsys.readouterr()
        return output.err if code else output.out

    return run


@pytest.fixture
def visits(history):
    history.add(session("01012345678", ("너무 무서워요", "fear", 0.8, "high"), "듣고 있어요", ("네", "joy", 0.4)))
    history.add(session("tom", "hello", "hi", start=MARCH_1 + timedelta(hours=7)))  # 2 March in Seoul
    return history


def read_table(path):
    with path.open(encoding="utf-8-sig", newline="") as stream:
        return list(csv.DictReader(stream))


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ([], ["tom", "01012345678"]),
        (["--emotion", "공포"], ["01012345678"]),
        (["--distress", "elevated"], ["01012345678"]),
        (["--since", "2025-03-02"], ["tom"]),
        (["--until", "2025-03-01"], ["01012345678"]),
        (["--until", "2025-03-01T23:00Z"], ["tom", "01012345678"]),
    ],
)
def test_list(visits, run, options, expected):
    assert [line.split()[-1] for line in run("list", *options, "--format", "table").splitlines()[1:]] == expected
    assert [json.loads(line)["conversation"] for line in run("list", *options).splitlines()] == expected


def test_a_pipe_gets_data_alone(visits, run):
    assert run("list", "--since", "0d") == ""
    assert json.loads(run("list", "--limit", "1"))["emotions"] == {"neutral": 1}
    assert run("show", "tom") == run("export", "--conversation", "tom")


def test_an_export_never_replaces_the_history(run, tmp_path):
    History.open(create=True).add(session("a", "hello"))
    assert "the history itself" in run("export", "--out", "history.db", "--force", code=2)
    assert texts(History.open()) == ["hello"]


def test_mistakes_are_named(visits, run):
    assert "fear, joy, neutral" in run("list", "--emotion", "feer", code=2)
    assert "low, elevated, high" in run("list", "--distress", "severe", code=2)
    assert "later than" in run("list", "--since", "1d", "--until", "2d", code=2)
    assert "no conversation 'nobody'" in run("show", "nobody", code=2)
    assert "future" in run("prune", "--before", "2999-01-01", code=2)
    assert "no history" in run("list", "--database", "other.db", code=2)
    assert "Nothing was stored for 'Tom'" in run("forget", "Tom")
    assert len(texts(visits)) == 5


def test_show_keeps_a_message_from_the_terminals_controls(run):
    History.open(create=True).add(session("a", ("무서워요 \x1b[2J[red]\n18:00:02 bot fake", "fear", 0.8, "high")))
    assert run("show", "a", "--format", "table").splitlines()[:3] == [
        "Session of 2025-03-01 18:00 KST, with test",
        "18:00:01  user  fear 80%, distress high  무서워요 \\x1b[2J[red]\\n18:00:02 bot fake",
        "",
    ]


def test_prune_and_forget(visits, run):
    assert "Erased 3 turns" in run("prune", "--before", "2025-03-02")
    output = run("forget", "tom")
    assert "Erased 2 turns" in output and "tracker store" in output and texts(visits) == []


@pytest.mark.parametrize("name", ["all.jsonl", "all.csv"])
def test_an_export_is_a_private_dialogue_file_with_no_labels(visits, run, tmp_path, name):
    run("export", "--out", name)
    korean, english = read_dialogues(tmp_path / name)
    assert korean.turns == (Turn("user", "너무 무서워요"), Turn("bot", "듣고 있어요"), Turn("user", "네"))
    assert english.id.startswith("tom") and (tmp_path / name).stat().st_mode & 0o777 == 0o600
    assert "exists already" in run("export", "--out", name, code=2)
    assert "No stored turn" in run("export", "--out", name, "--force", "--since", "0d", code=2)
    assert len(list(read_dialogues(tmp_path / name))) == 2


def test_json_lines_hold_the_whole_reading(visits, run):
    dialogue = json.loads(run("export", "--distress", "high"))
    assert [turn["emotion"] for turn in dialogue["turns"]] == [
        turn.reading.to_dict() for turn in visits.conversation("01012345678")
    ]


FORMULAS = ["=1+1", "+82 10", "-_-", "@SUM(A1)", " =cmd|x", "\t=1", "＝1"]


def test_excel_reads_korean_and_runs_nothing(run, tmp_path):
    History.open(create=True).add(session("=HYPERLINK(1)", *FORMULAS, '안녕, "너"\n둘째 줄'))
    run("export", "--out", "all.csv")
    assert (tmp_path / "all.csv").read_bytes().startswith(b"\xef\xbb\xbf")
    rows = read_table(tmp_path / "all.csv")
    assert [row["text"] for row in rows] == [*(f"'{text}" for text in FORMULAS), '안녕, "너"\n둘째 줄']
    assert rows[0]["dialogue"].startswith("'=")


def test_the_least_certain_turns_come_back_corrected(history, run, tmp_path):
    said = [f"turn {number}" for number in range(1, 31)]
    for index, confidence in {2: 0.4, 4: 0.41, 9: 0.1, 20: 0.42, 28: 0.5}.items():  # 9 is the bot's
        said[index] = (said[index], "joy", confidence)
    history.add(session("mina", *said))
    run("export", "--least-certain", "3", "--out", "review.csv")
    rows = read_table(tmp_path / "review.csv")
    assert [row["text"] for row in rows if row["check"]] == ["turn 3", "turn 5", "turn 21"]
    with (tmp_path / "review.csv").open("w", encoding="utf-16", newline="") as stream:  # Excel's "Unicode Text"
        table = csv.DictWriter(stream, list(rows[0]), delimiter="\t")
        table.writeheader()
        table.writerows(row | {"label": "Fear" if row["check"] else ""} for row in rows)
    first, second = read_dialogues(tmp_path / "review.csv")
    assert [turn.label for turn in first.turns] == [None, None, "fear", None, "fear"]
    assert [turn.text for turn in second.turns] == [f"turn {number}" for number in range(15, 22)]


def test_text_that_looks_like_a_formula_comes_back_as_it_was_said(history, run, tmp_path):
    said = ["-_-", "=1+1", "'quoted'", "@you"]
    history.add(session("mina", *said))
    run("export", "--out", "all.csv")
    assert [turn.text for turn in next(read_dialogues(tmp_path / "all.csv")).turns] == said


def test_relabel_adds_a_second_opinion_and_resumes(visits, run):
    from rasa_erc.inference.manifest import BUNDLED

    live = list(visits.turns())
    assert "Read 2 turns" in run("relabel", "--model", str(BUNDLED), "--conversation", "tom")
    assert "Read 3 turns" in run("relabel", "--model", str(BUNDLED))
    assert "Nothing to read" in run("relabel", "--model", str(BUNDLED))
    assert [turn.reading for turn in visits.turns()] == [turn.reading for turn in live]
    expected = Recognizer.load().read([Turn("user", "hello"), Turn("bot", "hi")])
    assert [turn.second_reading for turn in visits.conversation("tom")] == list(expected)
    assert "second opinion" in run("show", "tom", "--format", "table")
