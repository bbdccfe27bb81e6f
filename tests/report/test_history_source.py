"""What depends on the database, on SQLite and on PostgreSQL."""

from datetime import timedelta

import pytest

from rasa_erc.errors import InputError
from rasa_erc.report.build import build_report
from rasa_erc.report.history_source import HistorySource
from tests.histories import MARCH_1
from tests.postgres import PASSWORD
from tests.report.talks import BUTTON, Said, bot, report_of, store, talk, user


def test_a_whole_report(history):
    odd = '힘드셨죠 "\\ \n [1]'
    store(
        history,
        talk("민지", user(0.9, "high", text="무서워요"), bot(odd), user(0.1, "elevated"), BUTTON, day=5),
        talk("ann", Said("user", "the model failed"), user(0.2), bot("Well?", "utter_ask"), user(0.8, "high")),
    )
    report = report_of(history)
    assert (report.turns, report.unread, report.models) == (8, 2, ["test-1"])
    assert report.groups == {"counsellor": {"high": 1, "elevated": 1, "eased": 0, "calm": 0}}
    assert [(period.start, period.emotions, period.distress) for period in report.overview.periods] == [
        ("2025-03-01", {"neutral": 1, "fear": 1}, {"low": 1, "high": 1}),
        ("2025-03-06", {"neutral": 1, "fear": 1}, {"high": 1, "elevated": 1}),
    ]
    assert [transcript.case.id for transcript in report.transcripts] == ["ann", "민지"]
    first = report.transcripts[1].messages[0]
    assert (first.text, first.time, first.feeling.intrinsic) == ("무서워요", "2025-03-06 18:00", [("fear", 0.7)])
    (better,), (worse,) = report.replies.better, report.replies.worse
    assert (better.before, better.after, better.example.messages[1].text) == (0.9, 0.1, odd)
    assert (worse.before, worse.after, worse.example.messages[2].response) == (0.2, 0.8, "utter_ask")
    assert PASSWORD not in report.source and "/" not in report.source


def test_assistants_that_share_a_sender_id_stay_apart_and_filters_reach_the_transcripts(history):
    store(
        history,
        talk("ann", user(0.9, "high", text="a1"), bot(), user(0.9, "high", text="a2"), assistant="a"),
        talk("ann", user(text="b1"), bot(), user(text="b2"), assistant="b", day=0.5 / 86400),  # interleaved
        talk("ann", user(text="a3"), assistant="a", day=3),
        talk("bob", user(text="other"), assistant="b", day=3),
    )

    def texts(**where):
        transcripts = report_of(history, **where).transcripts
        return sorted([turn.text for turn in found.messages if not turn.is_reply] for found in transcripts)

    assert texts() == [["a1", "a2", "a3"], ["b1", "b2"], ["other"]]
    assert texts(assistant="b") == [["b1", "b2"], ["other"]]
    assert texts(conversation="bob") == [["other"]]
    assert texts(since=MARCH_1 + timedelta(days=1)) == [["a3"], ["other"]]
    assert texts(before=MARCH_1 + timedelta(days=1)) == [["a1", "a2"], ["b1", "b2"]]
    with pytest.raises(InputError, match="No stored turn matches"):
        texts(assistant="c")


def test_someone_who_is_forgotten_while_the_report_is_built_is_not_in_it(history):
    store(history, talk("ann", user(0.9, "high"), bot(), user(0.1)), talk("bob", user()))

    class Forgetting(HistorySource):
        def conversations(self):
            yield from super().conversations()
            history.forget("ann")

    report = build_report(Forgetting(history=history))
    assert [transcript.case.id for transcript in report.transcripts] == ["bob"]
    assert report.replies.better == []
