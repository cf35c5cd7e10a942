"""Commit, then see."""

import re
from itertools import combinations

import numpy as np
import pytest
from playwright.sync_api import expect

from rocteach.exercises._forms import Form
from rocteach.exercises._guesses import Place
from rocteach.exercises.banks import find
from tools.browser import settled
from tools.chapters import CHAPTERS


@pytest.fixture
def chapter_four(revisit, site):
    def start(place="", **options):
        return revisit(
            f"{(site / 'book/04-curves.html').as_uri()}{place}", maths=False, **options
        )

    return start


def parts(page, name):
    """A guess, and the first thing that it veils."""
    guess = f'[data-prediction="{name}"]'
    return page.locator(guess), page.locator(f"{guess} + .rt-veil > *").first


def is_veiled(text):
    return text.evaluate("node => getComputedStyle(node).filter") != "none"


def press(guess, control):
    guess.locator(f"[data-control={control}]").click()


# With a guess at the top of the window: whether the next text is blurred, what can be
# made out below it, what the guess says, and whether its note is near and focused.
LOOK = """async id => {
  const guess = document.querySelector(`[data-prediction="${id}"]`);
  const veil = guess.nextElementSibling, note = veil.nextElementSibling;
  guess.scrollIntoView({behavior: "instant"});
  for (let i = 0; i < 200 && !note.matches("[data-near], [data-lifted] + *"); i++)
    await new Promise(requestAnimationFrame);
  const {left, width, bottom} = guess.getBoundingClientRect(), seen = [];
  for (let y = bottom + 40; y < innerHeight - 1; y += 20) {
    const node = document.elementFromPoint(left + width / 2, y);
    if (node.closest("article") && !node.matches(".rt-veil, .rt-onward, .rt-onward *"))
      seen.push(node.textContent.slice(0, 60));
  }
  const isBlurred = getComputedStyle(veil.firstElementChild).filter !== "none";
  return [isBlurred, seen, guess.innerText, note.matches("[data-near]:focus-within")];
}"""
ON_SKIP = """id => document
  .querySelector(`[data-prediction="${id}"] [data-control=skip]`)
  .focus({preventScroll: true})"""


@pytest.mark.parametrize("chapter", CHAPTERS, ids=lambda chapter: chapter.name)
def test_nothing_after_a_guess_shows_until_it_is_skipped(revisit, site, chapter):
    tall = {"width": 1280, "height": 2000}
    page = settled(
        revisit(site / f"book/{chapter.name}.html", viewport=tall, maths=False)
    )
    # A glide to the last focus would otherwise outlast the jump to the next guess.
    # Nothing need be painted, and blurring without a GPU is slow.
    page.add_style_tag(content="html { scroll-behavior: auto !important; opacity: 0 }")
    assert page.locator("[data-prediction]").count() == len(chapter.guesses) > 0
    assert not page.locator(".rt-veil :is(h2, h3)").count()
    sections = page.locator("nav.page-toc a").first
    expect(sections).to_be_hidden()
    for entry in chapter.guesses:
        truth = " ".join(entry.truth.split())
        page.evaluate(ON_SKIP, entry.id)
        page.keyboard.press("Tab")
        is_blurred, legible, said, is_on_note = page.evaluate(LOOK, entry.id)
        assert is_blurred and is_on_note and legible == [] and truth not in said
        page.keyboard.press("Enter")
        is_blurred, legible, said, _ = page.evaluate(LOOK, entry.id)
        assert legible and truth in said and not is_blurred
        expect(sections).to_be_visible()
    expect(page.locator(".cell_input:has-text('import rocteach')").first).to_be_hidden()


def test_a_reader_who_goes_past_a_guess_can_read_on_and_leaves_it_open(chapter_four):
    linked, tabbed = (
        chapter_four("#a-score-and-a-threshold-make-a-classifier"),
        chapter_four(),
    )
    parts(tabbed, "4-half")[0].locator("[data-control=skip]").press("Tab")
    tabbed.keyboard.press("Tab")
    for page in (linked, tabbed):
        expect(page.locator("nav.page-toc a").first).to_be_visible()
        expect(page.locator(".rt-onward").first).not_to_have_attribute("data-near", "")
        assert is_veiled(parts(page, "4-half")[1])
    page = chapter_four()
    page.click("[data-control=sections]")
    expect(page.locator("nav.page-toc a").first).to_be_focused()


def test_a_pick_stands_beside_the_truth_with_why_it_tempts(chapter_four):
    guess, text = parts(chapter_four(), "4-half")
    press(guess, "commit")
    assert is_veiled(text)
    expect(guess.get_by_role("alert")).not_to_be_empty()
    guess.locator("input[type=radio]").first.check()
    press(guess, "commit")
    options = find("4-half").options
    expect(guess.locator("dd")).to_have_text([options[0].text, options[3].text])
    expect(guess).to_contain_text(options[0].feedback)
    assert not is_veiled(text)
    assert not guess.locator("[data-verdict]").count()
    press(guess, "again")
    assert is_veiled(text)


def test_an_estimate_must_be_a_number(chapter_four):
    guess, text = parts(chapter_four(), "4-price")
    box = guess.locator("input[type=text]")
    box.press_sequentially("<b>\n")
    assert is_veiled(text)
    box.fill("20")
    box.press("Enter")
    expect(guess.locator("dd")).to_have_text(["20%", "52%"])


def test_a_percentage_may_be_typed_as_a_share(alone):
    root = alone(Form("guess", find("1-ill").form())).root
    meant = {
        "0.083": "8.3%",
        "8.3": "8.3%",
        "1/8": "12.5%",
        "０。５％": "0.5%",
        "1": "1%",
    }
    for typed, percentage in meant.items():
        root.locator("input[type=text]").fill(typed)
        if typed == "0.083":
            expect(root.locator("[data-readout=sign]")).to_contain_text("= 8.3%")
        press(root, "commit")
        expect(root.locator("[data-readout=guess] dd")).to_have_text(percentage)
        press(root, "again")


def test_only_another_guess_replaces_a_saved_one(chapter_four):
    page = chapter_four()
    page.evaluate(  # with no sign, as older releases saved a percentage
        """localStorage["rocteach:1:guess/4-price"] = '{"value": {"guess": "0.5"}}'"""
    )
    guess = parts(page, "4-price")[0]
    veil = page.locator("#guess-4-price + .rt-veil")
    for skip in (
        lambda: veil.click(position={"x": 9, "y": 9}),
        lambda: press(guess, "skip"),
    ):
        page.reload()
        press(guess, "again")
        skip()
    page.reload()
    expect(guess.locator("dd")).to_have_text(["0.5%", "52%"])


def test_a_point_goes_where_it_is_put_by_finger_or_keys(alone):
    root = alone(Form("guess", find("4-steps").form()), has_touch=True).root
    frame = root.locator("svg polyline").evaluate_all(
        "all => all.at(-1).getBoundingClientRect().toJSON()"  # the diagonal
    )
    root.page.touchscreen.tap(
        frame["x"] + 0.25 * frame["width"], frame["bottom"] - 0.75 * frame["height"]
    )
    expect(root.locator("[aria-live]")).to_have_text("(0.25, 0.75)")
    root.get_by_role("application").press("ArrowDown")
    expect(root.locator("[aria-live]")).to_have_text("(0.25, 0.7)")
    marks = root.locator("svg rect")
    before = marks.count()
    press(root, "commit")
    expect(marks).to_have_count(before + 1)


POINTS = [g for c in CHAPTERS for g in c.guesses if isinstance(g, Place)]


@pytest.mark.parametrize("guess", POINTS, ids=lambda guess: guess.id)
def test_the_names_of_points_do_not_cover_each_other(alone, guess):
    root = alone(Form("guess", guess.form())).root
    x0, y0, x1, y1 = map(
        float, root.locator("svg").get_attribute("data-frame").split(",")
    )
    x, y = guess.answer  # a right guess is the hardest to make room for
    scale = root.locator("svg").evaluate("svg => svg.getScreenCTM().a")
    place = {"x": scale * (x0 + x * (x1 - x0)), "y": scale * (y0 + y * (y1 - y0))}
    root.locator("svg").click(position=place)
    press(root, "commit")
    boxes = [name.bounding_box() for name in root.locator("[data-mark=name]").all()]
    assert len(boxes) >= 2
    for a, b in combinations(boxes, 2):
        assert any(
            a[start] + a[size] <= b[start] or b[start] + b[size] <= a[start]
            for start, size in [("x", "width"), ("y", "height")]
        )


UP, ACROSS = [(0, 0), (0.01, 0.3), (0, 0.6)], [(0, 0.6), (0.5, 0.9), (1, 1)]


@pytest.mark.parametrize(
    "strokes",
    [
        [UP + ACROSS[1:]],
        [(UP + ACROSS[1:])[::-1]],
        [UP, ACROSS],
        [[(0, 0), (0.5, 0.2), (1, 1)], UP + ACROSS[1:]],
    ],
    ids=["whole", "backwards", "in two", "over another"],
)
def test_a_sketch_keeps_an_upright_stroke_beside_the_true_curve(alone, strokes):
    root = alone(Form("guess", find("4-corner").form())).root
    svg, mouse = root.locator("svg"), root.page.mouse
    low, high = np.array(svg.get_attribute("data-frame").split(","), float).reshape(
        2, 2
    )
    scale, *corner = svg.evaluate("x => [...'aef'].map(k => x.getScreenCTM()[k])")
    for stroke in strokes:
        for i, point in enumerate(stroke):
            mouse.move(*(corner + scale * (low + point * (high - low))))
            if not i:
                mouse.down()
        mouse.up()
    press(root, "commit")
    truth, own = root.locator("svg polyline").evaluate_all(
        "all => all.slice(-2).map(line => [...line.points].map(p => [p.x, p.y]))"
    )
    drawn = ((own - low) / (high - low)).round(2).tolist()
    assert [*dict.fromkeys(map(tuple, drawn))] == UP + ACROSS[1:]
    assert len(truth) == 3
    expect(root.locator(".rt-key li")).to_have_count(3)


def test_a_click_on_the_veil_skips_and_one_setting_lifts_them_all(chapter_four):
    page = chapter_four()
    (guess, first), (_, later) = parts(page, "4-half"), parts(page, "4-price")
    page.locator(".rt-veil").first.click(position={"x": 9, "y": 9})
    assert (is_veiled(first), is_veiled(later)) == (False, True)
    guess.locator("[data-control=unveil]").check()
    assert not is_veiled(later)


def test_print_screen_readers_search_and_no_script_reach_the_text(chapter_four):
    page = chapter_four()
    guess, text = parts(page, "4-half")
    assert "try them all" in page.locator(".rt-veil").first.aria_snapshot()
    page.emulate_media(media="print")
    assert not is_veiled(text)
    assert find("4-half").truth in guess.inner_text()

    section = parts(page, "4-price")[1].evaluate("p => p.closest('section').id")
    found = chapter_four(f"?highlight=histogram#{section}")
    expect(parts(found, "4-price")[1]).to_have_css("filter", "none")
    guess, text = parts(chapter_four(java_script_enabled=False), "4-half")
    expect(text).to_have_css("filter", "none")
    guess.locator("summary").click()
    assert find("4-half").truth in guess.inner_text()


@pytest.mark.parametrize("name", ["4-half", "4-steps", "4-price", "4-corner", "4.1"])
def test_every_word_of_a_form_is_translated(bracketed, alone, name):
    entry = find(name)
    form = Form("question", entry.marking()) if "." in name else None
    root = alone(form or Form("guess", entry.form())).root
    root.locator("[type=submit]").click()
    spoken = root.evaluate(
        "root => [...root.querySelectorAll('[aria-label]')].map(x => x.ariaLabel)"
    )
    text = " ".join([root.text_content(), *spoken, entry.asked(), entry.heading()])
    assert not re.search("[a-z]", re.sub("⟦[^⟧]*⟧", "", text).strip("⟧"))
