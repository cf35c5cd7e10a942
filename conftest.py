"""Makes nbval stricter, and checks each number in the prose in the running kernel."""

import ast
import gc

import nbval.kernel
import pytest
from nbval.plugin import IPyNbCell, IPyNbFile

from rocteach._support.messages import speaking
from rocteach.exercises import banks
from tools import quotes, runs, stamps, stored
from tools.catalogues import compile_changed
from tools.chapters import language_of, read, shown_by
from tools.derived import with_derived
from tools.slides.source import lost_cells, slides_in

compile_changed()
collect_ignore_glob = ["*slides/*.ipynb"]  # each is run after its chapter
# nbval lays out every message, figures and all, for a log that nothing reads.
nbval.kernel.pformat = lambda message: message["msg_type"]
# Most of what a run makes lasts, so garbage is sought less often, here and in kernels.
GC_THRESHOLD = 100_000
gc.set_threshold(GC_THRESHOLD)


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report(collector):
    """Put the checks of the prose and the slides among nbval's checks of the code."""
    report = yield
    if not (isinstance(collector, IPyNbFile) and report.passed):
        return report
    code = [compare_as_stored(x) for x in with_pictures(collector, report.result)]
    report.result = [StoredOutputs.from_parent(collector, name="Stored outputs")]
    if language_of(collector.path) != "en":
        # A twin quotes the numbers of its English page: tools/twins.py sees to that.
        report.result += code
        if not stamps.is_runnable(collector.path):
            for item in report.result:
                item.add_marker(pytest.mark.skip("its code awaits translation"))
        return report
    ties = Ties.from_parent(collector, name="Slides and numbers")
    try:
        report.result += [ties, *with_prose(collector, code)]
    except ValueError as error:
        ties.unreadable = str(error)
        report.result += [ties, *code]
    return report


def with_pictures(collector, checks):
    """nbval's checks of a notebook's cells, and the same for its slides' pictures."""
    own, collector.nb = len(collector.nb.cells), read(collector.path)
    yield from checks
    for n, cell in enumerate(collector.nb.cells[own:], len(checks)):
        place = {"name": f"Picture {cell.id}", "cell_num": n, "cell": cell}
        yield IPyNbCell.from_parent(collector, options=checks[0].options, **place)


def with_prose(collector, code):
    """After each cell, a check of its text, its bank entry and the slides at it.

    A bank entry that no cell shows is checked with the slide that asks it.
    """
    numbers, slides = quotes.declarations(collector.path), slides_in(collector.path)
    code_checks, items, declared = iter(code), [], set()
    shown = [shown_by(cell) for cell in collector.nb.cells]

    def check(name, where, found, entry):
        key = getattr(entry, "answer", None)
        if key or found.declared or found.claims or found.unvouched(declared):
            item = Prose.from_parent(collector, name=f"Prose {name}")
            item.quotes, item.earlier = found, set(declared)
            item.key, item.entry, item.where = key, entry, where
            items.append(item)
        declared.update(found.declared)

    for cell in collector.nb.cells:
        text, lines, entry = cell.source, "", shown_by(cell)
        if cell.cell_type == "code":
            items.append(next(code_checks))
            text, lines = quotes.of_entry(entry) if entry else ("", "")
        here = [slide for slide in slides if slide.at == cell.id]
        text = "\n\n".join([text, *(slide.text for slide in here)])
        found = quotes.parse(text, f"{lines}\n{numbers.get(cell.id, '')}")
        names = "".join(f", slide {slide.name}" for slide in here)
        check(cell.id, f"In cell {cell.id}{names}:", found, entry)
        for asked in (banks.find(name) for slide in here for name in slide.asks):
            if asked not in shown:
                found = quotes.parse(*quotes.of_entry(asked))
                check(asked.id, f"In {asked.id}:", found, asked)
    # The opening paragraphs wait for the first code cell, which has the imports.
    return [code[0], *(item for item in items if item is not code[0])]


def compare_as_stored(check):
    """Have nbval compare what `make refresh` would store with what it did store."""
    compare = check.compare_outputs

    def compare_outputs(fresh, old):
        runs.record(check.path, check.cell, fresh)
        return compare(stored.kept(fresh), old)

    check.compare_outputs = compare_outputs
    check.output_timeout = 60  # nbval's five seconds are too few on a busy machine
    return check


class NotebookCheck(pytest.Item):
    def runtest(self):
        if problems := list(self.problems()):
            pytest.fail("\n".join(problems), pytrace=False)

    def reportinfo(self):
        return self.path, 0, f"{self.path.name}: {self.name}"


class StoredOutputs(NotebookCheck):
    """nbval passes over a cell that was never run, and cannot see into a bare plot."""

    def setup(self):  # it is each notebook's first check
        code = f"__import__('gc').set_threshold({GC_THRESHOLD})"
        self.parent.kernel.kc.execute(code, silent=True, reply=True)

    def problems(self):
        cells = self.parent.nb.cells
        yield from stored.faults(self.parent.nb)
        with speaking(language_of(self.path)):
            derived = with_derived(cells)
        if [c.source for c in derived] != [c.source for c in cells]:
            yield "A workspace or the contents are out of date. Run `make refresh`."


class Ties(NotebookCheck):
    """Every slide and every number check belongs to a cell that the notebook has."""

    unreadable = ""

    def problems(self):
        if self.unreadable:
            yield self.unreadable
            return
        cells, ids = self.parent.nb.cells, {cell.id for cell in self.parent.nb.cells}
        for name in quotes.declarations(self.path).keys() - ids:
            yield f"{quotes.numbers_file(self.path)} has [{name}], but no cell does."
        for slide in slides_in(self.path):
            for name in lost_cells(slide, cells):
                yield f"The slide {slide.name} needs a cell {name!r}. There is none."
        for cell in cells:
            if cell.cell_type == "markdown" and "<!--" in cell.source:
                yield f"Cell {cell.id} hides a comment. See docs/authoring.md."


class Prose(NotebookCheck):
    """The numbers of one cell's text, against the notebook's state at that place."""

    def evaluate(self, expression):
        reply = self.parent.kernel.kc.execute(
            "", silent=True, user_expressions={"x": expression}, reply=True, timeout=120
        )
        answer = reply["content"]["user_expressions"]["x"]
        if answer["status"] != "ok":
            error = f"{answer['ename']}: {answer['evalue']}"
            pytest.fail(f"{expression} raised {error}", pytrace=False)
        return ast.literal_eval(answer["data"]["text/plain"])

    def number(self, expression):
        return float(self.evaluate(f"str(float({expression}))"))

    def problems(self):
        where = self.where
        if missing := self.quotes.unvouched(self.earlier):
            yield f"{where} nothing vouches for {sorted(missing)}."
        if unused := self.quotes.declared - self.quotes.used:
            yield f"{where} {sorted(unused)} declared, but not in the text."
        for number, expression in self.quotes.computed:
            if not quotes.agrees(number, value := self.number(expression)):
                yield f"{where} the text says {number}, but {expression} is {value}."
        for claim in self.quotes.claims:
            if not self.evaluate(f"bool({claim})"):
                yield f"{where} {claim} is false."
        if self.key and not self.quotes.key:
            yield f"{where} no `key = …` line vouches for the answer."
        elif self.key:
            flat = f"__import__('numpy').ravel({self.quotes.key})"  # a page may lack np
            values = self.evaluate(f"[*map(float, {flat})]")
            if not quotes.confirms(values, self.entry):
                yield f"{where} the answer is {self.key}, but its key is {values}."
