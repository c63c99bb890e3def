"""Keep users' text as text where Streamlit would read it as Markdown."""

import re


def plain(text: str) -> str:
    return re.sub(r"([!-/:-@\[-`{-~])", r"\\\1", text)
