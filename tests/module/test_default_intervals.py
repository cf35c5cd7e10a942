"""The default intervals and tests. Their coverage is in tests/test_coverage.py."""

import math
from functools import partial

import numpy as np
import pytest
from pytest import approx

import rocteach as rt
from rocteach import datasets
from rocteach._support.distributions import student_quantile
from rocteach.uncertainty.comparison import holm
from tests.module.oracles import delong_variance, pair_table, sample
from tests.module.peers import stats


@pytest.mark.parametrize("degrees", [0.5, 1, 2.5, 30, 1000])
def test_students_quantile_is_scipys(degrees):
    for level in (0.01, 0.5, 0.95, 1 - 1e-12):
        expected = stats.t.isf((1 - level) / 2, degrees)
        assert student_quantile(level, degrees) == approx(expected, rel=1e-11)


def texture():
    table = datasets.wdbc()
    return table["malignant"], table["mean texture"]


def welch(*tables):
    """The variance of a sum of these tables' means, and its degrees of freedom."""
    sides = [table.mean(axis=axis) for table in tables for axis in (0, 1)]
    terms = np.array([side.var(ddof=1) / len(side) for side in sides])
    return terms.sum(), terms.sum() ** 2 / sum(terms**2 / [len(s) - 1 for s in sides])


def ends(result):
    return result.low, result.high


def test_the_auc_s_interval_against_values_made_with_scipy():
    assert ends(rt.auc_interval(*datasets.fig3())) == approx((0.381908, 0.879637))
    assert ends(rt.auc_interval(*texture())) == approx((0.734702, 0.812202), abs=1e-6)


@pytest.mark.parametrize(("rows", "few"), [(200, False), (16, True)])
@pytest.mark.parametrize("seed", range(4))
def test_only_few_misranked_cases_bring_in_newcombes_interval(seed, rows, few):
    y, s = sample(seed, rows)
    table = pair_table(y, s)
    auc, (variance, degrees) = table.mean(), welch(table)
    reach = stats.t.ppf(0.975, degrees) * variance**0.5 / (auc * (1 - auc))
    odds = auc / (1 - auc) * np.exp([-reach, reach])
    both = [*odds / (1 + odds)]
    both += ends(rt.auc_interval(y, s, method="newcombe")) * few
    assert ends(rt.auc_interval(y, s)) == approx((min(both), max(both)))


def test_a_perfect_area_is_not_certain():
    y, s = np.arange(110) >= 100, np.arange(110)
    assert ends(rt.auc_interval(y, s)) == (approx(0.891, abs=5e-4), 1)


@pytest.mark.parametrize(("rows", "few"), [(300, False), (20, True)])
def test_the_paired_test_by_brute_force(rows, few):
    y, a = sample(0, rows)
    b = a + sample(1, rows)[1]
    table = pair_table(y, a) - pair_table(y, b)
    variance, degrees = welch(table)
    t = table.mean() / math.sqrt(variance + few / 6 / min(table.shape) ** 2)
    assert rt.compare_auc(y, a, b).p_value == approx(2 * stats.t.sf(abs(t), degrees))


@pytest.mark.parametrize("rows", [14, 40, 400])
@pytest.mark.parametrize("seed", range(4))
def test_each_interval_reaches_zero_at_the_level_of_its_p_value(seed, rows):
    (y, a), (z, b) = sample(seed, rows, decimals=3), sample(seed + 9, rows, decimals=3)
    groups = np.arange(rows) // 7
    for test in (
        partial(rt.compare_auc, y, a, b),
        partial(rt.compare_auc, y, a, b, groups=groups),
        partial(rt.compare_independent_auc, y, a, z, b),
        partial(rt.compare_independent_auc, y, a, z, b + z),
    ):
        if 1e-9 < (p := test().p_value) < 0.99:
            wide, narrow = (ends(test(level=1 - p * by)) for by in (0.99, 1.01))
            assert wide[0] < 0 < wide[1] and not narrow[0] < 0 < narrow[1]


def test_two_test_sets_add_their_variances():
    (y, a), (z, b) = sample(0, 60), sample(1, 90)
    first, second = pair_table(y, a), pair_table(z, b)
    gap, (variance, degrees) = first.mean() - second.mean(), welch(first, second)
    found = rt.compare_independent_auc(y, a, z, b, method="delong")
    assert (found.difference, found.variance) == approx((gap, variance))
    assert found.p_value == approx(2 * stats.norm.sf(abs(gap) / variance**0.5))
    least = 2 * stats.t.sf(abs(gap) / variance**0.5, degrees)
    assert least - 1e-6 < rt.compare_independent_auc(y, a, z, b).p_value < least + 0.05


def test_women_against_men_in_the_credit_data():
    table = datasets.credit_default()
    sets = (
        table[name][table["sex"] == sex]
        for sex in ("female", "male")
        for name in ("default", "status_sep")
    )
    found = rt.compare_independent_auc(*sets)
    assert (found.difference, found.z) == approx((-0.007251, -0.900049), abs=1e-6)


def test_the_same_users_in_both_test_sets_make_the_test_a_paired_one():
    y, a = sample(0)
    b, users = a + sample(1)[1] / 2, np.arange(200)
    table = pair_table(y, a) - pair_table(y, b)
    call = partial(rt.compare_independent_auc, y, a, y, b, groups_a=users)
    assert call(groups_b=users).variance == approx(delong_variance(table), rel=0.05)
    apart, _ = welch(pair_table(y, a), pair_table(y, b))
    assert call(groups_b=users + 200).variance == approx(apart)


def test_a_fault_names_its_test_set():
    with pytest.raises(ValueError, match="test set b: scores: missing.*position 1"):
        rt.compare_independent_auc(*sample(0), [1, 0, 1, 0], [1, None, 3, 4])
    with pytest.raises(ValueError, match="use compare_independent_auc"):
        rt.compare_auc(*sample(0), sample(1, 90)[1])


def test_the_tp_rate_at_an_fp_rate_against_a_value_made_by_counting():
    found = rt.tpr_interval(*texture(), 0.1)
    expected = 0.301887, 0.144644, 0.444815
    assert (found.tpr, *ends(found)) == approx(expected, abs=1e-6)
    several = rt.tpr_interval(*texture(), [1, 0.1])
    assert (several.low.tolist(), several.high.tolist()) == (
        [1, found.low],
        [1, found.high],
    )
    with pytest.raises(ValueError, match="fpr"):
        rt.tpr_interval(*texture(), [0.1, 10])


def test_weighting_a_whole_class_by_its_sampling_rate_adds_no_knowledge():
    y, a = sample(0, decimals=3)
    b, weights = a + sample(1)[1], np.where(y, 1, 100)
    for call in (
        partial(rt.auc_interval, y, a),
        partial(rt.compare_auc, y, a, b),
        partial(rt.tpr_interval, y, a, 0.2),
        partial(rt.grouped_auc_interval, y, a, np.arange(200) % 9, weighting="equal"),
    ):
        assert ends(call(weights=weights, weights_are="sampling")) == approx(
            ends(call())
        )
    assert rt.auc_interval(y, a, weights=weights).low > rt.auc_interval(y, a).low


def test_holms_correction_by_hand():
    assert holm([0.04, 0.01, 0.03, 0.5]) == approx([0.09, 0.04, 0.09, 0.5])
    assert holm([0.6, 0.9]) == [1, 1]


@pytest.mark.parametrize("kind", [np.float16, np.float32, np.float64])
@pytest.mark.parametrize("threshold", [0.1, 0.3, 0.7, 0.9])
def test_every_threshold_agrees_with_numpy(threshold, kind):
    y, s = np.arange(18) % 3 > 0, np.repeat(np.arange(1, 10) / 10, 2).astype(kind)
    tp, fp = (np.sum(s[rows] >= threshold) for rows in (y, ~y))
    curve = rt.roc_curve(y, s)
    assert (curve.at(threshold).tp, curve.at(threshold).fp) == (tp, fp)
    assert rt.threshold_average([curve], thresholds=[threshold]).tpr == [tp / 12]
    benefit = (tp - fp * threshold / (1 - threshold)) / 18
    assert rt.net_benefit(y, s, threshold) == approx(benefit)
    assert rt.reliability_bins(y, s, bins=[0, threshold, 1]).count[-1] == tp + fp
    assert rt.reliability_bins(y, s).count.tolist() == [2] * 9
    assert rt.reliability_bins(y, s, bins=[0.1, 0.9]).count.tolist() == [18]
