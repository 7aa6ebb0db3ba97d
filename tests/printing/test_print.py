"""`ninefold print`, judged by reading the PDF that it writes."""

import os
import shutil
import subprocess
from itertools import combinations

import pytest
import zxingcpp
from PIL import Image
from pypdf import PdfReader

from ninefold.cli.main import run
from ninefold.formats import read_one
from ninefold.printing import pages
from tests.formats.puzzles import B_SOLVED, A, B, C


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "three.txt").write_text(f"{B}\n{A}\n{C}\n")
    return tmp_path


def texts(path="sudoku.pdf"):
    return [page.extract_text() for page in PdfReader(path).pages]


def board_on(page, board):
    """The digits that stand in a square of the page, by where they stand."""
    cells = ["."] * 81

    def visit(operator, operands, _page_matrix, text_matrix):
        if operator == b"Tj" and len(operands[0]) == 1:
            x, y = text_matrix[4:]
            if board.left < x < board.right and board.bottom < y < board.top:
                row, column = (int(9 * at / board.side) for at in (board.top - y, x - board.left))
                cells[9 * row + column] = operands[0].original_bytes.decode()

    page.extract_text(visitor_operand_before=visit)
    return "".join(cells)


def test_each_digit_is_in_its_cell_and_the_solutions_follow():
    assert run(["print", "three.txt"]) == 0
    front, back = PdfReader("sudoku.pdf").pages
    places = pages.puzzle_places(pages.Options())
    assert [board_on(front, place.board) for place in places] == [B, A, C, "." * 81]
    assert board_on(back, pages.places("a4", *pages.SOLUTIONS_ARRANGEMENT)[0].board) == B_SOLVED
    assert "Solutions" in back.extract_text()


def test_new_puzzles_with_their_bands():
    options = "--band beginner,easy --count 3 --per-page 2 --paper Letter --no-solutions --seed 1"
    assert run(["print", *options.split(), "--title", "Año (5) \\"]) == 0
    first, second = texts()
    assert (first.count("Beginner"), second.count("Easy")) == (2, 1)
    assert "Año (5) \\" in second
    assert PdfReader("sudoku.pdf").pages[0].mediabox[2:] == [612, 792]


def test_candidates_are_optional():
    run(["print", A])
    run(["print", A, "--candidates"])
    plain, marked = (
        sum(map(str.isdigit, texts(name)[0])) for name in ("sudoku.pdf", "sudoku-2.pdf")
    )
    assert marked - plain == read_one(A).marks.bit_count()


@pytest.mark.skipif(not shutil.which("pdftoppm"), reason="needs poppler to render the page")
def test_the_smallest_qr_codes_open_their_puzzles():
    run(["print", "three.txt", "--per-page", "6", "--base-url", "example.org/studio/"])
    subprocess.run(["pdftoppm", "-r", "200", "-gray", "-singlefile", "sudoku.pdf", "p"], check=True)
    links = {code.text for code in zxingcpp.read_barcodes(Image.open("p.pgm"))}
    assert links == {f"https://example.org/studio/p/{line}/" for line in (A, B, C)}


@pytest.mark.parametrize("paper", pages.PAPERS)
@pytest.mark.parametrize("per_page", pages.ARRANGEMENTS)
@pytest.mark.parametrize("address", [None, "https://example.org"])
def test_nothing_overlaps_or_leaves_the_margins(paper, per_page, address):
    places = pages.puzzle_places(pages.Options(per_page, paper, address=address))
    squares = [square for place in places for square in place if square]
    width, height = pages.PAPERS[paper]
    assert len(places) == per_page
    for square in squares:
        assert min(square.left, square.bottom, width - square.right, height - square.top) > 42
    for a, b in combinations(squares, 2):
        assert max(a.left - b.right, b.left - a.right, a.bottom - b.top, b.bottom - a.top) > 10


def test_bad_puzzles_are_reported_and_left_out(capsys):
    assert run(["print", f"{A}\n{'.' * 81}\n{B[1:]}\n{C}"]) == 2
    messages = capsys.readouterr().err
    assert "line 2: this puzzle does not have exactly one solution" in messages
    assert "line 3: found 80 cells" in messages
    assert texts()[0].count("No. ") == 2


@pytest.mark.parametrize(
    "arguments",
    [
        ["three.txt", "-o", "three.txt", "--overwrite"],
        ["three.txt", "-o", "old.pdf"],
        ["three.txt", "-o", "missing/new.pdf"],
        ["three.txt", "-o", "."],
        [B[1:], "-o", "old.pdf", "--overwrite"],
        [A, "-o", "old.pdf", "--overwrite", "--title", "数独"],
        [A, "-o", "old.pdf", "--overwrite", "--font", "three.txt"],
        [A, "-o", "old.pdf", "--overwrite", "--base-url", "javascript:alert(1)"],
        [A, "-o", "old.pdf", "--overwrite", "--band", "easy"],
    ],
)
def test_a_refusal_changes_no_file(folder, arguments):
    (folder / "old.pdf").write_bytes(b"%PDF-old")
    before = {path: path.read_bytes() for path in folder.iterdir()}
    assert run(["print", *arguments]) == 2
    assert {path: path.read_bytes() for path in folder.iterdir()} == before


def test_a_full_disk_leaves_the_earlier_pdf(folder, monkeypatch):
    def full(_descriptor):
        raise OSError(28, "No space left on device")

    (folder / "old.pdf").write_bytes(b"%PDF-old")
    monkeypatch.setattr(os, "fsync", full)
    assert run(["print", A, "-o", "old.pdf", "--overwrite"]) == 2
    assert (folder / "old.pdf").read_bytes() == b"%PDF-old"
    assert sorted(os.listdir()) == ["old.pdf", "three.txt"]
