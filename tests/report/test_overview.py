import pytest

from tests.report.talks import BUTTON, bot, report_on, talk, user


@pytest.mark.parametrize(
    ("day", "unit", "starts"),
    [
        (0.3, "hour", ["2025-03-01 18:00", "2025-03-02 01:00"]),
        (4.3, "day", ["2025-03-01", "2025-03-06"]),  # still the 5th in UTC
        (200, "week", ["2025-02-24", "2025-09-15"]),
        (1000, "month", ["2025-03-01", "2027-11-01"]),
        (2_000_000, "year", ["2025-01-01", "7500-01-01"]),  # a client's clock can say anything
    ],
)
def test_periods_are_local_and_fit_the_span(day, unit, starts):
    overview = report_on(talk("ann", user(label="hope"), bot()), talk("bob", user(0.9), user(0.9), day=day)).overview
    assert overview.unit == unit
    assert [period.start for period in overview.periods] == starts
    assert [period.emotions for period in overview.periods] == [{"hope": 1}, {"fear": 2}]


def test_the_last_week_against_the_one_before():
    high, calm = user(0.9, "high"), user()
    talks = talk("a", high), talk("b", high, calm, calm, calm, day=10), talk("c", high, calm, day=20)
    assert report_on(*talks).overview.high_by_week == (0.25, 0.5)


def test_no_reading_at_all():
    report = report_on(talk("ann", BUTTON, bot()), talk("bob", BUTTON, day=20))
    assert (report.overview.periods, report.overview.high_by_week, report.unread) == ([], None, 2)
