"""Time, start-up and memory of EmotionClassifier inside Rasa. Run as `python -m benchmarks.component`."""

import json
import os
import subprocess
import sys
import time
import uuid
from collections.abc import Iterator, Sequence
from itertools import cycle
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

import psutil
from rasa.engine.graph import ExecutionContext, GraphSchema
from rasa.engine.storage.local_model_storage import LocalModelStorage
from rasa.engine.storage.resource import Resource
from rasa.shared.core.domain import Domain
from rasa.shared.core.events import ActionExecuted, BotUttered, SessionStarted, UserUttered
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

from benchmarks.messages import classifier_options, load_messages, speed_parser
from benchmarks.rest import train_quietly
from rasa_erc.inference.manifest import Manifest
from rasa_erc.live import slots
from rasa_erc.plugin.classifier import EmotionClassifier
from rasa_erc.plugin.patches import watch
from tests.bots import KEYWORDS, RULES, write_project

DOMAIN = Domain.from_dict({"slots": slots.declarations(Manifest.load().labels)})
START_UP = """
import asyncio, json, sys, time, psutil
from rasa.core.agent import Agent
from rasa.core.channels import UserMessage
import rasa.core.policies.rule_policy
begin = time.perf_counter()
agent = Agent.load(sys.argv[1])
asyncio.run(agent.handle_message(UserMessage("hello")))
seconds = time.perf_counter() - begin
time.sleep(2)  # the history's writer has started by now
print(json.dumps([seconds, psutil.Process().memory_info().rss / 1e6]))
"""


class Chat:
    """Drives the component as Rasa's processor does, without the rest of Rasa."""

    def __init__(self, classifier: EmotionClassifier) -> None:
        self._classifier = classifier
        self._tracker = DialogueStateTracker.from_events(uuid.uuid4().hex, [SessionStarted()], DOMAIN.slots)

    def say(self, text: str) -> tuple[float, float]:
        """Milliseconds for the user's turn (reading, slots, history), and for a stock reply of the bot's."""
        tracker, message_id = self._tracker, uuid.uuid4().hex
        message = Message({"text": text, "message_id": message_id})
        begin = time.perf_counter()
        watch(tracker, [self._classifier], message_id, DOMAIN.intents)
        self._classifier.process([message], tracker)
        tracker.update(
            UserUttered(text, parse_data=message.as_dict(only_output_properties=True), message_id=message_id)
        )
        middle = time.perf_counter()
        tracker.update(ActionExecuted("utter_go_on"))
        tracker.update(BotUttered("Please go on."))
        end = time.perf_counter()
        return 1000 * (middle - begin), 1000 * (end - middle)


def load_classifier(folder: Path, options: dict[str, str]) -> EmotionClassifier:
    arguments: Any = options, LocalModelStorage(folder), Resource("emotion"), ExecutionContext(GraphSchema({}))
    EmotionClassifier.create(*arguments).train(TrainingData())
    return EmotionClassifier.load(*arguments)


def beside_the_pipeline(classifier: EmotionClassifier, texts: Sequence[str]) -> None:
    import torch

    from benchmarks import peers

    torch.set_num_threads(1)
    chat, pipeline = Chat(classifier), peers.classifier(peers.SMALL)
    ours, theirs = [], []
    for start in range(0, len(texts), 20):
        ours += [chat.say(text) for text in texts[start : start + 20]]
        for text in texts[start : start + 20]:
            begin = time.perf_counter()
            pipeline(text)
            theirs.append(1000 * (time.perf_counter() - begin))
    user, bot, peer = median(pair[0] for pair in ours), median(pair[1] for pair in ours), median(theirs)
    print(f"User turn {user:.2f} ms, stock bot reply {bot:.2f} ms; pipeline {peer:.2f} ms, {peer / user:.1f}x")


def long_conversation(classifier: EmotionClassifier, other: EmotionClassifier, texts: Sequence[str]) -> None:
    """Two components, so that both ages read the same texts and neither finds them cached."""
    old, early, late = Chat(classifier), [], []
    for _ in range(2500):
        old.say("yes")
    for text in texts:
        young = Chat(other)
        for _ in range(5):
            young.say("yes")
        early.append(sum(young.say(text)))
        old.say("yes")
        late.append(sum(old.say(text)))
    print(f"Turn 5,000 costs {median(late) / median(early):.2f}x turn 10")


def many_conversations(classifier: EmotionClassifier, texts: Iterator[str], count: int) -> None:
    before = psutil.Process().memory_info().rss
    for number in range(1, count + 1):
        Chat(classifier).say(next(texts) if number % 20 == 0 else "hello")
        if number % (count // 4) == 0:
            print(f"After {number:,} conversations: {(psutil.Process().memory_info().rss - before) / 1e6:+.0f} MB")


def start_up(folder: Path, options: dict[str, str]) -> None:
    results = []
    for name, additions in {"plain": [], "emotion": [{"name": "rasa_erc.EmotionClassifier", **options}]}.items():
        importers = [{"name": "rasa_erc.EmotionImporter"}] if additions else None
        model = train_quietly(
            write_project(folder / name, importers=importers, pipeline=[KEYWORDS, *additions], policies=[RULES])
        )
        output = subprocess.check_output([sys.executable, "-c", START_UP, model], stderr=subprocess.DEVNULL)
        results.append(json.loads(output.splitlines()[-1]))
    (plain_seconds, plain_size), (seconds, size) = results
    print(f"To the first answer the plugin adds {seconds - plain_seconds:.2f} s and {size - plain_size:.0f} MB")


def main() -> None:
    parser = speed_parser(__doc__)
    parser.add_argument("--conversations", type=int, default=30_000, help="more than any cache holds")
    arguments = parser.parse_args()
    texts, options = load_messages(arguments.data)["English"], classifier_options(arguments.model)
    with TemporaryDirectory() as name:
        folder = Path(name)
        os.environ["RASA_ERC_DATABASE_URL"] = f"sqlite:///{folder / 'history.db'}"
        classifier = load_classifier(folder, options)
        many_conversations(classifier, cycle(texts[600:]), arguments.conversations)
        long_conversation(classifier, load_classifier(folder, options), texts[:300])
        beside_the_pipeline(classifier, texts[300:600])
        start_up(folder, options)


if __name__ == "__main__":
    main()
