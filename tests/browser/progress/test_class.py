"""The class page, given old and new files. Expected counts are worked out by hand."""

import csv
import io
import json
from pathlib import Path
from urllib.parse import urlparse

from rocteach.exercises import banks
from rocteach.exercises.banks.misconceptions import MISCONCEPTIONS
from tests.browser.misfits import misfits
from tools.chapters import CHAPTERS

RELEASED = (Path(__file__).parent / "version-1.json").read_bytes()
STANDARD = "rocteach-progress-2026-12-26.json"
MARKUP = "<img src=x onerror=alert(1)>"
FORMULA = '=HYPERLINK("x");+1'
RIGHT = next(i for i, o in enumerate(banks.find("4.2").options) if o.correct)
WRONG = int(RIGHT == 0)

DROP = """(files) => {
  const dataTransfer = new DataTransfer();
  for (const [name, text] of files) dataTransfer.items.add(new File([text], name));
  const beside = document.querySelector("h1");
  const how = { dataTransfer, bubbles: true, cancelable: true };
  return ["dragover", "drop"].map((x) => beside.dispatchEvent(new DragEvent(x, how)));
}"""
# Each card in order, with {basis: [wrong, answered, passes, {answer: students}]}.
CARDS = """(cards) => cards.map((card) => [card.dataset.key, Object.fromEntries(
  [...card.querySelectorAll("[data-tally]")].map((tally) => {
    const { wrong = 0, answered = 0 } = tally.querySelector("[data-wrong]")
      ?.dataset ?? {};
    const passes = tally.querySelector("[data-passes]")?.dataset.passes ?? 0;
    const rows = [...tally.querySelectorAll("[data-answer]:not([data-n='0'])")];
    const answers = rows.map(({ dataset }) => [dataset.answer, +dataset.n]);
    const counts = [+wrong, +answered, +passes, Object.fromEntries(answers)];
    return [tally.dataset.tally, counts];
  }))])"""


def file(items, day=26, name=None, reader=None):
    given = {"setting/name": name, "setting/reader": reader}
    items = items | {key: {"value": value} for key, value in given.items() if value}
    head = {"format": "rocteach-progress", "version": 1}
    return json.dumps(head | {"exported": f"2026-12-{day}T10:00:00Z", "items": items})


def solved(first, last="2/5"):
    value, first = ({"answer": x, "checked": True} for x in (last, first))
    return {"value": value, "first": first, "done": True}


def kept(first):
    return {"value": first, "first": first, "done": True}


def form(**answers):
    return {"answers": answers, "finished": "2026-12-20"}


def new(number, steps, price, before, after=None):
    """Exercise 4.1 is 1/5, 4-steps is (0.1, 0.3), and 4-price is 52%."""
    return {
        "exercise/4.1": solved(number, "1/5"),
        "guess/4-steps": kept({"guess": steps}),
        "guess/4-price": kept({"guess": price}),
        "test/before": kept(before),
    } | ({"test/after": kept(after)} if after else {})


A = new(
    "25%", [[0.1, 0.3]], "50%", form(alarms="myth"), form(alarms="right", leak="myth")
)
A["test/before"]["value"] = form(alarms="right")  # a retake
A["exercise/9.1"] = solved("0")
A["exercise/4.5"] = kept({"code": "", "passed": False})
B = new("1/4", [[0.25, 0.75]], "10", form(alarms="myth"), form(alarms="myth"))
B["exercise/4.2"] = solved(WRONG, RIGHT)
B["guess/4-corner"] = kept({"guess": banks.find("4-corner").form()["answer"]})
C = new("０.２", None, "20%", form(alarms="unsure"))
C["exercise/4.2"] = solved(RIGHT, RIGHT)
C["exercise/4.5"] = {"value": {"code": "draft"}, "untried": True}
C["guess/4-corner"] = kept({"guess": [[0, 0], [1, 1]]})
ODD = {
    "exercise/4.1": solved("9" * 100_000 + "x"),
    "exercise/4.2": solved("length"),
    "exercise/4.5": kept({"passed": "yes"}),
    "guess/4-steps": kept({"guess": [[1e308, None]]}),
    "guess/4-price": kept({"guess": {"toString": 1}}),
    "guess/4-corner": {"value": 7},
    "test/before": kept({"answers": "myth", "finished": "today"}),
    "test/after": {"value": {"answers": None, "finished": 3}},
}
OLD = {
    "exercise/4.1": {"value": {"answer": "0.2", "checked": True}, "done": True},
    "test/before": {"value": form(alarms="myth"), "done": True},
}
DONE = {"value": {}, "first": {}, "done": True}
NAMESAKE = {"exercise/4.1": solved("0.7"), "exercise/1.1": DONE}
FIRST_DROP = [
    ("a.json", file(A, 27, "学生甲", "a")),
    ("b.json", file(B, 26, FORMULA, "b")),
    ("c.json", file(C, 26, MARKUP, "c")),
    (STANDARD, RELEASED.decode()),
    (STANDARD, file(OLD)),
    ("cut short.json", RELEASED.decode()[:200]),
]
SECOND_DROP = [
    ("a, earlier.json", file({"exercise/4.1": solved("1")}, 20, None, "a")),
    ("a, elsewhere.json", file({"exercise/1.3": DONE}, 22, "学生甲", "a")),
    ("namesake.json", file(NAMESAKE, 25, " 学生甲", "d")),
    ("odd.json", file(ODD, "99", {"a": 1}, ["e"])),
    ("from the course system.json", RELEASED.decode()),
    ("b.json", file(B, 26, FORMULA, "b")),
]


class Lecturer:
    def __init__(self, page):
        self.page = page

    def act(self, selector):
        self.page.locator(f"[data-class] {selector}").first.dispatch_event("click")

    def read(self, selector, script):
        return self.page.locator(f"[data-class] {selector}").evaluate_all(script)

    def data(self, selector):
        return self.read(selector, "all => all.map(x => ({...x.dataset}))")

    def show(self, view):
        self.act(f"[value={view}]")

    def wait_for(self, students):
        self.page.wait_for_selector(f"[data-students='{students}']")

    def news(self):
        return {x["news"]: int(x["n"]) for x in self.data("[data-news]")}

    def cards(self, view):
        self.show(view)
        return dict(self.read(".cl-card", CARDS))

    def grade_book(self, students):
        self.show("students")
        with self.page.expect_download() as download:
            self.act("[data-control=csv]")
        saved = download.value.path().read_bytes()
        assert saved.startswith(b"\xef\xbb\xbf")
        head, *rows = csv.reader(io.StringIO(saved.decode("utf-8-sig")))
        assert len(rows) == students and {len(row) for row in rows} == {len(head)}
        return head, {row[1]: row for row in rows}

    def text(self, view):
        self.show(view)
        return self.read(".rt", "([root]) => root.textContent")


def test_a_class_of_old_and_new_files(visit, site):
    page = visit(site / "book/class.html")
    she = Lecturer(page)
    stored = page.evaluate("JSON.stringify([localStorage, sessionStorage])")
    she.act("[data-control=simulate]")
    assert page.evaluate(DROP, FIRST_DROP) == [False, False]  # so the page stays
    she.wait_for(5)
    page.set_input_files(
        "[data-input=files]",
        [{"name": n, "mimeType": "", "buffer": t.encode()} for n, t in SECOND_DROP],
    )
    she.wait_for(7)
    news = {"skipped": 1, "replaced": 1, "joined": 2, "repeated": 1, "doubts": 1}
    assert she.news() == news
    # One name is one row, with the work of every file that was not replaced.
    head, by_file = she.grade_book(7)
    row = by_file["a.json; namesake.json; a, elsewhere.json"]
    solved_there = [row[head.index(f"Exercise {x}")] for x in ("9.1", "1.1", "1.3")]
    assert solved_there == ["1", "1", "1"]
    she.show("files")
    she.act("li:has-text('namesake.json') [data-control=split]")
    she.wait_for(8)
    page.evaluate(DROP, [("namesake, older.json", file(NAMESAKE, 21, "学生甲", "d"))])
    page.wait_for_selector("[data-news=replaced][data-n='2']")  # and they stay apart
    assert "cut short.json" in she.text("worst")
    assert she.data("[data-column=exercises] .cl-card")[0]["key"] == "exercise/4.1"

    cards = she.cards("exercises")
    assert cards == {
        "exercise/4.1": {
            "first": [3, 4, 0, {"right": 1, "slip-0": 2, "other": 1}],
            "ended": [2, 3, 0, {"right": 1, "other": 2}],
        },
        "exercise/4.2": {
            "first": [1, 2, 0, {str(RIGHT): 1, str(WRONG): 1}],
            "ended": [0, 2, 0, {str(RIGHT): 2}],
        },
        "exercise/4.5": {
            "first": [1, 1, 0, {"wrong": 1}],
            "ended": [2, 2, 0, {"wrong": 2}],
        },
        "exercise/9.1": {"first": [1, 1, 0, {"other": 1}]},
    }
    assert list(cards)[:2] == ["exercise/4.1", "exercise/4.2"]  # 1 of 2 before 1 of 1
    assert she.cards("guesses") == {
        "guess/4-price": {"first": [2, 3, 0, {}]},
        "guess/4-steps": {"first": [1, 2, 1, {}]},
        "guess/4-corner": {"first": [1, 2, 0, {}]},
        "guess/4-half": {"ended": [0, 0, 2, {}]},
    }
    assert she.data("[data-median]") == [{"median": "20%"}]

    she.show("myths")
    takers = {
        "before": "4",
        "after": "2",
        "both": "2",
        "last": "1",
        "from": "2",
        "to": "1",
    }
    assert she.data("[data-readout=takers]") == [{"readout": "takers", **takers}]
    for myth, expected in {
        "alarms": [["3", "4"], ["1", "2"], ["2,1,2"]],
        "leak": [["0", "0"], ["1", "1"], ["0,0,0"]],
    }.items():
        cells = she.data(f"[data-key='myth/{myth}'] .cl-cell")
        assert [[v for k, v in x.items() if k != "basis"] for x in cells] == expected

    assert MARKUP in she.text("students")
    head, by_file = she.grade_book(8)
    assert by_file["a.json; a, elsewhere.json"][0] == "学生甲"
    assert by_file["b.json"][0] == "'=HYPERLINK(\"x\");'+1"
    # Guessed, skipped, tried, solved, right at first, first unknown, before, after.
    assert "".join(by_file["c.json"][3:11]) == "21222010"
    assert "".join(by_file["from the course system.json"][3:11]) == "01310300"
    at = head.index("Exercise 4.1")
    assert by_file["from the course system.json"][at : at + 3] == ["0", "1", ""]

    she.act("[data-control=hide]")
    for view in ("students", "files"):
        shown = she.text(view)
        assert not [x for x in ("学生甲", MARKUP, "HYPERLINK", ".json") if x in shown]
    she.act("[data-reason=content] [data-control=apart]")
    she.act("[data-control=hide]")
    she.act("li:has-text('a, earlier.json') [data-control=split]")
    she.wait_for(9)
    for i, name in enumerate(["a.json", "namesake.json"]):
        menu = page.locator("[data-control=whose]").nth(i)
        menu.select_option(menu.get_by_text(f"· {name}").text_content())
    she.act("[data-control=join-two]")
    she.wait_for(8)
    # The earlier file of "a" now counts, and the namesake's 0.7 does not.
    answers = {"right": 1, "slip-0": 2, "slip-3": 1}
    assert she.cards("exercises")["exercise/4.1"]["first"] == [3, 4, 0, answers]
    assert page.evaluate("JSON.stringify([localStorage, sessionStorage])") == stored


def test_the_simulated_class_fits_a_phone_and_every_link_leads_somewhere(
    visit, edition
):
    page = visit(edition / "book/class.html", viewport={"width": 390, "height": 800})
    she = Lecturer(page)
    she.act("[data-control=simulate]")
    page.select_option("[data-control=chapter]", "04-curves")
    for view in ("worst", "myths", "exercises", "guesses", "students"):
        shown = she.text(view)
        assert not [x for x in ("NaN", "undefined", "{") if x in shown], view
        assert misfits(page) == [], view
    assert ("模拟" if edition.name == "zh" else "simulated") in shown

    script = (edition / "_static/class.js").read_text("utf-8")
    book = json.JSONDecoder().raw_decode(script, script.index("{"))[0]["book"]
    assert len(book["exercises"]) == sum(len(c.exercises) for c in CHAPTERS)
    assert len(book["myths"]) == len(MISCONCEPTIONS)
    asked = [*book["guesses"], *book["exercises"], *book["myths"]]
    pages = {}
    for place in [p for x in asked for p in (x, *x["links"].values())]:
        link = urlparse(place["address"])
        if link.path not in pages:
            pages[link.path] = (edition / "book" / link.path).read_text("utf-8")
        assert f'id="{link.fragment.removeprefix("/")}"' in pages[link.path], place
    sections = {x["id"]: x["links"]["section"]["address"] for x in asked}
    assert sections["9.1"] == "09-auc.html#counting-pairs"
    assert sections["2.2"] == "02-roc-space.html#conservative-and-liberal"
    assert sections["9.7"] == "09-auc.html#when-curves-cross"
    assert sections["12.1"] == "12-interpolation.html#let-a-coin-choose"
    slides = {x["id"]: x["links"]["slide"]["address"] for x in book["exercises"]}
    assert slides["9.7"].endswith("9-partial")
    assert slides["15.6"].endswith("15-levels")  # which explains, and does not ask
    assert sections["4-price"] == "04-curves.html#a-measurement-can-be-a-score"
    assert "class.js" not in pages["04-curves.html"]
