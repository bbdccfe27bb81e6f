"""`rasa-erc test`"""

import argparse
from pathlib import Path
from typing import Any

EXIT_FAILED = 1

_EXAMPLE = """\
example: rasa-erc test tests/conversations --model models

A test file:
  conversations:
    - name: a sad message is met with comfort
      steps:
        - user: I feel so lonely
          emotion: sadness
          slots: {emotion_distress: [elevated, high]}
          actions: [utter_comfort]

Exit code: 0 if all pass, 1 if one fails, 2 if the tests could not run."""


def register(commands: Any) -> None:
    parser = commands.add_parser(
        "test",
        help="play conversation tests against a trained bot",
        description="Play conversations against a trained Rasa bot and check its emotions, slots and actions.\n"
        "Run it in the bot's folder. It writes no history.",
        epilog=_EXAMPLE,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument(
        "paths",
        type=Path,
        nargs="*",
        metavar="PATH",
        default=[Path("tests/conversations")],
        help="YAML files, or folders of them (default: tests/conversations)",
    )
    parser.add_argument(
        "-m",
        "--model",
        type=Path,
        default=Path("models"),
        help="a Rasa model, or a folder to take the newest from (default: models)",
    )
    parser.add_argument(
        "--actions", metavar="PACKAGE", default="actions", help="the custom actions to start (default: actions)"
    )
    parser.add_argument(
        "--endpoints", type=Path, metavar="FILE", help="use the running action and NLG servers that this file names"
    )
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    from rasa_erc.plugin.conversation_tests import run_tests

    passed = run_tests(arguments.paths, model=arguments.model, actions=arguments.actions, endpoints=arguments.endpoints)
    return 0 if passed else EXIT_FAILED
