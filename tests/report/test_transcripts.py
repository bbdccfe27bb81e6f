from hypothesis import given
from hypothesis import strategies as st

from rasa_erc.report import transcripts
from rasa_erc.report.transcripts import fair_limit
from tests.report.talks import BUTTON, Said, bot, report_on, talk, user


def test_attended_turns_skip_what_was_not_read_and_stay_in_the_session():
    (transcript,) = report_on(
        talk("ann", user(), bot(), BUTTON, Said("user", "failed"), bot(), user(attended=[3, 1, 2])),
        talk("ann", bot(), user(attended=[2, 1]), day=1),
    ).transcripts
    assert transcript.messages[5].feeling.attended == [0, 4, 1]
    assert transcript.messages[7].feeling.attended == [6]


def test_a_long_conversation_is_cut_around_its_worst_moment(monkeypatch):
    monkeypatch.setattr(transcripts, "MAX_TURNS", 8)
    said = [user(text=str(number), attended=[1]) for number in range(100)]
    said[50] = user(0.9, "high", text="50", attended=[2, 7])
    (transcript,) = report_on(talk("ann", *said)).transcripts
    assert [message.text for message in transcript.messages] == [str(number) for number in range(45, 53)]
    assert (transcript.start, transcript.case.focus, transcript.messages[5].feeling.attended) == (45, 50, [3])


def test_only_the_longest_messages_are_cut_and_they_say_so(monkeypatch):
    monkeypatch.setattr(transcripts, "CHARACTERS_IN_ALL", 15)
    (transcript,) = report_on(talk("ann", user(text="short"), user(text="가" * 2000))).transcripts
    assert [message.text for message in transcript.messages] == ["short", "가" * 10 + " [… 1,990 more characters]"]


@given(st.lists(st.integers(0, 50), min_size=1), st.integers(0, 300))
def test_the_fair_limit_is_the_highest_that_fits(sizes, budget):
    limit = fair_limit(sizes, budget)
    assert sum(min(size, limit) for size in sizes) <= budget
    assert limit == max(sizes) or sum(min(size, limit + 1) for size in sizes) > budget
