"""The game record, and what is made of records: the archive, statistics and reports."""
