"""Writing a position for others: as text, as a picture, or as a link with its setter's words."""

import json
from typing import NotRequired, TypedDict

from ninefold import formats
from ninefold.explain.artwork_drawings import published_svg
from ninefold.explain.rule_words import sentences
from ninefold.explain.svg import board_svg
from ninefold.formats.links import own
from ninefold.formats.published import published
from ninefold.formats.writing import WITH_RULES, document_of, formats_for, write_document
from ninefold.grid.position import Position
from ninefold.service.pasted_text import About
from ninefold.service.shapes import PositionData, position_from


class Shared(TypedDict):
    """`published` is its setter's own JSON, if that has drawings, or rules that are `unread`."""

    position: PositionData
    about: NotRequired[About]
    published: NotRequired[str]
    unread: NotRequired[bool]


class WriteRequest(Shared):
    format: str


class Written(TypedDict):
    text: str


class Shareable(TypedDict):
    """The `formats` that can hold the puzzle, and its `code` for a link of ours."""

    formats: list[str]
    code: str


def offer(request: Shared) -> Shareable:
    if request.get("unread"):
        document = json.loads(request["published"])
        names = [name for name in WITH_RULES if name != "fpuzzles" or "grid" in document]
    else:
        pos = position_from(request["position"])
        document, names = formats.puzzle_object(pos) | _words(request), formats_for(pos)
    code = own.code_of(request.get("published") or write_document(document))
    return {"formats": [*names, "svg"], "code": code}


def write(request: WriteRequest) -> Written:
    name, position = request["format"], request["position"]
    if text := _as_published(request):
        return {"text": text}
    pos = position_from(position)
    if name == "svg":
        return {"text": board_svg(pos, candidates=position["candidates"] is not None)}
    if name not in WITH_RULES:
        return {"text": formats.write(pos, name)}
    told = {"ruleset": _rule_text(pos)} if pos.rules.extras and name != "json" else {}
    return {"text": write_document(document_of(pos) | told | _words(request), name)}


def _as_published(request: WriteRequest) -> str:
    """Empty unless the setter's own document can serve. It holds no player's progress."""
    name, position, source = request["format"], request["position"], request.get("published")
    has_progress = position["grid"] != position["givens"] or position["candidates"]
    if not source or (has_progress and not request.get("unread")):
        return ""
    if name == "svg" and (puzzle := published(source)):
        return published_svg(puzzle)
    document = json.loads(source)
    can_serve = name in WITH_RULES and (name != "fpuzzles" or "grid" in document)
    return write_document(document, name) if can_serve else ""


def _words(request: Shared) -> dict[str, str]:
    if not (about := request.get("about")):
        return {}
    words = {"title": about["title"], "author": about["author"], "ruleset": about["text"]}
    return {key: text for key, text in words.items() if text.strip()}


def _rule_text(pos: Position) -> str:
    """Other programs show no rule that is not drawn, and explain none that is."""
    return "\n".join(map(str, sentences(pos.rules)))
