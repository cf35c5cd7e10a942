"""What `jupyter-book build` does for one edition, printing only its warnings."""

import gc
import sys

from jupyter_book.sphinx import build_sphinx

from rocteach import use_language

from ..build import SITE
from ..chapters import EDITIONS, ROOT

gc.set_threshold(100_000)  # Sphinx keeps most of what it makes, so sweep less often
code = sys.argv[1]
folder, tag, _ = EDITIONS[code]
use_language(code)
failure = build_sphinx(
    ROOT,
    SITE / folder,
    doctreedir=SITE.parent / ".doctrees" / code,
    noconfig=True,
    path_config=ROOT / "_config.yml",
    confoverrides={
        "latex_individualpages": False,
        "language": tag.replace("-", "_"),
    },
    force_all=True,
    freshenv=True,
    warningiserror=True,
    keep_going=True,
    quiet=True,
)
sys.exit(bool(failure))
