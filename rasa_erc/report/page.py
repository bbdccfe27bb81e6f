"""A report as one HTML page that needs nothing else."""

import base64
import hashlib
from importlib.resources import files
from string import Template

import msgspec

from rasa_erc.errors import needs_extra
from rasa_erc.report.content import Report

with needs_extra("report"):
    from plotly.offline import get_plotlyjs

_SCRIPTS = ("common.js", "overview.js", "conversation.js", "attention.js", "replies.js")


def render(report: Report) -> str:
    """People's text enters only as JSON, and the scripts put it on the page only as text."""
    plotly, script = get_plotlyjs(), "\n".join(map(_asset, _SCRIPTS))
    return Template(_asset("page.html")).substitute(
        hashes=f"{_hash(plotly)} {_hash(script)}",
        style=_asset("page.css"),
        data=msgspec.json.encode(report).decode().replace("<", "\\u003c"),  # no message can close the element
        plotly=plotly,
        script=script,
    )


def _asset(name: str) -> str:
    return (files("rasa_erc.report") / "assets" / name).read_text(encoding="utf-8")


def _hash(script: str) -> str:
    """Names a script in the page's content security policy, which lets no other run."""
    return f"'sha256-{base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()}'"
