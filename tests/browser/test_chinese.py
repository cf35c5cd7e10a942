"""The Chinese edition, from disk, as its reader uses it."""

from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from rocteach._support.messages import speaking
from rocteach.exercises.banks import find
from tests.browser.editor import Editor
from tests.browser.misfits import PHONE
from tools.browser import settled
from tools.chapters import CHAPTERS
from tools.font import CHINESE


def test_a_chapter_with_its_code_exercise_and_shared_progress(visit, site, operate):
    page = settled(visit(site / "zh/book/04-curves.html"))
    guess = page.locator("[data-prediction='4-price']")
    guess.locator("input[type=text]").fill("２０％")
    guess.locator("[data-control=commit]").click()
    expect(guess.locator("dd")).to_have_text(["20%", "52%"])

    page.locator("[data-prediction='4-steps'] [data-control=skip]").click()
    explorer = operate(page.locator("[data-explorer=threshold]").first)
    explorer.press("threshold", "ArrowRight", 4)
    assert explorer.counts() == {"tp": 5, "fp": 1, "fn": 5, "tn": 9}  # as in Fig. 3
    expect(explorer.root).to_contain_text("准确率")

    question = page.locator("[data-exercise='4.1']")
    question.locator("input").fill("０。２")
    question.locator("input").press("Enter")
    expect(question.locator("[data-verdict=right]")).to_contain_text("五个负例中的一个")

    box = Editor(page, "4.5")
    box.write("def best_accuracy(labels, scores):\n    return 0")
    box.control("check").click()
    assert CHINESE.search(box.verdict("wrong").inner_text())
    with speaking("zh"):
        box.write(find("4.5").solution_code)
    box.control("check").click()
    expect(box.verdict("right")).to_contain_text("通过")

    page.locator("#from-staircase-to-curve").evaluate(
        "node => node.scrollIntoView({behavior: 'instant'})"
    )
    # Not locator.click(), which would first scroll the page to clear the sticky header.
    switch = page.locator("[data-switch]:visible").bounding_box()
    page.mouse.click(switch["x"] + 5, switch["y"] + 5)
    page.wait_for_url(f"{site.as_uri()}/book/04-curves.html#from-staircase-to-curve")
    expect(page.locator("#from-staircase-to-curve > h2")).to_be_in_viewport()
    expect(guess.locator("dd")).to_have_text(["20%", "52%"])
    expect(question.locator("[data-verdict=right]")).to_contain_text("five negatives")
    assert Editor(page, "4.5").code().strip() == find("4.5").solution_code.strip()


@pytest.mark.parametrize(
    ("query", "page"),
    [
        ("等性能线", "08-convex-hull"),
        ("净获益", "15-cut-offs"),
        ("查准率", "01-confusion-matrix"),
        ("保序回归", "05-calibration"),
        ("ｄｅｌｏｎｇ法", "13-uncertainty"),
        ("likelihood ratio", "15-cut-offs"),
    ],
)
def test_search_finds_a_term_in_the_chapter_that_teaches_it(revisit, site, query, page):
    found = revisit(f"{site.as_uri()}/zh/search.html?q={quote(query)}")
    links = found.locator("#search-results a")
    first = links.evaluate_all("all => all.slice(0, 5).map(a => a.href)")
    assert any(f"/zh/book/{page}.html" in address for address in first)


def test_a_count_of_guesses_keeps_to_one_line_on_a_phone(visit, site):
    page = visit(site / "zh/book/progress.html", **PHONE)
    count = page.locator("[data-progress] td").first
    expect(count).to_have_text(f"0 / {len(CHAPTERS[0].guesses)}")
    lines = """cell => {
      const range = new Range();
      range.selectNodeContents(cell);
      return new Set([...range.getClientRects()].map(line => line.top)).size;
    }"""
    assert count.evaluate(lines) == 1


def test_a_deck_leads_to_its_twin(visit, site):
    page = settled(visit(site / f"slides/{CHAPTERS[3].name}.html"))
    page.wait_for_function("Reveal.isReady()")
    page.locator("[data-switch]").first.click()
    page.wait_for_url(f"**/zh/slides/{CHAPTERS[3].name}.html*")
    expect(page.locator("h1")).to_contain_text("从分数到曲线")
