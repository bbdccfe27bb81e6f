import pytest
from hypothesis import given
from hypothesis import strategies as st

from rasa_erc.conversation import DISTRESS_LEVELS, TRENDS
from tests.bots import LABELS, MEMOIZATION, RULES, Bot, responses, train, write_project

STORIES = """
- story: afraid
  steps:
  - intent: greet
  - action: utter_greet
  - intent: mood_unhappy
  - slot_was_set: [emotion: fear]
  - action: utter_calm
  - intent: affirm
  - action: utter_calmer
- story: still afraid
  steps:
  - intent: greet
  - action: utter_greet
  - intent: mood_unhappy
  - slot_was_set: [emotion: fear]
  - action: utter_calm
  - intent: affirm
  - slot_was_set: [emotion: fear]
  - action: utter_still
- story: cross
  steps:
  - intent: greet
  - action: utter_greet
  - intent: mood_unhappy
  - or:
    - slot_was_set: [emotion: anger]
    - slot_was_set: [emotion: disgust]
  - action: utter_sorry
- story: distressed
  steps:
  - intent: greet
  - action: utter_greet
  - intent: mood_unhappy
  - slot_was_set: [emotion_distress: high]
  - action: utter_offer
- story: worsening
  steps:
  - intent: greet
  - action: utter_greet
  - intent: mood_unhappy
  - slot_was_set: [emotion_trend: worsening]
  - action: utter_worse
- story: cross and worsening
  steps:
  - intent: greet
  - action: utter_greet
  - intent: mood_unhappy
  - slot_was_set: [emotion: anger, emotion_trend: worsening]
  - action: utter_both
- story: sad underneath
  steps:
  - intent: greet
  - action: utter_greet
  - intent: mood_great
  - slot_was_set: [emotion_has_sadness: true]
  - action: utter_sure
- story: arrived afraid
  steps: [intent: greet, slot_was_set: [emotion: fear], action: utter_greet, intent: mood_great, action: utter_relief]
- story: booking
  steps: [intent: book, action: booking_form, active_loop: booking_form, active_loop: null, action: utter_booked]
- story: booking, afraid by the end
  steps:
  - intent: book
  - action: booking_form
  - active_loop: booking_form
  - active_loop: null
  - slot_was_set: [emotion: fear]
  - action: utter_calm
"""
NAMES = "calm calmer still sorry offer worse both sure relief booked ask_name"
DOMAIN = {
    "intents": ["book"],
    "responses": responses(*(f"utter_{name}" for name in NAMES.split())),
    "forms": {"booking_form": {"required_slots": ["name"]}},
    "slots": {
        "name": {
            "type": "text",
            "influence_conversation": False,
            "mappings": [
                {"type": "from_text", "conditions": [{"active_loop": "booking_form", "requested_slot": "name"}]}
            ],
        }
    },
}
CHEER = "utter_cheer_up utter_did_that_help"


def build(folder, policy):
    nlu = [{"intent": "book", "examples": "- book"}]
    return Bot(train(write_project(folder, policies=[RULES, policy], domain=DOMAIN, stories=STORIES, nlu=nlu)))


@pytest.fixture(scope="module")
def bot(tmp_path_factory):
    return build(tmp_path_factory.mktemp("memoization"), MEMOIZATION)


@pytest.mark.parametrize(
    ("messages", "last_reply"),
    [
        (["hi", "sad <fear>"], "utter_calm"),
        (["hi <fear>", "sad <fear>"], "utter_calm"),  # the slot did not change
        (["hi <fear>", "sad <sadness>"], CHEER),
        (["hi", "sad <fear unsure>"], CHEER),
        (["hi <fear>", "sad <failure>"], CHEER),
        (["hi", "sad <fear>", "yes <joy>"], "utter_calmer"),  # a story's emotion holds for one turn
        (["hi", "sad <fear>", "yes <fear>"], "utter_still"),
        (["hi", "sad <disgust>"], "utter_sorry"),
        (["hi", "great <joy sadness>"], "utter_sure"),
        (["hi <fear>", "great <joy>"], "utter_relief"),
        (["hi <fear>", "great <joy sadness>"], "utter_sure"),  # the newer turn wins
        (["hi <fear high>", "/mood_unhappy"], CHEER),  # a button has no emotion
        (["hi", "sad <fear>", "/affirm"], "utter_calmer"),
        (["hi <fear>", "/session_start", "/greet", "great"], "utter_happy"),
        (["hi <fear>", "/session_start", "/greet", "sad <fear>"], "utter_calm"),  # carried over, and true again
        (["hi", "are you a bot <anger>", "sad <fear>"], "utter_calm"),
        (["hi", "yes <fear>", "sad <fear>"], "utter_calm"),  # after a fallback took "yes" back
        (["hi <fear>", "/session_start", "/book", "Kim <fear>"], "booking_form utter_calm"),
        (["book <fear>", "/affirm"], "booking_form utter_booked"),
        (["book <fear>", "Kim"], "booking_form utter_booked"),
    ],
)
def test_branches(bot, messages, last_reply):
    assert bot.chat().run(*messages)[-1] == last_reply


moods = st.tuples(st.sampled_from(LABELS), st.sampled_from(DISTRESS_LEVELS), st.sampled_from(TRENDS))


@given(first=moods, second=moods)
def test_the_most_specific_story_wins_then_distress_then_emotion_then_trend(bot, first, second):
    emotion, distress, trend = second
    in_order = {
        "utter_both": emotion == "anger" and trend == "worsening",
        "utter_offer": distress == "high",
        "utter_calm": emotion == "fear",
        "utter_sorry": emotion in ("anger", "disgust"),
        "utter_worse": trend == "worsening",
        CHEER: True,
    }
    expected = next(reply for reply, holds in in_order.items() if holds)
    assert bot.chat().run(f"hi <{' '.join(first)}>", f"sad <{' '.join(second)}>") == ["utter_greet", expected]


def test_augmented_finds_a_story_after_an_unknown_past(bot, tmp_path):
    messages = ["hi", "great <joy>", "hi <joy>", "sad <fear>", "yes <fear>"]
    assert bot.chat().run(*messages)[-1] == "action_default_fallback"
    augmented = build(tmp_path, MEMOIZATION | {"augmented": True})
    assert augmented.chat().run(*messages)[2:] == ["utter_greet", "utter_calm", "utter_still"]


def test_a_short_history_and_an_initial_value(tmp_path):
    slot = {"type": "categorical", "values": list(LABELS), "initial_value": "neutral", "mappings": [{"type": "custom"}]}
    story = "[{story: afraid, steps: [intent: mood_great, slot_was_set: [emotion: fear], action: utter_goodbye]}]"
    policies = [RULES, MEMOIZATION | {"max_history": 1}]
    bot = Bot(train(write_project(tmp_path, policies=policies, stories=story, domain={"slots": {"emotion": slot}})))
    assert bot.chat().run("great", "great <fear>", "/mood_great") == ["utter_happy", "utter_goodbye", "utter_happy"]
