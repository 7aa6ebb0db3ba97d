"""Draw every technique's stored example, with its sentences, on one page to be looked over."""

import argparse
from html import escape
from pathlib import Path

from ninefold.api.solving import techniques_in
from ninefold.api.step import Step
from ninefold.explain.coaching.hints import where_to_look
from ninefold.explain.svg import stylesheet
from ninefold.formats import read_one
from ninefold.solver.path import deductions
from ninefold.techniques.catalogue import CATALOGUE
from tools.find_examples import FOLDER, stored

STYLE = """
body { display: grid; grid-template-columns: repeat(auto-fill, 440px); gap: 16px;
       font: 13px/1.3 system-ui, sans-serif; }
h2 { margin: 0; font-size: 16px; }
ol { margin: 0; padding-left: 24px; }
"""


def examples() -> list[Step]:
    positions = {row.technique: row.position for path in FOLDER.iterdir() for row in stored(path)}
    return [
        Step(next(deductions(technique, read_one(positions[id_]))))
        for id_, technique in CATALOGUE.items()
        if id_ in positions
    ]


def panel(step: Step) -> str:
    sentences = "".join(f"<li>{escape(idea.sentence)}</li>" for idea in step._ideas)
    where = escape(where_to_look(step._deduction).sentence)
    drawing = step.svg().replace(stylesheet(), "")  # the page has it once, and opens far sooner
    return f"<div><h2>{escape(step.name)}</h2>{drawing}<i>{where}</i><ol>{sentences}</ol></div>"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", type=Path, help="the HTML file to write")
    parser.add_argument("--technique", default="", help="ids or families (default: all)")
    options = parser.parse_args()
    wanted = techniques_in(options.technique) or list(CATALOGUE.values())
    panels = "".join(panel(step) for step in examples() if step._deduction.technique in wanted)
    style = STYLE + stylesheet()
    head = f'<!doctype html><meta charset="utf-8"><title>Techniques</title><style>{style}</style>'
    options.output.write_text(head + panels, encoding="utf-8")


if __name__ == "__main__":
    main()
