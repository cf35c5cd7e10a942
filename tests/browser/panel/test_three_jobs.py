"""A marker, a scorecard and a click model, from untidy files, on the built site.

What the panel saves is compared with what `evaluate` makes of the tidy numbers.
"""

import io

import numpy as np
import pandas as pd
import pytest
from bs4 import BeautifulSoup
from PIL import Image
from playwright.sync_api import expect

from rocteach._support.origin import Origin, Recoded, with_origin
from rocteach.report import evaluate
from tests.browser.misfits import misfits
from tests.browser.panel import lab_workbook
from tests.files.samples import workbook
from tests.report import jobs


@pytest.fixture(scope="module")
def form(opened, site):
    with opened(site / "book/your-file.html") as found:
        yield found


def words(html):
    return (
        BeautifulSoup(html, "html.parser").select_one(".rt-report").get_text().split()
    )


def check_against_python(form, job, name, tables, origin):
    """The `origin` is what the file says of its labels."""
    labels = np.asarray(job["labels"], object)
    labels = np.ma.array(labels == origin.classes[0], mask=pd.isna(labels))
    job = job | {"labels": with_origin(labels, origin), "positive": None}
    report = evaluate(**job, title=f"Evaluation of {name}")
    assert words(form.saved("report.html")) == words(report.to_html())
    expect(form.root.locator(".rt-paragraph")).to_have_text(report.paragraph)
    assert {f"table-{key}.csv" for key in tables} <= set(report._exports())
    for export in report._exports():
        if export.endswith(".csv"):
            saved = pd.read_csv(io.BytesIO(form.saved(export)), encoding="utf-8-sig")
            pd.testing.assert_frame_equal(saved, jobs.read(report, export), rtol=1e-9)
    return report


def test_a_marker_from_a_european_spreadsheet(form):
    job = jobs.marker()
    values = job["scores"]["ferritin"]
    cells = [str(value).replace(".", ",") for value in values]
    cells[3], cells[50], cells[60] = "", "#N/A", "999"
    labels = [label or "" for label in job["labels"]]
    labels[5::7] = [f" {label.upper()}" for label in labels[5::7]]
    rows = [f"Zoë {i};{labels[i]};{cell}" for i, cell in enumerate(cells)]
    lines = [
        "Étude du fer",
        "",
        "patient;Diagnosis;ferritin",
        *rows[:9],
        ";;",
        *rows[9:],
    ]
    assert form.give("\r\n".join(lines).encode("cp1252"), "iron.csv") is None
    expect(form.root.locator(".rt-preview")).to_contain_text("Zoë 0")

    form.fill(label="Diagnosis")
    assert not form.control("positive").locator(":checked").count()
    form.fill(positive=["ill"], scores=["ferritin"], lower_0="true")
    form.fill(negatives=["separate"], prevalence="10")
    assert form.click("make") == "missing_code"
    form.root.locator("[data-odd='999'] [type=checkbox]").check()
    assert form.click("make") is None
    tables = "summary", "cutoff"
    code = Origin("ferritin", recoded=(Recoded("999", None, 1),))
    job["scores"] = {"ferritin": with_origin(values, code)}
    origin = Origin("Diagnosis", classes=("ill", "well"))
    report = check_against_python(form, job, "iron.csv", tables, origin)

    picture = Image.open(io.BytesIO(form.saved("figure-roc.png")))
    assert picture.info["dpi"] == pytest.approx((300, 300), abs=0.01)
    assert picture.width == 3.5 * 300
    assert picture.convert("L").getextrema()[0] < 100
    assert form.saved("figure-roc.svg") == report._exports()["figure-roc.svg"].make()
    form.control("figure-roc-width").select_option("-wide")
    assert Image.open(io.BytesIO(form.saved("figure-roc.png"))).width == 7 * 300
    form.control("copy-methods").first.click()
    said = form.root.locator("[data-tools=report] [role=status]")
    expect(said).to_have_text("Copied.", timeout=60_000)
    assert form.page.evaluate("navigator.clipboard.readText()") == report.methods
    form.control("copy-table-cutoff").click()
    tools = form.root.locator("[data-table=cutoff] [role=status]")
    expect(tools).to_have_text("Copied.", timeout=60_000)
    pasted = form.page.evaluate("navigator.clipboard.readText()")
    assert pasted == report._exports()["table-cutoff.txt"].make().decode()


def test_a_scorecard_from_a_workbook(form):
    job = jobs.scorecard()
    y, limit, sex = (
        column[:3000]
        for column in (job["labels"], job["scores"]["limit"], job["subgroups"])
    )
    outcome = np.where(y, "bad", "good")
    job |= {"labels": outcome, "scores": {"limit": limit}, "subgroups": sex}
    rows = list(zip(sex.tolist(), limit.tolist(), outcome.tolist(), strict=True))
    head, total = ["sex", "limit", "outcome"], ["Total", int(limit.sum()), None]
    book = workbook(train=[head, *rows[:9]], test=[["Card book"], head, *rows, total])
    assert form.give(book, "cards.xlsx") == "sheets"
    assert form.settle("test") is None
    form.unfold("more")
    form.fill(label="outcome", positive=["bad"], scores=["limit"], lower_0="true")
    form.fill(negatives=["all"], rule="passed", target="70%", subgroups="sex")
    assert form.click("make") == "summary_row"
    assert form.settle("drop") is None
    tables = "ranking", "gains", "subgroups", "subgroup-gains"
    origin = Origin("outcome", "test", ("bad", "good"))
    check_against_python(form, job, "cards.xlsx", tables, origin)


def test_a_click_model_from_a_chinese_export(form):
    job = jobs.clicks(200)
    job["labels"] = np.where(job["labels"], "是", "否")
    job["scores"] = {name: s.round(4) for name, s in job["scores"].items()}
    # Groups are numbered as they first appear, which decides their folds.
    rows = {"用户": [f"u{user:04}" for user in job["groups"]], "点击": job["labels"]}
    text = pd.DataFrame(rows | job["scores"]).to_csv(sep="|", index=False)
    assert form.give(f"sep=|\n{text}".encode("gbk"), "clicks.txt") is None
    form.fill(encoding="gb18030")  # a guessed encoding is shown beside the others
    form.unfold("more")
    form.fill(label="点击", positive=["是"], scores=["old", "new"])
    form.fill(probabilities=["old", "new"], kept_0="10", kept_1="10")
    form.fill(negatives=["all"], rule="flagged", target="10", groups="用户")
    assert form.click("make") is None
    tables = "calibration", "bins", "groups", "differences", "group-differences"
    origin = Origin("点击", classes=("是", "否"))
    check_against_python(form, job, "clicks.txt", tables, origin)


@pytest.mark.parametrize(
    ("key", "section"),
    [
        ("marker", "cutoff"),
        ("scorecard", "subgroups"),
        ("clicks", "groups"),
        ("models", "differences"),
    ],
)
def test_a_sample_makes_a_report_that_fits_a_phone(form, site, key, section):
    if form.control("another").count():
        form.click("another")
    form.page.set_viewport_size({"width": 390, "height": 800})
    assert form.click(f"sample-{key}") is None
    expect(form.report.locator(f"[data-section={section}]")).to_be_visible()
    form.unfold("settings", "reading", "more")
    assert form.page.evaluate("document.documentElement.scrollWidth") <= 390
    assert [x for x in misfits(form.page) if not x.startswith("scrolls")] == []
    for link in form.report.locator("a").all():
        assert link.get_attribute("href").startswith((site / "book").as_uri())


def test_a_lab_workbook_with_limits_gaps_units_and_grades(form):
    lab_workbook.assert_it_becomes_a_report(form, "")
