"""A code exercise on the built site, as a reader works at it."""

import re

import pytest
from playwright.sync_api import expect

from rocteach.exercises._running import PRINTED
from rocteach.exercises.banks import find
from tests.browser.misfits import PHONE, misfits
from tools.browser import settled

EXERCISE = find("4.5")
DEF = "def best_accuracy(labels, scores):\n    "


@pytest.fixture
def chapter(packs, site):
    return site / "book/04-curves.html"


def test_an_exercise_from_its_first_keystroke_on_a_phone(visit, chapter, editor):
    """Python takes seconds to start, so these share one visit."""
    page = visit("about:blank", **PHONE)
    box = assert_nothing_is_loaded_before_it_is_needed(page, chapter, editor)
    assert_the_keyboard_indents_leaves_and_resets(box)
    assert_printing_and_the_failing_line_fit(box)

    box.write(EXERCISE.solution_code)
    box.control("check").tap()
    expect(box.verdict("right")).to_contain_text("passes all")
    expect(box.root.locator("[data-printed]")).to_be_hidden()
    page.reload()
    box = editor(page, "4.5")
    box.verdict("right")
    box.write("")
    expect(box.root.locator("[data-verdict]")).to_have_count(0)


def assert_nothing_is_loaded_before_it_is_needed(page, chapter, editor):
    loaded = []
    page.on("request", lambda request: loaded.append(request.url))

    def kinds():
        return set(re.findall(r"/_static/python/(\w+)", " ".join(loaded)))

    page.goto(chapter.as_uri())
    settled(page)
    assert kinds() == set()
    box = editor(page, "4.5")
    assert kinds() == {"editor"}
    box.text.click()
    assert kinds() == {"editor"}
    with page.expect_worker(timeout=60_000):
        box.write(DEF + "return 0")
    box.control("check").click()
    expect(box.root.get_by_role("progressbar")).to_be_visible()
    assert kinds() == {"editor", "runtime", "numpy", "rocteach"}
    box.verdict("wrong")
    expect(box.root.get_by_role("progressbar")).to_be_hidden()
    return box


def assert_the_keyboard_indents_leaves_and_resets(box):
    keyboard = box.page.keyboard
    box.write("")
    keyboard.type("def f():\nreturn 1")
    assert box.code() == "def f():\n    return 1"
    keyboard.press("Tab")
    expect(box.control("check")).to_be_focused()
    keyboard.press("Tab")
    keyboard.press("Enter")
    assert box.code() == EXERCISE.starter
    box.control("undo").click()
    assert box.code() == "def f():\n    return 1"
    expect(box.control("undo")).to_be_hidden()


def assert_printing_and_the_failing_line_fit(box):
    page = box.page
    box.write(DEF + "print('<b>' * 10**5)\n    return 1 / 0")
    page.keyboard.press("Shift+Enter")
    expect(box.verdict("wrong")).to_contain_text("line 3: return 1 / 0")
    expect(box.root.get_by_role("progressbar")).to_be_hidden()
    printed = box.root.locator("[data-printed]")
    assert printed.text_content() == ("<b>" * 10**5)[:PRINTED]
    assert printed.bounding_box()["height"] < 250
    expect(box.root.locator("[data-cut]")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
    # What is scrolled out of the printed box, or cut by a veil, lies behind other text.
    page.evaluate("document.documentElement.dataset.unveiled = ''")
    assert [found for found in misfits(page) if "<b>" not in found] == []


def test_the_starter_stands_in_on_paper_and_without_javascript(visit, chapter, editor):
    starter = "[data-exercise='4.5'] .rt-starter"
    box = editor(visit(chapter, maths=False), "4.5")
    expect(box.page.locator(starter)).to_be_hidden()
    box.page.emulate_media(media="print")
    expect(box.root).to_be_hidden()
    for page in (box.page, visit(chapter, java_script_enabled=False)):
        expect(page.locator(starter)).to_be_visible()
        expect(page.locator(starter)).to_contain_text(EXERCISE.starter)


def test_a_site_without_python_says_so(visit, chapter):
    page = visit("about:blank")
    html = chapter.read_text("utf-8").replace('id="rt-python"', "")
    page.route(
        chapter.as_uri(), lambda r: r.fulfill(body=html, content_type="text/html")
    )
    page.goto(chapter.as_uri())
    exercise = page.locator("[data-exercise='4.5']")
    expect(exercise.locator("[data-verdict=missing]")).to_be_visible()
    expect(exercise.locator(".rt-starter")).to_be_visible()
