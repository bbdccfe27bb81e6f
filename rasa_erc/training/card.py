"""The model card."""

from collections.abc import Mapping, Sequence

from rasa_erc.inference.manifest import Manifest
from rasa_erc.inference.recognizer import Recognizer
from rasa_erc.training.evaluate import evaluate
from rasa_erc.training.metrics import is_scored
from rasa_erc.training.recipe import Recipe
from rasa_erc.training.sources import Splits


def write_card(
    recipe: Recipe, sources: Mapping[str, Splits], curves: Mapping[str, Sequence[float]], recognizer: Recognizer
) -> str:
    data = [[name, f"{len(splits['train']):,}", recipe.sources[name].credit] for name, splits in sources.items()]
    stages = [[name, ", ".join(f"{score:.1f}" for score in scores)] for name, scores in curves.items()]
    sections = [
        f"# {recognizer.manifest.version}",
        _describe(recipe, recognizer.manifest),
        recipe.notes.strip(),
        "## Data",
        _table(["Source", "Dialogues in the training split", "Credit and licence"], data),
        "## Training",
        _table(["Stage", f"Validation {recipe.metric}, by epoch"], stages),
        "## Test results",
        "Measured on the exported model, as it is served. A bot's own turns are not scored.",
        _results(recipe, sources, recognizer),
    ]
    return "\n\n".join(filter(None, sections)) + "\n"


def _describe(recipe: Recipe, manifest: Manifest) -> str:
    return (
        f"A {'live (past-only)' if manifest.graph.live else 'bidirectional'} DialogueGCN over an IER head and an int8 "
        f"encoder made from `{recipe.encoder.name}`. Labels: {', '.join(manifest.labels)}. It reads the first "
        f"{manifest.preprocessing.max_tokens} tokens of a message."
    )


def _results(recipe: Recipe, sources: Mapping[str, Splits], recognizer: Recognizer) -> str:
    rows = []
    for name, splits in sources.items():
        if not any(is_scored(turn) for dialogue in splits["test"] for turn in dialogue.turns):
            continue
        views = {name: True}
        if any(len(dialogue.turns) > 1 for dialogue in splits["test"]):
            views[f"{name}, each turn alone"] = False
        for title, context in views.items():
            metrics = evaluate(recognizer, splits["test"], context=context)
            by_label = [metrics.f1_by_label.get(label) for label in recipe.labels]
            scores = [metrics.macro_f1, metrics.weighted_f1, *by_label]
            cells = ["" if score is None else f"{score:.1f}" for score in scores]
            rows.append([title, f"{metrics.turns:,}", f"{metrics.calibration_error:.3f}", *cells])
    return _table(["Source", "Turns", "Calibration error", "Macro-F1", "Weighted F1", *recipe.labels], rows)


def _table(header: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in [header, ["---"] * len(header), *rows])
