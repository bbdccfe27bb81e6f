"""What the head and the graph are asked to learn."""

from collections import Counter
from collections.abc import Iterable, Sequence

import torch
from torch import Tensor
from torch.nn import functional

from rasa_erc.conversation import BOT, Signal, Turn
from rasa_erc.corpora.labels import present
from rasa_erc.training.fit.forward import Outputs

BOT_WEIGHT = 0.25  # a bot's turns are half of the data, and almost all neutral
LABEL_SMOOTHING = 0.05
IER_WEIGHT = 2.0  # its loss is a mean over labels, so smaller than the graph's
SIGNAL_WEIGHT = 1.0
TEMPERATURE = 2.0
VECTOR_WEIGHT = 1.0
STATE_WEIGHT = 4.0
CONTRAST_TEMPERATURE = 0.1


def class_weights(turns: Iterable[Turn], labels: Sequence[str], power: float) -> dict[str, float]:
    counts = Counter(label for turn in turns if turn.speaker != BOT for label in present(turn)[:1])
    return {label: (counts.total() / len(labels) / max(counts[label], 1)) ** power for label in labels}


def label_loss(outputs: Outputs, turns: Sequence[Turn], weights: dict[str, float]) -> Tensor:
    """Cross-entropy for the graph and binary cross-entropy for IER, over what each turn's corpus judges.

    `weights` has each label, in order. A turn with several emotions and no label is right with any of them. With
    `accepted` labels, half of the graph's loss is for its label, and half for any of those.
    """

    def mark(names: Iterable[Sequence[str]]) -> Tensor:
        return torch.tensor([[label in row for label in weights] for row in names], device=outputs.logits.device)

    emotions = [present(turn) for turn in turns]
    is_present = mark(emotions)
    is_known = is_present | ~mark(turn.unknown for turn in turns)
    is_right = mark([turn.label] if turn.label else turn.emotions or list(weights) for turn in turns)
    is_accepted = is_right | mark(turn.accepted for turn in turns)
    turn_weights = outputs.logits.new_tensor(
        [
            weights[found[0]] * (BOT_WEIGHT if turn.speaker == BOT else 1.0) if found else 0.0
            for turn, found in zip(turns, emotions, strict=True)
        ]
    )

    log_scores = outputs.logits.masked_fill(~is_known, -1e4).log_softmax(dim=1)
    graph = -(1 - LABEL_SMOOTHING) * log_scores.masked_fill(~torch.stack([is_right, is_accepted]), -1e4).logsumexp(2)
    graph = graph.mean(dim=0) - LABEL_SMOOTHING * (log_scores * is_known).sum(dim=1) / is_known.sum(dim=1)
    ier = functional.binary_cross_entropy_with_logits(outputs.head.logits, is_present.float(), reduction="none")
    is_judged = is_known & (is_present | ~mark(turn.accepted for turn in turns))
    return ((graph + IER_WEIGHT * (ier * is_judged).mean(dim=1)) * turn_weights).sum() / len(turns)


def signal_loss(logits: Tensor, turns: Sequence[Turn], signals: Sequence[Signal]) -> Tensor:
    """Binary cross-entropy for each signal head, over the turns whose corpus judges signals."""
    truth = logits.new_tensor([[name in (turn.signals or ()) for name in signals] for turn in turns])
    errors = functional.binary_cross_entropy_with_logits(logits, truth, 1 + truth, reduction="none")
    return SIGNAL_WEIGHT * errors[[turn.signals is not None for turn in turns]].sum() / len(turns)


def contrastive_loss(vectors: Tensor, turns: Sequence[Turn]) -> Tensor:
    """Supervised contrastive loss (Khosla et al. 2020): a turn should lie nearest to the others with its label."""
    vectors = functional.normalize(vectors[[turn.label is not None for turn in turns]], dim=1)
    labels = [turn.label for turn in turns if turn.label is not None]
    classes = torch.tensor([labels.index(label) for label in labels], device=vectors.device)
    itself = torch.eye(len(labels), dtype=torch.bool, device=vectors.device)
    alike = (classes[:, None] == classes) & ~itself
    log_nearness = (vectors @ vectors.T / CONTRAST_TEMPERATURE).masked_fill(itself, -1e4).log_softmax(dim=1)
    by_turn = -(log_nearness * alike).sum(dim=1) / alike.sum(dim=1).clamp(min=1)
    return by_turn.sum() / alike.any(dim=1).sum().clamp(min=1)


def imitation_loss(student: Outputs, teacher: Outputs, turns: Sequence[Turn]) -> Tensor:
    """Distillation, on all scores, on each turn's vectors and, where the teacher has them, on every token's state."""
    graph = functional.kl_div(
        (student.logits / TEMPERATURE).log_softmax(dim=1),
        (teacher.logits / TEMPERATURE).softmax(dim=1),
        reduction="batchmean",
    )
    ier = functional.binary_cross_entropy_with_logits(student.head.logits, teacher.head.logits.sigmoid())
    loss = TEMPERATURE**2 * graph + IER_WEIGHT * ier + VECTOR_WEIGHT * _gap(student.head.vectors, teacher.head.vectors)
    if student.signal_logits.size(1):
        signals = functional.binary_cross_entropy_with_logits(
            student.signal_logits / TEMPERATURE, (teacher.signal_logits / TEMPERATURE).sigmoid(), reduction="none"
        )
        loss = loss + SIGNAL_WEIGHT * TEMPERATURE * signals[[turn.speaker != BOT for turn in turns]].sum() / len(turns)
        loss = loss + VECTOR_WEIGHT * _gap(student.signal_vectors, teacher.signal_vectors)
    if student.states is not None and teacher.states is not None:
        loss = loss + STATE_WEIGHT * _gap(student.states, teacher.states)
    return loss


def _gap(student: Tensor, teacher: Tensor) -> Tensor:
    return functional.mse_loss(student, teacher) / teacher.var()
