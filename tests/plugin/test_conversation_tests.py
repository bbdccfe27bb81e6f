import os
import re
import signal
import subprocess
import sys
import textwrap
from pathlib import Path

import psutil
import pytest
from structlog.testing import capture_logs

from rasa_erc.cli.main import main
from rasa_erc.errors import InputError
from rasa_erc.testing import runner as conversation_tests
from rasa_erc.testing.action_server import action_server
from rasa_erc.testing.files import read_tests
from rasa_erc.testing.local_bot import open_bot
from tests.bots import KEYWORDS, responses, train, write_project

ACTIONS = """
from rasa_sdk import Action
from rasa_sdk.events import SlotSet
from rasa_erc.sdk import session_messages

print("loading")

class Count(Action):
    def name(self):
        return "action_count"

    def run(self, dispatcher, tracker, domain):
        if "explode" in tracker.latest_message["text"]:
            raise KeyError("no such thing")
        if "unknown event" in tracker.latest_message["text"]:
            return [{"event": "no_such_event"}]
        if "follow up" in tracker.latest_message["text"]:
            return [{"event": "followup", "name": "action_typo"}]
        dispatcher.utter_message(text="counted")
        return [SlotSet("count", len(session_messages(tracker))), SlotSet("details", {"sizes": [1.5, True]})]
"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = write_project(
        tmp_path_factory.mktemp("bot"),
        pipeline=[KEYWORDS, {"name": "rasa_erc.EmotionClassifier"}],
        domain={
            "intents": ["count"],
            "actions": ["action_count"],
            "slots": {name: {"type": "any", "mappings": [{"type": "custom"}]} for name in ("count", "details")},
            "responses": responses("utter_default"),
        },
        nlu=[{"intent": "count", "examples": "- count\n- tally\n"}],
        rules=[{"rule": "count", "steps": [{"intent": "count"}, {"action": "action_count"}]}],
    )
    (folder / "actions.py").write_text(ACTIONS)
    train(folder, fixed_model_name="bot")
    return folder


@pytest.fixture(scope="module")
def bot(folder):
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder)
        patch.setenv("RASA_ERC_DATABASE_URL", "off")
        with open_bot(Path("models/bot.tar.gz")) as bot:
            yield bot


@pytest.fixture(autouse=True)
def in_the_bots_folder(folder, monkeypatch):
    monkeypatch.chdir(folder)
    monkeypatch.setattr(conversation_tests, "import_rasa_quietly", lambda: None)  # it would silence pytest's process


def write(tmp_path, steps):
    path = tmp_path / "test.yml"
    path.write_text("conversations:\n- name: talk\n  steps:\n" + textwrap.indent(textwrap.dedent(steps).strip(), "  "))
    return path


def play(bot, tmp_path, steps):
    return conversation_tests.play_all(read_tests([write(tmp_path, steps)]), bot)


def test_a_conversation_keeps_its_context_and_runs_custom_actions(bot, tmp_path):
    steps = """
        - {user: hello, intent: [greet, goodbye], actions: utter_greet, reply: How  are you, slots: {count: null}}
        - {user: "I am so sad, I miss her so much", emotion: sadness, intrinsic: sadness}
        - user: I feel so sad, I miss him terribly
          slots: {emotion_distress: [elevated, high]}
        - {user: count, actions: [action_count], reply: counted, slots: {count: 4, details: {sizes: [1.50, true]}}}
        - {user: /session_start, actions: action_session_start}
        - {user: count, slots: {count: 1}}
        - {user: count, slots: {count: 2}}
    """
    assert play(bot, tmp_path, steps)
    assert play(bot, tmp_path, steps)  # as a new user


@pytest.mark.parametrize(
    "step",
    [
        "{user: hello, intent: goodbye}",
        "{user: hello, actions: []}",
        "{user: hello, actions: [utter_greet, utter_greet]}",
        "{user: hello, reply: Goodbye}",
        "{user: hello, intrinsic: [fear]}",
        "{user: hello, slots: {count: 0}}",
        "{user: /greet, emotion: neutral}",
        "{user: count, slots: {count: true}}",
        "{user: count, slots: {count: null}}",
        "{user: count, slots: {count: [2, 3]}}",
        "{user: count, slots: {details: {sizes: [1.5]}}}",
        "{user: count, slots: {details: {sizes: [1.5, false]}}}",
    ],
)
def test_each_expectation_can_fail(bot, tmp_path, step):
    assert not play(bot, tmp_path, f"- {step}")


def test_the_diff_and_the_exit_code(tmp_path, capsys):
    path = write(
        tmp_path,
        """
        - user: hello
        - {user: "I am so happy, bye!", emotion: fear, slots: {emotion: fear}, actions: utter_greet}
        - {user: never sent, emotion: joy}
        """,
    )
    with capture_logs():  # unconfigured, Rasa's debug log goes to standard output
        assert main(["test", str(path)]) == 1
    assert re.sub(r"\(joy .*\)", "(scores)", capsys.readouterr().out) == textwrap.dedent(f"""\
        Testing models/bot.tar.gz
        FAIL  talk
              {path}:5
              user: hello
              bot:  Hey! How are you?
              user: I am so happy, bye!
              bot:  Bye
              emotion
                - expected: fear
                + actual:   joy (scores)
              slot emotion
                - expected: fear
                + actual:   joy
              actions
                - expected: utter_greet
                + actual:   utter_goodbye


        0 passed, 1 failed
        """)
    assert not (tmp_path / "history.db").exists()


def test_an_action_that_raises_fails_the_test_though_rasa_lists_it(bot, tmp_path, capsys):
    assert not play(bot, tmp_path, "- {user: count and explode, actions: action_count}")
    assert re.search("action_count.*KeyError: 'no such thing'", capsys.readouterr().out, re.DOTALL)


@pytest.mark.parametrize(
    ("step", "message"),
    [
        ("{user: hi, slots: {emotoin: joy}}", "line 4: the bot has no slot `emotoin`. Did you mean `emotion`"),
        ("{user: hi, actions: utter_gret}", "no action `utter_gret`. Did you mean `utter_greet`"),
        ("{user: hi, actions: [utter_greet, action_listen]}", "leave out `action_listen`"),
    ],
)
def test_a_name_that_the_bot_lacks(bot, tmp_path, step, message):
    with pytest.raises(InputError, match=message):
        play(bot, tmp_path, f"- {step}")


@pytest.mark.parametrize(("text", "cause"), [("unknown event", "action_count failed"), ("follow up", "action_typo")])
def test_an_action_whose_answer_rasa_cannot_use_fails_the_test(bot, tmp_path, capsys, text, cause):
    assert not play(bot, tmp_path, f"- {{user: count {text}, intent: count}}")
    assert cause in capsys.readouterr().out


def test_a_running_action_server_is_used_but_no_other_endpoint(tmp_path):
    path = write(tmp_path, "- {user: count, reply: counted}")
    endpoints = tmp_path / "endpoints.yml"
    arguments = ["test", str(path), "--actions", "absent", "--endpoints", str(endpoints)]
    with action_server("actions") as server:
        store = tmp_path / "trackers.db"
        endpoints.write_text(f"action_endpoint: {{url: '{server.url}'}}\ntracker_store: {{type: SQL, db: '{store}'}}")
        assert main(arguments) == 0
    assert not store.exists()


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--model", "data"], "no trained bot at data"),
        (["--model", "domain.yml"], "Cannot load the bot domain.yml"),
        (["--actions", "absent"], "such as action_count, but there is no `absent` package"),
        (["--endpoints", "absent.yml"], "absent.yml: no such file"),
    ],
)
def test_tests_that_cannot_run_exit_with_2(tmp_path, capsys, options, message):
    assert main(["test", str(write(tmp_path, "- {user: hi, intent: greet}")), *options]) == 2
    assert message in capsys.readouterr().err


def test_actions_that_do_not_load_say_why(folder):
    (folder / "broken.py").write_text("import no_such_library")
    with pytest.raises(InputError, match="No module named 'no_such_library'"), action_server("broken"):
        pytest.fail("The block must not run")


def test_the_action_server_is_on_loopback_and_does_not_outlive_a_killed_parent():
    code = "from rasa_erc.testing.action_server import *\nwith action_server('actions'): input('up\\n')"
    with subprocess.Popen([sys.executable, "-uc", code], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as parent:
        assert parent.stdout.readline() == b"up\n"
        (server,) = psutil.Process(parent.pid).children()
        assert [each.laddr.ip for each in server.net_connections() if each.status == "LISTEN"] == ["127.0.0.1"]
        os.kill(parent.pid, signal.SIGKILL)
        _, alive = psutil.wait_procs([server], timeout=5)
    assert all(each.status() == psutil.STATUS_ZOMBIE for each in alive)
