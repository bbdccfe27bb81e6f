import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from rasa_erc.association import (
    AssociationSettings,
    LiveAssociation,
    Terms,
    associate,
    correlations,
    sigmoid,
    strongest,
    units,
)

# The worked example of "Intrinsic Emotion Recognition Considering the Emotional Association in Dialogues".
SENTENCES = {
    "a1": [1.00000, 0.99899, 0.06302, 0.00073, 0.00988, 0.00056, 0.02869],
    "b1": [0.99746, 0.99805, 0.01268, 0.84546, 0.03370, 0.00090, 0.12589],
    "a2": [0.99139, 0.00004, 0.00007, 0.99990, 0.99963, 0.02837, 0.43851],
    "b2": [0.78417, 0.00762, 0.99702, 0.12438, 0.00474, 0.99999, 0.00014],
    "a3": [0.15622, 0.99807, 0.00106, 0.95076, 0.00000, 0.07260, 1.00000],
    "b3": [0.99995, 0.05140, 0.98325, 0.99985, 0.00000, 0.00002, 0.00491],
}
UNITS = {
    "A": [1.00000, 0.90451, 0.99934, 0.00478, 0.00015, 0.00168, 0.00049],
    "B": [0.99999, 0.99934, 0.00319, 0.58928, 0.00003, 0.00152, 0.05140],
    "AB1": [0.99998, 1.00000, 0.00079, 0.39741, 0.13606, 0.00000, 0.41050],
    "AB2": [0.99986, 0.15178, 0.85837, 0.41329, 0.47272, 0.00194, 0.97955],
    "AB3": [0.99860, 0.15673, 0.00076, 0.99999, 0.00017, 0.00566, 0.83074],
    "AB": [0.99999, 0.34481, 0.00024, 0.99971, 0.00025, 0.05494, 0.05589],
}
SCORES = {name: np.array(row) for name, row in (SENTENCES | UNITS).items()}
PAPER = AssociationSettings().preset("paper")


def test_the_papers_seven_correlations():
    found = {}
    for place, name in enumerate(SENTENCES):
        later = list(SCORES)[place + 1 :]
        values = correlations(SCORES[name], np.array([SCORES[other] for other in later]))
        found |= {f"{name}-{other}": value for other, value in zip(later, values, strict=True) if value >= 0.7}
    published = {
        "b1-B": 0.98129,
        "a1-AB1": 0.91591,
        "b1-AB1": 0.89187,
        "a1-B": 0.88666,
        "b1-AB": 0.84712,
        "a1-b1": 0.78303,
        "a1-A": 0.73601,
    }
    assert found == pytest.approx(published, abs=1e-4)


def test_the_papers_sum_for_one_sentence():
    others = np.array([row for name, row in SCORES.items() if name != "b1"])
    terms = [("b1", 1), ("B", 0.98129), ("AB1", 0.89187), ("AB", 0.84712), ("a1", 0.78303)]
    terms += [("a1", 0.95072), ("b2", 0.43004)]  # the two position weights that reach 0.4
    expected = sum(weight * SCORES[name] for name, weight in terms) / sum(weight for _, weight in terms)
    result = associate(SCORES["b1"], others, np.array(list(SENTENCES.values())), 0, PAPER).mix(PAPER)
    np.testing.assert_allclose(result, expected, atol=1e-4)


@pytest.mark.parametrize(
    ("speakers", "expected"),
    [
        ("ababab", [(0, 2, 4), (1, 3, 5), (0, 1), (2, 3), (4, 5), (0, 1, 2, 3, 4, 5)]),
        ("a", []),
        ("aaa", [(0, 1, 2)]),
        ("aabba", [(0, 1, 4), (2, 3), (0, 1, 2, 3), (0, 1, 2, 3, 4)]),
        ("abca", [(0, 3), (0, 1), (2, 3), (0, 1, 2, 3)]),
    ],
)
def test_units(speakers, expected):
    assert units(speakers) == expected


def test_a_flat_vector_correlates_with_nothing():
    flat, sloped = np.full(3, 0.3), np.array([0.1, 0.2, 0.9])
    assert correlations(flat, np.array([flat, sloped])).tolist() == [0, 0]
    assert correlations(sloped, np.array([flat, sloped])) == pytest.approx([0, 1])


TURNS = st.lists(
    st.tuples(st.lists(st.floats(-800, 800), min_size=4, max_size=4), st.integers(1, 128), st.integers(0, 3)),
    min_size=1,
    max_size=12,
)


@given(turns=TURNS)
def test_live_scores_stay_between_those_of_the_recent_turns(turns):
    off = PAPER.preset("off")
    live, alone, own = LiveAssociation(PAPER), LiveAssociation(off), []
    for logits, length, speaker in turns:
        own.append(sigmoid(np.array(logits)))
        recent, result = np.array(own[-PAPER.window :]), live.add(speaker, np.array(logits), length).mix(PAPER)
        assert (result >= recent.min(axis=0) - 1e-9).all() and (result <= recent.max(axis=0) + 1e-9).all()
        np.testing.assert_allclose(alone.add(speaker, np.array(logits), length).mix(off), own[-1])


@given(turns=TURNS, strength=st.sampled_from([0, 0.3]))
def test_a_stack_of_terms_found_once_serves_any_strengths(turns, strength):
    def read(settings):
        live = LiveAssociation(settings)
        return [live.add(speaker, np.array(logits), length) for logits, length, speaker in turns]

    settings = replace(PAPER, association_strength=strength, position_strength=0.1)
    stacked = Terms(*map(np.array, zip(*read(PAPER), strict=True)))
    np.testing.assert_allclose(stacked.mix(settings), [terms.mix(settings) for terms in read(settings)], atol=1e-12)


def test_at_most_three_emotions_and_at_least_one():
    assert strongest({"a": 0.6, "b": 0.9, "c": 0.7, "d": 0.8}, 0.5) == ["b", "d", "c"]
    assert strongest({"a": 0.1, "b": 0.2}, 0.5) == ["b"]
