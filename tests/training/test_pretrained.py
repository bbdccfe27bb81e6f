"""KoBERT and AI-Hub's workbooks cannot be shipped, so these tests use look-alikes of their published layouts."""

import json
from collections import Counter
from pathlib import Path

import pytest
import sentencepiece
from openpyxl import Workbook
from transformers import BertConfig, BertModel

from rasa_erc import Recognizer
from rasa_erc.cli.main import main
from rasa_erc.training.data.sampling import epoch_batches, flatten
from rasa_erc.training.data.sources import load_sources
from rasa_erc.training.fit.pretrained import load_tokenizer
from rasa_erc.training.recipe import load_recipe

RECIPE = Path(__file__).parents[2] / "recipes" / "ier-aihub.yml"
SAID = {
    "공포": "너무 무서워요", "놀람": "깜짝 놀랐어요", "분노": "정말 화가 나요", "슬픔": "눈물이 나요 ㅠㅠ",
    "중립": "내일 예약할게요", "행복": "기분이 좋아요 ㅋㅋ", "혐오": "냄새가 역겨워요",
}  # fmt: skip


@pytest.fixture(scope="module")
def kobert(tmp_path_factory):
    folder = tmp_path_factory.mktemp("kobert")
    sentencepiece.SentencePieceTrainer.train(
        sentence_iterator=iter([*SAID.values(), "0 1 2 3 4 5 6 7 8 9"] * 5),
        model_prefix=str(folder / "spiece"),
        vocab_size=100,
        hard_vocab_limit=False,
        minloglevel=2,
        **{"unk_id": 0, "unk_piece": "[UNK]", "pad_id": 1, "pad_piece": "[PAD]", "bos_id": -1, "eos_id": -1},
        control_symbols=["[CLS]", "[SEP]", "[MASK]"],
    )
    (folder / "tokenizer_config.json").write_text(json.dumps({"tokenizer_class": "XLNetTokenizer"}))
    sizes = {"hidden_size": 32, "intermediate_size": 32, "num_hidden_layers": 1, "num_attention_heads": 2}
    BertModel(BertConfig(vocab_size=100, pad_token_id=1, type_vocab_size=2, **sizes)).save_pretrained(folder)
    return folder


@pytest.fixture(scope="module")
def workbooks(tmp_path_factory):
    folder = tmp_path_factory.mktemp("aihub")
    rows = [(f"{text} {number}", label) for number in range(20) for label, text in SAID.items()]
    sentences, dialogues = Workbook(), Workbook()
    for row in [("Sentence", "Emotion"), *rows]:
        sentences.active.append(row)
    neutral = [("S" if number % 2 == 0 else None, f"예약할게요 {number}", "중립") for number in range(60)]
    for row in [("",), ("dialog #", "발화", "감정"), *neutral]:
        dialogues.active.append(row)
    sentences.save(folder / "단발성.xlsx")
    dialogues.save(folder / "연속적.xlsx")
    return folder


@pytest.mark.parametrize("text", [*SAID.values(), "ㅋㅋㅋ ㅠㅠ", "ㅋㅠ", "１２ 좋아요", "뷁뷁 나요", ""])
def test_kobert_gets_sentencepieces_own_tokens_between_cls_and_sep(kobert, text):
    pieces = sentencepiece.SentencePieceProcessor(model_file=str(kobert / "spiece.model"))
    assert load_tokenizer(str(kobert)).encode(text).ids == [2, *pieces.encode(text), 3]


def test_laughter_and_tears_are_not_unknown_to_kobert(kobert):
    assert 0 not in load_tokenizer(str(kobert)).encode("ㅋㅋ ㅠㅠ").ids


def test_the_papers_recipe_balances_the_two_sets_merged(workbooks):
    recipe = load_recipe(RECIPE)
    sources = load_sources(recipe, recipe_folder=RECIPE.parent, data=workbooks)
    turns = [turn for batch in epoch_batches(recipe, recipe.stages[0], sources, 0) for turn in flatten(batch)]
    assert Counter(turn.label for turn in turns) == dict.fromkeys(recipe.labels, 5500)
    assert {turn.speaker for turn in turns} == {"user", "A", "B"}


def test_the_papers_recipe_is_one_command(kobert, workbooks, tmp_path):
    quick = [f"stages.ier.{change}" for change in ("per_label=40", "learning_rate=0.01", "encoder_learning_rate=0.003")]
    folders = ["--data", workbooks, "--out", tmp_path / "model", "--checkpoints", tmp_path / "checkpoints"]
    assert main(["train", *map(str, [RECIPE, *folders]), "--set", f"encoder.name={kobert}", *quick]) == 0
    model = Recognizer.load(tmp_path / "model")
    assert model.manifest.preprocessing.okt
    assert model.conversation().add("user", "너무 무서워요 7").intrinsic[0] == "fear"
