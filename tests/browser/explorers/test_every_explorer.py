"""What holds of every explorer: its words, its controls and its fit on a phone."""

import re

import pytest

from rocteach._support import messages as _i18n
from tools import messages

PHONE = {"viewport": {"width": 390, "height": 660}}
WORDS = """root => ["aria-label", "aria-valuetext", "title"].flatMap(name =>
  [root, ...root.querySelectorAll(`[${name}]`)].map(x => x.getAttribute(name) ?? "")
).concat(root.textContent)"""
INPUTS = """root => [...root.querySelectorAll("input")].map(
  input => input.type === "radio" ? input.checked : input.value)"""
MISFITS = """root => [...root.querySelectorAll("svg")].flatMap(svg => {
  const frame = svg.getBoundingClientRect();
  const texts = [...svg.querySelectorAll("text")].filter(text => text.textContent)
    .map(text => [text.textContent, text.getBoundingClientRect()]);
  const shared = (a, b, low, high) =>
    Math.min(a[high], b[high]) - Math.max(a[low], b[low]);
  const across = (a, b) => shared(a, b, "left", "right");
  const down = (a, b) => shared(a, b, "top", "bottom");
  // A text's box has some room above and below its letters.
  return texts.flatMap(([words, box], i) => [
    ...(across(box, frame) < box.width - 2 || down(box, frame) < box.height - 3
      ? [`clipped: ${words}`] : []),
    ...texts.slice(0, i).filter(([, b]) => across(box, b) > 1 && down(box, b) > 5)
      .map(([other]) => `overlap: ${words} / ${other}`),
  ]);
}).concat(document.documentElement.scrollWidth > innerWidth ? ["too wide"] : [])"""
# Takes each control through its range, and looks after each move.
TOUR = """root => {
  const seen = [], look = () => seen.push(...(LOOK)(root));
  look();
  for (const node of root.querySelectorAll("input, button")) {
    for (const end of node.type === "range" ? [node.min, node.max] : [null]) {
      if (end === null) node.click();
      else { node.value = end; node.dispatchEvent(new Event("input")); }
      look();
    }
  }
  for (const node of root.querySelectorAll("[role=slider]")) {
    for (const way of ["Right", "Left", "Up", "Down"]) {
      for (let i = 0; i < 40; i++) {
        const before = node.getAttribute("aria-valuetext");
        const stroke = {key: `Arrow${way}`, shiftKey: i > 1};
        node.dispatchEvent(new KeyboardEvent("keydown", stroke));
        look();
        if (node.getAttribute("aria-valuetext") === before) break;
      }
    }
    root.querySelector("[data-control=reset]").click();
  }
  return [...new Set(seen)];
}"""


def tour(explorer, look):
    return explorer.root.evaluate(TOUR.replace("LOOK", look))


def outside_brackets(text):
    """The words there. A single letter is a symbol or a name, such as k or B."""
    while (shorter := re.sub("⟦[^⟦⟧]*⟧", " ", text)) != text:
        text = shorter
    return re.findall(
        r"[A-Za-z]*[a-z][A-Za-z]+|[A-Za-z]+[a-z]|TP|FP|FN|TN|AUC|ROC", text
    )


def test_every_word_is_translated(kind, alone, bracketed):
    texts = tour(alone(kind()), WORDS)
    assert any("⟦" in text for text in texts)
    assert not {word for text in texts for word in outside_brackets(text)}


def test_every_message_in_the_scripts_is_collected():
    """Against a plain search, since Babel's reader can lose its place in JavaScript."""
    scripts = [p for p in _i18n.LOCALE.parent.rglob("*.js") if p.stem != "bundle"]
    source = "".join(path.read_text("utf-8") for path in scripts)
    written = set(re.findall(r'\btrn?\(\s*"([^"\\]*)"', source))
    catalogue = messages.collect("browser")
    assert len(written) > 100
    assert not {message for message in written if message not in catalogue}


def assert_controls_and_read_outs_have_keys_of_their_own(explorer):
    kinds = "[role=slider], [type=range], [role=radiogroup], button"
    assert len(set(explorer.keys())) == explorer.root.locator(kinds).count()
    readouts = explorer.root.locator("[data-readout]")
    keys = readouts.evaluate_all("all => all.map(node => node.dataset.readout)")
    assert len(set(keys)) == len(keys) > 0
    assert all(re.fullmatch(r"[a-z0-9_-]+", key) for key in keys + explorer.keys())


def test_a_phone_shows_any_view_with_the_numbers_and_clips_no_text(widget, alone):
    explorer = alone(widget, **PHONE)
    root = explorer.root
    for view in root.locator(".rt-views > svg").all():
        view.evaluate("node => node.scrollIntoView()")
        box, numbers = view.bounding_box(), root.locator(".rt-numbers").bounding_box()
        assert box["y"] + box["height"] <= numbers["y"] + 1
        assert numbers["y"] + numbers["height"] <= 661
    assert not tour(explorer, MISFITS)


def state(explorer):
    return explorer.root.evaluate(INPUTS), explorer.root.text_content()


def with_inputs_moved(explorer):
    """The explorer's state before and after each slider and choice is changed."""
    start = state(explorer)
    for key in explorer.keys("[type=range]"):
        explorer.press(key, "ArrowLeft")
    for key in explorer.keys("[role=radiogroup]"):
        explorer.control(key).locator("input").last.check()
    assert (state(explorer) != start) == bool(start[0])
    return start, state(explorer)


def test_the_controls_have_keys_and_agree_with_the_picture_after_back(
    widget, alone, tmp_path
):
    explorer = alone(widget)
    assert_controls_and_read_outs_have_keys_of_their_own(explorer)
    page, consistent = explorer.page, with_inputs_moved(explorer)
    assert_waking_from_the_cache_puts_the_inputs_right(explorer, consistent[1])
    (tmp_path / "next.html").write_text("<p>", "utf-8")
    page.goto((tmp_path / "next.html").as_uri())
    page.go_back()
    page.wait_for_timeout(100)  # a browser restores inputs after the page has loaded
    assert state(explorer) in consistent


def assert_waking_from_the_cache_puts_the_inputs_right(explorer, moved):
    """Playwright turns the back-forward cache off, so its event is sent by hand."""
    explorer.root.evaluate(
        """root => {
          for (const input of root.querySelectorAll("input")) {
            if (input.type === "range") input.value = input.max;
            else input.checked = false;
          }
          dispatchEvent(new PageTransitionEvent("pageshow", {persisted: true}));
        }"""
    )
    assert state(explorer) == moved


def test_no_setting_can_be_none(widget):
    for name in widget._state():
        with pytest.raises(ValueError, match=name):
            setattr(widget, name, None)
