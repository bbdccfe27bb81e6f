import math

import numpy as np
import pytest
import torch
from sklearn.metrics import f1_score

from rasa_erc import Dialogue, Turn
from rasa_erc.evaluation.metrics import measure, measure_sets
from rasa_erc.nn.dialogue_gcn import NOBODY, TURNS_PER_STEP, DialogueGCN
from rasa_erc.nn.settings import GraphSettings
from rasa_erc.training.data.leaks import find_leaks
from rasa_erc.training.fit.losses import CONTRAST_TEMPERATURE, contrastive_loss


def test_scores_of_a_worked_example():
    labelled = [("user", "joy"), ("user", "joy"), ("user", "neutral"), ("bot", "joy"), ("user", None)]
    turns = [Turn(speaker, "", label) for speaker, label in labelled]
    probabilities = np.array([[0.9, 0.1], [0.35, 0.65], [0.25, 0.75], [0, 1], [0, 1]])
    metrics = measure(turns, probabilities, labels=["joy", "neutral"], neutral="neutral")
    assert metrics.confusion == [[1, 1], [0, 1]]
    assert metrics.micro_f1_without_neutral == pytest.approx(200 / 3)
    assert metrics.calibration_error == pytest.approx((0.1 + 0.65 + 0.25) / 3)


def test_multi_label_scores_agree_with_scikit_learn():
    labels = np.array(list("abcd"))
    truth, predicted = np.random.default_rng(0).random((2, 50, 4)) < [0.6, 0.4, 0.2, 0.2]
    turns = [Turn("user", "", emotions=tuple(labels[row])) for row in truth]
    metrics = measure_sets(turns, [list(labels[row]) for row in predicted], labels=list(labels))
    kept = truth.any(axis=1)
    assert metrics.macro_f1 == pytest.approx(100 * f1_score(truth[kept], predicted[kept], average="macro"))
    assert metrics.micro_f1 == pytest.approx(100 * f1_score(truth[kept], predicted[kept], average="micro"))


def test_the_contrastive_loss_of_a_worked_example():
    vectors = torch.tensor([[2.0, 0], [0, 3], [1, 0], [5, 5]])
    turns = [Turn("user", "", label) for label in ("joy", "joy", "fear", None)]
    expected = (math.log(1 + math.exp(1 / CONTRAST_TEMPERATURE)) + math.log(2)) / 2
    assert contrastive_loss(vectors, turns).item() == pytest.approx(expected)
    assert contrastive_loss(vectors[2:], turns[2:]).item() == contrastive_loss(vectors[3:], turns[3:]).item() == 0


def test_a_leak_is_found_across_sources_and_spellings():
    def said(name, *texts):
        return Dialogue(name, tuple(Turn("a", text) for text in texts))

    sources = {
        "one": {"train": [said("1", "Hello , there!", "😀")], "validation": [], "test": []},
        "two": {"train": [], "validation": [said("2", "hello there", "😢")], "test": [said("3", "hello there", "😀")]},
    }
    (leak,) = find_leaks(sources)
    assert leak.startswith("two: 1 of 1 test dialogues") and leak.endswith("3.")


def test_long_dialogues_in_steps_equal_the_whole():
    torch.manual_seed(0)
    graph = DialogueGCN(input_size=4, output_size=3, settings=GraphSettings(hidden_size=4)).eval()
    vectors, speakers = torch.randn(2, 2 * TURNS_PER_STEP + 5, 4), torch.randint(3, (2, 2 * TURNS_PER_STEP + 5))
    speakers[1, 7:] = NOBODY
    real = speakers != NOBODY
    torch.testing.assert_close(graph.read(vectors, speakers)[real], graph(vectors, speakers).logits[real])
