"""The examples of docs/existing-bot.md, docs/branching.md and README.ko.md, on the bot of `rasa init`."""

import json
import re
from pathlib import Path

import pytest
import yaml
from rasa.shared.core.events import ActionExecuted, UserUttered

from rasa_erc.plugin.trackers import set_slots
from tests.bots import (
    DICTATED,
    IMPORTER,
    KEYWORDS,
    LABELS,
    MEMOIZATION,
    RULES,
    Bot,
    extend_domain,
    run_rasa,
    train,
    write_project,
)

DOCS = Path(__file__).parents[2] / "docs"
CLASSIFIER = {"name": "rasa_erc.EmotionClassifier", "history": False}
FORM = {
    "domain": """
        intents: [book]
        forms: {booking_form: {required_slots: [name]}}
        slots:
          name:
            type: text
            influence_conversation: false
            mappings: [{type: from_text, conditions: [{active_loop: booking_form, requested_slot: name}]}]
        responses: {utter_ask_name: [text: "Your name?"], utter_booked: [text: "Booked, {name}."]}
    """,
    "nlu": [
        {"intent": "book", "examples": "- book an appointment\n- make a booking"},
        {"intent": "mood_unhappy", "examples": "- very terrible"},  # in Rasa's test stories, and unlike any keyword
    ],
    "rules": """
        - {rule: book, steps: [intent: book, action: booking_form, active_loop: booking_form]}
        - rule: booked
          condition: [active_loop: booking_form]
          steps: [action: booking_form, active_loop: null, action: utter_booked]
    """,
}
CHEER = ["utter_cheer_up", "utter_did_that_help"]
ORIGINAL_STORIES = {
    "greet": (
        ["utter_greet"],
        {
            "mood_great": (["utter_happy"], {}),
            "mood_unhappy": (CHEER, {"affirm": (["utter_happy"], {}), "deny": (["utter_goodbye"], {})}),
        },
    )
}


def blocks(page, name):
    """The YAML examples whose first line is a comment that matches `name`: (that comment, the example)."""
    return re.findall(rf"```yaml\n# ({name})\n(.*?)```", (DOCS / page).read_text(encoding="utf-8"), re.DOTALL)


def follow(page, folder):
    """Make the page's changes to the domain and the training data."""
    for _, text in blocks(page, r"domain\.yml"):
        extend_domain(folder, text)
    for name, text in blocks(page, r"data/\w+\.yml"):
        (folder / name).write_text(text, encoding="utf-8")


def without_networks(text):
    """Each load of a network costs TensorFlow many seconds. test_ted.py takes TED through the same commands."""
    config = yaml.safe_load(text)
    config["pipeline"] = [KEYWORDS if entry["name"] == "DIETClassifier" else entry for entry in config["pipeline"]]
    config["policies"] = [entry for entry in config["policies"] if "TED" not in entry["name"]]
    return config


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    folder = write_project(tmp_path_factory.mktemp("existing"), **FORM)
    ((_, config),) = blocks("existing-bot.md", r"config\.yml")
    (folder / "config.yml").write_text(yaml.safe_dump(without_networks(config)))
    follow("existing-bot.md", folder)
    run_rasa(folder, "train --augmentation 3 --fixed-model-name bot")
    return folder


@pytest.fixture(scope="module")
def bot(project):
    return Bot(project / "models" / "bot.tar.gz")


def test_the_config_passes_every_check_word_for_word(tmp_path, capsys):
    follow("existing-bot.md", write_project(tmp_path))
    (tmp_path / "config.yml").write_text(blocks("existing-bot.md", r"config\.yml")[0][1])
    with pytest.raises(SystemExit):
        run_rasa(tmp_path, "train --dry-run")
    assert "The model needs to be retrained" in capsys.readouterr().out


def test_the_korean_quick_start(tmp_path):
    config, variation = re.findall(r"```yaml\n(.*?)```", (DOCS.parent / "README.ko.md").read_text("utf-8"), re.DOTALL)
    config = without_networks(config)
    del config["recipe"], config["assistant_id"]
    nlu = [{"intent": "greet", "examples": "- 안녕하세요\n- 반가워요"}]
    bot = Bot(train(write_project(tmp_path, **config, domain=variation, nlu=nlu)))
    assert bot.chat().say("안녕하세요") == ["안녕하세요! 무엇을 도와드릴까요?"]
    assert bot.chat().say("안녕하세요 요즘 너무 슬프고 우울해요") == ["많이 힘드셨겠어요. 천천히 말씀해 주세요."]


def test_the_conversation_on_the_page(bot):
    transcript = re.findall(r"Your input ->  (.*)\n(.*)", (DOCS / "existing-bot.md").read_text(encoding="utf-8"))
    chat = bot.chat()
    assert len(transcript) == 2
    assert [(text, *chat.say(text)) for text, _ in transcript] == transcript


def test_a_form_takes_its_answers(bot):
    chat = bot.chat()
    assert chat.say("book an appointment") == ["Your name?"]
    assert chat.say("Kim, and I am so scared") == ["Booked, Kim, and I am so scared."]


def test_every_original_story_under_every_combination_of_emotions(bot):
    def explore(past, stories):
        """The number of conversations followed to their end."""
        finished = 0
        for intent, (original, sequels) in stories.items():
            for emotion in LABELS:
                branches = (intent, emotion) == ("mood_unhappy", "fear")
                tracker = past.copy()
                tracker.update(UserUttered(intent, {"name": intent}, parse_data={"emotion": {"label": emotion}}))
                set_slots(tracker, {"emotion": emotion})
                for expected in [*(["utter_reassure"] if branches else original), "action_listen"]:
                    action, prediction = bot.agent.processor.predict_next_with_tracker_if_should(tracker)
                    assert action.name() == expected
                    tracker.update_with_events([*prediction.events, ActionExecuted(expected)], None)
                finished += 1 if branches or not sequels else explore(tracker, sequels)
        return finished

    assert explore(bot.chat().tracker, ORIGINAL_STORIES) == 7 * (7 + 1 + 6 * 2 * 7)


def test_rasa_data_validate(project):
    run_rasa(project, "data validate --fail-on-warnings")


def test_rasa_test(project):
    (project / "tests" / "test_emotions.yml").write_text((project / "data" / "emotion_stories.yml").read_text())
    run_rasa(project, "test --model models/bot.tar.gz --no-plot --fail-on-prediction-errors")
    report = json.loads((project / "results" / "story_report.json").read_text())
    assert report["conversation_accuracy"]["correct"] == report["conversation_accuracy"]["total"] == 8
    assert (project / "results" / "intent_report.json").is_file()


def test_training_again_from_the_cache(project):
    run_rasa(project, "train --augmentation 3 --fixed-model-name again")
    assert Bot(project / "models" / "again.tar.gz").chat().run("hello") == ["utter_greet"]


def test_finetuning(project):
    run_rasa(project, "train --augmentation 3 --finetune models/bot.tar.gz --fixed-model-name tuned")
    assert (project / "models" / "tuned.tar.gz").is_file()


def test_training_nlu_and_core_apart(tmp_path):
    follow("existing-bot.md", write_project(tmp_path, pipeline=[KEYWORDS, CLASSIFIER]))
    run_rasa(tmp_path, "train nlu --fixed-model-name nlu")
    run_rasa(tmp_path, "train core --fixed-model-name core")

    chat = Bot(tmp_path / "models" / "nlu.tar.gz").chat()
    chat.say("hello")
    assert chat.tracker.latest_message.parse_data["emotion"]["label"] in LABELS
    assert Bot(tmp_path / "models" / "core.tar.gz").chat().run("/greet", "/mood_great") == [
        "utter_greet",
        "utter_happy",
    ]


def test_the_slot_declared_by_hand(tmp_path):
    ((_, declaration),) = blocks("existing-bot.md", r"domain\.yml, without the importer")
    follow("existing-bot.md", write_project(tmp_path, importers=None, domain=declaration))
    assert Bot(train(tmp_path)).chat().run("hi <joy>", "sad <fear>") == ["utter_greet", "utter_reassure"]


def test_stock_policies_see_the_states_that_they_saw_without_the_plugin(tmp_path):
    def states(folder, **changes):
        bot = Bot(train(write_project(folder, policies=[RULES, {"name": "MemoizationPolicy"}], **changes)))
        chat = bot.chat()
        replies = chat.run("hi, I am furious", "sad and so scared", "are you a bot", "yes")
        return replies, chat.tracker.past_states(bot.agent.domain), bot.agent.domain.input_states

    before = states(tmp_path / "before", importers=None, pipeline=[KEYWORDS])
    assert before[0][-1] == "utter_happy"
    assert states(tmp_path / "after", importers=[IMPORTER], pipeline=[KEYWORDS, CLASSIFIER]) == before


@pytest.fixture(scope="module")
def branching_bot(tmp_path_factory):
    ((_, text),) = blocks("branching.md", r"config\.yml")
    added = yaml.safe_load(text)
    folder = write_project(
        tmp_path_factory.mktemp("branching"),
        pipeline=[KEYWORDS, DICTATED, *added["pipeline"]],
        policies=[RULES, MEMOIZATION, *added["policies"]],
        **FORM,
    )
    follow("existing-bot.md", folder)
    follow("branching.md", folder)
    return Bot(train(folder))


@pytest.mark.parametrize(
    ("messages", "last_replies"),
    [
        (["hi <joy>"], ["You sound cheerful"]),
        (["hi", "sad <disgust>"], ["so frustrating"]),
        (["hi", "sad <anger>", "yes <joy>"], ["carry on"]),
        (["hi", "great <joy sadness>"], ["a little sad"]),
        (["bye <elevated>"], ["take care"]),
        (["bye <sadness>"], ["Bye"]),
        (["hi <high>"], ["talk to a counsellor"]),
        (["hi <high>", "yes <high>"], ["pass you to"]),
        (["hi <anger>", "great <anger>"], ["so frustrating"]),
        (["book an appointment", "I want to kill myself"], ["988", "Your name?"]),
    ],
)
def test_branching(branching_bot, messages, last_replies):
    chat = branching_bot.chat()
    replies = [chat.say(message) for message in messages][-1]
    assert len(replies) == len(last_replies)
    assert all(part in reply for part, reply in zip(last_replies, replies, strict=True))
