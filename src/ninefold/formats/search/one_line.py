"""Whole puzzles on one line: links, library strings, sukaku, and cells alone or among words."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from itertools import product
from math import isqrt
from typing import TypeAlias

from ninefold.errors import InputError, shown
from ninefold.formats.cells import (
    BLANKS,
    digits_written,
    is_piece_of_a_puzzle,
    position_of,
    position_of_marks,
    position_with_entries,
    strays,
    with_singles_placed,
    with_usual_blanks,
    wrong_count,
)
from ninefold.formats.entries import Board, Doubt, Guess, Layout, board_from, refusal
from ninefold.formats.library_strings import LIBRARY_STRING, read_codes, read_library
from ninefold.formats.limits import MAX_CHARACTERS, too_long
from ninefold.formats.search.rows import is_frame, rows_in
from ninefold.formats.search.symbols import (
    SIZES_WITH_BOXES,
    are_of_size,
    could_be_classic,
    read_cells,
)
from ninefold.formats.search.unwrapping import Line
from ninefold.grid.position import Position
from ninefold.grid.rules import CLASSIC
from ninefold.i18n import _

Found: TypeAlias = Iterator[tuple[tuple[int, int], Board]]
"""Boards, each with where in the line it starts and ends."""

MAYBE_LINK = (
    r"sudok|puzzles|cryptic|/[pv]/|#[psv]=|://|scv\d|s9b|scf|scl|ctc|fpuz|classic|sumocue"
    r"|\d(?:x\d|j)\w{0,12}[:#]"
)
"""In lower case, since a search that ignores case is several times slower."""
_OTHER_LENGTHS = frozenset(size * size for size in SIZES_WITH_BOXES)
_NO_OTHER_SIZE = re.compile(r"[.\d]{81}(?![\w.])|[^:]*+:")
_RUN = re.compile(r"(?<![\w.*+-])[-.\d_*A-Pa-p]{16,}+(?![\w.*+-])")
_TOO_LITTLE = re.compile(r".{,4}|\s*[-.\d_*?xX]*\s*|(?:[-.\d_*]{,15}+[\s|,;]++)*+[-.\d_*]{,15}")
"""In a short line, for a puzzle beside other things."""
_SEPARATORS = r"""\s,;#"'`:=|/&()\[\]{}<>\\"""
_LONG_FIELD = rf"(?<![^{_SEPARATORS}])[^{_SEPARATORS}]{{60,}}"
_GROUPS = "|".join(
    rf"""[-.\d_*]{{{size}}}(?:[\s,;|/"']++[-.\d_*]{{{size}}}(?![-.\w*]))++"""
    for size in (27, 9, 3, 1)
)
_GROUPED = rf"(?=[-.\d_*])(?<![-.\w*+#])(?:{_GROUPS})"
_REMOVALS = r"(?:[\s:]+|[\s|,;]+(?=-))((?:-?[1-9]{3}\b[\s,;]*)+):*\s*"
_FEWEST_LISTED_CELLS = 40
"""With fewer numbers than this after a puzzle, they are statistics and not its candidates."""
_LONGEST_CAPTION = 300


def boards_in_line(line: Line) -> list[Board]:
    """Its whole puzzles, or why they cannot be read. Nothing if it may be a row or a piece."""
    text, number = line.text, line.number
    if len(text) > MAX_CHARACTERS:
        return [refusal(number, too_long(MAX_CHARACTERS))]
    if len(text) < 81 and _TOO_LITTLE.fullmatch(text):
        return _cells_set_apart(line)
    found: list[tuple[tuple[int, int], Board]] = []
    for finder in _FINDERS:
        if new := list(finder(text, number)):
            found += new
            text = _without(text, [span for span, _board in new])
            if len(found) == 1 and not text.strip("\f: "):
                return [found[0][1]]
    if not found:
        return _cells_set_apart(line)
    boards = [board for _span, board in sorted(found, key=lambda one: one[0])]
    if boards[1:] and any(board.layout == "code" for board in boards):
        boards = list({x._replace(document=None): x for x in boards}.values())  # as in [link](link)
    boards = [board for board in boards if not board.doubtful] or boards
    if len(boards) == 1 and (pos := boards[0].position) and not pos.empty:
        boards += _with_spaces_for_blanks(text, number)
    rest = " ".join(text.split())[:_LONGEST_CAPTION].lower()
    caption = rest if any(map(str.isalnum, rest)) else ""
    is_list = (rest.startswith("[") or len(boards) > 2) and not caption
    return [
        board._replace(caption=caption, is_aside=index > 0 and not is_list)
        for index, board in enumerate(boards)
    ]


def line_of_another_size(line: Line) -> Board | None:
    """If it has only the cells of such a puzzle. They may yet be a row, or a piece of a classic."""
    if len(line.text.replace(" ", "")) < 15 or _NO_OTHER_SIZE.match(line.text):
        return None
    if len(rows := rows_in(line)) > 1:  # its rows are lists
        rows = rows_in(line._replace(text=re.sub(r"[\[\]{}()]", " ", line.text).rstrip(", ")))
    if len(rows) != 1 or not rows[0].text.strip("-*_?xX"):
        return None
    for count in sorted(rows[0].widths & _OTHER_LENGTHS):
        if board := _other_size(rows[0].cells(count), line.number):
            return board
    for count, size in product(rows[0].widths, (12, 16)):  # it may be a cell or two off
        cells = rows[0].cells(count) if 0 < abs(count - size * size) < 3 else []
        if "." in cells and sum(x.isalpha() or len(x) == 2 for x in cells) > 3:
            return refusal(line.number, wrong_count(count, size))._replace(layout="line")
    return None


def _other_size(cells: list[str], number: int) -> Board | None:
    """None unless they are clearly meant so, and not as a damaged classic puzzle."""
    size, used = isqrt(len(cells)), set(filter(str.isalnum, cells)) - set("0xX")
    is_classic = used <= set("123456789")
    if not used.isdisjoint("123456789"[size:]) or (size > 9 and used and is_classic):
        return None
    if not are_of_size(cells, size):
        return None
    board = board_from(number, "line", partial(read_cells, cells))
    if not (pos := board.position):
        return board if size > 9 or len(used) < len(set(cells)) else None  # unlike a long number
    if is_classic and size < 9 and could_be_classic(pos.line):
        return board._replace(doubt=Doubt((*board.doubt.signs, Guess.NOT_A_PIECE)))
    return board


def _cells_set_apart(line: Line) -> list[Board]:
    """81 cells and nothing else, written as those of a row may be."""
    if len(line.text) < 80 or len(rows := rows_in(line, 9)) != 1:
        return []
    row = rows[0]
    is_even = len(row.tokens) <= 3 or len(set(map(len, row.tokens))) == 1
    are_groups = is_even and len(row.text) == 81 and set(row.tokens) != {"123456789"}  # not marks
    are_cells = 81 in (row.widths if row.delimiter else [len(row.tokens)])
    if not (are_cells or are_groups) or is_frame(line.text, 9) or not row.text.strip("-*_?xX"):
        return []
    return [board_from(line.number, "line", partial(read_cells, row.cells(81)))]


def _without(line: str, spans: list[tuple[int, int]]) -> str:
    """Form feeds stand in for what has been read, so that the rest keeps its place."""
    pieces, done = [], 0
    for start, end in spans:
        pieces += [line[done:start], "\f" * (end - start)]
        done = end
    return "".join(pieces) + line[done:]


def _library_strings(line: str, number: int) -> Found:
    for found in re.finditer(LIBRARY_STRING, line) if line.count(":") > 2 else ():
        yield found.span(), board_from(number, "code", partial(read_library, *found.groups("")))


def _links(line: str, number: int) -> Found:
    if re.search(MAYBE_LINK, line.lower()):
        from ninefold.formats.links import boards_in_links

        yield from boards_in_links(line, number)


def _fields_of_another_size(line: str, number: int) -> Found:
    """Beside an id, a remark or their solution."""
    runs = [] if "\f" in line else list(_RUN.finditer(line))
    lengths = {len(run[0]) for run in runs}
    for run in runs if len(lengths) == 1 and lengths <= _OTHER_LENGTHS else ():
        board = _other_size(list(run[0]), number) if run[0].strip("-*_") else None
        if board and board.position and (board.position.filled or runs[1:]):
            is_clear = "." in run[0] or Guess.NOT_A_PIECE not in board.doubt.signs  # of a number
            if is_clear and any(map(str.isalnum, line[: run.start()] + line[run.end() :])):
                yield run.span(), board


def _long_fields(line: str, number: int) -> Found:
    fields = [found for found in re.finditer(_LONG_FIELD, line) if _is_board(found[0])]
    for field in fields:
        rest = line[field.end() :] if field is fields[-1] else ""
        layout: Layout = "code" if len(field[0]) == 729 else "line"
        yield field.span(), board_from(number, layout, partial(_read_field, field[0], rest))


def _groups(line: str, number: int) -> Found:
    """81 cells in groups of one size. Other counts are left to be reported as rows."""
    for found in re.finditer(_GROUPED, line) if len(line) > 82 else ():
        cells = re.sub(r"[^-.\d_*]", "", found[0])
        is_row = cells == "123456789" * 9 or not cells.strip("-*_")  # of pencil marks, or a frame
        if len(cells) == 81 and not is_row and not re.search(r"\t\t|,,|;;|\|\|", found[0]):
            yield found.span(), board_from(number, "line", partial(position_of, cells))


def _pieces(line: str, number: int) -> Found:
    """Beside a board, they are what is left of another. Alone, they may be rows."""
    for found in re.finditer(r"(?<![\w.])[-.\d_*]{20,}(?!\w)", line) if "\f" in line else ():
        if is_piece_of_a_puzzle(found[0]) and found[0].count("0") + found[0].count(".") > 9:
            yield found.span(), board_from(number, "line", partial(position_of, found[0]))


def _rounded_numbers(line: str, number: int) -> Found:
    if "\f" not in line and (
        found := re.search(r"(?<![\d.])\d[.,]?\d{0,20}[Ee]\+(?:7\d|80)\b", line)
    ):
        message = _("a spreadsheet has rounded this puzzle to a number; store it as text")
        yield found.span(), refusal(number, message)


_FINDERS: tuple[Callable[[str, int], Found], ...] = (
    _library_strings,
    _links,
    _fields_of_another_size,
    _long_fields,
    _groups,
    _pieces,
    _rounded_numbers,
)


def _with_spaces_for_blanks(line: str, number: int) -> list[Board]:
    """Beside a full grid, many more digits and spaces must be its puzzle."""
    stretch = max(re.findall(r"[1-9 ]+", re.sub(" ?\f+ ?", "\f", line)), key=len, default="")
    if len(stretch.replace(" ", "")) < 15 or "  " not in stretch or len(stretch) < 50:
        return []
    return [board_from(number, "line", partial(position_of, stretch.replace(" ", ".")))]


def _is_board(field: str) -> bool:
    """Whether a long field is meant as cells, even if it has a slip in it or another size."""
    others = strays(re.sub(r"\+(?=[1-9])", "", with_usual_blanks(field)))
    if len(field) in (100, 144, 256, 625) and re.fullmatch("[A-Y]+|[a-y]+", others):
        return max(map(field.count, ".0")) > len(field) // 5 or len(set(others)) <= 7
    if not re.search(r"\d", field):
        return field == "." * 81  # otherwise a frame or a ruled line
    return len(others) <= len(field) // 10


def _read_field(field: str, rest: str) -> Position:
    if len(field) == 729:
        return _read_sukaku(field)
    without_stars = re.sub(r"\*(?=[1-9])", "", field) if len(field) > 90 else field
    pos = position_with_entries(with_usual_blanks(without_stars))
    rest = rest.partition("#")[0]
    if codes := re.fullmatch(_REMOVALS, rest):
        return _with_removals(pos, codes[1], after_tab=rest.startswith("\t"))
    tokens = rest.split() if rest[:1].isspace() else []
    if sum(map(str.isdecimal, tokens[:81])) >= _FEWEST_LISTED_CELLS:
        return _with_candidates(pos, tokens)
    return pos


def _with_removals(pos: Position, text: str, after_tab: bool) -> Position:
    """Numbers are an id and scores, unless they have signs or several name open candidates."""
    codes = re.findall(r"\d+", text)
    removed = read_codes(codes)
    struck = pos.after(eliminations=removed)
    if "-" in text:
        return struck
    are_open = (removed & pos.allowed).bit_count()
    if are_open < min(max(len(codes), 2 + after_tab), 4):
        return pos
    if len(codes) == 2:  # as an id and a score are, one time in twelve
        from ninefold.kernel.brute import search

        if search(pos, 1).total and not search(struck, 1).total:
            message = _(
                "as removals, “{codes}” leave no solution; write a minus before each if they are"
                " removals, or a # if they are not"
            )
            raise InputError(message.format(codes=" ".join(codes)))
    return struck


def _with_candidates(pos: Position, tokens: list[str]) -> Position:
    """Each token is the digit of a filled cell or the candidates of an empty one."""
    count = next((index for index, token in enumerate(tokens) if strays(token)), len(tokens))
    if count != 81:
        message = _("the puzzle is followed by candidates for {count} cells, not 81")
        raise InputError(message.format(count=count))
    marks = [digits_written(token) for token in tokens[:81]]
    for cell, digit in enumerate(pos.values):
        if digit and marks[cell] not in (0, 1 << digit):
            message = _("{cell} holds {digit}, but the list of candidates has “{text}” there")
            raise InputError(
                message.format(
                    cell=pos.rules.cell_name(cell), digit=digit, text=shown(tokens[cell])
                )
            )
    return position_of(pos.line, marks=marks)


def _read_sukaku(field: str) -> Position:
    """Nine characters for each cell: place k holds k if it is a candidate."""
    marks = []
    for cell in CLASSIC.cells:
        places = field[9 * cell : 9 * cell + 9]
        if any(
            text not in BLANKS + str(digit)
            for digit, text in zip(CLASSIC.digits, places, strict=True)
        ):
            message = _("in this sukaku, {cell} is “{text}”, which has a character out of place")
            raise InputError(message.format(cell=CLASSIC.cell_name(cell), text=shown(places)))
        marks.append(digits_written(places))
        if not marks[-1]:
            message = _("in this sukaku, {cell} has no candidate")
            raise InputError(message.format(cell=CLASSIC.cell_name(cell)))
    # An ordinary puzzle written as a sukaku comes back with its naked singles still open.
    ordinary = position_of_marks(marks)
    exact = all(ordinary.candidates[cell] in (0, marks[cell]) for cell in CLASSIC.cells)
    return ordinary if exact and ordinary.marks == ordinary.allowed else with_singles_placed(marks)
