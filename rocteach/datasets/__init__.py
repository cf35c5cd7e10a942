"""The paper's tables, five public data sets, and three simulators.

A public data set is a dict of columns, ready for ``pandas.DataFrame``. Its credit
and licence are in the README beside the files, and on the book's data page.
"""

import math
from pathlib import Path
from typing import Any

import numpy as np

from .._support.inputs import Array, check_count, check_range, check_rng

__all__ = [
    "apples",
    "binormal",
    "clicks",
    "credit_default",
    "fig2",
    "fig3",
    "fig4",
    "fig6",
    "mammographic_mass",
    "penguins",
    "sample_file",
    "wdbc",
    "yeast",
]


def fig2() -> dict[str, tuple[float, float]]:
    """The five classifiers of Fawcett's Fig. 2, as (fp rate, tp rate).

    C and D are stated in the paper; A, B and E are read from its drawing.
    """
    points = [(0.1, 0.6), (0.4, 0.8), (0.7, 0.7), (0.0, 1.0), (0.6, 0.2)]
    return dict(zip("ABCDE", points, strict=True))


def fig3() -> tuple[Array, Array]:
    """The labels and scores of the 20 instances in Fawcett's Fig. 3."""
    scores = [0.9, 0.8, 0.7, 0.6, 0.55, 0.54, 0.53, 0.52, 0.51, 0.505]
    scores += [0.4, 0.39, 0.38, 0.37, 0.36, 0.35, 0.34, 0.33, 0.3, 0.1]
    return np.array(list("ppnpppnnpnpnpnnnpnpn")) == "p", np.array(scores)


def fig4() -> tuple[Array, Array]:
    """The labels and naive Bayes scores of the 10 instances in Fawcett's Fig. 4."""
    scores = [0.99999, 0.99999, 0.99993, 0.99986, 0.99964, 0.99955]
    scores += [0.68139, 0.50961, 0.48880, 0.44951]
    return np.arange(10) < 6, np.array(scores)


def fig6() -> tuple[Array, Array]:
    """A stand-in for Fawcett's Fig. 6, whose data are not published.

    Forty instances on five score levels. The middle level is the paper's tie of
    six positives and four negatives.
    """
    counts = [4, 0, 6, 2, 6, 4, 4, 8, 0, 6]
    labels = np.repeat([True, False] * 5, counts)
    return labels, np.repeat(np.repeat([0.9, 0.7, 0.5, 0.3, 0.1], 2), counts)


def binormal(
    positives: int,
    negatives: int,
    *,
    separation: float = 1,
    spread: float = 1,
    rng: Any = None,
) -> tuple[Array, Array]:
    """Simulated labels and scores, the positives first.

    Negatives score Normal(0, 1), and positives Normal(`separation`, `spread`²). The
    true AUC is Φ(separation / √(1 + spread²)). `rng` is a seed or a generator.
    """
    positives = check_count(positives, "positives", 1)
    negatives = check_count(negatives, "negatives", 1)
    check_range(separation, "separation", -math.inf, math.inf, ends="()")
    check_range(spread, "spread", 0, math.inf, ends="()")
    scores = check_rng(rng).normal(size=positives + negatives)
    scores[:positives] = float(separation) + float(spread) * scores[:positives]
    return np.arange(len(scores)) < positives, scores


def apples(crate: int = 0) -> tuple[Array, Array]:
    """The labels and scores of ten wormy apples, then of ten sound ones.

    Crate 0 is made up, for the page "ROC in ten minutes". Every other number gives a
    crate simulated for a machine with the same AUC, 0.87.
    """
    if check_count(crate, "crate", 0):
        labels, signal = binormal(10, 10, separation=1.6, rng=crate)
        return labels, (1 / (1 + np.exp(0.8 - signal))).round(4)
    wormy = [0.96, 0.91, 0.85, 0.8, 0.69, 0.64, 0.58, 0.53, 0.38, 0.2]
    sound = [0.74, 0.47, 0.425, 0.335, 0.29, 0.245, 0.155, 0.11, 0.065, 0.02]
    return np.arange(20) < 10, np.array(wormy + sound)


def clicks(users: int = 2000, *, rng: Any = None) -> dict[str, Array]:
    """Simulated adverts shown to `users`, about 100 to each, and 1% ``clicked``.

    A model may use ``keenness``, which is the same in all rows of a ``user``, and
    ``relevance``, which belongs to the advert. Users also differ in two ways that no
    column shows: how readily they click, and how much relevance sways them.
    ``probability`` is the true chance of each click. `rng` is a seed or a generator.
    """
    users, rng = check_count(users, "users", 1), check_rng(rng)
    shown = np.ceil(rng.lognormal(4.3, 0.8, users)).astype(np.intp)
    user = np.repeat(np.arange(users), shown)
    keenness, readiness, sway = rng.normal(size=(3, users))[:, user]
    relevance = rng.normal(size=len(user))
    log_odds = -5.3 + 0.8 * keenness + 0.5 * readiness + (0.6 + 0.3 * sway) * relevance
    probability = 1 / (1 + np.exp(-log_odds))
    return {
        "user": user,
        "keenness": keenness,
        "relevance": relevance,
        "probability": probability,
        "clicked": rng.random(len(user)) < probability,
    }


def credit_default() -> dict[str, Array]:
    """30,000 card holders in Taiwan in 2005, of whom 6,636 went on to ``default``.

    ``status_sep``, ``status_aug`` and ``status_jul`` are months of delay: −1 is paid
    in time, and 0 and −2 are undocumented, as are ``education`` 0, 5 and 6. ``limit``,
    ``bill_sep`` and ``paid_sep`` are in NT dollars. A lower limit means more risk.
    """
    return _read("credit_default.csv", np.int64, sex=str)


def wdbc() -> dict[str, Array]:
    """Cell nuclei measured in 569 breast biopsies, 212 of them ``malignant``."""
    return _read("wdbc.csv", float, malignant=np.int64)


def mammographic_mass() -> dict[str, Array]:
    """830 breast masses, 403 ``malignant``, with radiologists' ``birads`` ratings.

    Fifteen ratings lie outside the scale of 1 to 5, and are left as they are.
    """
    return _read("mammographic_mass.csv", np.int64)


def yeast() -> dict[str, Array]:
    """Sequence measurements of 1,484 yeast proteins, and their ``site`` in the cell."""
    return _read("yeast.csv", float, site=str)


def penguins() -> dict[str, Array]:
    """The ``species``, flipper length and body mass of 342 penguins."""
    return _read("penguins.csv", float, species=str)


def sample_file() -> Path:
    """The path of a CSV file of labels and two models' scores, for `read_scores`."""
    return Path(__file__).with_name("sample_scores.csv")


def _read(name: str, usual_type: type, **types: type) -> dict[str, Array]:
    header, *rows = Path(__file__).with_name(name).read_text("utf-8").splitlines()
    return {
        column: np.loadtxt(
            rows, types.get(column, usual_type), delimiter=",", usecols=i
        )
        for i, column in enumerate(header.split(","))
    }
