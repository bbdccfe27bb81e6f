"""Scores a model on the path that serves it."""

from collections.abc import Mapping, Sequence

import msgspec
import numpy as np
from tqdm import tqdm

from rasa_erc.conversation import BOT, Dialogue
from rasa_erc.corpora.labels import check_labels, has_target, is_scored, present
from rasa_erc.errors import InputError
from rasa_erc.evaluation.metrics import Metrics, RatingMetrics, SetMetrics, measure, measure_ratings, measure_sets
from rasa_erc.inference.recognizer import Recognizer


class Evaluation(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A part for each kind of target in the data."""

    label: Metrics | None = None
    intrinsic: SetMetrics | None = None  # where turns have several emotions
    ratings: RatingMetrics | None = None


def can_score(dialogues: Sequence[Dialogue]) -> bool:
    return any(has_target(turn) and turn.speaker != BOT for dialogue in dialogues for turn in dialogue.turns)


def evaluate(recognizer: Recognizer, dialogues: Sequence[Dialogue], *, context: bool = True) -> Evaluation:
    """Without `context`, each turn is read as if it opened a conversation."""
    manifest, labels = recognizer.manifest, recognizer.labels
    check_labels(dialogues, labels, where="the data", advice="Those are the model's labels.")
    if not can_score(dialogues):
        raise InputError("There is nothing to score: no turn has a label, other than the bot's own.")
    parts = [dialogue.turns for dialogue in dialogues]
    parts = parts if context else [(turn,) for part in parts for turn in part]
    parts = [part for part in parts if any(map(has_target, part))]
    turns = [turn for part in parts for turn in part]
    progress = tqdm(parts, desc="evaluating", leave=False, disable=None)
    if manifest.regression:
        predicted = np.array([raw.logits for part in progress for raw in recognizer.read_raw(part)])
        return Evaluation(ratings=measure_ratings(turns, predicted, labels=labels))
    readings = [reading for part in progress for reading in recognizer.read(part)]
    label = intrinsic = None
    if any(map(is_scored, turns)):
        scores = np.array([list(reading.scores.values()) for reading in readings])
        label = measure(turns, scores, labels=labels, neutral=manifest.neutral)
    if any(present(turn) not in ((), (turn.label,)) for turn in turns if turn.speaker != BOT):
        intrinsic = measure_sets(turns, [reading.intrinsic for reading in readings], labels=labels)
    return Evaluation(label=label, intrinsic=intrinsic)


def result_tables(results: Mapping[str, Evaluation], labels: Sequence[str]) -> str:
    """Markdown, with a row for each name in each table that it has results for."""

    def cells(*scores: float | None, digits: int = 1) -> list[str]:
        return ["" if score is None else f"{score:.{digits}f}" for score in scores]

    top, sets, ratings = [], [], []
    for name, result in results.items():
        if found := result.label:
            f1 = cells(found.macro_f1, found.weighted_f1, found.micro_f1, found.micro_f1_without_neutral)
            by_label = cells(*map(found.f1_by_label.get, labels))
            top.append([name, f"{found.turns:,}", *cells(found.calibration_error, digits=3), *f1, *by_label])
        if listed := result.intrinsic:
            f1 = cells(listed.macro_f1, listed.micro_f1, *map(listed.f1_by_label.get, labels))
            sets.append([name, f"{listed.turns:,}", *f1])
        if rated := result.ratings:
            for title, errors in (
                (name, rated.mae_by_label),
                (f"{name}, always the median", rated.constant_mae_by_label),
            ):
                row = cells(sum(errors.values()) / len(errors), *errors.values(), digits=3)
                ratings.append([title, f"{rated.turns:,}", *row])
    f1_names = ["Macro-F1", "Weighted F1", "Micro-F1", "Micro-F1 without neutral"]
    tables = [
        (["Top emotion", "Turns", "Calibration error", *f1_names, *labels], top),
        (["Emotions present", "Turns", "Macro-F1", "Micro-F1", *labels], sets),
        (["Mean absolute error", "Turns", "All", *labels], ratings),
    ]
    return "\n\n".join(table(header, rows) for header, rows in tables if rows)


def table(header: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    lines = [header, ["---"] * len(header), *rows]
    return "\n".join("| " + " | ".join(cell.replace("|", "\\|") for cell in line) + " |" for line in lines)
