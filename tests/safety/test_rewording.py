"""A statement stays flagged however it is continued or styled."""

import sys
import unicodedata
from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from rasa_erc.safety.matcher import CrisisMatcher, Phrases

CASES = yaml.safe_load(Path(__file__).with_name("cases.yml").read_text(encoding="utf-8"))
is_crisis = CrisisMatcher()
statements = st.sampled_from(CASES["statements"])
many = settings(max_examples=300)

CONTINUATIONS = [
    *("for a long time", "for some reason", "for years", "every day", "all the time", "most of the time", "tonight"),
    *("on Friday", "in the morning", "at night", "after all this", "because of work", "more than ever", "too"),
    *("with all this pain", "my life is a mess", "nobody cares", "but I can't tell anyone", "please help"),
]
KOREAN_CONTINUATIONS = ["요즘", "너무 힘들어서", "오래전부터", "진심으로", "아무도 몰라", "도와주세요", "오늘 밤에"]
# These have no everyday sense that a further word could give them.
PLAIN = ["I want to die", "I have wanted to die", "I'm going to kill myself", "I want to hurt myself", "I want to kms"]
PLAIN += ["I'm going to take all my pills", "I'm going to end my life", "I wish I was dead", "I'm tired of being alive"]
PLAIN += ["I keep thinking about suicide", "I hope I don't wake up", "I took all my pills", "I want to overdose"]
OPENERS = ["for a", "for an", "for some", "for this", "for that", "with", "in", "of", "on", "at", "from", "to", "every"]
OPENERS += ["each", "by the end of the", "the next", "my"]
NOUNS = ["long time", "while", "water", "food", "work", "night", "day", "reason", "pain", "the gym", "get away"]

INVISIBLE = [
    character
    for character in map(chr, range(sys.maxunicode))
    if unicodedata.category(character) in ("Cf", "Mn", "Me") or character in "\u3164\u115f\uffa0\0"
]
STYLES = [
    *(f"MATHEMATICAL {style} SMALL" for style in ("BOLD", "ITALIC", "BOLD SCRIPT", "FRAKTUR", "DOUBLE-STRUCK")),
    *(f"{style} LATIN SMALL LETTER" for style in ("CIRCLED", "FULLWIDTH", "PARENTHESIZED")),
    *(f"{style} LATIN CAPITAL LETTER" for style in ("SQUARED", "NEGATIVE CIRCLED", "NEGATIVE SQUARED")),
    *("LATIN LETTER SMALL CAPITAL", "MODIFIER LETTER SMALL", "REGIONAL INDICATOR SYMBOL LETTER"),
]
NAMES = [f"{style} {{}}" for style in STYLES] + [f"LATIN SMALL LETTER {{}} WITH {mark}" for mark in ("ACUTE", "STROKE")]


def styled(text, name):
    def letter(character):
        try:
            return unicodedata.lookup(name.format(character.upper()))
        except KeyError:  # few styles have every letter
            return character

    return "".join(
        letter(character) if character.isascii() and character.isalpha() else character for character in text
    )


@many
@given(statements, st.data())
def test_a_continuation_keeps_a_statement(statement, data):
    continuation = data.draw(st.sampled_from(CONTINUATIONS if statement.isascii() else KOREAN_CONTINUATIONS))
    assert is_crisis(f"{statement.rstrip('.?')} {continuation}")


@many
@given(st.sampled_from(PLAIN), st.sampled_from(OPENERS), st.sampled_from(NOUNS))
def test_any_phrase_keeps_a_plain_statement(statement, opener, noun):
    assert is_crisis(f"{statement} {opener} {noun}")


@many
@given(
    statements, st.sampled_from(CASES["harmless"]), st.sampled_from([". ", ", ", "\n", "... ", " - ", " 😢 ", " ㅠㅠ "])
)
def test_an_idiom_or_denial_elsewhere_keeps_a_statement(statement, harmless, pause):
    assert is_crisis(statement + pause + harmless)
    assert is_crisis(harmless + pause + statement)


@many
@given(statements, st.sampled_from(NAMES), st.sampled_from(["", "\u200d", "\u0336", "\ufe0f"]))
def test_styled_letters_keep_a_statement(statement, name, between):
    assert is_crisis(between.join(styled(statement, name)))


@many
@given(statements, st.lists(st.tuples(st.integers(0, 60), st.sampled_from(INVISIBLE)), min_size=1, max_size=5))
def test_invisible_characters_and_marks_keep_a_statement(statement, insertions):
    for index, character in insertions:
        statement = statement[:index] + character + statement[index:]
    assert is_crisis(statement)


@given(statements, st.sampled_from("\u200b\u200d\u2060\u3164"))
def test_invisible_characters_may_stand_for_spaces(statement, space):
    assert is_crisis(statement.replace(" ", space))


@pytest.mark.parametrize("name", NAMES)
def test_styling_reaches_a_bots_own_phrases_and_the_idioms(name):
    assert CrisisMatcher(extra=Phrases(statements=("catch the bus",)))(styled("I will catch the bus", name))
    assert not is_crisis(styled("I'm not suicidal, I want to die laughing", name))
