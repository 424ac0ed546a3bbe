"""Makes the bots' weights. See docs/bots.md."""

import os

# Before numpy loads: each process has one core.
for _variable in ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"):
    os.environ[_variable] = "1"
