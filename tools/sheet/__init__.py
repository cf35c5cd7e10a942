"""Printable problem sheets, their keys and their answers, in the current language."""

import re
import shutil
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from rocteach._display.spreadsheet import as_csv, as_text
from rocteach._support.messages import language, tr

from .. import font
from ..chapters import EDITIONS, other_edition
from .problems import CHAPTERS
from .sheet import TEMPLATES, Sheet, code_of

READY = range(20061, 20066)  # the seeds of the sheets on the site


def write_sheet(seed: int, folder: Path, kinds: Sequence[str] = ()) -> list[Path]:
    """The student's sheet, and its key. Each file stands alone."""
    sheets = [Sheet(seed, tuple(kinds or CHAPTERS))]
    pages = {
        folder / f"sheet-{seed}.html": _page("sheet.html", sheets=sheets, key=False),
        folder / f"sheet-{seed}-key.html": _page("sheet.html", sheets=sheets, key=True),
    }
    return _write(pages)


def write_class(sheets: list[Sheet], folder: Path) -> list[Path]:
    """All the sheets in one file and all the keys in another, then each sheet alone."""
    pages = {
        folder / "sheets.html": _page("sheet.html", sheets=sheets, key=False),
        folder / "keys.html": _page("sheet.html", sheets=sheets, key=True),
    }
    for sheet in sheets:
        # The number tells namesakes apart. A name may not reach into another folder.
        words = re.findall(r"\w+", sheet.name[:50])
        name = "-".join([f"{sheet.number:0{len(str(len(sheets)))}}", *words])
        alone = _page("sheet.html", sheets=[sheet], key=False)
        pages[folder / f"each/{name}.html"] = alone
    shutil.rmtree(folder / "each", ignore_errors=True)  # those of an earlier list
    return _write(pages, names="".join(sheet.name for sheet in sheets))


def write_answers(sheets: list[Sheet], path: Path) -> Path:
    """A row for each sheet, and a column for each part."""
    head = [tr("Student"), tr("Name"), tr("Sheet code")]
    head += [f"{part.label} [{part.marks}]" for part in sheets[0].parts]
    rows = [
        [s.number or "", *map(as_text, [s.name, s.code]), *(p.answer for p in s.parts)]
        for s in sheets
    ]
    path.write_bytes(as_csv([head, *rows]))
    return path


def write_ready_sheets(folder: Path) -> Path:
    """The site's sheets, and the page that lists them."""
    rows = [(code_of(seed), *write_sheet(seed, folder)) for seed in READY]
    twin = other_edition(f"{folder.name}/index.html")
    return _write({folder / "index.html": _page("index.html", rows=rows, twin=twin)})[0]


def _page(template: str, **values: Any) -> str:
    edition = language.get()
    _, tag, _ = EDITIONS[edition]
    return TEMPLATES.get_template(template).render(values, edition=edition, tag=tag)


def _write(pages: dict[Path, str], names: str = "") -> list[Path]:
    """They share one cut of the font. A rare character of a name is the browser's."""
    chinese = frozenset(font.CHINESE.findall("".join(pages.values())))
    if in_names := chinese.intersection(names):
        chinese -= font.lacking(in_names)
    style = font.inline(chinese) if chinese else ""
    for path, page in pages.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(page.replace("</style>", f"</style>{style}", 1), "utf-8")
    return list(pages)
