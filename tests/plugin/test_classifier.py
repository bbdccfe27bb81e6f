"""EmotionClassifier in a real Rasa agent, with the bundled model."""

import asyncio
import json
import shutil
from pathlib import Path

import pytest
from rasa.core.channels import UserMessage
from rasa.core.tracker_store import SQLTrackerStore
from rasa.model_training import train_nlu
from rasa.shared.core.events import BotUttered, SlotSet, UserUttered
from rasa.shared.exceptions import InvalidConfigException

from rasa_erc import Reading, Recognizer, Turn
from rasa_erc.corpora.files import read_dialogues
from rasa_erc.inference.encoder import TurnEncoder
from rasa_erc.inference.manifest import BUNDLED
from rasa_erc.live import follower
from rasa_erc.live.slots import declare
from tests.bots import KEYWORDS, Bot, responses, train, write_project

CLASSIFIER = {"name": "rasa_erc.EmotionClassifier"}
SAD = "talk: I miss her so much, I cry every night"
HAPPY = "talk: I passed the exam, I'm so happy!"
PLAIN = "talk: can I move my appointment to Friday?"
UNCLEAR = "I'm so scared about tomorrow's surgery"  # no keyword, so the fallback takes it

ASKED = {"active_loop": "booking", "requested_slot": "reason"}
DOMAIN = {
    "intents": ["talk", "book", "out_of_scope"],
    "slots": {
        "emotion_confidence": declare("float", influence_conversation=False),
        "emotion_has_sadness": declare("bool", influence_conversation=False),
        "reason": {"type": "text", "mappings": [{"type": "from_text", "conditions": [ASKED]}]},
    },
    "forms": {"booking": {"required_slots": ["reason"]}},
    "responses": responses("utter_ask_reason", "utter_booked", "utter_ask_rephrase")
    | {
        "utter_talk": [
            {"text": "I am here for you.", "condition": [{"type": "slot", "name": "emotion", "value": "sadness"}]},
            {"text": "Go on."},
        ]
    },
    "session_config": {"session_expiration_time": 60, "carry_over_slots_to_new_session": True},
}
RULES = """
- {rule: talk, steps: [intent: talk, action: utter_talk]}
- {rule: book, steps: [intent: book, action: booking, active_loop: booking]}
- rule: booked
  condition: [active_loop: booking]
  steps: [action: booking, active_loop: null, slot_was_set: [requested_slot: null], action: utter_booked]
- rule: unclear
  steps: [intent: nlu_fallback, action: action_two_stage_fallback, active_loop: action_two_stage_fallback]
"""


def project(folder, **options):
    return write_project(
        folder,
        blank=True,
        pipeline=[KEYWORDS, {"name": "FallbackClassifier", "threshold": 0.5}, CLASSIFIER | options],
        policies=[{"name": "RulePolicy"}],
        domain=DOMAIN,
        nlu=[{"intent": name, "examples": f"- {name}\n- {name} please\n"} for name in ("talk", "book")],
        rules=RULES,
    )


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    """Trained from a model folder that is then deleted: the archive must hold all it needs."""
    folder = tmp_path_factory.mktemp("bot")
    trained = train(project(folder, model=str(shutil.copytree(BUNDLED, folder / "emotion")), history=False))
    shutil.rmtree(folder / "emotion")
    return trained


@pytest.fixture(scope="module")
def bot(model):
    return Bot(model)


@pytest.fixture(scope="module")
def replica(model, bot):
    """Another server on the same trackers, with a cache of its own."""
    return Bot(model, tracker_store=bot.agent.tracker_store)


@pytest.fixture(scope="module")
def recognizer():
    return Recognizer.load()


def reading(chat):
    last = next(event for event in reversed(chat.tracker.events) if isinstance(event, UserUttered))
    return Reading.from_dict(last.parse_data["emotion"])


def assert_read_as(chat, recognizer, *turns, tolerance=1e-3):
    """The last message was read after exactly these turns; a bot's turn starts with '>'."""
    dialogue = [Turn("bot", text[1:]) if text[0] == ">" else Turn("user", text) for text in turns]
    assert reading(chat).scores == pytest.approx(list(recognizer.read(dialogue))[-1].scores, abs=tolerance)


def edit_tracker(chat, edit):
    tracker = chat.tracker
    edit(tracker)
    asyncio.run(chat.agent.tracker_store.save(tracker))


def test_the_reply_to_this_message_depends_on_its_emotion(bot):
    chat = bot.chat()
    assert chat.say(SAD) == ["I am here for you."]
    found = reading(chat)
    assert {name: value for name, value in chat.slots.items() if name.startswith("emotion")} == {
        "emotion": "sadness",
        "emotions": found.intrinsic,
        "emotion_confidence": found.confidence,
        "emotion_distress": found.distress,
        "emotion_trend": "stable",
        "emotion_has_sadness": True,
    }
    assert chat.say(HAPPY) == ["Go on."]
    assert chat.slots["emotion_has_sadness"] is False


def test_slots_come_just_after_the_message_and_only_when_they_change(bot):
    chat = bot.chat()
    chat.run(PLAIN, PLAIN)
    events = list(chat.tracker.events)
    first = next(index for index, event in enumerate(events) if isinstance(event, UserUttered))
    assert events[first + 1] == SlotSet("emotion", "neutral")
    assert events.count(SlotSet("emotion", "neutral")) == 1
    assert events[first].entities == []


def test_a_message_is_read_after_both_sides_turns(bot, recognizer):
    chat = bot.chat()
    chat.run(SAD, "talk: yeah")
    assert_read_as(chat, recognizer, SAD, ">I am here for you.", "talk: yeah", tolerance=1e-5)


def test_only_new_turns_are_encoded(bot, monkeypatch):
    chat, seen, encode = bot.chat(), [], TurnEncoder.__call__
    chat.run(SAD, PLAIN)
    monkeypatch.setattr(TurnEncoder, "__call__", lambda self, text: seen.append(text) or encode(self, text))
    chat.say(HAPPY)
    assert seen == [HAPPY, "Go on."]


def test_answers_inside_a_form_count(bot, replica, recognizer):
    chat = bot.chat()
    assert chat.run("book", SAD) == ["booking", "booking utter_booked"]
    assert (chat.slots["reason"], chat.slots["emotion"]) == (SAD, "sadness")
    replica.chat(chat.sender).say(PLAIN)
    assert_read_as(chat, recognizer, "book", ">utter_ask_reason", SAD, ">utter_booked", PLAIN)


@pytest.mark.parametrize("text", ["/talk", '/talk{"emotion": "joy"}', "", "   "])
def test_buttons_and_empty_text_are_not_read_and_leave_the_slots(bot, text):
    chat = bot.chat()
    chat.run(SAD, text)
    message = [event for event in chat.tracker.events if isinstance(event, UserUttered)][1]
    assert "emotion" not in message.parse_data
    assert chat.slots["emotion"] == "sadness"


def test_a_message_that_two_stage_fallback_adds_twice_counts_once(bot, replica, recognizer):
    chat = bot.chat()
    asked = chat.say(UNCLEAR)
    asked += chat.say("/out_of_scope")
    assert chat.say(SAD) == ["I am here for you."]
    assert [event.text for event in chat.tracker.events if isinstance(event, UserUttered)].count(SAD) == 2
    said = [UNCLEAR, *(f">{text}" for text in asked), SAD, ">I am here for you.", PLAIN]
    chat.say(PLAIN)
    assert_read_as(chat, recognizer, *said)
    replica.chat(chat.sender).say(HAPPY)
    assert_read_as(chat, recognizer, *said, ">Go on.", HAPPY)


def test_back_takes_a_message_out_of_the_context(bot, recognizer):
    chat = bot.chat()
    chat.run(PLAIN, SAD, SAD, "/back", "/back", "talk: yeah")
    assert_read_as(chat, recognizer, PLAIN, ">Go on.", "talk: yeah")


def test_restart_forgets(bot, recognizer):
    chat = bot.chat()
    chat.run(SAD, "/restart")
    assert chat.slots["emotion"] is None
    chat.say("talk: yeah")
    assert_read_as(chat, recognizer, "talk: yeah")


@pytest.mark.parametrize("text", ["talk: yeah", "/talk"])
def test_an_expired_session_lends_neither_context_nor_slots(bot, recognizer, monkeypatch, text):
    chat = bot.chat()
    chat.run(SAD, SAD)
    with monkeypatch.context() as patch:
        answers = iter([True])
        patch.setattr(type(bot.agent.processor), "_has_session_expired", lambda *_: next(answers, False))
        tracker = asyncio.run(bot.agent.tracker_store.retrieve(chat.sender))
        assert tracker.get_slot("emotion") == "sadness"
        assert chat.say(text) == ["Go on."]
    if text == "/talk":
        assert chat.slots["emotion_distress"] is None
    else:
        assert_read_as(chat, recognizer, text)


def test_appended_turns_count_and_external_events_and_pictures_do_not(bot, recognizer):
    chat = bot.chat()
    chat.say(PLAIN)
    chat.trigger("talk")
    added = [UserUttered(SAD), BotUttered(None, {"image": "a.png"}), BotUttered("An agent has joined.")]
    edit_tracker(chat, lambda tracker: [tracker.update(event) for event in added])
    chat.say("talk: yeah")
    assert_read_as(chat, recognizer, PLAIN, ">Go on.", ">Go on.", SAD, ">An agent has joined.", "talk: yeah")


def test_replicas_that_take_turns_read_as_one_server_does(bot, replica):
    alone, shared = bot.chat(), bot.chat()
    for index, text in enumerate([SAD, PLAIN, "talk: ok", HAPPY, "talk: yeah", SAD]):
        alone.say(text)
        (bot, replica)[index % 2].chat(shared.sender).say(text)
        assert reading(shared).scores == pytest.approx(reading(alone).scores, abs=1e-3)
        assert shared.slots["emotion_distress"] == alone.slots["emotion_distress"]


def test_past_the_replay_bound_scores_stay_close(bot, recognizer, monkeypatch):
    dialogues = read_dialogues(Path(__file__).parents[2] / "recipes/dialogues/en-counselling.jsonl")
    turns = [turn for dialogue in dialogues for turn in dialogue.turns][:150]
    chat = bot.chat()
    events = [(UserUttered if turn.speaker == "user" else BotUttered)(turn.text) for turn in turns]
    edit_tracker(chat, lambda tracker: [tracker.update(event) for event in events])
    seen, encode = [], TurnEncoder.__call__
    with monkeypatch.context() as patch:
        patch.setattr(TurnEncoder, "__call__", lambda self, text: seen.append(text) or encode(self, text))
        chat.say("talk: yeah")
    assert seen.index("talk: yeah") == follower.REPLAYED_TURNS
    said = [turn.text if turn.speaker == "user" else f">{turn.text}" for turn in turns]
    assert_read_as(chat, recognizer, *said, "talk: yeah", tolerance=0.01)


def test_a_message_that_never_reached_the_tracker_is_forgotten(bot, recognizer):
    chat = bot.chat()
    chat.say(PLAIN)
    asyncio.run(bot.agent.processor.parse_message(UserMessage(SAD), chat.tracker))
    chat.say("talk: yeah")
    assert_read_as(chat, recognizer, PLAIN, ">Go on.", "talk: yeah")


def test_an_evicted_conversation_comes_back_the_same(model, recognizer, monkeypatch):
    monkeypatch.setattr(follower, "CACHED_CONVERSATIONS", 1)
    bot = Bot(model)
    chat, seen, encode = bot.chat(), [], TurnEncoder.__call__
    chat.say(SAD)
    bot.chat().say(HAPPY)
    monkeypatch.setattr(TurnEncoder, "__call__", lambda self, text: seen.append(text) or encode(self, text))
    chat.say("talk: yeah")
    assert seen[0] == SAD
    assert_read_as(chat, recognizer, SAD, ">I am here for you.", "talk: yeah")


def test_parsing_keeps_no_state_though_a_user_is_called_default(bot, recognizer):
    chat = bot.chat("default")
    chat.say(SAD)
    parsed = [asyncio.run(bot.agent.parse_message("talk: yeah"))["emotion"] for _ in range(2)]
    assert parsed == [recognizer.conversation().add("user", "talk: yeah").to_dict()] * 2
    chat.say(PLAIN)
    assert_read_as(chat, recognizer, SAD, ">I am here for you.", PLAIN)


def test_readings_and_context_survive_the_sql_tracker_store(model, recognizer, tmp_path):
    chat = Bot(model, tracker_store=SQLTrackerStore(db=str(tmp_path / "trackers.db"))).chat()
    chat.run(SAD, "talk: yeah")
    assert_read_as(chat, recognizer, SAD, ">I am here for you.", "talk: yeah")


def test_when_the_encoder_raises_the_bot_answers_and_logs_no_text(bot, recognizer, monkeypatch, caplog):
    chat, secret, encode = bot.chat(), "talk: my secret", TurnEncoder.__call__

    def fail(self, text):
        if text == secret:
            raise RuntimeError(text)
        return encode(self, text)

    chat.say(SAD)
    monkeypatch.setattr(TurnEncoder, "__call__", fail)
    with caplog.at_level("DEBUG", "rasa_erc"):
        assert chat.say(secret) == ["Go on."]
    logged = "".join(record.getMessage() for record in caplog.records if record.name.startswith("rasa_erc"))
    assert "RuntimeError" in logged and secret not in logged
    assert {value for name, value in chat.slots.items() if name.startswith("emotion")} == {None}
    chat.say(HAPPY)
    assert_read_as(chat, recognizer, SAD, ">I am here for you.", ">Go on.", HAPPY)


def test_a_megabyte_is_answered(bot):
    assert bot.chat().say(SAD + " I am so sad and lonely." * 44_000) == ["I am here for you."]


def test_an_edited_model_is_picked_up_and_an_unsure_reading_leaves_the_slot_neutral(tmp_path):
    folder = shutil.copytree(BUNDLED, tmp_path / "emotion")
    train(project(tmp_path, model=str(folder), history=False))
    manifest = json.loads((folder / "manifest.json").read_text())
    manifest["calibration"]["min_confidence"] = 1.0
    (folder / "manifest.json").write_text(json.dumps(manifest))
    chat = Bot(train(tmp_path)).chat()
    chat.say(SAD)
    assert (reading(chat).label, chat.slots["emotion"]) == ("sadness", "neutral")


def test_an_nlu_only_model_reads_emotions_and_writes_no_history(tmp_path):
    project(tmp_path)
    model = train_nlu(str(tmp_path / "config.yml"), str(tmp_path / "data"), str(tmp_path / "models"))
    assert asyncio.run(Bot(model).agent.parse_message(SAD))["emotion"]["label"] == "sadness"
    assert not list(tmp_path.glob("*.db"))


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"min_confidense": 0.5}, "Did you mean `min_confidence`"),
        ({"min_confidence": 50}, "min_confidence"),
        ({"threads": "many"}, "threads"),
        ({"model": "nowhere"}, "nowhere is not a whole model folder"),
    ],
)
def test_a_bad_option_fails_training(tmp_path, options, message):
    with pytest.raises(InvalidConfigException, match=message):
        train(project(tmp_path, **options))


def test_a_damaged_model_fails_training(tmp_path):
    folder = shutil.copytree(BUNDLED, tmp_path / "emotion")
    (folder / "graph.onnx").write_bytes(b"")
    with pytest.raises(InvalidConfigException, match=r"graph\.onnx is damaged"):
        train(project(tmp_path, model=str(folder)))
