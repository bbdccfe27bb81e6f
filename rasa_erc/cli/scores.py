"""A model's scores, for a terminal: down the page, where the Markdown tables would be too wide."""

from collections.abc import Sequence

import msgspec

from rasa_erc.cli.terminal import Terminal
from rasa_erc.evaluation.evaluate import Evaluation

_TITLES = {"label": "Top emotion", "intrinsic": "Emotions present", "ratings": "Ratings"}


def print_scores(model: str, result: Evaluation, labels: Sequence[str]) -> None:
    """Each figure goes by its name in the JSON."""
    terminal = Terminal()
    for part, figures in msgspec.to_builtins(result).items():
        rows = []
        for name, figure in figures.items():
            title, digits = name.replace("_", " "), 1 if "f1" in name else 3
            if isinstance(figure, dict):
                rows += [(title, ""), *((f"  {label}", f"{value:.{digits}f}") for label, value in figure.items())]
            elif isinstance(figure, int | float):
                rows.append((title, f"{figure:,}" if isinstance(figure, int) else f"{figure:.{digits}f}"))
        terminal.write_table(rows, header=(_TITLES[part], model))
        terminal.line()
    if result.label:
        counts = [[label, *map(str, row)] for label, row in zip(labels, result.label.confusion, strict=True)]
        terminal.write_line("Labelled (rows) and predicted (columns)", style="bold")
        terminal.write_table(counts, header=["", *labels])
