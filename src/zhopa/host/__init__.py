"""The lobby and its rooms. No I/O: an input and the time go in, and effects come out."""
