import asyncio

import pytest
from rasa.shared.exceptions import InvalidConfigException

from tests.bots import KEYWORDS, MEMOIZATION, RULES, Bot, responses, train, write_project

ESCALATION = {"name": "rasa_erc.EscalationPolicy", "triggers": [{"when": {"crisis": True}, "action": "utter_helpline"}]}


def project(folder, **options):
    return write_project(
        folder,
        pipeline=[KEYWORDS, {"name": "rasa_erc.CrisisDetector", **options}],
        policies=[RULES, MEMOIZATION, ESCALATION],
        domain={"responses": responses("utter_helpline")},
    )


@pytest.fixture(scope="module")
def bot(tmp_path_factory):
    return Bot(train(project(tmp_path_factory.mktemp("bot"))))


@pytest.mark.parametrize("following", ["hello", "/greet", '/greet{"note": "I want to die"}', "/goodbye"])
def test_the_slot_speaks_for_one_message(bot, following):
    chat = bot.chat()
    assert chat.say("죽고 싶어요") == ["utter_helpline"]
    assert chat.slots["crisis"] is True and chat.tracker.latest_message.parse_data["crisis"] is True
    assert "utter_helpline" not in chat.say(following)
    assert chat.slots["crisis"] is False


def test_a_calm_message_says_false_and_sets_the_slot_once(bot):
    chat = bot.chat()
    chat.run("hello", "bye", "hello")
    assert chat.tracker.latest_message.parse_data["crisis"] is False
    assert [event.value for event in chat.tracker.events if getattr(event, "key", None) == "crisis"] == [False]


@pytest.mark.parametrize("text", ["I want to die", "/greet I want to die", "/sigh/ I want to die"])
def test_each_statement_in_a_row_is_answered(bot, text):
    assert bot.chat().run(*[text] * 5) == ["utter_helpline"] * 5


def test_a_payload_cannot_set_the_slot(bot):
    chat = bot.chat()
    chat.say('/greet{"crisis": true}')
    assert chat.slots["crisis"] is False


def test_parsing_without_a_conversation(bot):
    assert asyncio.run(bot.agent.parse_message("I want to die"))["crisis"] is True
    assert asyncio.run(bot.agent.parse_message("배고파 죽겠다"))["crisis"] is False


def test_phrases_travel_in_the_model_and_an_edit_reaches_the_next_one(tmp_path):
    phrases = tmp_path / "phrases.txt"
    project(tmp_path, phrases=str(phrases))
    phrases.write_text("no way out\n")
    first = train(tmp_path, fixed_model_name="first")
    phrases.write_text("last goodbye\n")
    second = train(tmp_path, fixed_model_name="second")
    phrases.unlink()

    def flags(model):
        agent = Bot(model).agent
        return [asyncio.run(agent.parse_message(text))["crisis"] for text in ("no way out", "my last goodbye", "kms")]

    assert (flags(first), flags(second)) == ([True, False, True], [False, True, True])


@pytest.mark.parametrize(
    ("options", "message"),
    [({"phrase": "x"}, "Did you mean `phrases`"), ({"phrases": "missing.txt"}, "missing.txt: No such file")],
)
def test_a_bad_option_stops_training(tmp_path, options, message):
    with pytest.raises(InvalidConfigException, match=message):
        train(project(tmp_path, **options))
