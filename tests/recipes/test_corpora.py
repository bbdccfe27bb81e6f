import json

import pytest

from rasa_erc import Dialogue, Turn
from rasa_erc.corpora.files import read_dialogues
from rasa_erc.errors import InputError
from recipes import labelled, prepare
from recipes.corpora import READERS


def read(name, folder, files):
    for path, text in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text(text, encoding="utf-8")
    return list(READERS[name](folder))


def test_xed_is_unlabelled_and_spaced_as_people_type(tmp_path):
    lines = ["Well , it's $ 5 ! - Scot - free ?", "... I'm goin ' ...  ... home .", "Hi , [PERSON] .", ", ..."]
    files = {"en-annotated.tsv": "".join(f"{line}\t1, 4\n" for line in lines), "neu_en.txt": "9\tYes. - No 'til 5.\n"}
    texts = ["Well, it's $5! Scot-free?", "I'm goin'... home.", "Yes. No 'til 5."]
    assert [dialogue.turns for dialogue in read("xed", tmp_path, files)] == [(Turn("user", text),) for text in texts]


def test_brighter_leaves_faint_emotions_unjudged(tmp_path):
    text = "id,text,anger,fear,joy,sadness,surprise\na,Help,1,3,0,0,0\nb,Tea,0,0,0,0,0\n"
    assert read("brighter", tmp_path, {"data/track_b/train/eng.csv": text}) == [
        Dialogue("a", (Turn("user", "Help", emotions=("fear",), unknown=("anger",)),)),
        Dialogue("b", (Turn("user", "Tea", "neutral"),)),
    ]


def test_the_translation_of_goemotions_keeps_its_quotes(tmp_path):
    (dialogue,) = read("goemotions-ko", tmp_path, {"train.tsv": '" "좋은" 날\t17\n'})
    assert dialogue.turns == (Turn("user", '" "좋은" 날', emotions=("joy",)),)


def test_star_keeps_only_speech(tmp_path):
    events = [("UserGuide", "instruct", "Say hi"), ("User", "utter", "Hi"), ("Wizard", "request_suggestions", "hel")]
    events += [("Wizard", "pick_suggestion", "Hello")]
    chat = {"DialogueID": 7, "Events": [dict(zip(("Agent", "Action", "Text"), each, strict=True)) for each in events]}
    assert read("star", tmp_path, {"dialogues/7.json": json.dumps(chat)}) == [
        Dialogue("7", (Turn("user", "Hi"), Turn("bot", "Hello")))
    ]


@pytest.mark.parametrize("name", READERS)
def test_an_empty_folder_says_what_is_missing(tmp_path, name):
    with pytest.raises(InputError, match="found no "):
        read(name, tmp_path, {})


def test_labels_find_their_turn_by_all_that_was_said_before_it(tmp_path, monkeypatch):
    asked = [Dialogue(text, (Turn("bot", text), Turn("user", "yes"))) for text in ("Are you unsafe?", "Tea?")]
    key = list(labelled.turn_keys(asked[0]))[1]
    (tmp_path / "chats.tsv").write_text(f"key\tsample\taccepted\tsignals\n{key}\trandom\tfear,neutral\tabuse\n")
    monkeypatch.setattr(labelled, "LABELS", tmp_path)
    monkeypatch.setattr(prepare, "READERS", {"chats": lambda _: asked})
    prepare.prepare(tmp_path, tmp_path / "out")
    (dialogue,) = read_dialogues(tmp_path / "out/chats/labelled-random.jsonl")
    assert dialogue.turns[1] == Turn("user", "yes", "fear", accepted=("fear", "neutral"), signals=("abuse",))
    assert list(read_dialogues(tmp_path / "out/chats/text.jsonl")) == asked[1:]
