"""For the tests of the screens that the menu opens."""

import pytest

from tests.ui.driver import SIZES

everywhere = pytest.mark.parametrize(
    ("language", "size"),
    [
        pytest.param(language, size, marks=[] if size == SIZES[0] else [pytest.mark.slow])
        for language in ("ru", "en")
        for size in (*SIZES, (1000, 1400))
    ],
)
