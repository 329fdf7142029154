"""Every `>>>` example in the source and the docs gives what it shows."""

import doctest
from importlib import import_module

import pytest

from tools.paths import ROOT

PLACES = ("game/**/*.py", "inkhoard/**/*.py", "tools/**/*.py", "docs/**/*.md", "README.md")
# pytest's own --doctest-modules would import every module, and some need a browser.
WITH_EXAMPLES = sorted(
    path.relative_to(ROOT)
    for place in PLACES
    for path in ROOT.glob(place)
    if ">>> " in path.read_text("utf-8")
)


def examples_in(path):
    if path.suffix == ".py":
        name = ".".join(path.with_suffix("").parts).removesuffix(".__init__")
        return doctest.DocTestFinder().find(import_module(name))
    # A listing's closing fence is no part of its last example's output.
    text = (ROOT / path).read_text("utf-8").replace("```", "")
    return [doctest.DocTestParser().get_doctest(text, {}, path.name, str(path), 0)]


@pytest.mark.parametrize("path", WITH_EXAMPLES, ids=lambda path: path.as_posix())
def test_every_example_gives_what_it_shows(path):
    runner = doctest.DocTestRunner(verbose=False)
    for examples in examples_in(path):
        runner.run(examples)
    assert runner.failures == 0
    assert runner.tries == (ROOT / path).read_text("utf-8").count(">>> ")
