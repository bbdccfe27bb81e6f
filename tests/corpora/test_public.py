import json
import re
import zipfile

import pytest

from rasa_erc.conversation import Dialogue, Turn
from rasa_erc.corpora.public import CORPORA, read_corpus
from rasa_erc.errors import InputError
from tests.corpora.saving import save_workbook


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")
    return folder


def every_split(name, folder):
    return [read_corpus(name, folder, split) for split in ("train", "validation", "test")]


def test_meld(tmp_path):
    text = "Sr No.,Utterance,Speaker,Emotion,Dialogue_ID,Utterance_ID\n"
    text += '1,"No, it\x92s mine",Ann,anger,0,10\n2,Mine?,Bo,surprise,0,2\n3,NA,Bo,neutral,1,0\n'
    assert read_corpus("meld", write(tmp_path, {"data/MELD/dev_sent_emo.csv": text}), "validation") == [
        Dialogue("validation-0", (Turn("Bo", "Mine?", "surprise"), Turn("Ann", "No, it’s mine", "anger"))),
        Dialogue("validation-1", (Turn("Bo", "NA", "neutral"),)),
    ]


def test_emorynlp_in_both_layouts(tmp_path):
    scenes = [
        {"utterances": [{"speakers": ["Ann", "Bo"], "transcript": '"Hi', "emotion": "Joyful"}]},
        {"utterances": [{"speakers": ["Bo"], "transcript": "Go.", "emotion": "Mad"}]},
    ]
    official = write(tmp_path / "a", {"emotion-detection-tst.json": json.dumps({"episodes": [{"scenes": scenes}]})})
    compm = write(tmp_path / "b", {"EMORY_test.txt": 'Ann\t"Hi\tJoyful\n\nBo\tGo.\tMad\n'})
    expected = [Dialogue("test-0", (Turn("Ann", '"Hi', "joyful"),)), Dialogue("test-1", (Turn("Bo", "Go.", "mad"),))]
    assert read_corpus("emorynlp", official, "test") == read_corpus("emorynlp", compm, "test") == expected


def test_dailydialog_in_both_layouts(tmp_path):
    files = {"test/dialogues_test.txt": "Tea __eou__ Yes __eou__\n", "test/dialogues_emotion_test.txt": "0 4 \n"}
    turns = [{"utterance": "Tea", "emotion": "no emotion"}, {"utterance": "Yes", "emotion": "happiness"}]
    expected = [Dialogue("test-0", (Turn("A", "Tea", "neutral"), Turn("B", "Yes", "joy")))]
    assert read_corpus("dailydialog", write(tmp_path / "original", files), "test") == expected
    with zipfile.ZipFile(tmp_path / "data.zip", "w") as archive:
        dialogues = [{"data_split": "train", "turns": turns[:1]}, {"data_split": "test", "turns": turns}]
        archive.writestr("data/dialogues.json", json.dumps(dialogues))
    assert read_corpus("dailydialog", tmp_path, "test") == expected


def test_iemocap(tmp_path):
    spoken = "X_F000 [001.50-003.00]: Stop it.\nM: mm\nX_M000 [010.00-012.00]: Why?\nX_F001 [013.00-014.00]: Eh.\n"
    judged = (
        "% [START_TIME - END_TIME] TURN_NAME EMOTION [V, A, D]\n\n[10.0000 - 12.0000]\tX_M000\tfru\t[2.0, 3.0, 3.0]\n"
        "C-E1:\tAnger;\t()\n\n[1.5000 - 3.0000]\tX_F000\tang\t[1, 4, 4]\n\n[13.0000 - 14.0000]\tX_F001\txxx\t\n"
    )
    names = [f"Ses0{session}F_impro01" for session in (1, 4, 5)]
    for name in names:
        files = {f"transcriptions/{name}.txt": spoken, f"EmoEvaluation/{name}.txt": judged}
        write(
            tmp_path / f"Session{name[4]}/dialog",
            {path: text.replace("X_", f"{name}_") for path, text in files.items()},
        )
    turns = (Turn("F", "Stop it.", "angry"), Turn("M", "Why?", "frustrated"))
    assert every_split("iemocap", tmp_path) == [[Dialogue(name, turns)] for name in names]


@pytest.mark.parametrize(
    ("name", "file", "row", "text", "emotions"),
    [
        ("goemotions", "dev.tsv", '"A ""fine"" day"\t2,27\tabc\n', 'A "fine" day', ("anger", "neutral")),
        ("kote", "val.tsv", '12\t"참 ""좋은"" 날"\t0,43\n', '참 "좋은" 날', ("불평/불만", "안심/신뢰")),
    ],
)
def test_comments_keep_their_fine_labels(tmp_path, name, file, row, text, emotions):
    [dialogue] = read_corpus(name, write(tmp_path, {file: row}), "validation")
    assert dialogue.turns == (Turn("user", text, emotions=emotions),)


def test_both_aihub_workbooks_in_one_folder(tmp_path, caplog):
    sentences = [[f"문장 {number % 50}", "공포", None, None, None, "공포", 5468] for number in range(100)]
    save_workbook(
        tmp_path / "단발성.xlsx", one=[["Sentence", "Emotion", None, None, None, "Emotion", "count"], *sentences]
    )
    rows = [["S", "왜", "분ㄴ", "junk"], [None, "그냥", "ㅈ중립"], [], [None, 119, None], ["S"], [None, "어", "ㅍ"]]
    save_workbook(
        tmp_path / "연속적.xlsx", one=[[None, None, None, "행복", "중립"], ["dialog #", "발화", "감정"], *rows]
    )

    splits = [[dialogue.turns[0] for dialogue in split] for split in every_split("aihub-sentences", tmp_path)]
    assert sum(map(len, splits)) == 100
    assert sum(len(set(split)) for split in splits) == 50  # no copy crosses a split
    assert len(splits[0]) > 60 and all(splits)
    assert {turn.label for split in splits for turn in split} == {"fear"}

    assert {dialogue.turns for split in every_split("aihub-dialogues", tmp_path) for dialogue in split} == {
        (Turn("A", "왜", "anger"), Turn("B", "그냥", "neutral"), Turn("A", "119")),
        (Turn("A", "어"),),
    }
    assert re.search("no text.*row 7", caplog.text) and re.search("unknown label.*row 8", caplog.text)


@pytest.mark.parametrize("name", CORPORA)
def test_an_empty_folder_says_what_is_missing(tmp_path, name):
    with pytest.raises(InputError, match="found no "):
        read_corpus(name, tmp_path, "train")


@pytest.mark.parametrize(
    ("name", "files", "message"),
    [
        ("kote", {"test.tsv": "1\t가\t0\n2\t나\t44\n"}, "row 2: expected an id"),
        ("meld", {"test_sent_emo.csv": "a,b\n1,2\n"}, "row 2: expected the columns"),
        ("emorynlp", {"emotion-detection-tst.json": "[]"}, "expected EmoryNLP's JSON"),
        ("dailydialog", {"dialogues_test.txt": "a __eou__", "dialogues_emotion_test.txt": "0 0"}, "expected 1 labels"),
        ("melt", {}, "Choose from: meld"),
    ],
)
def test_files_that_are_not_the_corpus(tmp_path, name, files, message):
    with pytest.raises(InputError, match=message):
        read_corpus(name, write(tmp_path, files), "test")
