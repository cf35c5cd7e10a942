"""What holds of every page. Loading is slow, so each gets one visit."""

import re
from fractions import Fraction
from functools import partial
from pathlib import Path

import pytest

from rocteach._support.messages import language
from rocteach.exercises._kinds import Choice, Number
from tests.browser.english import english_in
from tests.browser.misfits import PHONE, misfits
from tools import pdf, stamps
from tools.browser import settled
from tools.chapters import CHAPTERS, PAGES

ANSWER = (Path(__file__).parent / "answer.js").read_text("utf-8")
# A Chinese character is as wide as its font is high, and a missing glyph's box is not.
BOXES = """() => {
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const found = [], range = new Range();
  for (let text; (text = texts.nextNode()); ) {
    const at = text.data.search(/\\p{Script=Han}/u);
    if (at < 0 || text.parentElement.closest("svg, mjx-assistive-mml")) continue;
    range.setStart(text, at);
    range.setEnd(text, at + 1);
    const { width } = range.getBoundingClientRect();
    const size = parseFloat(getComputedStyle(text.parentElement).fontSize);
    if (width && width < 0.9 * size) found.push(text.data);
  }
  return found;
}"""


PROSE = """() => {
  const body = document.body.cloneNode(true), said = [];
  const other = "pre, code, .sig, .math, em, cite, [lang=en], script, style";
  for (const node of body.querySelectorAll(other)) node.remove();
  const texts = document.createTreeWalker(body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) said.push(texts.currentNode.data);
  const labels = "alt aria-label title placeholder data-bs-original-title".split(" ");
  for (const node of body.querySelectorAll("*"))
    said.push(...labels.map(key => node.getAttribute(key)).filter(Boolean));
  return said.join("\\n");
}"""


@pytest.mark.parametrize("source", PAGES, ids=lambda source: source.name)
def test_a_page_is_whole_translated_marked_and_printable(revisit, edition, source):
    path = edition / f"book/{source.name}.html"
    page = settled(revisit(path, color_scheme="dark", **PHONE))
    page.evaluate("document.documentElement.dataset.unveiled = ''")
    assert_whole_on_a_phone(page)
    if language.get() == "zh" and source.name not in ("references", "glossary"):
        assert_no_boxes_and_no_english(page, source)
    if language.get() == "en" and source in CHAPTERS:
        assert_every_answer_gets_its_own_feedback(page, source)
    assert "<h1" in pdf.frozen(page)["html"]


def assert_whole_on_a_phone(page):
    page.locator("article details").evaluate_all("all => all.map(x => x.open = true)")
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
    assert misfits(page) == []
    assert not page.locator(".math:not(:has(mjx-container)), [data-mjx-error]").count()
    formulas = page.locator("div.math mjx-container > svg")
    ends = formulas.evaluate_all("all => all.map(x => x.getBoundingClientRect().right)")
    article = page.locator("article.bd-article h1").bounding_box()
    assert all(end <= article["x"] + article["width"] + 1 for end in ends)
    outputs = page.locator(".cell_output:not(details *, .tag_step *, .rt-fresh:empty)")
    assert all(h > 15 for h in outputs.evaluate_all("o => o.map(x => x.offsetHeight)"))
    images = page.locator("article img")
    assert images.evaluate_all("all => all.every(x => x.naturalWidth && x.alt)")
    prose = " ".join(page.locator("article p, article td").all_inner_texts())
    assert not re.search(r"\*\*|```|<!--|\]\(|\\frac|\\text", prose)

    for explorer in page.locator("[data-explorer]").all():
        assert explorer.locator("svg").count()
        assert not re.search("NaN|Infinity", explorer.inner_html())
    handles = page.locator(".rt-handle")
    if handles.count():
        assert finger_moves(page, handles.first)


def finger_moves(page, handle):
    """Whether a real touch drags the handle, without scrolling the page."""
    handle.evaluate("x => x.scrollIntoView({block: 'center', behavior: 'instant'})")
    touch = partial(page.context.new_cdp_session(page).send, "Input.dispatchTouchEvent")
    before, scroll = handle.get_attribute("transform"), page.evaluate("scrollY")
    for reach in (60, -60):
        box = handle.bounding_box()
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        touch({"type": "touchStart", "touchPoints": [{"x": x, "y": y}]})
        for step in (reach / 3, reach / 2, reach):
            touch(
                {
                    "type": "touchMove",
                    "touchPoints": [{"x": x + step, "y": y - step / 2}],
                }
            )
        touch({"type": "touchEnd", "touchPoints": []})
        if handle.get_attribute("transform") != before:
            return page.evaluate("scrollY") == scroll
    return False


def assert_no_boxes_and_no_english(page, source):
    assert page.evaluate(BOXES) == []
    if not any(pair.state for pair in stamps.pairs(source.path, source.path_in("zh"))):
        assert english_in(re.sub("（.*?）|“.*?”", "", page.evaluate(PROSE))) == set()
    assert "语言模型" in page.locator(".extra_footer").text_content()


def typed(value, decimals):
    return value if decimals is None else f"{float(Fraction(value)):.{decimals}f}"


def assert_every_answer_gets_its_own_feedback(page, chapter):
    for e in chapter.exercises:
        tries = []
        if isinstance(e, Choice):
            tries = [(i, o.correct, o.feedback) for i, o in enumerate(e.options)]
        elif isinstance(e, Number):
            tries = [(typed(e.answer, e.decimals), True, e.feedback)]
            tries += [(typed(v, e.decimals), False, f) for v, f in e.slips.items()]
        if not tries:
            continue
        replies = page.locator(f'[data-exercise="{e.id}"] [data-question]').evaluate(
            f"(root, all) => all.map(x => ({ANSWER})(root, x))",
            [answer for answer, _, _ in tries],
        )
        for (verdict, text), (_, is_right, feedback) in zip(
            replies, tries, strict=True
        ):
            assert verdict == ("right" if is_right else "wrong")
            assert text.endswith(" ".join(feedback.split()))


@pytest.mark.parametrize(
    "kind, html",
    [
        ("clipped", "<pre style='margin-left: 370px'>past the edge</pre>"),
        ("clipped", "<pre style='width: 20px; overflow: hidden'>cut short</pre>"),
        ("clipped", "<svg><text x='-20' y='20'>cut short</text></svg>"),
        ("overlap", "<div>one</div><div style='margin-top: -1em'>two</div>"),
        ("scrolls", "<div style='width: 20px; overflow: auto'><p>sideways</p></div>"),
    ],
)
def test_misfits_are_noticed(revisit, kind, html):
    page = revisit("about:blank", **PHONE)
    page.set_content(f"<article>{html}</article>")
    assert [found.split(":")[0] for found in misfits(page)] == [kind]
