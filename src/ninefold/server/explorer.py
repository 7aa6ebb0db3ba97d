"""The explorer's address. The whole state is in the query, so Back is undo."""

from pathlib import Path
from urllib.parse import parse_qs, unquote

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse

from ninefold.api.puzzle import parse
from ninefold.errors import InputError
from ninefold.explorer.orders import only_in_box_order, swapped
from ninefold.formats.cells import not_a_cell
from ninefold.grid.position import Position
from ninefold.i18n import _
from ninefold.server.explorer_page import explorer_page
from ninefold.site.frame import Frame

_STYLES = Path(__file__).with_name("explorer.css")
_HEADERS = {
    "X-Robots-Tag": "noindex, nofollow",  # a crawler would never run out of boards
    "X-Ninefold-Explorer": "1",
}


def explorer_routes(app_html: str, headers: dict[str, str]) -> APIRouter:
    router = APIRouter(include_in_schema=False)

    def page(status: int, board: Position, notice: str, pasted: str = "") -> Response:
        html = explorer_page(Frame(app_html, "./"), board, notice, pasted)
        return HTMLResponse(html, status, headers | _HEADERS)

    @router.api_route("/explore", methods=["GET", "HEAD"])
    def explore(request: Request) -> Response:
        query = request.url.query
        pasted = parse_qs(query).get("puzzle", [""])[0]
        try:
            if cells := pasted.strip():
                in_box_order = len(cells) == 81 and only_in_box_order(cells)
                return RedirectResponse(f"?{cells if in_box_order else parse(pasted).grid}", 303)
            board, notice = _board_in(query)
        except InputError as error:
            notice = _("This cannot be read as a puzzle: {error}.").format(error=error)
            return page(400, Position(bytes(81)), notice, pasted)
        return page(200, board, notice)

    @router.get("/explore/")
    def with_a_slash(request: Request) -> Response:
        return RedirectResponse(f"../explore?{request.url.query}")

    @router.get("/explore.css")
    def style() -> Response:
        return Response(_STYLES.read_bytes(), media_type="text/css", headers=headers)

    return router


def _board_in(query: str) -> tuple[Position, str]:
    """The board, and anything to be said about how it was read. A short one is padded."""
    # Sites that pass a link on add fields of their own, and some end ours with `=`.
    fields = (field.removesuffix("=") for field in query.split("&") if field != "puzzle=")
    text = unquote(next((field for field in fields if "=" not in field), "")).strip()
    cells = text[:81].ljust(81, ".")
    for cell, character in enumerate(cells):
        if character not in ".0123456789":
            raise not_a_cell(cell, character)
    if only_in_box_order(cells):
        notice = _("These cells are valid only in box order, so they were read box by box.")
        return Position.from_line(swapped(cells)), notice
    notice = _("The address has more than 81 cells; the rest were left out.") if text[81:] else ""
    return Position.from_line(cells), notice
