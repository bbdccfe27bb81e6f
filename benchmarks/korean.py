"""How often the normaliser rewrites clean text, what it and Okt cost, and what they gain on KOTE."""

import argparse
import time
from collections.abc import Callable, Sequence
from itertools import pairwise
from pathlib import Path

import numpy as np
import psutil
from numpy.typing import NDArray
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import Ridge
from sklearn.metrics import average_precision_score, f1_score

from rasa_erc.corpora.public import Split, read_corpus
from rasa_erc.corpora.public.comments import KOTE_LABELS, read_goemotions
from rasa_erc.korean.characters import SYLLABLES
from rasa_erc.korean.normaliser import Normaliser, load_dictionary
from rasa_erc.korean.okt import space_morphemes
from recipes.corpora import read_chatbot_data

Texts = Sequence[str]


def cpu_seconds() -> float:
    """This process's and Okt's."""
    return time.process_time() + sum(sum(child.cpu_times()[:2]) for child in psutil.Process().children())


def seconds_each(function: Callable[[str], str], texts: Texts) -> float:
    """CPU time, in the best of five passes."""
    passes = []
    for _ in range(5):
        start = cpu_seconds()
        for text in texts:
            function(text)
        passes.append(cpu_seconds() - start)
    return min(passes) / len(texts)


def report_rewrites(samples: dict[str, Texts]) -> None:
    normalise, without_slang = Normaliser(dictionary=load_dictionary()), Normaliser(dictionary={})
    for name, texts in samples.items():
        rewritten = sum(normalise(text) != without_slang(text) for text in texts)
        print(
            f"{name}: the dictionary rewrites {rewritten} of {len(texts)} ({rewritten / len(texts):.2%}); "
            f"{seconds_each(normalise, texts[:5000]) * 1e6:.0f} µs a message"
        )


def report_okt_time(comments: Texts) -> None:
    spaced = " ".join(SYLLABLES.findall(" ".join(comments[:1000])))
    print(f"Okt: {seconds_each(space_morphemes, comments[:500]) * 1e3:.1f} ms a comment")
    for length in (100, 300, 1000):
        letters = [position for position, letter in enumerate(spaced) if letter != " "][:12_001:length]
        texts = [spaced[start:end] for start, end in pairwise(letters)]
        with_spaces = seconds_each(space_morphemes, texts)
        without = seconds_each(space_morphemes, [text.replace(" ", "") for text in texts])
        print(f"Okt, {length} unspaced syllables: {without * 1e3:.0f} ms, {without / with_spaces:.1f}x the text spaced")


def kote(data: Path, split: Split) -> tuple[Texts, NDArray[np.bool_]]:
    turns = [dialogue.turns[0] for dialogue in read_corpus("kote", data / "kote", split)]
    return [turn.text for turn in turns], np.array([[name in turn.emotions for name in KOTE_LABELS] for turn in turns])


def report_kote(data: Path) -> None:
    """Ridge regression from KOTE's validation split to its test split; a score over 0.3 counts as present."""
    (train, train_labels), (test, test_labels) = kote(data, "validation"), kote(data, "test")
    vectorisers = {
        "words": TfidfVectorizer(sublinear_tf=True, min_df=2, token_pattern=r"\w+|[^\w\s]"),
        "characters": TfidfVectorizer(sublinear_tf=True, min_df=2, analyzer="char_wb", ngram_range=(1, 3)),
    }
    preparations: dict[str, Callable[[str], str]] = {
        "as typed": str,
        "normalised": Normaliser(dictionary=load_dictionary()),
        "normalised + Okt": Normaliser(dictionary=load_dictionary(), okt=True),
    }
    for preparation, prepare in preparations.items():
        train_texts, test_texts = list(map(prepare, train)), list(map(prepare, test))
        for name, vectoriser in vectorisers.items():
            train_features, test_features = vectoriser.fit_transform(train_texts), vectoriser.transform(test_texts)
            scores = Ridge(alpha=2.0).fit(train_features, train_labels.astype(float)).predict(test_features)
            macro, micro = (100 * f1_score(test_labels, scores > 0.3, average=mean) for mean in ("macro", "micro"))
            precision = 100 * average_precision_score(test_labels, scores)
            print(f"KOTE, {name}, {preparation}: macro-F1 {macro:.1f}, micro-F1 {micro:.1f}, mAP {precision:.1f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="holds kote/, chatbot-data/ and goemotions-ko/")
    arguments = parser.parse_args()
    data: Path = arguments.data

    answers = [pair.turns[1].text for pair in read_chatbot_data(data / "chatbot-data")]
    translations = [one.turns[0].text for one in read_goemotions(data / "goemotions-ko", "test", quoted=False)]
    comments, _ = kote(data, "test")
    report_rewrites(
        {
            "Counselling answers": answers,
            "Counselling answers, unspaced": [text.replace(" ", "") for text in answers],
            "Translated comments": translations,
            "KOTE comments": comments,
        }
    )
    report_okt_time(comments)
    report_kote(data)


if __name__ == "__main__":
    main()
