import asyncio
import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from rasa.core.tracker_store import SQLTrackerStore
from rasa.utils.endpoints import EndpointConfig
from rasa_sdk import Action, FormValidationAction
from rasa_sdk.events import FollowupAction, SlotSet
from rasa_sdk.executor import ActionExecutor

from tests.bots import DICTATED, KEYWORDS, MEMOIZATION, RULES, Bot, extend_domain, responses, train, write_project

DOMAIN = """
intents: [book, order, inform, stop, ping]
entities: [day, score]
slots:
  crisis: {type: bool, influence_conversation: false, mappings: [{type: custom}]}
  name:
    type: text
    influence_conversation: false
    mappings: [{type: from_text, not_intent: stop, conditions: [{active_loop: booking_form, requested_slot: name}]}]
  day: {type: text, influence_conversation: false, mappings: [{type: from_entity, entity: day}]}
  score: {type: float, influence_conversation: false, mappings: [{type: from_entity, entity: score}]}
  note: {type: text, influence_conversation: false, mappings: [{type: custom}]}
  ticket: {type: text, influence_conversation: false, mappings: [{type: custom}]}
  last_words: {type: text, influence_conversation: false, mappings: [{type: from_text}]}
forms:
  booking_form: {required_slots: [name, day]}
  order_form: {required_slots: [note, day]}
actions: [validate_order_form, action_ticket]
"""
NLU = """
- {intent: book, examples: "- book"}
- {intent: order, examples: "- order"}
- {intent: stop, examples: "- stop"}
- {intent: restart, examples: "- restart"}
- {intent: inform, examples: "- [monday](day)\\n- [sunday](day)"}
- {regex: day, examples: "- monday\\n- sunday"}
"""
STORIES = """
- story: booking
  steps:
  - intent: book
  - action: booking_form
  - active_loop: booking_form
  - active_loop: null
  - action: utter_booked
  - intent: affirm
  - action: utter_happy
- story: second thoughts
  steps:
  - intent: book
  - action: booking_form
  - active_loop: booking_form
  - intent: stop
  - action: utter_really
  - intent: deny
  - action: booking_form
  - active_loop: null
  - action: utter_booked
"""
MORE_RULES = """
- {rule: order, steps: [intent: order, action: order_form, active_loop: order_form]}
- rule: ordered
  condition: [active_loop: order_form]
  steps: [action: order_form, active_loop: null, action: utter_ordered]
- {rule: ping, steps: [intent: ping, action: utter_pong]}
- {rule: offer taken, steps: [action: utter_offer, intent: affirm, action: utter_handover]}
- rule: unclear
  steps: [intent: nlu_fallback, action: action_two_stage_fallback, active_loop: action_two_stage_fallback]
"""
TRIGGERS = [
    {"when": {"crisis": True}, "action": "utter_helpline"},
    {"when": {"emotion_distress": "high"}, "action": "utter_offer", "cooldown_turns": 3},
    {"when": {"emotion_trend": "worsening"}, "action": "utter_worse"},
    {"when": {"emotion_distress": "elevated"}, "action": "utter_elevated"},
    {"recent": {"emotions": ["anger", "disgust"], "at_least": 2, "of_last": 3}, "action": "utter_sorry"},
    {"when": {"emotion_has_fear": True, "emotion": ["fear", "sadness"]}, "action": "utter_calm"},
    {"when": {"emotion": "surprise"}, "action": "action_ticket"},
    {"when": {"score": {"at_least": 10}}, "action": "utter_high_score"},
]
UTTERANCES = "helpline offer worse elevated sorry calm high_score booked ordered really pong handover ticket default"


class ValidateOrder(FormValidationAction):
    def name(self):
        return "validate_order_form"

    def extract_note(self, dispatcher, tracker, domain):
        return {"note": tracker.latest_message["text"]} if tracker.get_slot("requested_slot") == "note" else {}

    def validate_day(self, value, dispatcher, tracker, domain):
        return {"day": None if value == "sunday" else value.title()}


class Ticket(Action):
    def name(self):
        return "action_ticket"

    def run(self, dispatcher, tracker, domain):
        return [SlotSet("ticket", "T-1"), FollowupAction("utter_ticket")]


@pytest.fixture(scope="module")
def action_endpoint():
    executor = ActionExecutor()
    executor.register_action(ValidateOrder())
    executor.register_action(Ticket())

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            call = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            self.send_response(200)
            self.send_header("Content-Type", "application/json")
            self.end_headers()
            self.wfile.write(json.dumps(asyncio.run(executor.run(call))).encode())

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield EndpointConfig(f"http://127.0.0.1:{server.server_port}/webhook")
        server.shutdown()


@pytest.fixture(scope="module", params=[MEMOIZATION, {"name": "MemoizationPolicy"}], ids=["ours", "stock"])
def model(request, tmp_path_factory):
    folder = write_project(
        tmp_path_factory.mktemp("escalation"),
        pipeline=[KEYWORDS, {"name": "RegexEntityExtractor"}, {"name": "FallbackClassifier"}, DICTATED],
        policies=[RULES, request.param, {"name": "rasa_erc.EscalationPolicy", "triggers": TRIGGERS}],
        domain=DOMAIN,
        nlu=NLU,
        stories=STORIES,
        rules=MORE_RULES,
    )
    names = [*UTTERANCES.split(), "ask_name", "ask_day", "ask_note"]
    extend_domain(folder, {"responses": responses(*(f"utter_{name}" for name in names))})
    return train(folder)


@pytest.fixture(scope="module")
def bot(model, action_endpoint):
    return Bot(model, action_endpoint=action_endpoint)


@pytest.fixture
def chat(bot):
    return bot.chat()


RESTARTED = "action_restart action_session_start"
CONVERSATIONS = {
    "a story resumes": [
        ("hi", "utter_greet"),
        ("bye <high>", "utter_offer"),
        ("sad <high>", "utter_cheer_up utter_did_that_help"),
        ("qwerty <crisis>", "utter_helpline"),
        ("yes", "utter_happy"),
    ],
    "on the first message": [("qwerty <crisis>", "utter_helpline"), ("hi", "utter_greet"), ("great", "utter_happy")],
    "first match wins": [("hi <crisis high>", "utter_helpline"), ("hi <high worsening>", "utter_offer")],
    "a cooling trigger gives way to the next": [("hi <high>", "utter_offer"), ("hi <high fear>", "utter_calm")],
    "cooldown": [("bye <high>", "utter_offer"), *[("bye <high>", "utter_goodbye")] * 3, ("bye <high>", "utter_offer")],
    "a restart ends a cooldown": [("hi <high>", "utter_offer"), ("/restart", RESTARTED), ("hi <high>", "utter_offer")],
    "crisis fires every time": [("hi <high>", "utter_offer"), *[("hi <crisis high>", "utter_helpline")] * 5],
    "crisis without a reading": [("hi <crisis failure>", "utter_helpline")] * 2,
    "no reading, no trigger": [("hi <fear>", "utter_calm"), ("hi <fear failure>", "utter_greet")],
    "buttons are not stale triggers": [("hi <crisis fear high>", "utter_helpline"), ("/greet", "utter_greet")],
    "restart by text": [("restart <high>", RESTARTED)],
    "a crisis mistaken for a restart": [("restart <crisis>", "utter_helpline")],
    "a rule answers the offer": [("hi <high>", "utter_offer"), ("yes <high>", "utter_handover")],
    "running levels never fire twice running": [
        ("hi <worsening elevated>", "utter_worse"),
        ("hi <worsening elevated>", "utter_greet"),
        ("great <elevated>", "utter_elevated"),
        ("great <worsening elevated>", "utter_happy"),
    ],
    "staying afraid locks nobody out": [*[("hi <fear>", "utter_calm")] * 3, ("hi <fear>", "utter_greet")],
    "all conditions must hold": [("bye <joy fear>", "utter_goodbye"), ("bye <sadness fear>", "utter_calm")],
    "two of three": [
        ("bye <anger>", "utter_goodbye"),
        ("bye", "utter_goodbye"),
        ("bye <disgust>", "utter_sorry"),
        ("bye", "utter_goodbye"),
        ("bye", "utter_goodbye"),
        ("bye <anger>", "utter_goodbye"),
        ("bye <anger>", "utter_sorry"),
        ("bye", "utter_goodbye"),
    ],
    "unsure readings and buttons do not count": [
        ("bye <anger unsure>", "utter_goodbye"),
        ("bye <anger>", "utter_goodbye"),
        *[("/goodbye", "utter_goodbye")] * 2,
        ("bye <anger>", "utter_goodbye"),
    ],
    "a message that fell back counts": [("yes <anger>", "action_default_fallback"), ("bye <anger>", "utter_sorry")],
    "a fallback after an interruption runs once": [
        ("hi <crisis>", "utter_helpline"),
        *[("yes", "action_default_fallback")] * 2,
        ("hi <surprise>", "action_ticket utter_ticket"),
        ("yes", "action_default_fallback"),
        ("hi", "utter_greet"),
    ],
    "/back after an interruption only goes back": [
        ("hi <crisis>", "utter_helpline"),
        ("bye", "utter_goodbye"),
        ("/back", "action_back"),
    ],
    "another slot fires once a setting": [
        ('/ping{"score": 9}', "utter_pong"),
        ('/ping{"score": "10"}', "utter_high_score"),
        ("/ping", "utter_pong"),
        ("hi", "utter_greet"),
        ('/ping{"score": 12}', "utter_high_score"),
        ('/restart{"score": 12}', RESTARTED),
    ],
    "a follow-up action runs": [("hi <surprise>", "action_ticket utter_ticket"), ("hi", "utter_greet")],
    "the story around a form resumes": [
        ("book", "booking_form"),
        ("qwerty <crisis>", "utter_helpline booking_form"),
        ("Kim", "booking_form"),
        ("qwerty <high>", "utter_offer booking_form"),
        ("monday <high>", "booking_form utter_booked"),
        ("yes", "utter_happy"),
    ],
    "an entity in the outburst ends the form": [
        ("book", "booking_form"),
        ("Kim", "booking_form"),
        ("monday <crisis>", "utter_helpline booking_form utter_booked"),
        ("yes", "utter_happy"),
    ],
    "a form's side story resumes": [
        ("book", "booking_form"),
        ("stop", "utter_really"),
        *[("qwerty <crisis>", "utter_helpline")] * 2,
        ("no", "booking_form"),
        ("Kim", "booking_form"),
        ("monday", "booking_form utter_booked"),
    ],
    "inside two-stage fallback": [
        ("hi", "utter_greet"),
        ("qwerty", "action_two_stage_fallback"),
        ("bye <crisis>", "utter_helpline"),
        ("great", "utter_happy"),
    ],
    "a message that the fallback repeats counts once": [
        ("qwerty", "action_two_stage_fallback"),
        ("bye <anger>", "action_two_stage_fallback utter_goodbye"),
    ],
}


@pytest.mark.parametrize("name", CONVERSATIONS)
def test_conversation(chat, name):
    messages, expected = zip(*CONVERSATIONS[name], strict=True)
    assert chat.run(*messages) == list(expected)


def test_an_outburst_is_no_answer_but_its_entity_is(chat):
    chat.say("book")
    assert chat.say("not before monday, I cannot go on <crisis>") == ["utter_helpline", "utter_ask_name"]
    assert (chat.slots["name"], chat.slots["day"], chat.slots["crisis"]) == (None, "monday", True)
    assert chat.slots["last_words"] == "book"
    assert chat.say("Kim") == ["utter_booked"]
    assert chat.slots["name"] == "Kim"


@pytest.mark.parametrize(("day", "kept"), [("monday", "Monday"), ("sunday", None)])
def test_the_form_validates_the_entity_and_extracts_no_text(chat, day, kept):
    chat.say("order")
    assert chat.say(f"{day} <crisis>") == ["utter_helpline", "utter_ask_note"]
    assert (chat.slots["note"], chat.slots["day"]) == (None, kept)
    assert chat.say("no sugar") == ["utter_ordered" if kept else "utter_ask_day"]
    assert chat.slots["note"] == "no sugar"


def test_what_the_action_did_outlasts_the_return_to_the_form(chat):
    chat.say("book")
    assert chat.say("what <surprise>") == ["utter_ticket", "utter_ask_name"]
    assert (chat.slots["ticket"], chat.slots["name"], chat.slots["emotion"]) == ("T-1", None, "surprise")


def test_external_events_and_new_sessions_bring_no_stale_trigger(chat):
    chat.run('/ping{"score": 12}', "hi <crisis high>")
    assert chat.trigger("ping") == ["utter_pong"]
    chat.say("/session_start")
    assert (chat.slots["crisis"], chat.slots["score"]) == (True, 12)
    assert chat.run("/greet") == ["utter_greet"]


def test_a_cooldown_and_a_form_survive_a_restart_of_the_server(model, bot, tmp_path):
    def start():
        return Bot(model, tracker_store=SQLTrackerStore(bot.agent.domain, db=str(tmp_path / "trackers.db"))).chat("kim")

    assert start().run("book", "qwerty <high>") == ["booking_form", "utter_offer booking_form"]
    assert start().run("Kim <high>", "monday <high>") == ["booking_form", "booking_form utter_booked"]
