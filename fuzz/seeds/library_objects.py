"""Writes to corpus/fuzz/pickle/ small honest objects of the libraries whose rows have conditions or makers.

Run it with the Python that `./dev libraries` installs.
"""

import pickle
from pathlib import Path

import jax
import ml_dtypes
import numpy
import pandas
from omegaconf import OmegaConf
from sklearn import tree, utils

CORPUS = Path(__file__).resolve().parents[2] / "corpus/fuzz/pickle"


def objects() -> dict[str, object]:
    days = pandas.date_range("2020", periods=2)
    return {
        "frame": pandas.DataFrame({"a": [1, 2], "b": ["x", "y"], "c": days, "d": pandas.array([1, None])}),
        "series": pandas.Series(pandas.to_timedelta([1, 2]), index=days),
        "tree": tree.DecisionTreeClassifier().fit([[0], [1]], [0, 1]),
        "bunch": utils.Bunch(a=1, b=[None]),
        "omegaconf": OmegaConf.create({"a": [1]}),
        "jax": jax.numpy.arange(2),
        "ml-dtypes": [numpy.ones(2, ml_dtypes.bfloat16), ml_dtypes.float8_e4m3fn(1), numpy.ones(1, ml_dtypes.int4)],
    }


if __name__ == "__main__":
    for name, value in objects().items():
        (CORPUS / f"library-{name}").write_bytes(pickle.dumps(value, 4))
