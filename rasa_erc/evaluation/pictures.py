"""The model card's pictures. They are SVG: small, and lettered by the reader's fonts, which have Hangul."""

import warnings
from collections.abc import Sequence
from pathlib import Path

import matplotlib
import numpy as np
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from rasa_erc.evaluation.metrics import Curve


def draw_curves(curves: Sequence[Curve], metric: str, path: Path) -> None:
    figure = Figure(figsize=(8, 3), constrained_layout=True)
    losses, scores = figure.subplots(1, 2)
    for axes, title in ((losses, "Training loss"), (scores, f"Validation {metric}")):
        axes.set(title=title, xlabel="Epoch")
        axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    first = 1
    for curve in curves:
        for axes, values in ((losses, curve.losses), (scores, curve.scores)):
            axes.plot(range(first, first + len(values)), values, marker="o", label=_literal(curve.stage))
        first += len(curve.scores)
    scores.legend()
    _save(figure, path)


def draw_confusion(matrices: Sequence[list[list[int]]], labels: Sequence[str], path: Path) -> None:
    """Their sum, shaded by each cell's share of its row."""
    counts = np.sum(matrices, axis=0)
    shares = counts / np.maximum(counts.sum(axis=1, keepdims=True), 1)
    side = 2 + 0.45 * len(labels)
    figure = Figure(figsize=(side, side), constrained_layout=True)
    axes = figure.subplots()
    axes.pcolormesh(shares, cmap="Blues", vmin=0, vmax=1)
    centres, names = np.arange(len(labels)) + 0.5, list(map(_literal, labels))
    axes.set_xticks(centres, names, rotation=45, ha="right")
    axes.set_yticks(centres, names)
    axes.set(xlabel="Predicted", ylabel="Labelled")
    axes.invert_yaxis()
    for row, column in np.argwhere(counts):
        colour = "white" if shares[row, column] > 0.5 else "black"
        axes.text(centres[column], centres[row], counts[row, column], ha="center", va="center", color=colour)
    _save(figure, path)


def _literal(name: str) -> str:
    return name.replace("$", r"\$")  # matplotlib takes text between two for a formula


def _save(figure: Figure, path: Path) -> None:
    with matplotlib.rc_context({"svg.fonttype": "none", "svg.hashsalt": "card"}), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph")
        figure.savefig(path, metadata={"Date": None, "Creator": None})
