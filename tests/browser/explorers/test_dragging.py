"""Mouse and finger on every handle of every explorer."""

import pytest

from rocteach import explore

SCREEN = {"has_touch": True, "viewport": {"width": 900, "height": 800}}
MOVES = [(36, -36), (-36, 36), (70, -70)]
# Places on a handle's grips, clear of the knobs and of other grips.
ON_GRIP = """(root, key) => {
  const grip = root.querySelector(`[data-grip="${key}"]`);
  if (!grip.getAttribute("d")) return [];
  return [0.15, 0.4, 0.85]
    .map(share => grip.getPointAtLength(share * grip.getTotalLength()))
    .map(point => point.matrixTransform(grip.getScreenCTM())).map(({x, y}) => [x, y])
    .filter(at => document.elementsFromPoint(...at).every(
      node => node === grip || !node.matches(".rt-grip, .rt-reach")));
}"""
EMPTY = """svg => {
  const {x, y, width, height} = svg.getBoundingClientRect();
  const isFree = (a, b) =>
    !document.elementFromPoint(a, b)?.closest(".rt-grip, .rt-handle");
  return [0.9, 0.7, 0.5].map(share => [x + share * width, y + share * height])
    .find(([a, b]) => [-25, 0, 25].every(by => isFree(a + by, b + by)));
}"""
STATE = """root => [...root.querySelectorAll("[role=slider]")].map(
  node => node.getAttribute("aria-valuetext"))"""


def state(explorer):
    return explorer.root.evaluate(STATE)


def after(explorer, move, start, dx, dy):
    """The state that a move leads to. The explorer is then reset."""
    move(start, dx, dy)
    return explorer.root.evaluate(
        f"""root => {{
          const found = ({STATE})(root);
          root.querySelector("[data-control=reset]").click();
          return found;
        }}"""
    )


def holds(explorer, key):
    """Places to take hold of a handle, other than the middle of its knob."""
    x, y = explorer.centre(key)
    return [(x + 11, y + 9), *explorer.root.evaluate(ON_GRIP, key)]


def test_mouse_and_finger_on_the_handles_and_beside_them(widget, alone):
    explorer = alone(widget, **SCREEN)
    assert_a_mouse_on_an_empty_plot_never_makes_a_drag_jump(explorer)
    assert_a_drag_is_the_same_wherever_it_begins_and_with_a_finger(explorer)
    assert_a_finger_on_an_empty_plot_scrolls_the_page(explorer)


def assert_a_drag_is_the_same_wherever_it_begins_and_with_a_finger(explorer):
    mouse, finger, start = explorer.drag_from, explorer.swipe_from, state(explorer)
    for key in explorer.keys("[role=slider]"):
        knob = explorer.centre(key)
        results = ((by, after(explorer, mouse, knob, *by)) for by in MOVES)
        by, result = next(found for found in results if found[1] != start)
        for place in holds(explorer, key):
            assert after(explorer, mouse, place, 1, 0) == start, (key, place)
            for move in (mouse, finger):
                assert after(explorer, move, place, *by) == result, (key, place)


def assert_a_finger_on_an_empty_plot_scrolls_the_page(explorer):
    page, start = explorer.page, state(explorer)
    page.add_style_tag(content="body { height: 3000px }")
    page.evaluate("scrollTo(0, 0)")
    place = explorer.root.locator("svg:has(.rt-handle)").first.evaluate(EMPTY)
    explorer.swipe_from(place, 0, -120)
    page.wait_for_function("scrollY > 0", timeout=10_000)
    assert state(explorer) == start


def assert_a_mouse_on_an_empty_plot_never_makes_a_drag_jump(explorer):
    plot, mouse = explorer.root.locator("svg:has(.rt-handle)").first, explorer.drag_from
    knob = explorer.centre(explorer.keys("[role=slider]")[0])
    allowed = [state(explorer), after(explorer, mouse, knob, -36, 36)]
    assert after(explorer, mouse, plot.evaluate(EMPTY), -36, 36) in allowed


@pytest.mark.parametrize("move", ["drag_from", "swipe_from"])
def test_a_click_or_tap_on_an_empty_plot_brings_its_only_knob(alone, move):
    explorer = alone(explore.RocSpaceExplorer(), **SCREEN)
    x, y = explorer.centre("point")
    getattr(explorer, move)((x + 150, y + 90), 0, 0)
    assert explorer.centre("point") == pytest.approx([x + 150, y + 90], abs=3)
