"""A long curve makes a small figure, which looks the same as the full one."""

import numpy as np
import pytest
from matplotlib.patches import Polygon

import rocteach
from rocteach import datasets, plots
from rocteach._display.thinning import distinct_points, drawn_path, spaced_points
from rocteach.plots._show import figures_html

LABELS, SCORES = datasets.binormal(30_000, 30_000, rng=0)
CURVE = rocteach.roc_curve(LABELS, SCORES)
FOLDS = [rocteach.roc_curve(LABELS[i::3], SCORES[i::3]) for i in range(3)]
VIEWS = {
    "whole": {},
    "corner": {"xlim": (0, 0.02), "ylim": (0, 0.2)},
    "log": {"xlim": (1e-5, 1), "xscale": "log"},
    "log-log": {"xlim": (1e-5, 1), "ylim": (1e-4, 1), "xscale": "log", "yscale": "log"},
}
# Drawn in full, each with a fill, markers or cells takes megabytes.
LONG = {
    "fill": (lambda: plots.roc(CURVE, fill=True), 250),
    "markers": (lambda: plots.roc(CURVE, marker="o"), 250),
    "pr": (lambda: plots.pr(rocteach.pr_curve(LABELS, SCORES), marker="o"), 250),
    "hull": (lambda: plots.hull(rocteach.convex_hull(CURVE)), 100),
    "gains": (lambda: plots.gains(CURVE, marker="o"), 250),
    "lift": (lambda: plots.lift(CURVE, marker="o"), 250),
    "ks": (lambda: plots.ks(CURVE), 100),
    "scores": (lambda: plots.scores(LABELS, SCORES), 100),
    "pair grid": (lambda: plots.pair_grid(LABELS[::160], SCORES[::160]), 100),
    "average": (
        lambda: plots.average(rocteach.vertical_average(FOLDS, samples=10_000)),
        700,
    ),
}


@pytest.mark.parametrize(("draw", "kilobytes"), LONG.values(), ids=LONG)
def test_the_figure_is_small(draw, kilobytes):
    assert len(figures_html([draw().figure], [""])) < kilobytes * 1000


def pixels(ax, view):
    ax.set(**view)
    ax.figure.canvas.draw()
    return np.array(ax.figure.canvas.buffer_rgba(), float)[..., :3]


@pytest.mark.parametrize("view", VIEWS.values(), ids=VIEWS)
def test_a_thinned_fill_looks_like_the_full_one(view):
    full = plots.roc(CURVE, lw=0, color="k")
    outline = np.transpose([[*CURVE.fpr, 1], [*CURVE.tpr, 0]])
    full.add_artist(Polygon(outline, color="k", alpha=0.13, lw=0))
    thinned = plots.roc(CURVE, lw=0, color="k", fill=True)
    shade = 0.13 * 255
    assert abs(pixels(thinned, view) - pixels(full, view)).max() < shade / 2


@pytest.mark.parametrize("view", VIEWS.values(), ids=VIEWS)
def test_every_marker_left_out_is_under_one_that_is_drawn(view):
    ax = plots.roc(CURVE, marker="o")
    pixels(ax, view)
    _, line, markers = ax.lines
    points = ax.transData.transform(line.get_xydata()) * 72 / ax.figure.dpi
    kept = np.flatnonzero(
        np.isin(line.get_xydata() @ [1, 1j], markers.get_xydata() @ [1, 1j])
    )
    assert (markers.get_marker(), markers.get_color()) == ("o", line.get_color())
    left_out = np.setdiff1d(np.flatnonzero(CURVE.fpr < ax.get_xlim()[1]), kept)
    after = np.searchsorted(kept, left_out)
    gaps = [np.hypot(*(points[left_out] - points[kept[after - i]]).T) for i in (0, 1)]
    assert np.min(gaps, axis=0).max() < line.get_markersize()


def test_short_curves_and_a_reader_s_own_choice_of_markers_are_left_alone():
    close = np.linspace(0.5, 0.5001, 2000)
    assert len(distinct_points(close, close)) == 2000
    assert plots.roc(CURVE, marker="o", markevery=7).lines[-1].get_markevery() == 7


def test_the_explorers_path_stays_close_to_the_curve():
    kept = spaced_points(CURVE, 101)
    along = (CURVE.fpr + CURVE.tpr)[kept]
    np.testing.assert_allclose(along, np.linspace(0, 2, 101), atol=1e-4)
    fig3 = rocteach.roc_curve(*datasets.fig3())
    assert drawn_path(fig3, 21, 1)[:4] == [[0, 0], [0, 0.1], [0, 0.2], [0.1, 0.2]]
