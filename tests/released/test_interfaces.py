"""What a release has offered stays. Mend the code, not the lists; see docs/compatibility.md."""

import ast
import re
from functools import cache
from pathlib import Path

import pytest

import ninefold
from tools.promises import FACTS, promised

PACKAGE = Path(ninefold.__file__).parent


@cache
def offered(name):
    return set(FACTS[name]())


@pytest.mark.parametrize("name", FACTS)
def test_every_promise_is_kept(name):
    assert [fact for fact in promised(name) if fact not in offered(name)] == []


@pytest.mark.parametrize("name", FACTS)
def test_nothing_is_offered_by_accident(name):
    new = sorted(offered(name).difference(promised(name)))
    new = [fact for fact in new if not fact.startswith("technique ")]  # those are never private
    assert not new, "make these private, or promise them with `python -m tools.promises`"


def test_type_checkers_see_the_same_names():
    tree = ast.parse((PACKAGE / "__init__.py").read_text("utf-8"))
    seen = [node.asname for node in ast.walk(tree) if isinstance(node, ast.alias) and node.asname]
    assert sorted(seen) == ninefold.__all__


def test_every_other_module_says_that_it_is_private():
    paths = [*PACKAGE.glob("*/__init__.py"), *PACKAGE.glob("[!_]*.py")]
    docstrings = {path: ast.get_docstring(ast.parse(path.read_text("utf-8"))) for path in paths}
    assert len(paths) > 15
    assert [path for path, text in docstrings.items() if "Private:" not in text] == []


def test_the_manual_shows_only_public_names():
    pages = [PACKAGE.parents[1] / "README.md", *PACKAGE.parents[1].glob("docs/*.md")]
    examples = [line for page in pages for line in page.read_text("utf-8").splitlines()]
    used = re.findall(r"ninefold\.(\w+)", "".join(e for e in examples if e.startswith(">>>")))
    assert used and set(used) <= set(dir(ninefold))
