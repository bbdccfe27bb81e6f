import pytest

from rasa_erc import Recognizer, Turn
from rasa_erc.corpora.ratings import RatedTurn, read_emobank, read_rated_table
from rasa_erc.errors import InputError, ModelError
from rasa_erc.training.ratings import load_any_model, rate
from tests import tiny
from tests.training.commands import ENCODER_STAGE, GRAPH_STAGE, evaluate, train

RATINGS = {"joy": "0.9,80", "sadness": "-0.9,20", "neutral": "0,50", None: ","}  # two very different scales


def test_regression_from_a_table(tmp_path, capsys):
    rows = [
        f"{dialogue['id']},{turn['speaker']},{turn['text']},{RATINGS[turn.get('label')]}"
        for dialogue in tiny.dialogues()
        for turn in dialogue["turns"]
    ]
    table = tmp_path / "rated.csv"
    table.write_text("\n".join(["dialogue,speaker,text,Valence,Power", *rows]), encoding="utf-8")
    settings = {"task": "regression", "metric": "mae", "labels": ["valence", "power"], "negative": [], "neutral": None}
    recipe = tiny.write_recipe(
        tmp_path, **settings, sources={"own": {"files": table.name}}, stages=[ENCODER_STAGE, GRAPH_STAGE]
    )
    assert train(recipe, "--out", tmp_path / "model") == 0

    scores = evaluate(capsys, table, "--model", tmp_path / "model")["ratings"]
    assert scores["constant_mae_by_label"] == pytest.approx({"valence": 0.6, "power": 20})
    assert scores["mae_by_label"]["valence"] < 0.3
    assert scores["mae_by_label"]["power"] < 10
    assert rate(load_any_model(tmp_path / "model"), [Turn("user", "i happy i")])[0, 1] > 60
    with pytest.raises(ModelError, match="gives ratings, not emotions"):
        Recognizer.load(tmp_path / "model")


def test_rows_of_different_dialogues_keep_their_own_ratings(tmp_path):
    (tmp_path / "t.csv").write_text("dialogue,text,v\n1,a,1\n2,b,2\n1,c,\n1,a,3\n")
    first, second = read_rated_table(tmp_path / "t.csv", ["v"])
    assert first.turns == (
        RatedTurn("user", "a", ratings=(1,)),
        Turn("user", "c"),
        RatedTurn("user", "a", ratings=(3,)),
    )
    assert second.turns == (RatedTurn("user", "b", ratings=(2,)),)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("text,v\na,1\n", "no column is named a"),
        ("text,v,a\nb,1,\n", "row 2"),
        ("text,v,a\nb,1,nan\n", "a number"),
        ("id,text,v,a\n1,b,1,2\nTotal\n", "row 3: the text is empty"),
    ],
)
def test_bad_ratings(tmp_path, text, message):
    (tmp_path / "t.csv").write_text(text)
    with pytest.raises(InputError, match=message):
        list(read_rated_table(tmp_path / "t.csv", ["v", "a"]))


def test_emobank_is_put_in_document_order(tmp_path):
    rows = ["a_b_100_110,dev,1,2,3,later", "a_b_20_30,dev,4,5,3,earlier", "a_b_40_50,train,3,3,3,other"]
    (tmp_path / "emobank.csv").write_text("\n".join(["id,split,V,A,D,text", *rows]))
    (dialogue,) = read_emobank(tmp_path, "validation", ["A", "V"])
    assert [(turn.text, turn.ratings) for turn in dialogue.turns] == [("earlier", (5, 4)), ("later", (2, 1))]


def test_each_of_emobanks_headlines_stands_alone(tmp_path):
    rows = ["id,split,V,A,D,text", "SemEval_1,train,2,3,3,Storm hits", "SemEval_10,train,4,3,3,Team wins"]
    (tmp_path / "emobank.csv").write_text("\n".join(rows))
    dialogues = read_emobank(tmp_path, "train", ["V"])
    assert [[turn.text for turn in dialogue.turns] for dialogue in dialogues] == [["Storm hits"], ["Team wins"]]
