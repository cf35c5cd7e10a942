"""The normal distribution and Student's, as far as intervals and tests need them."""

import math
from collections.abc import Callable
from statistics import NormalDist

from .inputs import check_range

_AS_GOOD_AS_NORMAL = 1e7  # degrees of freedom


def normal_quantile(level: float) -> float:
    """The z for which the normal distribution has a share `level` within ±z."""
    check_range(level, "level", 0, 1, ends="()")
    return -NormalDist().inv_cdf((1 - float(level)) / 2)


def student_quantile(level: float, degrees: float) -> float:
    """The t for which Student's distribution has a share `level` within ±t."""
    z = normal_quantile(level)
    if degrees >= _AS_GOOD_AS_NORMAL:
        return z
    t, step = z + (z**3 + z) / (4 * degrees), math.inf  # the start of t's series in z
    while abs(step) > 1e-7 * t:  # Newton's method: what is left is about the step²
        beyond = student_tails(t, degrees) - (1 - float(level))
        step = beyond / (2 * _density(t, degrees))
        t += step
    return t


def student_tails(t: float, degrees: float) -> float:
    """The share of Student's distribution that lies beyond ±t."""
    t = abs(t)
    if degrees >= _AS_GOOD_AS_NORMAL:
        return math.erfc(t / math.sqrt(2))
    height, x = 2 * t * _density(t, degrees), t**2 / (degrees + t**2)
    if t < 1.7:  # each fraction converges quickly on its own side
        return 1 - height * _beta_fraction(x, 1 / 2, degrees / 2)
    return height / degrees * _beta_fraction(1 - x, degrees / 2, 1 / 2)


def last_inside(holds: Callable[[float], bool], inside: float, outside: float) -> float:
    """How far one can go from `inside` towards `outside` while a condition holds."""
    for _ in range(55):  # each halving gains one binary digit
        middle = (inside + outside) / 2
        inside, outside = (middle, outside) if holds(middle) else (inside, middle)
    return inside


def _density(t: float, degrees: float) -> float:
    peak = math.lgamma((degrees + 1) / 2) - math.lgamma(degrees / 2)
    fall = (degrees + 1) / 2 * math.log1p(t**2 / degrees)
    return math.exp(peak - fall) / math.sqrt(degrees * math.pi)


def _beta_fraction(x: float, a: float, b: float) -> float:
    """The continued fraction of the incomplete beta function, from the bottom up."""
    rest = 1.0
    for m in range(min(20 + int(a + b), 100), 0, -1):
        rest = 1 - (a + m) * (a + b + m) * x / ((a + 2 * m) * (a + 2 * m + 1)) / rest
        rest = 1 + m * (b - m) * x / ((a + 2 * m - 1) * (a + 2 * m)) / rest
    return 1 / (1 - (a + b) * x / (a + 1) / rest)
