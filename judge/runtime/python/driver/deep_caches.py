"""From Python 3.12 on, recursion through functools' caches in C ends after some thousand calls."""

from __future__ import annotations

import sys


def use_caches_in_python() -> None:
    """Makes functools fall back on its own code, which recurses as deeply as any function."""
    if sys.version_info >= (3, 12):
        import _functools

        sys.modules.pop("functools", None)
        vars(_functools).pop("_lru_cache_wrapper", None)
