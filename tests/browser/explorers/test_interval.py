import json
from functools import cache
from itertools import product

import numpy as np
import pytest
from scipy.stats import binom, norm

import rocteach
from rocteach import datasets, explore

pytestmark = pytest.mark.filterwarnings("ignore:The estimated variance is zero")


@cache
def drawn_sets():
    """The default explorer's test sets, drawn again in the same order."""
    rng, found = np.random.default_rng(0), {}
    for auc, p in product([0.7, 0.8, 0.9, 0.95], [5, 10, 20, 50, 100]):
        gap = 2**0.5 * norm.ppf(auc)
        sets = (datasets.binormal(p, 100, separation=gap, rng=rng) for _ in range(200))
        found[auc, p] = list(sets)
    return found


def outcomes(auc, positives, drawn, method):
    """How many intervals cover, lie too high, lie too low, and do not exist."""
    sets = drawn_sets()[auc, positives][:drawn]
    if method == "delong":  # it has none if the classes do not overlap
        sets = [(y, s) for y, s in sets if s[y == 1].min() < s[y == 0].max()]
    found = [rocteach.auc_interval(*each, method=method) for each in sets]
    high, low = sum(i.low > auc for i in found), sum(i.high < auc for i in found)
    return len(sets) - high - low, high, low, drawn - len(sets)


def assert_matches(explorer, auc, positives, drawn, method="delong"):
    covering, *rest = outcomes(auc, positives, drawn, method)
    other = outcomes(auc, positives, drawn, "delong" if method == "auto" else "auto")[0]
    assert explorer.number("truth") == auc
    assert explorer.value("cover") == f"{covering},{drawn}"
    assert explorer.number("share") == pytest.approx(covering / drawn, abs=5.1e-4)
    assert explorer.number("other") == pytest.approx(other / drawn, abs=5.1e-4)
    assert [explorer.number(key) for key in ("high", "low", "none")] == rest
    for key, count in (("coverage", covering), ("other", other)):
        end = explorer.marks("coverage", key)[0][-1]
        assert end == pytest.approx([drawn / 200, count / drawn], abs=0.005)


def test_drawing_dragging_switching_and_reset(on_site):
    explorer = on_site("13-uncertainty", "interval")
    assert_matches(explorer, 0.8, 50, 20)
    explorer.click("draw-1")
    explorer.click("draw-20")
    explorer.press("true_auc", "ArrowLeft")
    assert_matches(explorer, 0.7, 50, 41)
    explorer.drag("true_auc", 150, 0)
    explorer.drag("drawn", 300, 0)
    explorer.press("positives", "Home")
    assert_matches(explorer, 0.95, 5, 200)
    assert explorer.number("none") > 0 and explorer.number("share") < 0.8
    explorer.choose("method", "auto")
    assert_matches(explorer, 0.95, 5, 200, "auto")
    assert explorer.number("share") > 0.9
    explorer.click("reset")
    assert_matches(explorer, 0.8, 50, 20)


def test_a_million_scores_of_ones_own_are_the_population(alone):
    labels, scores = datasets.binormal(10_000, 990_000, rng=0)
    names = np.where(labels, "ill", "well")
    widget = explore.IntervalExplorer(names, scores, positive="ill", drawn=200)
    assert len(json.dumps(widget._data)) < 100_000
    explorer = alone(widget)
    auc = rocteach.roc_auc(labels, scores)
    assert explorer.number("truth") == pytest.approx(auc, abs=5.1e-4)
    assert 0.89 < explorer.number("share") < 0.99


@pytest.mark.parametrize(
    ("scores", "method", "covering"),
    [([5, 4, 3, 2], "delong", 0), ([5, 4, 3, 2], "auto", 20), ([7] * 4, "auto", 0)],
)
def test_the_whole_range_never_counts_as_covering(alone, scores, method, covering):
    explorer = alone(explore.IntervalExplorer([1, 1, 0, 0], scores, method=method))
    assert explorer.value("cover") == f"{covering},20"
    assert explorer.number("none") == 20 - covering


def test_the_shaded_range_is_binomial():
    expected = np.transpose(binom.interval(0.95, np.arange(1, 201), 0.95))
    widget = explore.IntervalExplorer(*datasets.fig3())
    assert widget._data["luck"] == expected.tolist()


def test_bad_arguments_are_refused():
    with pytest.raises(ValueError, match="true_auc must be one of"):
        explore.IntervalExplorer(*datasets.fig3(), true_auc=0.8)
    with pytest.raises(ValueError, match="positives must be one of"):
        explore.IntervalExplorer(*datasets.fig3(), positives=7)
    with pytest.raises(ValueError, match="method must be one of"):
        explore.IntervalExplorer(*datasets.fig3(), method="logit")
    with pytest.raises(ValueError, match="negatives must be"):
        explore.IntervalExplorer(negatives=1)
