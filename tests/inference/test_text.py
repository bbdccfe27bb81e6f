import pytest
from hypothesis import given
from hypothesis import strategies as st
from tokenizers import Tokenizer, models, pre_tokenizers, processors

from rasa_erc.inference.manifest import Preprocessing
from rasa_erc.inference.text import TextPipeline
from rasa_erc.text.emoji_words import spell_out_emoji

WORDS = ["[START]", "<unknown>", ".", *(f"w{number}" for number in range(300))]


def pipeline(unknown="<unk>", **settings):
    vocabulary = {unknown if word == "<unknown>" else word: index for index, word in enumerate(WORDS)}
    tokenizer = Tokenizer(models.WordLevel(vocabulary, unk_token=unknown))
    tokenizer.pre_tokenizer = pre_tokenizers.Whitespace()
    tokenizer.post_processor = processors.TemplateProcessing("[START] $A", special_tokens=[("[START]", 0)])
    return TextPipeline(tokenizer=tokenizer, dictionary={}, settings=Preprocessing(max_tokens=16, **settings))


def read(text, **settings):
    return [[WORDS[token] for token in window] for window in pipeline(**settings).windows(text)]


@pytest.mark.parametrize("unknown", ["<unk>", "[UNK]"])
def test_a_message_of_unknown_tokens_alone_is_no_text(unknown):
    assert read("Где мой заказ.", unknown=unknown) == [["[START]"]]
    assert read("Где w1", unknown=unknown) == [["[START]", "<unknown>", "w1"]]


@given(st.integers(1, 300))
def test_windows_hold_every_word_up_to_the_limit_and_both_ends_beyond_it(count):
    words = WORDS[3 : 3 + count]
    windows = read(" ".join(words), max_windows=6)
    assert len(windows) <= 6 and all(len(window) <= 16 and window[0] == "[START]" for window in windows)
    seen = list(dict.fromkeys(word for window in windows for word in window[1:]))
    assert seen == words if count <= 80 else (seen[:30], seen[-25:]) == (words[:30], words[-25:])


def test_one_window_is_the_start():
    assert read(" ".join(WORDS[3:])) == [["[START]", *WORDS[3:18]]]


def test_a_huge_message_is_cut_to_its_two_ends():
    text = pipeline(max_windows=2, max_characters=20)
    assert text.cut("start " + "x" * 10**6 + " the end") == "start xxx xx the end"


def test_capitals_change_nothing():
    assert read("W1 W2", lowercase=True) == read("w1 w2")


@pytest.mark.parametrize(
    ("text", "spelt"),
    [
        ("results 😭😭😭", "results (crying, sad)"),
        ("results :sob: :SOB:", "results (crying, sad)"),
        ("🤬", "(furious)"),
        ("🤦🏽‍♀️", "(annoyed)"),
        (":+1::skin-tone-3:", "(good)"),
        ("좋아❤️", "좋아 (love)"),
        ("🍕", "(pizza)"),
        ("at 10:30:45 :no_such_code: ㅠㅠ", "at 10:30:45 :no_such_code: ㅠㅠ"),
    ],
)
def test_emoji_and_their_codes_become_words(text, spelt):
    assert spell_out_emoji(text) == spelt
