from itertools import pairwise

import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from rasa_erc.nn.dialogue_gcn import NOBODY, DialogueGCN
from rasa_erc.nn.settings import GraphSettings

LIVE_FORMS = [
    {},
    {"past": 0},
    {"recurrent": "lstm"},
    {"recurrent": "none"},
    {"convolution": False},
    {"relations": "pairs", "speakers": 3, "shortcut": False},
]


def make(**settings):
    torch.manual_seed(0)
    settings = GraphSettings(**{"hidden_size": 6, "past": 2, "future": 1} | settings)
    return DialogueGCN(input_size=5, output_size=3, settings=settings).eval()


def by_the_paper(graph, vectors, speakers):
    """The equations of Ghosal et al. 2019, one turn and one edge at a time."""
    settings, count = graph.settings, len(speakers)
    g = graph.recurrent(vectors[None])[0][0]
    past = count if settings.past is None else settings.past
    future = 0 if settings.live else count if settings.future is None else settings.future
    windows = [range(max(0, i - past), min(count, i + future + 1)) for i in range(count)]
    relation_weights = graph.relational_conv.relations.weight.split(g.size(1), dim=1)

    def relation(i, j):
        pair = speakers[i] * settings.speakers + speakers[j]
        kind = pair if settings.relations == "pairs" else int(speakers[i] != speakers[j])
        return kind if settings.live else 2 * kind + (i < j)

    h1 = []
    for i, window in enumerate(windows):
        softmax = torch.stack([g[i] @ graph.edge_scorer.weight.T @ g[j] for j in window]).softmax(0)
        a = dict(zip(window, softmax, strict=True))
        total = a[i] * graph.relational_conv.root.weight @ g[i]
        for j in window:
            alike = sum(relation(i, k) == relation(i, j) for k in window)
            total = total + a[j] / alike * relation_weights[relation(i, j)] @ g[j]
        h1.append(total.relu())
    conv = graph.plain_conv
    h2 = [
        (sum(conv.lin_rel.weight @ h1[j] for j in window) + conv.lin_root.weight @ h1[i]).relu()
        for i, window in enumerate(windows)
    ]
    h = [torch.cat(parts) for parts in zip(g, h2, strict=True)]
    logits = []
    for i in range(count):
        seen = windows[i] if settings.live else range(count)
        b = torch.stack([h[i] @ graph.attention_scorer.weight.T @ h[k] for k in seen]).softmax(0)
        logits.append(graph.classifier(sum(weight * h[k] for weight, k in zip(b, seen, strict=True))))
    return torch.stack(logits)


@pytest.mark.parametrize(
    "form",
    [
        {"live": True},
        {"live": True, "relations": "pairs", "speakers": 3},
        {"live": False},
        {"live": False, "relations": "pairs", "speakers": 3},
        {"live": False, "past": None, "future": None},
    ],
)
def test_layers_equal_a_plain_loop_over_the_equations(form):
    graph, speakers = make(shortcut=False, **form), [0, 1, 0, 0, 2, 1]
    vectors = 3 * torch.randn(6, 5)
    logits = graph(vectors[None], torch.tensor([speakers])).logits[0]
    torch.testing.assert_close(logits, by_the_paper(graph, vectors, speakers), atol=1e-6, rtol=0)


@given(
    form=st.sampled_from(LIVE_FORMS),
    speakers=st.lists(st.integers(0, 2), min_size=1, max_size=12),
    cuts=st.sets(st.integers(1, 11)),
)
def test_steps_of_any_size_equal_the_whole_pass(form, speakers, cuts):
    graph, count = make(**form), len(speakers)
    vectors, speakers = torch.randn(1, count, 5), torch.tensor([speakers])
    state, parts = None, []
    for start, end in pairwise([0, *sorted(cut for cut in cuts if cut < count), count]):
        logits, _, state = graph(vectors[:, start:end], speakers[:, start:end], state)
        parts.append(logits)
    torch.testing.assert_close(torch.cat(parts, dim=1), graph(vectors, speakers).logits, atol=1e-4, rtol=0)
    assert [part.shape for part in state] == [part.shape for part in graph.initial_state(1)]


@pytest.mark.parametrize("live", [True, False])
def test_only_a_bidirectional_graph_sees_later_turns(live):
    graph, vectors, speakers = make(live=live), torch.randn(1, 5, 5), torch.tensor([[0, 1, 0, 1, 0]])
    early = graph(vectors[:, :3], speakers[:, :3]).logits
    assert torch.allclose(early, graph(vectors, speakers).logits[:, :3], atol=1e-6) == live


@pytest.mark.parametrize("form", [*LIVE_FORMS, {"live": False}, {"live": False, "recurrent": "lstm"}])
def test_padding_and_batch_mates_are_not_read(form):
    graph, vectors = make(**form), torch.randn(2, 7, 5)
    speakers = torch.tensor([[0, 1, 0, *[NOBODY] * 4], [0, 1, 2, 0, 1, 1, 0]])
    together = graph(vectors, speakers).logits
    torch.testing.assert_close(together[0, :3], graph(vectors[:1, :3], speakers[:1, :3]).logits[0], atol=1e-6, rtol=0)
    assert together.isfinite().all()
