"""Shapes of the networks. Free of torch, because model folders record them."""

from typing import Annotated, Literal

import msgspec

Positive = Annotated[int, msgspec.Meta(gt=0)]
Count = Annotated[int, msgspec.Meta(ge=0)]
Share = Annotated[float, msgspec.Meta(ge=0, le=1)]
WordNetwork = Literal["cnn", "lstm", "cnn-lstm", "transformer"]

SIGNAL_PAST_TURNS = 5  # that the signal heads see beside the present one


class GraphSettings(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """DialogueGCN's form. A window of `None` reaches over the whole dialogue."""

    live: bool = True  # past-only; otherwise bidirectional, for finished dialogues
    hidden_size: Positive = 128
    past: Count | None = 10
    future: Count | None = 10  # a live graph has no future, whatever this says
    relations: Literal["same-other", "pairs", "none"] = "same-other"
    speakers: Positive = 2  # for "pairs": speakers count by first appearance, and later ones share the last number
    temporal: bool = True  # whether edges from the past and the future are of different types
    recurrent: Literal["gru", "lstm", "none"] = "gru"
    convolution: bool = True
    shortcut: bool = True  # the classifier also sees the turn itself, not only the attended vector
    dropout: Share = 0.2

    def __post_init__(self) -> None:
        if self.live and self.past is None:
            raise ValueError("a live graph needs a bounded past")

    @property
    def remembered_turns(self) -> int:
        """How many turns the state carries from one step to the next."""
        return (self.past or 0) if self.live else 0

    @property
    def state_size(self) -> int:
        """Width of the recurrent state. An LSTM carries its cell as well."""
        return self.hidden_size * (2 if self.recurrent == "lstm" else 1)

    @property
    def feature_size(self) -> int:
        """Width of g_i."""
        return self.hidden_size * (1 if self.live else 2)

    @property
    def memory_size(self) -> int:
        """Width of a remembered turn: g_i, h1_i and h2_i."""
        return self.feature_size + 2 * self.hidden_size * self.convolution
