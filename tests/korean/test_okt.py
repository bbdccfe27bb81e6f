import multiprocessing
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import psutil
from hypothesis import given
from hypothesis import strategies as st

from rasa_erc.korean.normaliser import Normaliser, load_dictionary
from rasa_erc.korean.okt import MAX_SYLLABLES, space_morphemes, split_runs, start_okt
from rasa_erc.korean.okt_worker import WINDOW, split_run
from tests.servers import needs_java

pytestmark = needs_java

SENTENCE = "어제 학교에서 친구를 만나서 영화를 보고 저녁을 먹었어요"
MORPHEMES = "어제 학교 에서 친구 를 만나서 영화 를 보고 저녁 을 먹었어요"


def run_python(code, **env):
    return subprocess.run([sys.executable, "-c", code], env={**os.environ, **env}, capture_output=True, text=True)


def test_normaliser_replaces_slang_then_splits_morphemes():
    normalise = Normaliser(dictionary=load_dictionary(), okt=True)
    assert normalise("남친이 iPhone을 샀다ㅠㅠ it's ok 👨‍👩‍👧") == "남자친구 가 iPhone 을 샀다 ㅠㅠ it's ok 👨‍👩‍👧"


def test_unspaced_text_gives_most_of_the_same_morphemes():
    assert space_morphemes(SENTENCE) == MORPHEMES
    assert len(set(MORPHEMES.split()) - set(space_morphemes(SENTENCE.replace(" ", "")).split())) <= 2


def test_a_morpheme_across_a_windows_edge_stays_whole():
    run = "가" * (WINDOW - 2) + "무궁화꽃" + "가" * WINDOW
    assert "무궁화꽃" in list(split_run(run, re.compile("무궁화꽃|.").findall))


def test_okt_sees_short_windows_and_each_syllable_at_most_twice():
    seen = []

    def morphs(window):
        seen.append(len(window))
        return [window[: WINDOW // 2], window[WINDOW // 2 :]] if len(window) == WINDOW else [window]

    assert "".join(split_run("가" * 1000, morphs)) == "가" * 1000
    assert max(seen) == WINDOW
    assert sum(seen) <= 2000


@given(st.lists(st.text(st.characters(min_codepoint=ord("가"), max_codepoint=ord("힣")), min_size=1, max_size=40)))
def test_morphemes_join_up_to_their_runs(runs):
    assert ["".join(morphemes) for morphemes in split_runs(runs)] == runs


def test_past_the_limit_text_stays_whole():
    first, second = split_runs(["학교에서" * 100_000, "학교에서"])
    assert first[:2] == ["학교", "에서"]
    assert first[-1] == ("학교에서" * 100_000)[MAX_SYLLABLES:]
    assert second == ["학교에서"]


def test_threads_get_their_own_answers():
    texts = [f"{number} 학교에서" + " 친구를" * (number % 5) for number in range(100)]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(space_morphemes, texts)) == [space_morphemes(text) for text in texts]


def test_works_on_both_sides_of_a_fork():
    start_okt()
    with multiprocessing.get_context("fork").Pool(1) as pool:
        assert pool.apply_async(space_morphemes, [SENTENCE]).get(60) == MORPHEMES
    assert space_morphemes("학교에서") == "학교 에서"


def test_comes_back_after_its_process_is_killed():
    start_okt()
    children = [child for child in psutil.Process().children() if child.status() != psutil.STATUS_ZOMBIE]
    [worker] = [child for child in children if child.cmdline()[-1].endswith("okt_worker.py")]
    worker.kill()
    assert space_morphemes("학교에서") == "학교 에서"


def test_without_java_the_error_says_how_to_get_it():
    # JPype looks in the system's folders whatever the environment says, so break the JVM that it finds.
    result = run_python("from rasa_erc.korean.okt import start_okt; start_okt()", JAVA_TOOL_OPTIONS="-XX:NoSuchOption")
    assert "ErcError: Okt needs Java" in result.stderr
    assert "default-jre-headless" in result.stderr


def test_without_konlpy_the_error_names_the_extra():
    result = run_python("import sys; sys.modules['konlpy'] = None; from rasa_erc.korean.okt import *; start_okt()")
    assert "konlpy is not installed" in result.stderr
    assert "[okt]" in result.stderr
