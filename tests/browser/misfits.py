"""A phone's screen, and the text that does not fit on one."""

from pathlib import Path

PHONE = {"viewport": {"width": 390, "height": 800}, "has_touch": True}
_SCRIPT = Path(__file__).with_suffix(".js").read_text("utf-8")


def misfits(page):
    """The article's text that is clipped, overlaps, or must be scrolled sideways."""
    return page.evaluate(_SCRIPT)
