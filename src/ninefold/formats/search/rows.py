"""What one line of a grid holds. Whether it really is a row depends on its neighbours.

A classic row may have labels, signs and remarks. At other sizes letters are digits, so it may not.
"""

import re
from enum import Enum, auto
from string import ascii_uppercase
from typing import NamedTuple

from ninefold.formats.cells import BLANKS, is_piece_of_a_puzzle, own_blank, strays
from ninefold.formats.search.symbols import MARKS_TOKEN, WIDEST_GRID
from ninefold.formats.search.unwrapping import Line

_LONGEST_ROW = 5_000
_PLAIN_ROW = re.compile(r"(?:[ |]*+[.\d]){9}[ |]*|(?P<sheet>(?:\d?,){8}\d?)")
_WORDS = re.compile("[rstwy].*[rstwy]|:")
"""What no row of symbols has."""
_FRAME = re.compile(r"""[-+=|!:.'"`*o~_/\\#\s]*""")
_STROKE = re.compile("[+=]|--|___|:-")
_DATE = re.compile(
    r"(?:(?:19|20)\d\d([-./])\d\d?\1\d\d?|\d\d?([-./])\d\d?\2(?:19|20)?\d\d)(?:,? \d\d?:[\d:]+)?"
)
_IN_ORDER = re.compile("|".join(r"\D*+".join(["", *x, ""]) for x in ("123456789", "012345678")))
# The rest are compiled when first used, which spares a link or a plain row the time.
_RATINGS = r"\s*\d\d?\.\d(?: ?/ ?\d\d?\.\d){2}\s*"
_LABEL = r"(?i:[A-J]|(?:r|row|line) ?\d)"
_BEFORE_CELLS = (
    r"""^\s*[-*.] +(?=["'].{9}|[^\s,]{1,4},)"""  # a bullet
    r"|^\s*#\s?\d+[.:)]?\s+(?=\S{12}|.{30})(?!.*#)"  # a puzzle's number
    rf"|^\s*{_LABEL}[:)] *"
)
_AFTER_CELLS = r"(?<=[\s|])(?:[A-J]\s*$|(?:#|//|<-+) .*)"
_SIGNED_CELL = (
    r"[(\[{<]([\d._ ])[)\]}>]|\*{0,2}([1-9])\*{1,2}(?![1-9])|\*([1-9])|(\+[1-9]|[^\s|!,;])"
)
_CELLS_AMONG_WORDS = r"(?<![^\s:=])[-+|!.\d_*\[(\"][-+|!.,;\d_*\s\[\]()\"]{8,}(?!\S)"
_FLOAT = r"(?i)\d\d?[.,]0*(?:e\+?0+)?|\de\+?0+|\d\.\d+e\+0[01]"
_NOTHING = ("none", "null", "nil", "nan", "na")
_LIST = r"[\[{(]([^\[\]{}()]*)[\]})]"
_SPACED_BOXES = {3: "(.)(.)(.)", 5: "(.) (.) (.)", 7: " (.) (.) (.) ", 9: " (.)  (.)  (.) "}


class Else(Enum):
    """What else a row may be. Such a one can be left out, if the grid is whole without it."""

    REMARK = auto()  # or a title
    MARGIN = auto()  # it has only empty fields
    RULE = auto()  # it has only dashes, stars or underscores
    HEADER = auto()  # it has the digits in order


class Row(NamedTuple):
    line: Line
    tokens: list[str]
    text: str
    """The tokens joined, with a dot for each that is empty."""
    delimiter: str = ""
    """A spreadsheet's, whose tokens are fields and may be empty; a space if spaces are blanks."""
    may_be: Else | None = None
    has_remark: bool = False

    @property
    def widths(self) -> set[int]:
        """Each number of cells that it can be taken for: `1 12` is two or three."""
        count = len(self.tokens)
        if self.delimiter:
            return {count, count - self.ends_in_delimiter}
        return {count} if count == 9 else {count, len(self.text)}

    @property
    def width(self) -> int:
        """The likeliest in a classic grid, where only pencil marks give a cell several digits."""
        are_marks = len(self.tokens) > 6 and set(".0").isdisjoint(self.text)
        return len(self.tokens) if self.delimiter or are_marks else len(self.text)

    @property
    def ends_in_delimiter(self) -> bool:
        return not self.tokens[-1] and all(self.tokens[:-1])

    def cells(self, count: int) -> list[str]:
        """Taken for that many, which must be one of its `widths`."""
        return self.tokens[:count] if len(self.tokens) >= count else list(self.text)


def is_frame(text: str, size: int) -> bool:
    """Like `+---+---+`. A dash for each cell may be an empty row, so that is not judged here."""
    if not _FRAME.fullmatch(text):
        return False
    drawn = "".join(text.split()).replace("|", "").replace("!", "")
    is_one_blank = drawn and drawn[0] in BLANKS and not drawn.strip(drawn[0])
    if is_one_blank and (len(drawn) == size or text.split() == [drawn[:2]] * size):
        return False
    return bool(_STROKE.search(drawn))


def plain_row(line: Line) -> Row | None:
    """The commonest rows, which can be nothing but classic ones and need no closer look."""
    text = line.text
    if not (found := _PLAIN_ROW.fullmatch(text)) or text.count("|") > 4 or _DATE.search(text):
        return None
    if found["sheet"]:
        return _row(line, text.split(","), ",")
    groups = text.replace("|", " ").split()
    return _row(line, groups) if len(groups) in (1, 3, 9) else None


def rows_in(line: Line, size: int = WIDEST_GRID) -> list[Row]:
    """For a grid of that size. None for prose, and several where a line holds a list of lists."""
    text = line.text
    if len(text) > _LONGEST_ROW or re.fullmatch(_RATINGS, text):
        return []
    if size == 9 and (cells := _cells_with_signs(text)):
        return [_row(line, cells)]
    read = _classic_row if size == 9 else _row_of_symbols
    if re.search(r"[\[\]{}(]", text):
        lists = (
            read(line, items.strip().removesuffix(","), size) for items in re.findall(_LIST, text)
        )
        rows = [row for row in lists if row and len(row.tokens) > 3]
        rows = [row for row in rows if size != 9 or not strays(row.text)]
        if len(rows) > 3 or any(len(row.tokens) > 7 or size != 9 for row in rows):
            return rows
        if "|" not in text:
            text = re.sub(r"^\s*[\[{]+|[\]}]{1,3}[,;)]{0,3}\s*$", "", text)
    return [row] if (row := read(line, text, size)) else []


def row_among_words(line: Line) -> Row | None:
    """The nine cells in a line of prose, or the many more that must be a damaged puzzle."""
    stretch = max(re.findall(_CELLS_AMONG_WORDS, line.text[:_LONGEST_ROW]), key=len, default="")
    if stretch.count("|") > 3:  # numbers in the remark are outside the frame
        stretch = stretch[stretch.index("|") : stretch.rindex("|") + 1]
    row = next(iter(rows_in(line._replace(text=stretch), 9)), None) if stretch else None
    if row is None or strays(row.text.replace("+", "")) or row.may_be is Else.RULE:
        return None
    row = row._replace(line=line, has_remark=True)
    if row.width == 9:
        return row._replace(may_be=row.may_be or Else.REMARK)
    is_regular = len({len(token) for token in row.tokens[:-1]}) <= 1
    is_long = row.width > (WIDEST_GRID if len(row.tokens) > 1 else 15)
    return row if is_regular and is_long and is_piece_of_a_puzzle(row.text) else None


def _row(line: Line, tokens: list[str], delimiter: str = "", unsure: bool = False) -> Row:
    text = "".join([token or "." for token in tokens] if delimiter else tokens)
    may_be = Else.REMARK if unsure else None
    if not any(tokens):
        may_be = Else.MARGIN
    elif text[0] in "-*_" and not text.strip(text[0]):
        may_be = Else.RULE
    elif _IN_ORDER.fullmatch(text):
        may_be = Else.HEADER
    return Row(line, tokens, text, delimiter, may_be)


def _row_of_symbols(line: Line, text: str, size: int) -> Row | None:
    """One letter may be wrong, so that the error can name it."""
    if _WORDS.search(text):
        return None
    text = re.sub("[\"']", "", text)
    delimiter, tokens = _fields(text, 0)
    if max(map(len, tokens), default=3) > 2:
        delimiter, tokens = "", _words(text)
    others = strays("".join(tokens))
    letters = "".join(one for one in others if one.upper() in ascii_uppercase[:size])
    is_one_case = letters in (letters.upper(), letters.lower())
    if others and not (others.isalpha() and is_one_case and len(others) - len(letters) <= 1):
        return None
    row = _row(line, tokens, delimiter)
    return (row._replace(may_be=None) if row.may_be is Else.HEADER else row) if tokens else None


def _classic_row(line: Line, text: str, _size: int) -> Row | None:
    cells = re.sub(r"""[\s|!,;"']""", "", text)
    if len(cells) in (9, 81) and (blank := own_blank(cells)):
        return _row(line, list(cells), unsure=not 3 <= cells.count(blank) < len(cells) == 9)
    text = re.sub(r"""=?["']""", "", re.sub(_AFTER_CELLS, "", re.sub(_BEFORE_CELLS, "", text)))
    if row := _sheet_row(line, text) or _spaced_row(line, text):
        return row
    tokens = _words(re.sub(rf"^\s*{_LABEL}(?:[:)]|(?=[\s|]))", "", text))
    if not (cells := "".join(tokens)):
        return None
    if not (others := strays(cells)):
        is_slight = len(cells) < 5 or not cells.strip("-*_?xX" if len(cells) > 8 else "-*_?xX.")
        return _row(line, tokens, unsure=is_slight or bool(_DATE.fullmatch(text.strip())))
    if len(tokens) >= 7 and all(map(MARKS_TOKEN.fullmatch, tokens)):
        return _row(line, tokens, unsure=len(tokens) != 9)
    if len(cells) < 8 or len(others) > 2:
        return None
    is_too_long_for_a_remark = len(cells) > WIDEST_GRID and len(set(cells)) > 6
    return _row(line, tokens, unsure=not is_too_long_for_a_remark)  # it has a slip


def _cells_with_signs(text: str) -> list[str]:
    """`+5` is an entry. Stars and brackets, as in `*5` and `(5)`, only draw the eye."""
    if not re.search(r"[*+(\[{<][1-9]|[1-9]\*|\[[ .0]\]", text):
        return []
    if len(re.sub(r"[\s|!,;]", "", text)) in (9, 81):  # whole as it is, as a star is also a blank
        return []
    cells = ["".join(groups).replace(" ", ".") for groups in re.findall(_SIGNED_CELL, text)]
    are_cells = "*" not in cells and not strays("".join(cell[-1] for cell in cells))
    return cells if are_cells and len(cells) in (9, 81) else []


def _sheet_row(line: Line, text: str) -> Row | None:
    delimiter, fields = _fields(text, 9)
    start = next((at for at, field in enumerate(fields) if field), 0)
    if len(fields) > 9 and re.fullmatch(_LABEL, fields[start]):
        fields = fields[start + 1 :]
    others = [field for field in fields if len(field) > 1 or strays(field)]
    if not others:
        return _row(line, fields, delimiter, unsure=len(fields) < 4) if fields else None
    if len(fields) > 9 and others == fields[-1:] and re.search(r"[^\W\d]{2}", others[0]):
        return _row(line, [*fields[:-1], ""], delimiter)._replace(has_remark=True)
    if len(fields) < 9 or sum(" " in field or "|" in field for field in others) > 1:
        return None
    words = [field for field in others if not MARKS_TOKEN.fullmatch(field)]
    if len(words) > 2 and not all(field.isdecimal() or len(field) == 1 for field in words):
        return None
    return _row(line, fields, delimiter, unsure=bool(words) or sum(map(bool, fields)) == 1)


def _spaced_row(line: Line, text: str) -> Row | None:
    """Where the blank is a space, a cell is known by its column."""
    if " " not in text or text.strip("123456789| "):
        return None
    boxes = text.strip()[1:-1].split("|") if text.count("|") == 4 else text.split("|")
    cells = ""
    if len(boxes) == 3 and (pattern := _SPACED_BOXES.get(len(boxes[0]))):
        found = re.fullmatch(r"\|".join([pattern] * 3), "|".join(boxes))
        cells = "".join(found.groups()) if found else ""
    elif "|" not in text and (len(text) == 9 or (len(text) == 81 and len(text.split()) > 9)):
        cells = text if len(text) == 9 or "  " in text else ""
    if " " not in cells or strays(cells.replace(" ", "")):
        return None
    return _row(line, [cell.strip() for cell in cells], " ", unsure="|" not in text)


def _fields(text: str, size: int) -> tuple[str, list[str]]:
    """The line as a spreadsheet's row, with its delimiter. Nothing if it has none."""
    # Between semicolons, numbers may have decimal commas.
    delimiter = ";" if text.count(";") >= 8 else max("\t;,", key=text.count)
    if text.count("|") > max(4, size - 2) >= text.count(delimiter):
        delimiter, texts = "|", text.strip().split("|")
        if " " in text.strip():
            texts = [one for one in texts if one]  # outer and doubled bars
        elif len(texts) > size + 1 and not texts[0] and not texts[-1]:
            texts = texts[1:-1]
    else:
        texts = text.split(delimiter) if delimiter in text else []
    return delimiter, [_cell(one.strip().strip("|")) for one in texts if one.strip() != "|"]


def _words(text: str) -> list[str]:
    """Only where each is a cell can `5.` be the number 5, and `-1` a blank."""
    words = re.findall(r"[^\s|!,;:/]+", text)
    if len(words) < 4 or max(map(len, words)) == 1 or "".join(words).isdecimal():
        return words
    numbers = [word for word in words if not word.isalpha() and re.fullmatch(_FLOAT, word)]
    are_floats = len(numbers) + words.count("nan") >= len(words) - 1
    if are_floats or all(len(word) == 1 or word.isalnum() or word == "-1" for word in words):
        return [_cell(word) or "." for word in words]
    return words


def _cell(text: str) -> str:
    """Programs have their own ways to write a digit or a blank."""
    if len(text) < 2 or text.isdecimal():
        return text
    if text[0].isalpha():
        return "" if text.lower() in _NOTHING else text
    if re.fullmatch(_FLOAT, text):
        return f"{float(text.replace(',', '.')):g}"
    if re.fullmatch(r"-1(?:\.0*)?", text):
        return "."
    return re.sub(r"^\*\*(\d)\*\*$", r"\1", text)
