"""The model card."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from rasa_erc.evaluation.evaluate import Evaluation, can_score, evaluate, result_tables, table
from rasa_erc.evaluation.metrics import Curve
from rasa_erc.evaluation.pictures import draw_confusion, draw_curves
from rasa_erc.inference.manifest import CARD
from rasa_erc.inference.recognizer import Recognizer
from rasa_erc.training.data.sources import Splits
from rasa_erc.training.ratings import load_any_model
from rasa_erc.training.recipe import Recipe

CURVES = "curves.svg"
CONFUSION = "confusion.svg"


def write_card(
    recipe: Recipe, sources: Mapping[str, Splits], curves: Sequence[Curve], leaks: Sequence[str], folder: Path
) -> None:
    """Test the model in `folder`, and write its card and pictures there."""
    recognizer = load_any_model(folder)
    in_context = _test(recognizer, sources, context=True)
    alone = _test(recognizer, sources, context=False)
    results = in_context | {f"{name}, each turn alone": result for name, result in alone.items()}
    matrices = [result.label.confusion for result in in_context.values() if result.label]
    draw_curves(curves, recipe.metric, folder / CURVES)
    if matrices:
        draw_confusion(matrices, recipe.labels, folder / CONFUSION)

    data = [[name, f"{len(splits['train']):,}", recipe.sources[name].credit] for name, splits in sources.items()]
    stages = [[curve.stage, ", ".join(f"{score:.3g}" for score in curve.scores)] for curve in curves]
    sections = [
        f"# {recognizer.manifest.version}",
        _describe(recipe),
        recipe.notes.strip(),
        "## Data",
        table(["Source", "Dialogues in the training split", "Credit and licence"], data),
        "\n".join(f"- {leak}" for leak in leaks) or "No validation or test dialogue occurs in training.",
        "## Training",
        table(["Stage", f"Validation {recipe.metric}, by epoch"], stages),
        f"![Training loss and validation score, by epoch]({CURVES})",
        "## Test results",
        "Measured on the exported model, as it is served. A bot's own turns are not scored.",
        result_tables(dict(sorted(results.items())), recipe.labels) or "No labelled turn was held out for testing.",
        f"![Confusion matrix of all the test turns]({CONFUSION})" if matrices else "",
    ]
    (folder / CARD).write_text("\n\n".join(filter(None, sections)) + "\n", encoding="utf-8")


def _describe(recipe: Recipe) -> str:
    name, network = recipe.final_encoder, recipe.encoder.network
    graph = f"A {'live (past-only)' if recipe.graph.live else 'bidirectional'} DialogueGCN over an"
    under = f"an int8 encoder made from `{name}`" if name else f"word vectors ({network})"
    return (
        f"{graph if recipe.stages[-1].context else 'Without context: an'} IER head and {under}. "
        f"{'Ratings' if recipe.task == 'regression' else 'Labels'}: {', '.join(recipe.labels)}. "
        f"It reads up to {recipe.preprocessing.max_tokens * recipe.preprocessing.max_windows:,} tokens of a message."
        f"{' It needs Okt, and so Java.' if recipe.preprocessing.okt else ''}"
    )


def _test(recognizer: Recognizer, sources: Mapping[str, Splits], *, context: bool) -> dict[str, Evaluation]:
    return {
        name: evaluate(recognizer, splits["test"], context=context)
        for name, splits in sources.items()
        if can_score(splits["test"]) and (context or any(len(dialogue.turns) > 1 for dialogue in splits["test"]))
    }
