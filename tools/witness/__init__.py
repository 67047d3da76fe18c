"""Tests `safe` against Python's real loaders: it writes files from the table, and watches the safe ones load."""
