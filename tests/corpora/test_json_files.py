import json

import pytest

from rasa_erc.conversation import Dialogue, Turn
from rasa_erc.errors import InputError
from tests.corpora.saving import read, said

DATA = [
    {
        "id": "007",
        "scenario": "exam",
        "turns": [
            {"speaker": "user", "text": "무서워", "label": "fear", "emotions": ["fear", "sadness"], "distress": "high"},
            {"speaker": "bot", "text": "NA", "label": None, "emotion": {"label": "joy"}, "time": 3.5},
        ],
    },
    {"ID": 2, "Turns": [{"Speaker": "User", "Text": "", "Emotion": "기쁨"}]},
]
CLEAN = [
    Dialogue("007", (Turn("user", "무서워", "fear", ("fear", "sadness"), distress="high"), Turn("bot", "NA")), "exam"),
    Dialogue("2", (Turn("user", "", "joy"),)),
]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp949"])
@pytest.mark.parametrize(
    "text",
    [
        "\r\n\r\n".join(json.dumps(item, ensure_ascii=False) for item in DATA),
        "\n".join(json.dumps(item, indent=2) for item in DATA),
        json.dumps(DATA, indent=2, ensure_ascii=False),
        json.dumps(DATA),
    ],
    ids=["lines", "indented", "indented list", "list"],
)
def test_however_it_was_saved(tmp_path, text, encoding):
    assert read(tmp_path, text, encoding=encoding) == CLEAN


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ('{"turns": [{"text": "x"}', "row 2: not valid JSON"),
        ('{"turns": [{"text": "x}]}', "row 2: not valid JSON"),
        ('{"text": "x"}', 'row 2: a dialogue needs a list of "turns"'),
        ('{"turns": ["x"]}', "row 2, turn 1: expected a JSON object"),
        ('{"turns": [{"text": "x"}, {"speaker": "A"}]}', 'row 2, turn 2: "text" is missing'),
        ('{"turns": [{"text": "x", "label": ["joy"]}]}', "row 2, turn 1: label must be text"),
        ('{"turns": [{"text": "x", "lable": "joy"}]}', "row 2, turn 1: 'lable' looks like a misspelling"),
        ('{"id": "a", "turns": [{"text": "x"}]}', "row 2: an earlier dialogue has the id 'a'"),
        ('{"events": [{"text": "x"}]}', "row 2: not a Rasa tracker's events"),
        pytest.param("[" * 100_000, "row 2: the JSON is nested too deeply", id="deep"),
    ],
)
def test_errors_name_the_row_and_the_cause(tmp_path, line, message):
    with pytest.raises(InputError, match=rf"chat\.txt, {message}"):
        read(tmp_path, '{"id": "a", "turns": [{"text": "x"}]}\n' + line + '\n{"id": "z", "turns": [{"text": "x"}]}\n')


def test_rasa_trackers_give_a_dialogue_for_each_session(tmp_path):
    from rasa.shared.core.events import ActionExecuted, BotUttered, Restarted, SessionStarted, UserUttered
    from rasa.shared.core.trackers import DialogueStateTracker, EventVerbosity

    events = [
        SessionStarted(),
        ActionExecuted("action_listen"),
        UserUttered("힘들어 \ud83d", message_id="1"),
        UserUttered("힘들어 \ud83d", message_id="1"),
        BotUttered(None, data={"image": "cat.png"}),
        BotUttered("왜요?"),
        UserUttered('/inform{"a": 1}', message_id="2"),
        UserUttered.create_external("remind"),
        Restarted(),
        SessionStarted(),
        UserUttered("hi"),
        UserUttered("hi"),
    ]
    tracker = DialogueStateTracker.from_events("anna", events).current_state(EventVerbosity.ALL)
    dialogues = read(tmp_path, json.dumps(tracker, indent=1))
    assert [dialogue.id for dialogue in dialogues] == ["anna", "anna#2"]
    assert said(dialogues) == [[("user", "힘들어 \ufffd"), ("bot", "왜요?")], [("user", "hi"), ("user", "hi")]]


def test_escaped_text_is_cleaned_like_any_other(tmp_path):
    [dialogue] = read(tmp_path, json.dumps({"turns": [{"text": "\u1102\u1166\xa0ok\0"}]}))
    assert dialogue.turns[0].text == "네 ok"


def test_a_dump_from_redis_keeps_its_sender_and_words_after_a_slash(tmp_path):
    events = [{"event": "user", "text": "/ㅜㅜ 내일이 너무 겁나요"}, {"event": "bot", "text": "네"}]
    (dialogue,) = read(tmp_path, json.dumps({"name": "mina", "events": events}))
    assert dialogue == Dialogue("mina", (Turn("user", "/ㅜㅜ 내일이 너무 겁나요"), Turn("bot", "네")))


def test_the_log_of_rasas_file_broker(tmp_path):
    from rasa.core.brokers.file import FileEventBroker
    from rasa.shared.core.events import ActionExecuted, BotUttered, SessionStarted, UserUttered

    broker = FileEventBroker(str(tmp_path / "events.log"))
    published = [("mina", UserUttered("I lost my keys")), ("tom", UserUttered("hi")), ("mina", ActionExecuted("utter"))]
    published += [("mina", BotUttered("Oh no")), ("mina", SessionStarted()), ("mina", UserUttered("found them"))]
    for sender, event in published:
        broker.publish({"sender_id": sender, **event.as_dict()})
    dialogues = read(tmp_path, (tmp_path / "events.log").read_text())
    assert [dialogue.id for dialogue in dialogues] == ["mina", "mina#2", "tom"]
    assert said(dialogues) == [
        [("user", "I lost my keys"), ("bot", "Oh no")],
        [("user", "found them")],
        [("user", "hi")],
    ]


def test_accepted_labels_and_signals(tmp_path):
    turns = [
        {"text": "a", "label": "fear", "accepted": ["Fear", "슬픔"], "signals": []},
        {"text": "b", "accepted": True},
    ]
    (dialogue,) = read(tmp_path, json.dumps({"turns": turns}))
    assert dialogue.turns == (Turn("user", "a", "fear", accepted=("fear", "sadness"), signals=()), Turn("user", "b"))
    with pytest.raises(InputError, match=r"turn 1: .*'danger'.*The signals are self_harm"):
        read(tmp_path, json.dumps({"turns": [{"text": "a", "signals": ["danger"]}]}))
