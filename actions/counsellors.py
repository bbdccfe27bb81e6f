"""Requests for the people behind the bot: a hand-over now, or a session later."""

import logging
import os
from datetime import datetime, timezone
from pathlib import Path
from typing import Any, Literal

import msgspec
from rasa_sdk import Action, Tracker
from rasa_sdk.executor import CollectingDispatcher
from rasa_sdk.types import DomainDict

from actions.summary import feelings
from rasa_erc import Distress
from rasa_erc.history import highest
from rasa_erc.sdk import is_test, session_messages

logger = logging.getLogger(__name__)

QUEUE = Path("counsellor_requests.jsonl")


class Request(msgspec.Struct, kw_only=True, omit_defaults=True):
    """What a counsellor needs before the first word. The messages themselves stay in the history."""

    kind: Literal["hand_over", "booking"]
    time: datetime
    conversation: str
    language: str | None
    crisis: bool  # in any message of this session
    peak_distress: Distress
    emotions: list[str]
    name: str | None = None
    preferred_time: str | None = None
    contact: str | None = None


def deliver(request: Request) -> None:
    """Replace this with a call to your help desk or calendar. Raise OSError if the request did not arrive."""
    with open(QUEUE, "ab", opener=lambda path, flags: os.open(path, flags, 0o600)) as queue:
        queue.write(msgspec.json.encode(request) + b"\n")


def send(kind: Literal["hand_over", "booking"], tracker: Tracker, **details: str) -> bool:
    """Whether the request arrived."""
    messages = session_messages(tracker)
    request = Request(
        kind=kind,
        time=datetime.now(timezone.utc),
        conversation=tracker.sender_id,
        language=tracker.get_slot("language"),
        crisis=any(message.crisis for message in messages),
        peak_distress=highest(message.reading.distress for message in messages if message.reading),
        emotions=feelings(messages),
        **details,
    )
    try:
        if not is_test(tracker):
            deliver(request)
    except OSError as error:
        logger.error("A %s request did not reach the counsellors: %s", kind, type(error).__name__)
        return False
    return True


class HandOver(Action):
    """Does not pause the conversation: a paused bot would leave a crisis statement unanswered."""

    def name(self) -> str:
        return "action_hand_over"

    def run(self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: DomainDict) -> list[dict[str, Any]]:
        dispatcher.utter_message(response="utter_handed_over" if send("hand_over", tracker) else "utter_request_failed")
        return []


class RequestBooking(Action):
    def name(self) -> str:
        return "action_request_booking"

    def run(self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: DomainDict) -> list[dict[str, Any]]:
        name, time, contact = (tracker.slots[f"booking_{part}"] for part in ("name", "time", "contact"))
        sent = send("booking", tracker, name=name, preferred_time=time, contact=contact)
        dispatcher.utter_message(response="utter_booking_requested" if sent else "utter_request_failed")
        return []
