import pytest
from msgspec.structs import replace

from rasa_erc.history import History
from rasa_erc.inference import Manifest
from rasa_erc.report.attention import LISTED
from rasa_erc.report.build import build_report
from rasa_erc.report.history_source import HistorySource
from tests.report.talks import BUTTON, bot, report_on, store, talk, user

HIGH, ELEVATED, CALM = user(0.9, "high"), user(0.6, "elevated"), user()


def cases(*talks):
    return [transcript.case for transcript in report_on(*talks).transcripts]


def test_order_is_by_group_then_day_then_severity():
    found = cases(
        talk("calm", CALM, day=9),
        talk("buttons only", BUTTON, bot(), day=8),
        talk("eased", HIGH, CALM, day=9),
        talk("elevated", HIGH, ELEVATED, day=9),
        talk("old and severe", HIGH, HIGH, HIGH),
        talk("milder", HIGH, day=2.1),
        talk("severe", HIGH, HIGH, bot(), BUTTON, day=2),
    )
    assert [(case.id, case.group) for case in found] == [
        ("severe", "high"),
        ("milder", "high"),
        ("old and severe", "high"),
        ("elevated", "elevated"),
        ("eased", "eased"),
        ("calm", "calm"),
        ("buttons only", "calm"),
    ]


def test_a_later_visit_hides_nobody():
    found = cases(
        talk("said hello", HIGH),
        talk("said hello", CALM, day=9),
        talk("stayed away", HIGH, day=5),
        talk("still low", HIGH),
        talk("still low", ELEVATED, day=9),
    )
    assert [(case.id, case.group, case.came_back, case.sessions) for case in found] == [
        ("still low", "high", "elevated", 2),
        ("stayed away", "high", None, 1),
        ("said hello", "high", "calm", 2),
    ]


def test_a_case_opens_at_its_worst_moment_not_at_goodbye():
    ended, eased = cases(
        talk("ended", CALM, HIGH, bot(), user(0.1, "high", text="bye")),
        talk("eased", CALM, CALM, HIGH, CALM, CALM, CALM, CALM),
    )
    assert (ended.focus, eased.focus) == (1, 2)


def test_a_large_group_is_counted_in_full_and_crowds_out_no_other():
    report = report_on(*(talk(f"calm {number}", CALM, day=1) for number in range(LISTED + 50)), talk("ann", HIGH))
    assert report.groups["counsellor"]["calm"] == LISTED + 50
    assert len(report.transcripts) == LISTED
    assert report.transcripts[0].case.id == "ann"


@pytest.mark.parametrize(("decay", "first"), [(0.1, "sudden"), (0.9, "lasting")])
def test_severity_decays_as_the_models_distress_does(tmp_path, decay, first):
    manifest = Manifest.load()
    replace(manifest, mood=replace(manifest.mood, decay=decay)).save(tmp_path)
    with History.open(create=True) as history:
        store(history, talk("sudden", CALM, CALM, user(1.0, "high")), talk("lasting", HIGH, HIGH, user(0.7, "high")))
        assert build_report(HistorySource(history=history, model=tmp_path)).transcripts[0].case.id == first
