"""An epoch of the graph stage on MELD, against the same model with its edges built in Python loops.

python -m benchmarks.graph_training --data CORPORA

The turns' vectors are random, as cached ones cost the same whatever they hold. Times are processor time.
"""

import argparse
import time
from collections.abc import Sequence
from pathlib import Path

import torch
from torch import Tensor
from torch.nn import functional

from rasa_erc.corpora.public import read_corpus
from rasa_erc.nn.dialogue_gcn import NOBODY, DialogueGCN, Edges
from rasa_erc.nn.settings import GraphSettings
from rasa_erc.training.data.sampling import epoch_batches
from rasa_erc.training.fit.forward import speaker_grid
from rasa_erc.training.recipe import load_recipe

RECIPE = Path(__file__).parents[1] / "recipes" / "meld-live.yml"
WIDTH, LABELS = 128, 7


class LoopedGCN(DialogueGCN):
    """Lists each edge, its type and its weight one at a time, as the paper's authors do."""

    def _edges(self, weights: Tensor, speakers: Tensor, window: Tensor, offsets: Tensor) -> Edges:
        settings, (_, targets, sources) = self.settings, weights.shape
        remembered, future = sources - targets, 0 if settings.live else settings.future or 0
        pairs, relations, chosen = [], [], []
        for dialogue, row in enumerate(speakers.tolist()):
            for target in range(remembered, sources):
                for source in range(max(0, target - (settings.past or 0)), min(sources, target + future + 1)):
                    if NOBODY not in (row[source], row[target]):
                        pairs.append((dialogue * sources + source, dialogue * targets + target - remembered))
                        other = int(row[source] != row[target])
                        relations.append(2 * other + (source > target) if self.directed else other)
                        chosen.append(weights[dialogue, target - remembered, source])
        return Edges(torch.tensor(pairs).T, torch.tensor(relations), torch.stack(chosen))


def build(kind: type[DialogueGCN], *, live: bool) -> DialogueGCN:
    torch.manual_seed(0)
    return kind(input_size=WIDTH, output_size=LABELS, settings=GraphSettings(live=live, hidden_size=64, dropout=0))


def epoch(graph: DialogueGCN, batches: Sequence[Tensor]) -> tuple[float, float]:
    """Seconds, and the first batch's loss. Each batch is its speakers: (dialogues, turns)."""
    optimiser = torch.optim.AdamW(graph.parameters(), fused=True)
    torch.manual_seed(0)
    losses, start = [], time.process_time()
    for speakers in batches:
        logits = graph.read(torch.randn(*speakers.shape, WIDTH), speakers)[speakers != NOBODY]
        loss = functional.cross_entropy(logits, torch.randint(LABELS, logits.shape[:1]))
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        losses.append(loss.item())
    return time.process_time() - start, losses[0]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="holds the folder meld")
    dialogues = read_corpus("meld", parser.parse_args().data / "meld", "train")
    recipe = load_recipe(RECIPE)
    epoch_of_meld = epoch_batches(recipe, recipe.stages[-1], {"meld": {"train": dialogues}}, 0)
    batches = list(map(speaker_grid, epoch_of_meld))
    torch.set_num_threads(1)
    epoch(build(DialogueGCN, live=True), batches[:3])  # warms up
    for live in (True, False):
        ours, our_loss = epoch(build(DialogueGCN, live=live), batches)
        looped, looped_loss = epoch(build(LoopedGCN, live=live), batches)
        assert abs(our_loss - looped_loss) < 1e-5, "the two must be the same model"
        name = "live" if live else "bidirectional"
        print(f"{name}: {ours:.2f} s an epoch, {looped:.2f} s with loops: {looped / ours:.1f}x")
        for title, inputs in (
            ("4x the dialogues", (batches[:10], batches[:10] * 4)),
            ("one dialogue of 2,000 turns against 500", ([torch.arange(size)[None] % 2] * 2 for size in (500, 2000))),
        ):
            small, large = (epoch(build(DialogueGCN, live=live), each)[0] for each in inputs)
            print(f"  {title}: {large / small:.1f}x the time")


if __name__ == "__main__":
    main()
