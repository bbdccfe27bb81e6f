"""The page in a real Chromium. Opening it is the slow part, so each test looks at a lot."""

import shutil
from contextlib import closing

import pytest
from playwright.sync_api import sync_playwright

from rasa_erc.report.page import render
from tests.report.talks import BUTTON, bot, report_on, talk, user

MARKUP = '</script><!--<script><img src=x onerror="window.ran=1"><a href="x">link</a><b>$data</b> &lt; %{x}'


@pytest.fixture(scope="module")
def browser():
    program = shutil.which("chromium") or shutil.which("google-chrome") or pytest.skip("Chromium is not installed")
    with sync_playwright() as playwright, closing(playwright.chromium.launch(executable_path=program)) as launched:
        yield launched


@pytest.fixture
def open_report(browser, tmp_path):
    """Fails the test if the page logs an error or asks for anything but itself."""
    path, problems, requests = tmp_path / "report.html", [], []
    page = browser.new_page(offline=True, viewport={"width": 1280, "height": 1600})
    page.set_default_timeout(120_000)  # on a busy machine, the browser's processes are served last
    page.on("pageerror", problems.append)
    page.on("console", lambda message: message.type == "error" and problems.append(message.text))
    page.on("request", lambda request: requests.append(request.url))

    def opened(*talks):
        path.write_text(render(report_on(*talks)), encoding="utf-8")
        page.goto(path.as_uri())
        return page

    yield opened
    page.close()
    assert (problems, requests) == ([], [path.as_uri()])


def texts(page, selector):
    return page.locator(selector).all_text_contents()


def point_at(page, target):
    """Plotly takes the mouse on a layer above its marks."""
    target.scroll_into_view_if_needed()
    box = target.bounding_box()
    page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    page.wait_for_selector(".hoverlayer text")


def test_a_lead_reads_it(open_report):
    page = open_report(
        talk(
            "민지",
            user(0.1, text="안녕하세요"),
            bot("무슨 일이세요?", "utter_ask"),
            BUTTON,
            bot("도움말을 보세요", "utter_faq"),
            user(0.9, "high", text="너무 무서워요 😢", attended=[3, 1]),
            day=5,
        ),
        talk("ann", user(0.8, "high", text="I can't sleep"), bot("Breathe with me."), user(0.1, text="Better now")),
    )
    assert texts(page, ".figure b") == ["1", "0", "1", "50%"]
    assert texts(page, "#emotions-chart .legendtext") == ["fear", "neutral"]
    assert page.locator("#emotions-chart .point").count() == 4
    page.click("text='Messages'")
    assert page.evaluate("byId('emotions-chart').data.map((trace) => trace.y)") == [[1, 1], [1, 1]]

    assert texts(page, ".turn.chosen .said") == ["너무 무서워요 😢"]
    assert texts(page, ".turn.attended .said") == texts(page, ".earlier .said") == ["안녕하세요", "도움말을 보세요"]
    assert texts(page, ".meter") == ["fear70%"]
    point_at(page, page.locator("#timeline .scatterlayer .trace").nth(2).locator(".point").first)
    page.mouse.down()
    page.mouse.up()
    page.wait_for_selector(".turn.chosen:has-text('안녕하세요')")
    page.click(".turn:has-text('/affirm')")
    assert "No reading" in page.text_content("#reading")

    page.click("#groups .eased")
    assert texts(page, "#conversation-id") == ["ann"]
    page.fill("#search", "무서워")
    assert texts(page, ".case .id") == texts(page, "#conversation-id") == ["민지"]
    page.fill("#search", "nobody said this")
    assert page.is_hidden("#conversation")

    assert (texts(page, "#better .said"), texts(page, "#worse .said")) == (["Breathe with me."], ["도움말을 보세요"])
    page.click("#better .answer")
    assert texts(page, ".turn.chosen:visible .said") == ["Breathe with me."]


def test_markup_stays_text_wherever_it_comes_from(open_report):
    def said(negativity):
        return user(negativity, "high", text=MARKUP, label=MARKUP, attended=[1])

    page = open_report(
        talk(MARKUP, said(0.1), bot(MARKUP, MARKUP), said(0.9), assistant=MARKUP),
        talk("ann", user(label="constructor", text="x" * 5000), assistant="__proto__"),
    )
    assert texts(page, ".turn .said") == [MARKUP] * 3
    assert texts(page, "#conversation-id") == texts(page, "#worse .said") == texts(page, ".earlier .said") == [MARKUP]
    assert texts(page, "#assistants td:first-child") == [MARKUP, "__proto__"]
    assert texts(page, "#emotions-chart .legendtext") == [MARKUP, "constructor"]
    point_at(page, page.locator("#timeline .scatterlayer .trace").nth(1).locator(".point"))
    assert texts(page, "#timeline .hovertext") == [f"Turn 2: {MARKUP}"]
    assert page.locator("img, a").count() == 0
    assert page.evaluate("window.ran") is None

    page.click("#groups .calm")
    assert page.evaluate(
        "[document.documentElement, byId('transcript')].every((box) => box.scrollWidth <= box.clientWidth)"
    )


def test_a_long_conversation_with_no_text_and_no_reading(open_report):
    page = open_report(talk("ann", *[BUTTON._replace(text=None), bot(None, "utter_greet")] * 50))
    assert texts(page, ".turn .missing") == ["Text not stored", "utter_greet"] * 50
    view = "byId('timeline').layout.xaxis.range"
    assert page.evaluate(view) == [40.5, 100.5]
    page.click(".turn")
    assert page.evaluate(view) == [0.5, 60.5]
    assert texts(page, "#emotions-chart") == ["No user's message has a reading."]
    assert not {"NaN", "undefined", "null"} & set(page.inner_text("main").replace("%", " ").split())
