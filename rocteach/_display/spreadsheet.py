"""CSV files that a spreadsheet opens as they were written."""

import csv
import io
import re
from collections.abc import Iterable
from typing import Any

_FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]|[\t\r]")
_MONTH = "(jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec)[a-z]{0,6}"
# What reads as a date, a time, a number, a truth value or an error: SEPT9, 1.10, #N/A.
_PIECE = rf"[\d\s.,:/%()$€£¥￥+\-年月日时分秒]|(?<=\d)[et]|(?<=[\d ])[ap]m?$|{_MONTH}"
_VALUE = re.compile(rf"(?i)(?=.*\d)(?>{_PIECE})+|\s*(true|false|#[a-z/0]+[!?]?)\s*")
_PLAIN_INTEGER = re.compile("0|[1-9][0-9]{0,10}")  # which is shown just as it was


def as_text(words: str) -> str:
    """Behind an apostrophe, if a spreadsheet would take it for anything but text."""
    changed = _VALUE.fullmatch(words) and not _PLAIN_INTEGER.fullmatch(words)
    return f"'{words}" if changed or _FORMULA.match(words) else words


def as_csv(rows: Iterable[Iterable[Any]]) -> bytes:
    """With the byte-order mark by which Excel knows UTF-8."""
    file = io.TextIOWrapper(io.BytesIO(), "utf-8-sig", newline="")
    csv.writer(file).writerows(rows)
    return file.detach().getvalue()
