"""The matcher skips a message that holds none of `CUES`, so no statement may be possible without one."""

import re

import pytest

from rasa_erc.safety import english, korean

parser = getattr(re, "_parser", None) or re.sre_parse  # it moved in Python 3.11


def paths(tree, texts, extend):
    """What `texts` become along each path through a parsed pattern. `?` stands for any other character."""
    for operation, argument in tree:
        if operation is parser.LITERAL:
            texts = extend(texts, chr(argument))
        elif operation is parser.IN and all(kind is parser.LITERAL for kind, _ in argument):
            texts = set().union(*(extend(texts, chr(code)) for _, code in argument))
        elif operation is parser.BRANCH:
            texts = set().union(*(paths(branch, texts, extend) for branch in argument[1]))
        elif operation is parser.SUBPATTERN:
            texts = paths(argument[3], texts, extend)
        elif operation is parser.MAX_REPEAT:
            least, most, repeated = argument
            reached = set() if least else texts
            for _ in range(min(most, 20)):
                texts = paths(repeated, texts, extend)
                if texts <= reached:
                    break
                reached = reached | texts
            texts = reached
        elif operation not in (parser.AT, parser.ASSERT, parser.ASSERT_NOT):
            texts = extend(texts, "?")
    return texts


@pytest.mark.parametrize(("language", "space"), [(english, " "), (korean, "")], ids=["english", "korean"])
def test_every_statement_holds_a_cue(language, space):
    every_cue = parser.parse(language.CUES.replace(r"\b", " "))
    cues = tuple(paths(every_cue, {""}, lambda texts, character: {text + character for text in texts}))
    starts = {cue[:length] for cue in cues for length in range(len(cue))}

    def without_cue(texts, character):
        """Drops a text that reaches a cue. Of the others, only the end that may start one matters."""
        longer = (text + character.replace(" ", space) for text in texts)
        ends = ((text[cut:] for cut in range(len(text) + 1)) for text in longer if not text.endswith(cues))
        return {next(end for end in each if end in starts) for each in ends}

    parsed = {pattern: parser.parse(f"(?:{pattern}) ") for pattern in language.STATEMENTS}
    assert [pattern for pattern, tree in parsed.items() if paths(tree, {space}, without_cue)] == []
