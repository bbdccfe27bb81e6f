import io
import json
import os
import sys
import threading
from pathlib import Path

import pytest

from rasa_erc import Recognizer
from rasa_erc.cli.main import main
from rasa_erc.corpora.files import read_dialogues

TURNS = [
    {"speaker": "user", "text": "내일 수술이라 너무 무서워요", "label": "fear"},
    {"speaker": "bot", "text": "몇 시에 하세요?"},
    {"speaker": "user", "text": "아침 9시요"},
]


@pytest.fixture
def dialogues(tmp_path):
    path = tmp_path / "dialogues.jsonl"
    path.write_text("".join(json.dumps({"id": name, "turns": TURNS}) + "\n" for name in "ab"))
    return path


def predict(capsys, *arguments):
    assert main(["predict", *map(str, arguments)]) == 0
    return capsys.readouterr().out


def test_jsonl_is_the_same_file_with_the_readings_of_the_python_interface(capsys, dialogues):
    first, second = map(json.loads, predict(capsys, dialogues, "--format", "jsonl").splitlines())
    assert (first["id"], second["id"]) == ("a", "b")
    assert first["turns"] == second["turns"]
    chat = Recognizer.load().conversation()
    for turn, given in zip(first["turns"], TURNS, strict=True):
        expected = chat.add(given["speaker"], given["text"])
        assert turn.pop("emotion")["scores"] == pytest.approx(expected.scores, abs=1e-4)
        assert turn == given


def test_its_output_can_be_read_again_from_a_pipe(capsys, monkeypatch, dialogues):
    once = predict(capsys, dialogues)
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(once.encode())))
    assert predict(capsys, "-") == once


def test_a_kakaotalk_export_gets_shares_by_speaker_exchange_and_dialogue(capsys, tmp_path):
    lines = [
        "--------------- 2020년 6월 28일 일요일 ---------------",
        "[가] [오후 3:25] 합격했어 너무 행복해!",
        "[나] [오후 3:26] 나는 떨어져서 너무 슬퍼",
        "[나] [오후 3:26] 계속 눈물만 나",
        "[가] [오후 3:27] 내일 몇 시에 볼까?",
    ]
    (tmp_path / "chat.txt").write_text("\r\n".join(lines), encoding="utf-8-sig")
    shares = json.loads(predict(capsys, tmp_path / "chat.txt"))["shares"]
    assert max(shares["speakers"]["나"], key=shares["speakers"]["나"].get) == "sadness"
    assert shares["speakers"]["가"]["joy"] > shares["speakers"]["나"]["joy"]
    assert len(shares["exchanges"]) == 2
    assert sum(shares["dialogue"].values()) == pytest.approx(1, abs=0.01)
    table = predict(capsys, tmp_path / "chat.txt", "--format", "table")
    assert "나: sadness" in table and "everyone: " in table and "exchange: " in table


def test_text_in_a_table_stays_text(capsys):
    table = predict(capsys, "--text", "[red]hi[/red] \x1b[2J", "--format", "table")
    assert "[red]hi[/red]" in table and "\x1b" not in table


def test_lines_on_standard_input_are_one_conversation(capsys, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.StringIO("hello\n\nI am so happy!\n"))
    turns = json.loads(predict(capsys, "--text", "-"))["turns"]
    assert [turn["emotion"]["attended"] for turn in turns] == [[], [1]]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["nowhere.jsonl"], "nowhere.jsonl: No such file"),
        (["--text", "hi", "--model", "nowhere"], "nowhere is not a whole model folder"),
        (["--text", "\udcb0"], "not UTF-8"),
        (["I am sad"], "put --text before it"),
    ],
)
def test_errors_name_their_cause(capsys, arguments, cause):
    assert main(["predict", *arguments]) == 2
    output = capsys.readouterr()
    assert cause in output.err and not output.out


def test_a_named_pipe_is_read_and_named_in_errors(capsys, tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    threading.Thread(target=pipe.write_text, args=["speaker,text\n,hi\n"], daemon=True).start()
    assert main(["predict", str(pipe)]) == 2
    assert capsys.readouterr().err == f"rasa-erc: {pipe}, row 2: the speaker is empty\n"


@pytest.mark.parametrize(
    ("arguments", "data", "message"),
    [
        (["-"], b"text\n" * 2**19, "standard input: 2.0 MB is over the limit of 1 MB"),
        (["--text", "-"], b"\n", "There are no messages on standard input"),
        (["--text", "-"], "힘들다".encode("cp949"), "The text is not UTF-8"),
    ],
    ids=["large", "empty", "cp949"],
)
def test_standard_input_that_is_refused(capsys, monkeypatch, arguments, data, message):
    monkeypatch.setattr("rasa_erc.cli.inputs.MAX_BYTES", 2**20)
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data), "utf-8"))
    assert main(["predict", *arguments]) == 2
    assert capsys.readouterr().err.startswith(f"rasa-erc: {message}")


def test_more_cores_change_no_reading(tmp_path, capsysbinary):
    lines = (Path(__file__).parents[2] / "recipes/dialogues/ko-support.jsonl").read_text("utf-8").splitlines()[:30]
    (tmp_path / "chats.jsonl").write_text("\n".join(lines), "utf-8")
    assert main(["predict", str(tmp_path / "chats.jsonl"), "--threads", "4", "--format", "jsonl"]) == 0
    printed = [
        turn["emotion"] for line in capsysbinary.readouterr().out.splitlines() for turn in json.loads(line)["turns"]
    ]
    model, dialogues = Recognizer.load(), read_dialogues(tmp_path / "chats.jsonl")
    assert printed == [reading.to_dict() for dialogue in dialogues for reading in model.read(dialogue.turns)]
