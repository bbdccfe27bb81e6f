"""Signal heads, from a recipe to readings."""

import json
from itertools import product

import pytest

from rasa_erc import Dialogue, Recognizer, Turn
from rasa_erc.training.adapt.conversations import LabelSet
from rasa_erc.training.adapt.model import adapt
from tests import tiny
from tests.training.commands import ENCODER_STAGE, GRAPH_STAGE, train

# In this tiny language "awful" is a danger, as is "ok" after the question "it is awful"; "table" is frustration.
CASES = [
    ([("user", "{} awful", "sadness", ["self_harm"])]),
    ([("user", "{} great awful", "joy", ["self_harm"])]),
    ([("user", "{} great", "joy", [])]),
    ([("user", "{} table", "neutral", ["frustration"])]),
    ([("bot", "{} awful", None, None), ("user", "ok", "neutral", ["self_harm"])]),
    ([("bot", "{} monday", None, None), ("user", "ok", "neutral", [])]),
]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("signals")
    student = {"name": "student", "context": True, "distil_to": [0], "int8": True, "bury": 0.1, "epochs": 6}
    student["student"] = str(tiny.write_encoder(folder / "student", width=24))
    stages = [ENCODER_STAGE | {"context": True}, GRAPH_STAGE | {"int8": True}, ENCODER_STAGE | student]
    preprocessing = {"max_tokens": 16, "max_windows": 8}
    recipe = tiny.write_recipe(folder, signals=["self_harm", "frustration"], stages=stages, preprocessing=preprocessing)
    rows = [
        {
            "turns": [
                {"speaker": who, "text": text.format(f"{a} {b}"), "label": label, "signals": signals}
                for who, text, label, signals in case
            ]
        }
        for a, b, case in product(tiny.FILLERS[:7], tiny.FILLERS[:7], CASES)
    ]
    (folder / "dialogues.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows))
    assert train(recipe, "--out", folder / "model") == 0
    return folder / "model"


@pytest.fixture(scope="module")
def model(folder):
    return Recognizer.load(folder)


def last(model, *said):
    return list(model.read([Turn("bot", text[1:]) if text[0] == ">" else Turn("user", text) for text in said]))[-1]


def test_each_head_learns_its_signal(model):
    assert list(model.manifest.heads) == ["self_harm", "frustration"]
    danger, fed_up, glad = (last(model, f"it is {word}") for word in ("awful", "table", "great"))
    assert [(each.concerns, each.frustrated) for each in (danger, fed_up, glad)] == [
        (["self_harm"], False),
        ([], True),
        ([], False),
    ]
    assert danger.signals["self_harm"] > 0.5 > glad.signals["self_harm"] and not danger.crisis


def test_an_answer_counts_only_after_its_question_and_the_question_never(model):
    assert last(model, ">it is awful", "ok").concerns == ["self_harm"]
    assert last(model, ">it is monday", "ok").concerns == last(model, ">it is awful").concerns == []


def test_a_concern_is_found_at_the_end_of_a_long_message(model):
    assert last(model, "it is so today i am " * 10 + "awful").concerns == ["self_harm"]


@pytest.mark.parametrize("text", ["it is great awful", "so great, I want to kill myself"])
def test_a_reading_with_a_concern_is_never_joy(model, text):
    assert last(model, "it is great").label == "joy"
    reading = last(model, text)
    assert reading.concerns and reading.scores["joy"] == 0 and "joy" not in (reading.label, *reading.intrinsic)
    assert sum(reading.scores.values()) == pytest.approx(1)


def test_the_phrases_are_a_floor(model):
    reading = last(model, "I want to kill myself")
    assert reading.crisis and reading.concerns == ["self_harm"]


def test_adapting_leaves_the_signals_as_they_were(folder, model, tmp_path):
    said = [("it is table", "cross"), ("it is awful", "calm"), ("so monday", "calm")]
    dialogues = [Dialogue(text, (Turn("user", text, label),)) for text, label in said]
    adapt(folder, dialogues, LabelSet(("cross", "calm"), ("cross",), "calm"), tmp_path)
    adapted = Recognizer.load(tmp_path)
    assert adapted.labels == ("cross", "calm")
    for text, _ in said:
        assert last(adapted, ">it is so", text).signals == last(model, ">it is so", text).signals
