"""Throughput of `rasa run` over REST, with the plugin and without. Run as `python -m benchmarks.rest`."""

import argparse
import time
import uuid
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks.messages import load_messages
from tests.bots import IMPORTER, KEYWORDS, RULES, train, write_project
from tests.servers import rasa_server

CLIENTS = 4
MESSAGES_A_CONVERSATION = 8
ROUNDS = 8

# The epochs do not change the time of a prediction.
BOTS = {
    "DIET and TED": (
        [{"name": "WhitespaceTokenizer"}, {"name": "CountVectorsFeaturizer"}, {"name": "DIETClassifier", "epochs": 5}],
        [{"name": "MemoizationPolicy"}, RULES, {"name": "TEDPolicy", "max_history": 5, "epochs": 20}],
    ),
    "rules only": ([KEYWORDS], [RULES]),
}


def seconds_for(server: Any, texts: Sequence[str]) -> float:
    def converse(part: Sequence[str]) -> None:
        sender = uuid.uuid4().hex
        for text in part:
            server.say(sender, text)

    begin = time.perf_counter()
    with ThreadPoolExecutor(CLIENTS) as pool:
        list(pool.map(converse, [texts[client::CLIENTS] for client in range(CLIENTS)]))
    return time.perf_counter() - begin


def compare(title: str, folder: Path, texts: Sequence[str]) -> None:
    pipeline, policies = BOTS[title]
    emotion = [*pipeline, {"name": "rasa_erc.EmotionClassifier"}]
    projects = [
        write_project(folder / "plain", importers=None, pipeline=pipeline, policies=policies),
        write_project(folder / "emotion", importers=[IMPORTER], pipeline=emotion, policies=policies),
    ]
    size = CLIENTS * MESSAGES_A_CONVERSATION
    with ExitStack() as stack:
        history = {"RASA_ERC_DATABASE_URL": f"sqlite:///{folder / 'history.db'}"}
        servers = [stack.enter_context(rasa_server(train(project), project, env=history)) for project in projects]
        rounds = [
            [seconds_for(server, texts[start : start + size]) for server in servers]
            for start in range(0, (ROUNDS + 1) * size, size)
        ]
    plain, ours = (ROUNDS * size / sum(seconds) for seconds in zip(*rounds[1:], strict=True))  # the first warms up
    print(f"{title}: {plain:.1f} messages/s alone, {ours:.1f} with the plugin and its history: {ours / plain:.0%}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, help="a folder with the goemotions and kote corpora")
    texts = load_messages(parser.parse_args().data)["English"]
    for title in BOTS:
        with TemporaryDirectory() as folder:
            compare(title, Path(folder), texts)


if __name__ == "__main__":
    main()
