"""Finding one's way round the built site, and downloading from it."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from playwright.sync_api import expect

from rocteach.exercises import banks
from tests.browser.misfits import PHONE, misfits
from tools.browser import settled


@pytest.fixture
def served(site):
    """The site's address under a sub-path of a web server."""

    class Course(SimpleHTTPRequestHandler):
        def translate_path(self, path):
            inside = path.removeprefix("/course/")
            return super().translate_path(inside if inside != path else "nowhere")

    handler = partial(Course, directory=site)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/course"
        server.shutdown()


def test_on_a_phone_the_drawer_closes_and_numbers_stay_in_sight(visit, site):
    page = settled(visit(site / "book/12-interpolation.html", **PHONE))
    page.evaluate("document.documentElement.dataset.unveiled = ''")
    page.locator("button.secondary-toggle:visible").click()
    page.locator("dialog a[href='#toss-the-coins']").click()
    expect(page.locator("dialog[open]")).to_have_count(0)
    expect(page.locator("#toss-the-coins > h2")).to_be_in_viewport()
    explorer = page.locator("[data-explorer]").first
    explorer.evaluate("node => node.scrollIntoView({behavior: 'instant'})")
    expect(explorer.locator(".rt-numbers")).to_be_in_viewport(ratio=0.99)
    for cell in page.locator("table.dataframe :is(thead th, td)").all():
        expect(cell).to_have_css("text-align", "right")


def test_the_root_opens_the_edition_last_read(visit, site):
    page = visit(site / "index.html", locale="zh-TW")
    for edition in ("zh/", "", "zh/"):
        page.wait_for_url((site / f"{edition}book/intro.html").as_uri())
        with page.expect_navigation():
            page.locator("[data-switch]").click()
        page.goto((site / "index.html").as_uri(), wait_until="commit")


def test_the_phone_menu_and_search_work_from_a_file(visit, site):
    page = visit(site / "book/intro.html", **PHONE)
    page.locator("button.primary-toggle:visible").click()
    page.locator(".bd-sidenav a[href='glossary.html']:visible").click()
    page.wait_for_url("**/glossary.html")
    page.locator(".search-button__button:visible").first.click()
    page.keyboard.type("roc_curve\n")
    expect(page.locator("#search-results a[href$='roc_curve']")).to_be_visible()
    assert misfits(page) == []


def test_without_javascript_the_page_still_makes_sense(visit, site):
    page = visit(site / "book/04-curves.html", java_script_enabled=False)
    expect(page.locator(".cell_output .rt-host p").first).to_be_visible()
    options = page.locator("[data-exercise='4.2'] .rt-host li:visible")
    expect(options).to_have_count(len(banks.find("4.2").options))


@pytest.mark.parametrize("scheme", ["file", "http"])
@pytest.mark.parametrize(
    "name, link",
    [
        ("04-curves.ipynb", ".rt-links [download]"),
        ("04-curves.ipynb", ".btn-download-source-button"),
        ("glossary.md", ".btn-download-source-button"),
    ],
)
def test_a_download_saves_the_source(visit, site, served, scheme, name, link):
    root = served if scheme == "http" else site.as_uri()
    page = visit(f"{root}/book/{Path(name).stem}.html", maths=False)
    assert not page.locator("script[src*='_sources']").count()
    if "btn" in link:
        page.locator(".dropdown-download-buttons > button").click()
    with page.expect_download() as saved:
        page.locator(link).click()
    assert saved.value.suggested_filename == name
    source = site / "_sources/book" / name
    assert saved.value.path().read_bytes() == source.read_bytes()


def test_the_site_works_under_a_sub_path(visit, served):
    page = visit(f"{served}/book/intro.html")
    page.locator(".tag_contents a[href='04-curves.html']").click()
    page.locator(".rt-links a[href*='slides/']").click()
    page.wait_for_url("**/course/slides/04-curves.html*")
    assert settled(page).locator("[data-explorer] svg").count()
