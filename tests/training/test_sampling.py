from random import Random

from hypothesis import given
from hypothesis import strategies as st

from rasa_erc import Dialogue, Turn
from rasa_erc.training.data.noise import remix
from rasa_erc.training.data.sampling import epoch_batches
from rasa_erc.training.recipe import Encoder, Recipe, Source, Stage

DIALOGUES = [
    Dialogue("opened by the bot", (Turn("bot", "hello there"), Turn("user", "오늘 너무 좋아", "joy"))),
    Dialogue("opened by the user", (Turn("user", "what an awful day", "sadness"),)),
]


def sample(**settings):
    stage = Stage(name="all", mix={"own": 40}, **settings)
    recipe = Recipe(
        name="tiny",
        labels=("joy", "sadness"),
        encoder=Encoder(network="cnn"),
        sources={"own": Source(files="none")},
        stages=(stage,),
    )
    return [turns for batch in epoch_batches(recipe, stage, {"own": {"train": DIALOGUES}}, 0) for turns in batch]


def test_only_a_dialogue_that_the_user_opens_gets_a_greeting():
    assert set(sample(greet=1)) == {DIALOGUES[0].turns, (Turn("bot", "hello there"), *DIALOGUES[1].turns)}


def test_a_remixed_turn_loses_its_label_and_keeps_its_script():
    turns = [turn for turns in sample(distil_to=(0,), remix=1) for turn in turns]
    assert {turn.label for turn in turns} == {None}
    assert {turn.text for turn in turns if turn.speaker == "bot"} == {"hello there"}
    assert len({turn.text for turn in turns}) > 10
    assert all(len({word.isascii() for word in turn.text.split()}) == 1 for turn in turns)


@given(st.text(), st.text(), st.integers())
def test_a_remix_has_only_the_words_of_its_two_messages(text, other, seed):
    assert set(remix(text, other, Random(seed)).split()) <= {*text.split(), *other.split()}
