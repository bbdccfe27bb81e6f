import tracemalloc
import unicodedata

import pytest

from rasa_erc.corpora.files import read_turns
from tests.corpora.saving import read, said

WINDOWS = """민수 님과 카카오톡 대화
저장한 날짜 : 2020-06-29 10:00:00

--------------- 2020년 6월 28일 일요일 ---------------
[팀] 지은님이 들어왔습니다.
[민수] [오후 3:25] 오늘 너무, 힘들다

[진짜] 이유 : 없음
[민수] [오후 3:25] 사진
철수님이 나갔습니다.
--------------- 2020년 6월 29일 월요일 ---------------
[[팀] 지은] [09:01] 내용 : 사진 봤어
철수님이 들어왔습니다.
"""
PHONE = """민수 님과 카카오톡 대화
저장한 날짜 : {stamp}


{day}
{stamp}{notice} 철수님이 들어왔습니다.
{stamp}, 민수 : 오늘 너무, 힘들다

[진짜] 이유 : 없음
{day}
{stamp}, 민수 : 사진 3장
{stamp}, [팀] 지은 : 내용 : 사진 봤어
{stamp}{notice} 철수님이 나갔습니다.
"""
MACOS = """Date,User,Message
2020-06-28 15:25:01,"민수","오늘 너무, 힘들다

[진짜] 이유 : 없음"
2020-06-28 15:25:09,"민수","이모티콘"
2020-06-29 09:01:00,"[팀] 지은","내용 : 사진 봤어"
"""
EXPORTS = {
    "windows": WINDOWS,
    "windows-english": WINDOWS.replace("오후 3:25", "3:25 PM").replace(
        "2020년 6월 29일 월요일", "Monday, June 29, 2020"
    ),
    "android": PHONE.format(stamp="2016년 2월 5일 오전 1:33", day="2016년 2월 5일 오전 1:33", notice=","),
    "android-24h": PHONE.format(stamp="2016년 2월 5일 13:33", day="2016년 2월 5일 13:33", notice=","),
    "android-english": PHONE.format(stamp="February 10, 2016, 2:33 AM", day="February 10, 2016, 2:33 AM", notice=","),
    "android-time-first": PHONE.format(stamp="9:30PM, May 1, 2014", day="9:30PM, May 1, 2014", notice=","),
    "ios": PHONE.format(stamp="2025. 10. 23. 오전 11:44", day="2025년 10월 23일 목요일", notice=":"),
    "ios-english": PHONE.format(stamp="Oct 23, 2025 at 11:44 AM", day="Thursday, October 23, 2025", notice=":"),
    "macos": MACOS,
}
MESSAGES = [("민수", "오늘 너무, 힘들다\n\n[진짜] 이유 : 없음"), ("[팀] 지은", "내용 : 사진 봤어")]


@pytest.mark.parametrize(("encoding", "ending"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("cp949", "\r\n")])
@pytest.mark.parametrize("client", EXPORTS)
def test_every_client_gives_the_same_chat(tmp_path, caplog, client, encoding, ending):
    assert said(read(tmp_path, EXPORTS[client].replace("\n", ending), encoding=encoding)) == [MESSAGES]
    assert "left out 1 " in caplog.text


@pytest.mark.parametrize("client", EXPORTS)
def test_unseen_differences_change_nothing(tmp_path, client):
    assert said(read(tmp_path, unicodedata.normalize("NFD", EXPORTS[client]).replace(" ", "\xa0"))) == [MESSAGES]


def test_lines_that_belong_to_no_message_are_reported(tmp_path, caplog):
    assert said(read(tmp_path, WINDOWS + "what is this?\n")) == [MESSAGES]
    assert "1 lines that belong to no message; the first is row 14" in caplog.text


def test_a_room_may_be_named_like_a_column(tmp_path):
    assert said(read(tmp_path, "Text, Bob 님과 카카오톡 대화\n[민수] [오후 3:25] 안녕\n")) == [[("민수", "안녕")]]


def test_messages_may_start_after_many_notices(tmp_path):
    text = "2016년 2월 5일 오전 1:33, 철수님이 들어왔습니다.\n" * 100 + "2016년 2월 5일 오전 1:33, 민수 : 안녕\n"
    assert said(read(tmp_path, text)) == [[("민수", "안녕")]]


@pytest.mark.parametrize(
    ("head", "line"), [("", "[민수] [오후 3:25] 힘들다 {}"), ("Date,User,Message\n", "x,민수,힘들다 {}")]
)
def test_memory_is_flat(tmp_path, monkeypatch, head, line):
    monkeypatch.setattr("rasa_erc.text.files._SAMPLE_BYTES", 2**14)

    def peak(count):
        path = tmp_path / "chat.txt"
        path.write_text(head + "\n".join(map(line.format, range(count))), "utf-8")
        tracemalloc.start()
        try:
            assert sum(1 for _ in read_turns(path)) == count
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    peak(10)  # pays for the imports
    # Keeping the extra messages would take over a megabyte. The decoder's own caches vary by a tenth of that.
    assert peak(12_000) - peak(2500) < 400_000


def test_an_invisible_nickname_is_still_a_speaker(tmp_path):
    assert said(read(tmp_path, "[\u3164] [오후 3:25] 안녕\n")) == [[("(no name)", "안녕")]]


PLACEHOLDERS = [
    "<Photo Unread>",
    "<Video Unread>",
    "<Voice Note Unread>",
    "<사진 읽지 않음>",
    "-123456789.jpg",
    "photo",
]
PLACEHOLDERS += ["(이모티콘_Sample Pack)", "(Emoticon)", "3 photos", "IMG_0042.HEIC", "보이스톡 1:05", "File: a b.pdf"]


def test_placeholders_are_left_out_and_words_about_them_are_not(tmp_path, caplog):
    words = ["nice photo", "send me a.jpg please", "<3", "(사진 찍기 싫어)"]
    lines = [f"May 1, 2023, 5:12 PM, Mina : {text}\n" for text in (*PLACEHOLDERS, *words)]
    assert said(read(tmp_path, "".join(lines))) == [[("Mina", text) for text in words]]
    assert f"left out {len(PLACEHOLDERS)} " in caplog.text
