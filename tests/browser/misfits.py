from pathlib import Path

_SCRIPT = Path(__file__).with_suffix(".js").read_text("utf-8")


def misfits(page):
    """The article's text that is clipped, overlaps, or must be scrolled sideways."""
    return page.evaluate(_SCRIPT)
