"""A bot that answers everything, users who keep it busy, and an audit of what its history holds afterwards."""

import time
import uuid
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from pathlib import Path

from rasa_erc.corpora.files import read_dialogues
from rasa_erc.history import History
from rasa_erc.history.values import storable_name, storable_text
from tests.bots import KEYWORDS, RULES, train, write_project

DIALOGUES = Path(__file__).parents[1] / "recipes" / "dialogues"
CLIENTS = 4

REPLY = "Tell me more."
ANSWER_EVERYTHING = {
    "blank": True,
    "policies": [RULES],
    "domain": {"intents": ["talk"], "responses": {"utter_default": [{"text": REPLY}]}},
    "nlu": [{"intent": "talk", "examples": "- hello\n- hi"}],
    "rules": [{"rule": "talk", "steps": [{"intent": "talk"}, {"action": "utter_default"}]}],
}


def train_bot(folder, **options):
    pipeline = [KEYWORDS, {"name": "rasa_erc.EmotionClassifier", **options}]
    return train(write_project(folder, pipeline=pipeline, **ANSWER_EVERYTHING))


class Traffic:
    """Real English and Korean conversations. With several servers, each conversation visits them in turn."""

    def __init__(self):
        files = (read_dialogues(DIALOGUES / f"{language}-counselling.jsonl") for language in ("en", "ko"))
        self._scripts = [
            [f"hello, {turn.text}" for turn in dialogue.turns if turn.speaker == "user"]
            for pair in zip(*files, strict=False)
            for dialogue in pair
        ]
        self._numbers = count()
        self.said = {}  # by sender

    def say(self, server, sender, text):
        """Returns the seconds that the reply took."""
        start = time.perf_counter()
        assert server.say(sender, text) == [REPLY]
        self.said.setdefault(sender, []).append(text)
        return time.perf_counter() - start

    def run(self, *servers, seconds):
        """Start conversations for this long, and see each to its end. Returns the time of each reply."""
        deadline = time.monotonic() + seconds

        def client(_):
            times = []
            while not times or time.monotonic() < deadline:
                sender, script = uuid.uuid4().hex, self._scripts[next(self._numbers) % len(self._scripts)]
                times += [self.say(servers[index % len(servers)], sender, text) for index, text in enumerate(script)]
            return times

        with ThreadPoolExecutor(CLIENTS) as pool:
            return [reply for times in pool.map(client, range(CLIENTS)) for reply in times]

    def audit(self, url):
        """Counts of the turns: `said`, `missing`, `extra` (duplicates too) and `unread`. Order counts."""
        expected = Counter(
            (storable_name(sender), position, storable_text(text))
            for sender, messages in self.said.items()
            for position, text in enumerate((text for message in messages for text in (message, REPLY)), start=1)
        )
        with History.open(url, create=True) as history:
            turns = list(history.turns())
        stored = Counter((turn.conversation, turn.position, turn.text) for turn in turns)
        return {
            "said": expected.total(),
            "missing": (expected - stored).total(),
            "extra": (stored - expected).total(),
            "unread": sum(turn.reading is None for turn in turns),
        }

    def is_stored(self, url):
        counts = self.audit(url)
        return counts["missing"] == counts["extra"] == counts["unread"] == 0
