"""What `adapt_to` gains on a public corpus from another domain, and how long it takes.

python -m benchmarks.adaptation --data CORPORA --corpus meld --turns 12 300 2000

Random dialogues of the training split stand in for a bot's file. The scores are on another split.
"""

import argparse
import time
from itertools import accumulate
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from rasa_erc.corpora.labels import labels_in
from rasa_erc.corpora.public import read_corpus
from rasa_erc.evaluation.evaluate import evaluate
from rasa_erc.inference.recognizer import Recognizer
from rasa_erc.training.adapt.conversations import choose_labels
from rasa_erc.training.adapt.model import adapt


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="holds the corpus's folder")
    parser.add_argument("--corpus", default="meld")
    parser.add_argument("--split", choices=("validation", "test"), default="test")
    parser.add_argument("--turns", type=int, nargs="+", default=[2000])
    arguments = parser.parse_args()
    folder = arguments.data / arguments.corpus
    train, test = (read_corpus(arguments.corpus, folder, split) for split in ("train", arguments.split))
    Random(0).shuffle(train)
    bundled = Recognizer.load()
    labels = choose_labels(bundled.manifest, sorted(labels_in(train)), negative=[], neutral=None)

    def report(name: str, model: Recognizer) -> None:
        scores = evaluate(model, test).label
        assert scores is not None
        print(f"{name}: weighted F1 {scores.weighted_f1:.1f}, macro-F1 {scores.macro_f1:.1f}", flush=True)

    if labels.labels == bundled.labels:
        report(bundled.manifest.version, bundled)
    for turns in arguments.turns:
        count = sum(total <= turns for total in accumulate(len(dialogue.turns) for dialogue in train))
        with TemporaryDirectory() as scratch:
            start = time.process_time()
            print(adapt(None, train[: max(count, 1)], labels, Path(scratch)))
            report(f"{turns:,} turns, {time.process_time() - start:.0f} s of processor time", Recognizer.load(scratch))


if __name__ == "__main__":
    main()
