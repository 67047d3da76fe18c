"""Tests `safe` against Python's real loaders: it writes files from the table's schemas, and watches the safe ones load."""
