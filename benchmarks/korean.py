"""How often the normaliser rewrites clean text, what it and Okt cost, and what they gain on KOTE."""

import argparse
import time
from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import Ridge
from sklearn.metrics import average_precision_score, f1_score

from rasa_erc.corpora.public import Split, read_corpus
from rasa_erc.corpora.public.comments import KOTE_LABELS
from rasa_erc.korean.characters import SYLLABLES
from rasa_erc.korean.normaliser import Normaliser, load_dictionary
from rasa_erc.korean.okt import space_morphemes

Texts = Sequence[str]
Features = Callable[[Texts, Texts], tuple[object, object]]


def seconds_each(function: Callable[[str], str], texts: Texts) -> float:
    """The best of five passes, by the clock: Okt's work is in another process."""
    passes = []
    for _ in range(5):
        start = time.perf_counter()
        for text in texts:
            function(text)
        passes.append(time.perf_counter() - start)
    return min(passes) / len(texts)


def report_rewrites(samples: dict[str, Texts]) -> None:
    normalise, without_slang = Normaliser(dictionary=load_dictionary()), Normaliser(dictionary={})
    for name, texts in samples.items():
        rewritten = sum(normalise(text) != without_slang(text) for text in texts)
        print(
            f"{name}: the dictionary rewrites {rewritten} of {len(texts)} ({rewritten / len(texts):.2%}); "
            f"{seconds_each(normalise, texts[:2000]) * 1e6:.0f} µs a message"
        )


def report_okt_time(comments: Texts) -> None:
    spaced = " ".join(SYLLABLES.findall(" ".join(comments[:1000])))
    print(f"Okt: {seconds_each(space_morphemes, comments[:500]) * 1e3:.1f} ms a comment")
    for length in (100, 300, 1000):
        letters = [position for position, letter in enumerate(spaced) if letter != " "][: 10 * length + 1 : length]
        texts = [spaced[start:end] for start, end in pairwise(letters)]
        with_spaces = seconds_each(space_morphemes, texts)
        without = seconds_each(space_morphemes, [text.replace(" ", "") for text in texts])
        print(f"Okt, {length} unspaced syllables: {without * 1e3:.0f} ms, {without / with_spaces:.1f}x the text spaced")


def counts(train: Texts, test: Texts, **options: object) -> tuple[object, object]:
    vectoriser = TfidfVectorizer(sublinear_tf=True, min_df=2, **options)
    return vectoriser.fit_transform(train), vectoriser.transform(test)


def frozen_encoder(name: str) -> Features:
    import torch
    from transformers import AutoModel, AutoTokenizer

    tokenizer, model = AutoTokenizer.from_pretrained(name), AutoModel.from_pretrained(name).eval()

    @torch.inference_mode()
    def embed(texts: Texts) -> NDArray[np.float32]:
        order = np.argsort([len(text) for text in texts])
        vectors = []
        for indices in np.array_split(order, len(order) // 32):
            batch = tokenizer([texts[index] for index in indices], padding=True, truncation=True, return_tensors="pt")
            summed = (model(**batch).last_hidden_state * batch["attention_mask"][..., None]).sum(1)
            vectors.append(torch.nn.functional.normalize(summed).numpy())
        return np.concatenate(vectors)[np.argsort(order)]

    return lambda train, test: (embed(train), embed(test))


def kote(data: Path, split: Split) -> tuple[Texts, NDArray[np.bool_]]:
    turns = [dialogue.turns[0] for dialogue in read_corpus("kote", data / "kote", split)]
    return [turn.text for turn in turns], np.array([[name in turn.emotions for name in KOTE_LABELS] for turn in turns])


def report_kote(data: Path, encoder: str | None) -> None:
    """Ridge regression from KOTE's validation split to its test split; a score over 0.3 counts as present."""
    (train, train_labels), (test, test_labels) = kote(data, "validation"), kote(data, "test")
    features: dict[str, Features] = {
        "words": partial(counts, token_pattern=r"\w+|[^\w\s]"),
        "characters": partial(counts, analyzer="char_wb", ngram_range=(1, 3)),
    }
    if encoder:
        features["encoder"] = frozen_encoder(encoder)
    preparations: dict[str, Callable[[str], str]] = {
        "as typed": str,
        "normalised": Normaliser(dictionary=load_dictionary()),
        "normalised + Okt": Normaliser(dictionary=load_dictionary(), okt=True),
    }
    for preparation, prepare in preparations.items():
        prepared = list(map(prepare, train)), list(map(prepare, test))
        for name, extract in features.items():
            train_features, test_features = extract(*prepared)
            scores = Ridge(alpha=2.0).fit(train_features, train_labels.astype(float)).predict(test_features)
            macro, micro = (100 * f1_score(test_labels, scores > 0.3, average=mean) for mean in ("macro", "micro"))
            precision = 100 * average_precision_score(test_labels, scores)
            print(f"KOTE, {name}, {preparation}: macro-F1 {macro:.1f}, micro-F1 {micro:.1f}, mAP {precision:.1f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="holds kote/, chatbot-data/ and goemotions-ko/")
    parser.add_argument("--encoder", help="also score KOTE on this transformers encoder, frozen (takes minutes)")
    arguments = parser.parse_args()
    data: Path = arguments.data

    answers = [pair.turns[1].text for pair in read_corpus("chatbot-data", data / "chatbot-data", "train")]
    translations = [one.turns[0].text for one in read_corpus("goemotions-ko", data / "goemotions-ko", "test")]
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
    report_kote(data, arguments.encoder)


if __name__ == "__main__":
    main()
