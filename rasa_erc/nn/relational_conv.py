"""DialogueGCN's first graph layer."""

import torch
from torch import Tensor, nn
from torch_geometric.nn import MessagePassing


class WeightedRelationalConv(MessagePassing):
    """h_i = sum_r sum_{j in N_i^r} a_ij / |N_i^r| W_r g_j + a_ii W_0 g_i

    `RGCNConv` takes no edge weights. Messages are averaged into one row for each target and relation before W_r is
    applied, so all relations cost a single matrix product.
    """

    def __init__(self, *, input_size: int, output_size: int, relation_count: int) -> None:
        super().__init__(aggr="mean")
        self.relation_count = relation_count
        self.relations = nn.Linear(relation_count * input_size, output_size, bias=False)
        self.root = nn.Linear(input_size, output_size, bias=False)

    def forward(
        self, sources: Tensor, targets: Tensor, edges: Tensor, relations: Tensor, weights: Tensor, own_weights: Tensor
    ) -> Tensor:
        """
        Args:
            sources: (sources, input_size)
            targets: (targets, input_size)
            edges: (2, edges), source then target
            relations, weights: (edges,)
            own_weights: (targets,), a_ii
        """
        rows = torch.stack([edges[0], edges[1] * self.relation_count + relations])
        size = (sources.size(0), targets.size(0) * self.relation_count)
        means = self.propagate(rows, x=(sources, None), weights=weights, size=size)
        return self.relations(means.view(-1, self.relations.in_features)) + own_weights[:, None] * self.root(targets)

    def message(self, x_j: Tensor, weights: Tensor) -> Tensor:
        return weights[:, None] * x_j
