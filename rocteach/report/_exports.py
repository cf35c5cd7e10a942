"""The files that a report can be taken away as."""

import csv
import io
import math
from collections.abc import Callable, Iterable, Iterator
from fractions import Fraction
from functools import partial
from itertools import chain, repeat
from typing import Any, NamedTuple

import numpy as np

from .._display.spreadsheet import as_csv, as_text
from .._support.messages import prose, speaking, tr
from ..calibration import undo_downsampling
from . import _html, _methods, _words
from ._drawing import Drawing
from ._figures import figures
from ._findings import Findings, Model
from ._formats import Value
from ._tables import Table, tables
from ._warnings import cautions

_CHUNK = 50_000


class Export(NamedTuple):
    """A file. Its `name` is a stable key, and `make` gives its bytes when called."""

    name: str
    title: str
    make: Callable[[], bytes]


def exports(found: Findings) -> dict[str, Export]:
    """Every file that applies, under its name. Each carries the report's cautions."""
    notes, page = cautions(found), partial(_html.report, found, standalone=True)
    listed: list[tuple[str, str, Callable[[], str | bytes]]] = [
        ("report.html", tr("The whole report"), page),
        ("paragraph.txt", tr("The paragraph"), partial(_words.paragraph, found)),
        ("methods.txt", tr("Methods"), partial(_methods.paragraph, found)),
        ("all-cutoffs.csv", tr("All cut-offs"), lambda: _csv(_cutoffs(found), notes)),
    ]
    for key, table in tables(found).items():
        noted = table._replace(notes=list(dict.fromkeys([*notes, *table.notes])))
        page = partial(_html.fill, "paste.html", table=noted, language=found.language)
        listed += [
            (f"table-{key}.csv", table.title, partial(_table_csv, table, notes)),
            (f"table-{key}.html", table.title, page),
            (f"table-{key}.txt", table.title, partial(_tabbed, table, notes)),
        ]
    for key, figure in figures(found).items():
        for stem, wide in ((f"figure-{key}", False), (f"figure-{key}-wide", True)):
            draw = partial(Drawing, figure, prose(notes), wide)
            listed.append((f"{stem}.svg", figure.title, partial(_svg, draw)))
            listed.append((f"{stem}.png", figure.title, partial(_png, draw)))

    def make(write: Callable[[], str | bytes]) -> bytes:
        with speaking(found.language):
            content = write()
        return content.encode() if isinstance(content, str) else content

    return {name: Export(name, title, partial(make, f)) for name, title, f in listed}


def _svg(draw: Callable[[], Drawing]) -> str:
    return _html.fill("figure.svg", drawing=draw(), standalone=True)


def _png(draw: Callable[[], Drawing]) -> bytes:
    from ._png import png

    return png(draw())


def _number(number: Any) -> Any:
    if isinstance(number, int):
        return number
    return "" if math.isnan(number) else f"{number:z.12g}"


def _csv(rows: Iterator[Iterable[Any]], notes: list[str]) -> bytes:
    """Notes take a column of their own, so that a program reads a plain table."""
    if notes:
        last = chain([tr("Caution"), as_text(prose(notes))], repeat(""))
        rows = ([*row, cell] for row, cell in zip(rows, last, strict=False))
    return as_csv(rows)


def _table_csv(table: Table, notes: list[str]) -> bytes:
    """One number to a cell, so an interval and counts take more columns."""
    columns: list[list[Any]] = []
    for i, title in enumerate(table.head):
        cells = [row[i] for row in table.rows]
        shown = [as_text(c) if isinstance(c, str) else _number(c.number) for c in cells]
        columns.append([as_text(title), *shown])
        heads = [
            tr("{column}: low", column=title),
            tr("{column}: high", column=title),
            tr("{column}: interval", column=title),
            tr("{column}: count", column=title),
            tr("{column}: out of", column=title),
        ]
        for head, *more in zip(heads, *map(_extras, cells), strict=True):
            columns += [[as_text(head), *more]] if any(x != "" for x in more) else []
    return _csv(zip(*columns, strict=True), notes)


def _extras(cell: str | Value) -> list[Any]:
    if isinstance(cell, str):
        return [""] * 5
    interval = [*map(_number, cell.ends), cell.method] if cell.ends else [""] * 3
    return [*interval, *(cell.counts or ("", ""))]


def _tabbed(table: Table, notes: list[str]) -> str:
    """The table as it is shown, in the plain text of a clipboard."""

    def plain(cell: str | Value) -> str:
        if isinstance(cell, str):
            return as_text(cell)
        # A number needs the plain minus, which before an interval starts a formula.
        return str(cell) if cell.asides else cell.text.replace("−", "-")

    file = io.StringIO()
    writer = csv.writer(file, "excel-tab", lineterminator="\n")
    writer.writerow(map(plain, table.head))
    writer.writerows(map(plain, row) for row in table.rows)
    writer.writerows([as_text(note), *[""] * len(table.head[1:])] for note in notes)
    return file.getvalue()


def _cutoffs(found: Findings) -> Iterator[Iterable[Any]]:
    head = [tr("Model"), tr("Called positive when"), tr("Cut-off")]
    head += [tr("True positives"), tr("False negatives")]
    head += [tr("False positives"), tr("True negatives"), tr("Share flagged")]
    head += [tr("Sensitivity"), tr("Specificity")]
    head += [tr("Positive predictive value"), tr("Negative predictive value")]
    head += [tr("Prevalence for predictive values")]
    corrected = any(_methods.corrections(found))
    yield head + [tr("Corrected probability")] * corrected
    for model in found.models.values():
        for start in range(1, len(model.curve.fp), _CHUNK):
            part = slice(start, start + _CHUNK)
            columns = _cutoff_columns(model, part, found.prevalence, corrected)
            yield from zip(*columns, strict=True)


def _cutoff_columns(
    model: Model, part: slice, prevalence: float, corrected: bool
) -> Iterator[list[Any]]:
    curve, scale = model.curve, model.scale
    own = scale.turn(curve.thresholds[part])
    yield [as_text(scale.name)] * len(own)
    yield ["≤" if scale.lower else "≥"] * len(own)
    numbers = [float(t) if type(t) is Fraction else t for t in own.tolist()]
    words = {number: as_text(str(word)) for number, word in scale.grades.items()}
    yield [words.get(t, t) for t in numbers]
    tp, fp, tpr, fpr = (x[part] for x in (curve.tp, curve.fp, curve.tpr, curve.fpr))
    for counts in (tp, curve.positives - tp, fp, curve.negatives - fp):
        yield counts.tolist()
    hits, alarms = prevalence * tpr, (1 - prevalence) * fpr
    misses, passes = prevalence * (1 - tpr), (1 - prevalence) * (1 - fpr)
    with np.errstate(invalid="ignore"):
        predictive = hits / (hits + alarms), passes / (passes + misses)
    for shares in (hits + alarms, tpr, 1 - fpr, *predictive):
        yield np.where(np.isnan(shares), np.array(None), shares.round(9)).tolist()
    yield [_number(prevalence)] * len(own)
    if corrected and model.probabilities:
        yield undo_downsampling(own, kept=model.probabilities.kept).tolist()
    elif corrected:
        yield [None] * len(own)
