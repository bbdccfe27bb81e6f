import json
from unittest import mock

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rasa_erc.conversation import DISTRESS_LEVELS
from tests.bots import LABELS, RULES, Bot, responses, run_rasa, write_project

STORIES = """
- story: afraid
  steps: [intent: greet, action: utter_greet, intent: mood_unhappy, slot_was_set: [emotion: fear], action: utter_calm]
- story: distressed
  steps:
  - intent: greet
  - action: utter_greet
  - intent: mood_unhappy
  - slot_was_set: [emotion_distress: high]
  - action: utter_offer
  - intent: deny
  - slot_was_set: [emotion: anger]
  - action: utter_sorry
"""
TED = {"name": "rasa_erc.EmotionTEDPolicy", "max_history": 5, "epochs": 100, "random_seed": 1}
CHEER = "utter_cheer_up utter_did_that_help"


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    """No memoization: TED answers everything that is not a rule."""
    domain = {"responses": responses("utter_calm", "utter_offer", "utter_sorry")}
    folder = write_project(tmp_path_factory.mktemp("ted"), policies=[RULES, TED], stories=STORIES, domain=domain)
    run_rasa(folder, "train --fixed-model-name bot")
    return folder


@pytest.fixture(scope="module")
def bot(project):
    return Bot(project / "models" / "bot.tar.gz")


@pytest.mark.parametrize(
    ("messages", "last_reply"),
    [
        (["hi <joy>", "sad <fear>"], "utter_calm"),
        (["hi <fear high>", "sad <sadness>"], CHEER),
        (["hi <fear>", "/mood_unhappy"], CHEER),
        (["hi", "sad <fear high>"], "utter_offer"),  # no story names both
        (["hi", "sad <high>", "no <anger high>"], "utter_sorry"),
        (["hi", "sad", "no <anger>"], "utter_goodbye"),  # the same intent and emotion, in another story
        (["hi <anger>", "great <fear>", "hi <high>", "sad <fear>"], "utter_calm"),  # a past that no story has
    ],
)
def test_branches(bot, messages, last_reply):
    assert bot.chat().run(*messages)[-1] == last_reply


def confidences(bot, messages):
    chat = bot.chat()
    chat.run(*messages)
    return [(event.action_name, event.confidence) for event in chat.tracker.events if event.type_name == "action"]


@settings(max_examples=10)
@given(st.lists(st.tuples(st.sampled_from(LABELS), st.sampled_from(DISTRESS_LEVELS)), min_size=4, max_size=4))
def test_emotion_moves_no_confidence_where_no_story_branches(bot, moods):
    texts = ["hi", "great", "yes", "hi"]
    emotional = [f"{text} <{emotion} {distress}>" for text, (emotion, distress) in zip(texts, moods, strict=True)]
    assert confidences(bot, emotional) == confidences(bot, ["/greet", "/mood_great", "/affirm", "/greet"])


def test_rasa_test_with_the_training_cache_in_the_project(project, bot):
    with mock.patch("rasa.core.agent.Agent.load", return_value=bot.agent):  # spares loading the network again
        run_rasa(project, "test core --model models/bot.tar.gz --no-plot --fail-on-prediction-errors")
    assert (
        json.loads((project / "results" / "story_report.json").read_text())["conversation_accuracy"]["correct"] == 5
    )  # Rasa merges tests that look alike


def test_finetuning(project):
    run_rasa(project, "train --finetune models/bot.tar.gz --epoch-fraction 0.01 --fixed-model-name tuned")
    assert (project / "models" / "tuned.tar.gz").is_file()
