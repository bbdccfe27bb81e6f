"""`rasa-erc test`"""

import argparse
from pathlib import Path

from rasa_erc.cli import options

EXIT_FAILED = 1

_DETAILS = """\
Checks its emotions, slots and actions. Run it in the bot's folder. It writes no history.

A test file:
  conversations:
    - name: a sad message is met with comfort
      steps:
        - user: I feel so lonely
          emotion: sadness
          slots: {emotion_distress: [elevated, high]}
          actions: [utter_comfort]

Exit code: 0 if all pass, 1 if one fails, 2 if the tests could not run."""


def register(commands: options.Commands) -> None:
    parser = options.add_command(
        commands,
        "test",
        "play conversation tests against a trained bot",
        _DETAILS,
        "test",
        "test tests/conversations/comfort.yml --model models",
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
    from rasa_erc.testing.runner import run_tests

    passed = run_tests(arguments.paths, model=arguments.model, actions=arguments.actions, endpoints=arguments.endpoints)
    return 0 if passed else EXIT_FAILED
