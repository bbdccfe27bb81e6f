"""From rows laid end to end to a padded batch."""

from collections.abc import Sequence

import torch
from torch import Tensor


def pad_rows(rows: Tensor, lengths: Sequence[int], padding: float = 0) -> tuple[Tensor, Tensor]:
    """(sum of lengths, ...) -> (len(lengths), longest, ...), and the mask of what is real.

    One copy in all. `pad_sequence` makes one for each sequence, and copies the whole batch for each on the way back.
    """
    real = torch.arange(max(lengths), device=rows.device) < torch.tensor(lengths, device=rows.device)[:, None]
    padded = rows.new_full((*real.shape, *rows.shape[1:]), padding)
    padded[real] = rows
    return padded, real
