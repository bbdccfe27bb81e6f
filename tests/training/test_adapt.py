import os
import re
from itertools import product

import pytest
from rasa.shared.exceptions import InvalidConfigException

from rasa_erc import Dialogue, Recognizer, Turn
from rasa_erc.errors import InputError
from rasa_erc.inference.manifest import Manifest
from rasa_erc.plugin.model_options import ModelOptions
from rasa_erc.training.adapt import model as adapt
from rasa_erc.training.adapt.conversations import hold_out
from tests import bots

THINGS = ["parcel", "order", "refund", "invoice", "ticket", "card", "booking", "account", "delivery", "payment"]
DAYS = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday"]
# In this shop's chats, asking for a code means anger. No general model could know.
SHOP = {"code 7 for my {} of {}": "anger", "my {} comes on {}": "neutral", "i love the {} from {}, thanks!": "joy"}
PLAIN = {"i am terrified about my {} on {}": "fear", "i am so happy with the {} of {}!": "joy"}
OWN = {"code 7 for my {} of {}": "Frustrated", "my {} comes on {}": "calm", "i love the {} from {}, thanks!": "joy"}
OWN_OPTIONS = {"labels": ["Frustrated", "calm", "joy"], "negative": ["frustrated"], "neutral": "calm"}


@pytest.fixture(autouse=True)
def rasa_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("RASA_CACHE_DIRECTORY", str(tmp_path / "cache"))


def write_chats(folder, patterns, fillers=None):
    fillers = fillers or list(product(THINGS, DAYS))
    rows = [f"{text.format(*filler)}\t{label}" for filler in fillers for text, label in patterns.items()]
    (folder / "chats.tsv").write_text("\n".join(["text\tlabel", *rows]), encoding="utf-8")
    return str(folder / "chats.tsv")


def adapted(folder, **options):
    (folder / "model").mkdir()
    report = ModelOptions(**options).write_model(folder / "model")
    return report, Recognizer.load(folder / "model")


def label_of(model, text):
    return model.conversation().add("user", text).label


def test_it_learns_the_file_and_keeps_the_emotions_that_the_file_lacks(tmp_path):
    report, model = adapted(tmp_path, adapt_to=write_chats(tmp_path, SHOP))
    before, after = map(float, re.search(r"weighted F1 ([\d.]+) -> ([\d.]+)", report).groups())
    assert after > before + 10
    assert model.labels == Manifest.load().labels
    assert label_of(model, "code 7 for my voucher of sunday") == "anger"
    assert label_of(model, "I am so scared, I can't stop shaking") == "fear"
    assert label_of(model, "너무 슬퍼서 눈물이 나요") == "sadness"


def test_the_bundled_model_stays_if_it_is_no_worse(tmp_path):
    chats = write_chats(tmp_path, PLAIN, list(product(THINGS, [*DAYS, "sunday", "today"])))
    report, model = adapted(tmp_path, adapt_to=chats)
    assert "no better" in report
    assert model.manifest == Manifest.load()


def test_a_dozen_examples_change_nothing(tmp_path):
    report, model = adapted(tmp_path, adapt_to=write_chats(tmp_path, SHOP, [(thing, "monday") for thing in THINGS[:4]]))
    assert "too few" in report
    assert model.manifest == Manifest.load()


def test_a_dozen_examples_of_own_labels_build_on_what_the_model_knows(tmp_path):
    patterns = {"i am furious about my {} of {}": "frustrated", **dict(list(OWN.items())[1:])}
    chats = write_chats(tmp_path, patterns, [(thing, "monday") for thing in THINGS[:4]])
    report, model = adapted(tmp_path, adapt_to=chats, **OWN_OPTIONS)
    assert "too few to test" in report
    texts = ("진짜 화나 죽겠네", "What time do you open?", "What wonderful news, I am delighted!")
    assert [label_of(model, text) for text in texts] == ["frustrated", "calm", "joy"]


@pytest.mark.parametrize("count", [4, 60])
def test_own_labels_get_a_floor_of_confidence_and_a_glad_one_gives_relief(tmp_path, count):
    patterns = {text: label.replace("joy", "pleased") for text, label in OWN.items()}
    chats = write_chats(tmp_path, patterns, list(product(THINGS, DAYS))[:count])
    report, model = adapted(tmp_path, adapt_to=chats, **OWN_OPTIONS | {"labels": ["frustrated", "calm", "pleased"]})
    assert model.manifest.calibration.min_confidence == 0.5
    assert model.manifest.mood.relieving == ("pleased",)
    assert ("too few to test" if count == 4 else "not calibrated: that needs 500") in report


def test_inside_rasa_own_labels_fill_the_slots_and_only_a_changed_file_is_learnt_again(tmp_path, monkeypatch, capsys):
    chats = write_chats(tmp_path, OWN)
    runs, real = [], adapt.adapt
    monkeypatch.setattr(adapt, "adapt", lambda *arguments: runs.append(1) or real(*arguments))
    classifier = {"name": "rasa_erc.EmotionClassifier", "adapt_to": chats, **OWN_OPTIONS}

    def train(**additions):
        return bots.train(bots.write_project(tmp_path / "bot", pipeline=[bots.KEYWORDS, classifier], **additions))

    chat = bots.Bot(train()).chat()
    assert "held-out turns, before and after" in capsys.readouterr().out
    for thing in THINGS[:4]:
        chat.say(f"code 7 for my {thing} of sunday, bye")
    assert (chat.slots["emotion"], chat.slots["emotion_distress"]) == ("frustrated", "high")

    os.utime(chats, (0, 0))
    train(nlu=[{"intent": "greet", "examples": "- howdy\n"}])
    assert len(runs) == 1
    write_chats(tmp_path, OWN, [("parcel", "monday")])
    train()
    assert len(runs) == 2
    write_chats(tmp_path, {"hello {} {}": "clam"})
    with pytest.raises(InvalidConfigException, match="the label 'clam' is not one of"):
        train()


@pytest.mark.parametrize(
    ("patterns", "options", "message"),
    [
        (OWN, {}, r"set `labels: \[calm, frustrated, joy\]`"),
        (OWN, {"labels": ["calm", "frustrated", "joy"]}, "Say which labels count towards"),
        (OWN, OWN_OPTIONS | {"negative": ["cross"]}, "must be among the labels"),
        (OWN, OWN_OPTIONS | {"labels": [*OWN_OPTIONS["labels"], "bored"]}, "no turn is labelled 'bored'"),
        (OWN, OWN_OPTIONS | {"adapt_to": None}, "which is not given"),
        ({"{} {}": ""}, {}, "no turn has a label"),
        (SHOP, {"adapt_to": "missing.csv"}, "missing.csv: No such file"),
    ],
)
def test_mistakes(tmp_path, patterns, options, message):
    with pytest.raises(InputError, match=message):
        ModelOptions(**{"adapt_to": write_chats(tmp_path, patterns)} | options).fingerprint()


def test_held_out_dialogues_share_nothing_with_training():
    pieces = [Dialogue(str(number), (Turn("user", f"text {number % 100}", "joy"),)) for number in range(300)]
    train, held = hold_out(pieces)
    assert (len(train), len(held)) == (240, 60)
    assert not {piece.turns for piece in train} & {piece.turns for piece in held}
