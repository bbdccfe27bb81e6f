import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rasa_erc.errors import InputError
from rasa_erc.korean.normaliser import Normaliser, load_dictionary

DICTIONARY = load_dictionary()
normalise = Normaliser(dictionary=DICTIONARY)


@pytest.mark.parametrize(
    ("typed", "standard"),
    [
        ("존나 빡치네", "정말 화나네"),
        ("오늘존나힘들어시발", "오늘정말힘들어젠장"),
        ("아ㅅㅂ진짜", "아 젠장 진짜"),
        ("ㅅㅂㅋㅋ", "젠장ㅋㅋ"),
        ("this movie 핵노잼ㅠㅠ", "this movie 재미없음ㅠㅠ"),
        ("남친이 남친을 남친이랑", "남자친구가 남자친구를 남자친구랑"),
        ("현타가 와", "허탈감이 와"),
        ("ㅈㅅ하고 싶다", "자살하고 싶다"),
        ("ㅋㅋㅋㅋㅋㅋㅋ ㅠㅠㅠㅠ!!!!!!", "ㅋㅋㅋ ㅠㅠㅠ!!!"),
        ("sooooo hahahahaha ❤️❤️❤️❤️❤️", "sooo hahaha ❤️❤️❤️"),
        ("웃곀ㅋ 좋앟ㅎ", "웃겨ㅋㅋ 좋아ㅎㅎ"),
        ("ㅋㅋ큐ㅠ", "ㅋㅋㅋㅠㅠ"),
        ("ＯＫ！ １２３　좋아", "OK! 123 좋아"),
        ("\uffbb\uffbb", "ㅋㅋ"),
        (unicodedata.normalize("NFD", "개빡쳐 힘들어"), "매우 화나 힘들어"),
        (unicodedata.normalize("NFKC", "ㅋㅋ ㅠㅠ"), "ㅋㅋ ㅠㅠ"),
        ("시\u200b발\x00\n 왜", "젠장 왜"),
        ("\ud83d\ude22 a\ud83d", "😢 a"),
    ],
)
def test_chat_becomes_standard(typed, standard):
    assert normalise(typed) == standard


@pytest.mark.parametrize(
    "text",
    [
        "시발점 새끼손가락 병신년 보존나무 3시발 열차",
        "다시발견한 김치찌개맛있어요 무지개좋아",
        "부드럽게 추억까지 주무셔서 어쩐다 국경을 넘나들며 걱정되는",
        "그 새끼 고양이가 깜빡쳐다봐",
        "부엌ㅋㅋ 좋ㅎㅎ ㅠㅠ ㅡㅡ ^^ !! ... ㅈㅅ",
        "I'm NOT okay, it's 1000000 won: café www.example.org",
        "👨‍👩‍👧 🇰🇷 ‼️ ™ 1️⃣ 👍🏽",
    ],
)
def test_ordinary_words_and_signs_of_feeling_stay(text):
    assert normalise(text) == text


def test_every_packaged_entry_takes_effect():
    assert sum(pattern.strip("*") != standard for pattern, standard in DICTIONARY.items()) >= 500
    assert {pattern: normalise(pattern.strip("*")) for pattern in DICTIONARY} == DICTIONARY


@given(st.text(st.characters() | st.sampled_from([*"시발ㅅㅂㅋ곀남친이 \ud83d\ude22\x00"])))
def test_any_text_gives_valid_text_whichever_way_it_is_composed(text):
    result = normalise(text)
    assert b"\0" not in result.encode()
    assert normalise(unicodedata.normalize("NFD", text)) == result


@pytest.mark.timeout(20)
@pytest.mark.parametrize("unit", ["\u0301\u0316", "시발", "ㅋ곀"])
def test_a_huge_message_does_not_hang(unit):
    assert set(normalise(unit * 150_000)) == set(normalise(unit * 5))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp949"])
@pytest.mark.parametrize("separator", ["\t", ",", "; "])
def test_users_add_and_override_entries(tmp_path, encoding, separator):
    path = tmp_path / "mine.csv"
    text = "# ours\r\n\r\n뭉개|슬픔\r\n쫀득*|좋음\r\n*럭키비키*|정말 다행\r\n존나|존나\r\n"
    path.write_bytes(text.replace("|", separator).encode(encoding))
    mine = Normaliser(dictionary=load_dictionary(path))
    assert (
        mine("뭉개가 뭉개구름 쫀득쓰 안쫀득 완전럭키비키잖아 존나")
        == "슬픔이 뭉개구름 좋음쓰 안쫀득 완전정말 다행잖아 존나"
    )


def test_a_bad_dictionary_names_the_file_and_row(tmp_path):
    path = tmp_path / "mine.tsv"
    with pytest.raises(InputError, match=r"mine\.tsv: No such file"):
        load_dictionary(path)
    path.write_text("가\t나\n다 라\n", "utf-8")
    with pytest.raises(InputError, match=r"mine\.tsv, row 2: write the slang"):
        load_dictionary(path)


def test_a_dictionary_keeps_to_its_own_separator(tmp_path):
    path = tmp_path / "mine.csv"
    path.write_text('sep=,\n"# ours, all of it"\n뭉개,슬픔\n;ㅅ;,슬픔\n쫀득\t좋음\n', "utf-8")
    assert dict(load_dictionary(path).items() - load_dictionary().items()) == {
        "뭉개": "슬픔",
        ";ㅅ;": "슬픔",
        "쫀득": "좋음",
    }


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("좋음,쫀득*", "The slang comes first"),
        ("가" * 101 + ",나", "100 characters"),
        ("a,b\n" * 2**21, "limit of 5 MB"),
    ],
    ids=["swapped", "long", "large"],
)
def test_dictionaries_that_are_refused(tmp_path, text, message):
    (tmp_path / "mine.csv").write_text(text, "utf-8")
    with pytest.raises(InputError, match=message):
        load_dictionary(tmp_path / "mine.csv")


@given(st.text('가ㅋa1*#,;\t"\n\r\0 \u3164\u200b', max_size=12), st.text("가ㅋa1 이", max_size=8))
def test_any_dictionary_works_or_is_refused(tmp_path_factory, entries, message):
    path = tmp_path_factory.getbasetemp() / "slang.csv"
    path.write_text(f"{entries},나", "utf-8")
    try:
        dictionary = load_dictionary(path)
    except InputError as error:
        assert "slang.csv, row" in str(error)
    else:
        assert bool(Normaliser(dictionary=dictionary)(message)) == bool(message.strip())


@pytest.mark.parametrize(
    "top", ["slang,standard\n", "Our slang,\n,\n Slang ; Standard word\n", '상담 용어\n\n"신조어"\t"표준어"\n']
)
def test_a_header_and_its_title_are_no_entries(tmp_path, top):
    clean, headed = tmp_path / "clean.csv", tmp_path / "headed.csv"
    clean.write_text("뭉개,슬픔\n", "utf-8")
    headed.write_text(f"{top}뭉개,슬픔\n", "utf-8")
    assert load_dictionary(headed) == load_dictionary(clean) != load_dictionary()


def test_a_lone_word_under_the_header_is_still_an_error(tmp_path):
    path = tmp_path / "slang.csv"
    path.write_text("slang,standard\n뭉개\n", "utf-8")
    with pytest.raises(InputError, match="row 2"):
        load_dictionary(path)
