"""Split particles and endings off Korean words with no dictionary and no Java.

The aim is a cut wherever an entity may end. A cut too many (고양|이) is harmless, as an entity can span tokens.
"""

from rasa_erc.korean.characters import has_final

_AFTER_CONSONANT = {
    "이", "은", "을", "과", "아", "으로", "이에요", "이었어", "이었는데", "이었습니다",
}  # fmt: skip
_AFTER_VOWEL = {
    "가", "는", "를", "와", "야", "랑", "나", "라", "라고", "라는", "라서", "라면", "라도", "예요", "에요",
    "였어", "였는데", "였습니다",
}  # fmt: skip
_AFTER_EITHER = {
    "의", "에", "에서", "에게", "에게서", "에다", "한테", "한테서", "께", "께서", "로", "로서", "도", "만", "요",
    "좀", "들", "님", "씨", "부터", "까지", "하고", "보다", "처럼", "마다", "밖에", "조차", "마저", "만큼", "쯤",
    "정도", "짜리", "입니다", "입니까", "인데", "인가", "인지", "이고", "이다", "이면", "이네", "이죠", "임", "해",
    "해줘", "해주세요", "해주실래", "할래", "할게", "할까", "했어", "했는데", "했습니다", "합니다", "하려고", "하기",
    "줘", "주세요", "부탁해", "부탁드려", "부탁합니다",
}  # fmt: skip
_SUFFIXES = _AFTER_CONSONANT | _AFTER_VOWEL | _AFTER_EITHER
_LONGEST = max(map(len, _SUFFIXES))
_MOST_SUFFIXES = 4  # 선생|님|들|한테|도


def split_particles(run: str) -> list[str]:
    """서울에서는 -> 서울, 에서, 는"""
    suffixes: list[str] = []
    while len(suffixes) < _MOST_SUFFIXES and (suffix := _last_suffix(run)):
        suffixes.insert(0, suffix)
        run = run[: -len(suffix)]
    return [run, *suffixes]


def _last_suffix(run: str) -> str | None:
    if run in _SUFFIXES:  # after a number or a Latin word: iPhone에서
        return None
    for length in range(min(_LONGEST, len(run) - 1), 0, -1):
        suffix = run[-length:]
        agreeing = _AFTER_CONSONANT if has_final(run[-length - 1]) else _AFTER_VOWEL
        if suffix in _AFTER_EITHER or suffix in agreeing:
            return suffix
    return None
