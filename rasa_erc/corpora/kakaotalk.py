"""KakaoTalk's exported chats, from Windows, Android, iOS and macOS, one message at a time."""

import logging
import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from rasa_erc.conversation import Turn
from rasa_erc.corpora.fields import is_field, tidy
from rasa_erc.corpora.sheets import Sheet, find_header
from rasa_erc.corpora.tables import records
from rasa_erc.text.files import read_lines

logger = logging.getLogger(__name__)

_HALF = r"(?:오전|오후|[AaPp]\.?[Mm]\.?)"
_TIME = rf"(?:{_HALF}\s?)?\d{{1,2}}:\d\d(?::\d\d)?(?:\s?{_HALF})?"
_DATE = (
    r"(?:\d{4}(?:년|[./-])\s?\d{1,2}(?:월|[./-])\s?\d{1,2}[일.]?"  # 2016년 2월 5일, 2025. 10. 23.
    r"|[A-Z][a-z]{2,8}\.? \d{1,2}, \d{4}|\d{1,2} [A-Z][a-z]{2,8} \d{4}|\d{1,2}/\d{1,2}/\d{2,4})"
)
_STAMP = rf"(?:{_DATE},?\s(?:at\s)?{_TIME}|{_TIME},?\s{_DATE})"
_DAY = rf"(?:{_DATE} [월화수목금토일]요일|[A-Z][a-z]{{2,5}}day, {_DATE})"

_WINDOWS_MESSAGE = re.compile(rf"\[(?P<speaker>.{{1,100}}?)\] \[{_TIME}\](?: |$)(?P<text>.*)")
_PHONE_MESSAGE = re.compile(rf"{_STAMP}, (?P<speaker>.{{1,100}}?) :(?: |$)(?P<text>.*)")
# The lines of each layout that end a message without being one: dates and, on phones, notices.
_DIVIDERS = {
    _WINDOWS_MESSAGE: re.compile(rf"-{{5,}} (?:{_DAY}|{_DATE}) -{{5,}}"),
    _PHONE_MESSAGE: re.compile(rf"{_DAY}|{_STAMP}(?:[,:] .*)?"),
}
_NOTICE = re.compile(
    r".{1,100}님이 (?:들어왔습니다|나갔습니다|.{1,2000}님을 초대(?:하였|했)습니다|부?방장이 되었습니다)\..{0,200}"
    r"|.{1,100}님을 내보냈습니다\."
    r"|채팅방 관리자가 메시지를 가렸습니다\.|삭제된 메시지입니다\.|메시지가 삭제되었습니다\."
    r"|.{1,100} (?:joined|left) this chatroom\.|This message (?:has been|was) deleted\."
)
_NO_NAME = "(no name)"  # open chats allow a nickname of invisible letters
_TITLE = re.compile("카카오톡 대화|KakaoTalk Chats")
_ATTACHMENT = (
    r"사진(?: ?\d+장)?|동영상|이모티콘|음성 ?메시지|파일|연락처|지도|(?:\d+ )?photos?|video|emoticons?|sticker"
    r"|voice (?:note|message)|audio|file|contact|location"
)
_PLACEHOLDER = re.compile(
    rf"{_ATTACHMENT}|<(?:{_ATTACHMENT}) (?:읽지 ?않음|unread)>|\((?:이모티콘|emoticons?)(?:[_ :][^()]{{0,100}})?\)"
    r"|(?:파일|file): .+\.\w{1,5}"
    r"|[\w.-]{1,200}\.(?:jpe?g|png|gif|webp|heic|mp4|mov|m4a|mp3|3gp)|[0-9a-f]{32,}\.\w{3,4}"  # a saved attachment
    r"|(?:보이스톡|페이스톡|voice call|video call) ?"
    r"(?:해요\.?|\d+:\d\d(?::\d\d)?|취소|부재중|응답 ?없음|canceled|missed)",
    re.IGNORECASE,
)


def text_export(path: Path, head: Sequence[str]) -> Iterator[Turn] | None:
    """The messages of a Windows, Android or iOS export, if the file's first lines `head` are one's."""
    for line in head:
        if find_header([line]) and not _TITLE.search(line):  # a table follows, even if its cells quote a chat
            break
        for message, divider in _DIVIDERS.items():
            # A bare date could as well be a table's title.
            if message.match(line) or (divider.match(line) and (message is _WINDOWS_MESSAGE or _NOTICE.match(line))):
                return _spoken(path, _messages(path, message, divider))
    return None


def table_export(path: Path, sheet: Sheet) -> Iterator[Turn] | None:
    """The messages of a macOS export, if the table is one."""
    names = {tidy(cell).casefold() for cell in sheet.header.cells}
    if "date" not in names or set(filter(is_field, names)) != {"user", "message"}:
        return None
    return _spoken(path, ((values["speaker"], values["text"]) for _, values in records(sheet)))


def _messages(path: Path, message: re.Pattern[str], divider: re.Pattern[str]) -> Iterator[tuple[str, str]]:
    speaker: str | None = None  # None among title lines and after a divider
    text: list[str] = []
    started = False
    strays = first_stray = 0
    for row, line in enumerate(read_lines(path), start=1):
        line = line.rstrip()
        start = message.match(line)
        # Only Windows writes notices with no time stamp.
        if start or divider.fullmatch(line) or (message is _WINDOWS_MESSAGE and _NOTICE.fullmatch(line)):
            if speaker is not None:
                yield speaker, "\n".join(text).strip()
            speaker, text = (start["speaker"], [start["text"]]) if start else (None, [])
            started = True
        elif speaker is not None:
            text.append(line)
        elif line and started:
            strays, first_stray = strays + 1, first_stray or row
    if speaker is not None:
        yield speaker, "\n".join(text).strip()
    if strays:
        logger.warning(
            "%s: left out %d lines that belong to no message; the first is row %d", path, strays, first_stray
        )


def _spoken(path: Path, messages: Iterable[tuple[str, str]]) -> Iterator[Turn]:
    """Nobody typed 사진: reading it as a neutral message would water down everyone's shares."""
    wordless = 0
    for speaker, text in messages:
        if speaker and text and not _PLACEHOLDER.fullmatch(text) and not _NOTICE.fullmatch(text):
            yield Turn(speaker=tidy(speaker) or _NO_NAME, text=text)
        else:
            wordless += 1
    if wordless:
        logger.warning(
            "%s: left out %d messages with no words (photos, stickers, files, deleted messages)", path, wordless
        )
