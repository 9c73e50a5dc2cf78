"""Finds the spoken lines: every map in the YAML that has both `clip` and `text`."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import yaml  # type: ignore[import]

Script = dict[str, list[str]]


class Bark(NamedTuple):
    profile: str
    occasion: str
    text: str


def spoken_lines(node: object) -> Iterator[tuple[str, list[str]]]:
    if isinstance(node, dict):
        if "clip" in node and "text" in node:
            text = node["text"]
            yield node["clip"], text if isinstance(text, list) else [text]
        node = list(node.values())
    if isinstance(node, list):
        for child in node:
            yield from spoken_lines(child)


def read_script(game: Path) -> Script:
    """Each clip's sentences, by its name."""
    script: Script = {}
    for path in [game / "game.yaml", *sorted(game.glob("levels/*.yaml"))]:
        for clip, sentences in spoken_lines(yaml.load(path.read_text(), yaml.BaseLoader)):
            if script.setdefault(clip, sentences) != sentences:
                raise SystemExit(f"{path}: `{clip}` has other words elsewhere")
    return script


def read_barks(path: Path) -> dict[str, Bark]:
    """What the guards of a profiles file say, by the clip's name."""
    profiles = yaml.load(path.read_text(), yaml.BaseLoader)["profiles"]
    return {clip: Bark(name, occasion, " ".join(sentences))
            for name, profile in profiles.items()
            for occasion, lines in profile.get("barks", {}).items()
            for clip, sentences in spoken_lines(lines)}
