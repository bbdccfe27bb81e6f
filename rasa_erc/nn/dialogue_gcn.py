"""DialogueGCN (Ghosal et al. 2019), as one step function for training, batch and live use."""

from typing import NamedTuple, cast

import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pack_padded_sequence, pad_packed_sequence
from torch_geometric.nn import GraphConv

from rasa_erc.nn.relational_conv import WeightedRelationalConv
from rasa_erc.nn.settings import GraphSettings

NOBODY = -1  # the speaker of padding, and of remembered turns that have not happened yet
TURNS_PER_STEP = 128  # a step's work grows with the square of its turns


class GraphState(NamedTuple):
    """All that a live graph keeps of the past. Its size is fixed."""

    recurrent: Tensor  # (dialogues, state_size)
    memory: Tensor  # (dialogues, remembered_turns, memory_size)
    speakers: Tensor  # (dialogues, remembered_turns)


class Edges(NamedTuple):
    pairs: Tensor  # (2, edges): source then target, numbered through all dialogues
    relations: Tensor  # (edges,)
    weights: Tensor  # (edges,), a_ij


class GraphOutput(NamedTuple):
    logits: Tensor  # (dialogues, turns, outputs)
    attention: Tensor  # (dialogues, turns, remembered_turns + turns)
    state: GraphState  # to be continued only for dialogues that had no padding


class DialogueGCN(nn.Module):
    """(new turns, state) -> (scores, state). A bidirectional graph remembers nothing, so it takes whole dialogues."""

    def __init__(self, *, input_size: int, output_size: int, settings: GraphSettings) -> None:
        super().__init__()
        self.settings = settings
        hidden, features = settings.hidden_size, settings.feature_size
        if settings.recurrent == "none":
            self.projection = nn.Linear(input_size, features)
        else:
            recurrent = nn.GRU if settings.recurrent == "gru" else nn.LSTM
            self.recurrent = recurrent(input_size, hidden, batch_first=True, bidirectional=not settings.live)
        self.directed = settings.temporal and not settings.live
        if settings.convolution:
            speaker_relations = {"same-other": 2, "pairs": settings.speakers**2, "none": 1}[settings.relations]
            self.edge_scorer = nn.Linear(features, features, bias=False)
            self.relational_conv = WeightedRelationalConv(
                input_size=features, output_size=hidden, relation_count=speaker_relations * (1 + self.directed)
            )
            self.plain_conv = GraphConv(hidden, hidden, bias=False)
        context = features + hidden * settings.convolution
        self.attention_scorer = nn.Linear(context, context, bias=False)
        self.dropout = nn.Dropout(settings.dropout)
        self.classifier = nn.Sequential(
            nn.Linear(context * (1 + settings.shortcut), hidden),
            nn.ReLU(),
            self.dropout,
            nn.Linear(hidden, output_size),
        )
        self.shortcut = nn.Linear(input_size, output_size, bias=False) if settings.shortcut else None

    @property
    def output(self) -> nn.Linear:
        return cast(nn.Linear, self.classifier[-1])

    def read(self, vectors: Tensor, speakers: Tensor) -> Tensor:
        """The logits of whole dialogues. A live graph takes long ones in steps, in time linear in their length."""
        size = TURNS_PER_STEP if self.settings.live else vectors.size(1)
        state, parts = None, []
        for some_vectors, their_speakers in zip(vectors.split(size, dim=1), speakers.split(size, dim=1), strict=True):
            logits, _, state = self(some_vectors, their_speakers, state)
            parts.append(logits)
        return torch.cat(parts, dim=1)

    def initial_state(self, dialogues: int) -> GraphState:
        settings, like = self.settings, self.attention_scorer.weight
        return GraphState(
            like.new_zeros(dialogues, settings.state_size),
            like.new_zeros(dialogues, settings.remembered_turns, settings.memory_size),
            like.new_full((dialogues, settings.remembered_turns), NOBODY, dtype=torch.long),
        )

    def forward(self, vectors: Tensor, speakers: Tensor, state: GraphState | None = None) -> GraphOutput:
        """
        Args:
            vectors: (dialogues, turns, input_size), u_i
            speakers: (dialogues, turns), numbered by first appearance; NOBODY after a dialogue's end
        """
        settings = self.settings
        state = self.initial_state(vectors.size(0)) if state is None else state
        remembered, width = settings.remembered_turns, settings.feature_size
        vectors = self.dropout(vectors)
        features, recurrent = self._read_in_order(vectors, speakers, state.recurrent)

        # Targets are the new turns; sources are the remembered turns, then the new ones.
        all_speakers = torch.cat([state.speakers, speakers], dim=1)
        places = torch.arange(all_speakers.size(1), device=vectors.device)
        offsets = places[None, :] - places[remembered:, None]
        # Padding sees itself, so that no softmax is over nothing.
        visible = (all_speakers != NOBODY)[:, None, :] | (offsets == 0)
        window = visible & self._within_window(offsets) & ((speakers != NOBODY)[:, :, None] | (offsets == 0))

        all_features = torch.cat([state.memory[..., :width], features], dim=1)
        memory = context = all_features
        if settings.convolution:
            first, second = self._convolve(all_features, all_speakers, window, offsets, state.memory[..., width:])
            memory = torch.cat([all_features, first, second], dim=2)
            context = torch.cat([all_features, second], dim=2)

        own = context[:, remembered:]
        attention = _attend(self.attention_scorer(own), context, window if settings.live else visible)
        attended = attention @ context
        if self.shortcut is None:
            logits = self.classifier(attended)
        else:
            logits = self.classifier(torch.cat([own, attended], dim=2)) + self.shortcut(vectors)
        turns = vectors.size(1)
        return GraphOutput(logits, attention, GraphState(recurrent, memory[:, turns:], all_speakers[:, turns:]))

    def _read_in_order(self, vectors: Tensor, speakers: Tensor, state: Tensor) -> tuple[Tensor, Tensor]:
        """The sequential context g_i, blind to speakers, and the next recurrent state."""
        if self.settings.recurrent == "none":
            return self.projection(vectors), state
        if self.settings.live:
            if self.settings.recurrent == "gru":
                features, hidden = self.recurrent(vectors, state[None])
                return features, hidden[0]
            features, cells = self.recurrent(vectors, tuple(part.contiguous() for part in state[None].chunk(2, dim=2)))
            return features, torch.cat(cells, dim=2)[0]
        if torch.onnx.is_in_onnx_export():  # an exported graph gets one dialogue at a time, without padding
            return self.recurrent(vectors)[0], state
        lengths = (speakers != NOBODY).sum(dim=1).cpu()
        packed, _ = self.recurrent(pack_padded_sequence(vectors, lengths, batch_first=True, enforce_sorted=False))
        return pad_packed_sequence(packed, batch_first=True, total_length=vectors.size(1))[0], state

    def _within_window(self, offsets: Tensor) -> Tensor:
        past, future = self.settings.past, 0 if self.settings.live else self.settings.future
        everything = offsets.size(1)
        return (offsets >= -(everything if past is None else past)) & (
            offsets <= (everything if future is None else future)
        )

    def _convolve(
        self, features: Tensor, speakers: Tensor, window: Tensor, offsets: Tensor, memory: Tensor
    ) -> tuple[Tensor, Tensor]:
        """h1 and h2 of all sources, of which the remembered ones come from `memory`."""
        remembered, hidden = self.settings.remembered_turns, self.settings.hidden_size
        targets = features[:, remembered:]
        weights = _attend(self.edge_scorer(targets), features, window)
        edges = self._edges(weights, speakers, window, offsets)
        own_weights = (weights * (offsets == 0)).sum(dim=2).flatten()
        first = self.relational_conv(features.flatten(0, 1), targets.flatten(0, 1), *edges, own_weights).relu()
        all_first = torch.cat([memory[..., :hidden], first.view(features.size(0), -1, hidden)], dim=1)
        second = self.plain_conv((all_first.flatten(0, 1), first), edges.pairs).relu()
        return all_first, torch.cat([memory[..., hidden:], second.view(features.size(0), -1, hidden)], dim=1)

    def _edges(self, weights: Tensor, speakers: Tensor, window: Tensor, offsets: Tensor) -> Edges:
        """Those within the window, out of all that are possible: (dialogues, targets, sources)."""
        dialogue, target, source = window.nonzero().unbind(dim=1)
        pairs = torch.stack([dialogue * window.size(2) + source, dialogue * window.size(1) + target])
        chosen = pairs[1] * window.size(2) + source
        relations = self._relations(speakers[:, self.settings.remembered_turns :, None], speakers[:, None, :], offsets)
        return Edges(pairs, relations.flatten().index_select(0, chosen), weights.flatten().index_select(0, chosen))

    def _relations(self, targets: Tensor, sources: Tensor, offsets: Tensor) -> Tensor:
        """The type of every possible edge: (dialogues, targets, sources)."""
        if self.settings.relations == "pairs":
            count = self.settings.speakers
            relations = targets.clamp(0, count - 1) * count + sources.clamp(0, count - 1)
        else:
            relations = (targets != sources).long() * int(self.settings.relations == "same-other")
        return relations * 2 + (offsets > 0).long() if self.directed else relations


def _attend(queries: Tensor, keys: Tensor, allowed: Tensor) -> Tensor:
    return (queries @ keys.transpose(1, 2)).masked_fill(~allowed, float("-inf")).softmax(dim=2)
