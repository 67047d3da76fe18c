"""SciPy's sparse matrices, pandas, and the arrays of JAX and ml_dtypes."""

import datetime

import jax
import jax.numpy as jnp
import ml_dtypes
import numpy as np
import pandas as pd
from scipy import sparse

import tongs
from saving import FOR_DATA, LibraryTest, with_joblib, with_pickle, with_pickle_2, with_pickle_5, with_torch

PICKLES = (with_pickle, with_pickle_2, with_pickle_5)


class Sparse(LibraryTest):
    def test_matrices_and_arrays(self) -> None:
        names = [
            f"{form}_{kind}" for form in ("bsr", "coo", "csc", "csr", "dia", "lil") for kind in ("matrix", "array")
        ]
        self.check_safe({name: getattr(sparse, name)(np.eye(3)) for name in names}, [*FOR_DATA, with_torch], "scipy")

    def test_a_dict_of_keys_needs_a_policy(self) -> None:
        self.check_allowable({"dok": sparse.dok_matrix(np.eye(3))}, [with_pickle, with_joblib])

    def test_the_parts_are_tensors(self) -> None:
        matrix = sparse.random(5, 4, 0.5, "csr", rng=0)
        for writer in FOR_DATA:
            self.check_arrays(self.saved(matrix, writer), [matrix.data, matrix.indices, matrix.indptr])


class Pandas(LibraryTest):
    def test_frames_and_series(self) -> None:
        days = pd.date_range("2020", periods=2)
        frame = pd.DataFrame({"n": [1, 2], "x": [0.5, None], "word": ["a", None], "ok": [True, False], "day": days})
        values = {
            "frame": frame,
            "empty": pd.DataFrame(),
            "described": frame.describe(),
            "filtered": frame[frame["ok"]],
            "by word": frame.set_index("word"),
            "by day": frame.set_index("day"),
            "grouped": frame.groupby("word")["n"].mean(),
            "with missing values": frame.convert_dtypes(),
            "objects": pd.DataFrame({"cell": [{"a": 1}, [np.ones(2)], datetime.date(2020, 1, 1)]}),
            "series": pd.Series([1.0, 2.0], days, name="price"),
            "monthly": pd.Series([1, 2], pd.date_range("2020", periods=2, freq="ME", tz="UTC")),
            "durations": pd.Series(pd.to_timedelta([1, 2], "s")),
            "dtypes": frame.dtypes,
            "scalars": [pd.Timestamp("2020"), pd.Timestamp("2020", tz="UTC"), pd.Timedelta(1), pd.NaT, pd.NA],
        }
        self.check_safe(values, [*FOR_DATA, with_torch, pd.to_pickle], "pandas")

    def test_what_needs_a_policy(self) -> None:
        values = {
            "categories": pd.DataFrame({"kind": pd.Categorical(["a", "b"])}),
            "bins": pd.cut(pd.Series([1, 5]), 2),
            "two levels": pd.Series([1, 2], pd.MultiIndex.from_tuples([(1, "a"), (2, "b")])),
            "periods": pd.Series([1, 2], pd.period_range("2020", periods=2, freq="M")),
        }
        self.check_allowable(values, [with_pickle, with_joblib])

    def test_an_index_of_text(self) -> None:
        """Given joblib's file, pickle.load would look for `pandas.dtype`."""
        self.check_safe({"columns": pd.Index(["a", "b"])}, PICKLES, "pandas")
        self.check_allowable({"columns": pd.Index(["a", "b"])}, [with_joblib])

    def test_a_named_zone_stays_unknown(self) -> None:
        self.check_unknown({"Oslo": pd.date_range("2020", periods=2, tz="Europe/Oslo")}, [with_pickle])

    def test_columns_are_tensors(self) -> None:
        series = pd.Series([1.5, 2.5, 4.0])
        for writer in FOR_DATA:
            self.check_arrays(self.saved(series, writer), [series.to_numpy()])


class Jax(LibraryTest):
    def test_parameters(self) -> None:
        weights = {
            "kernel": jax.random.normal(jax.random.PRNGKey(0), (3, 2)),
            "half": jnp.arange(4, dtype=jnp.bfloat16),
            "step": jnp.asarray(7),
            "mask": jnp.array([True, False]),
            "key": jax.random.PRNGKey(1),
        }
        for writer in (*FOR_DATA, with_torch):
            with self.subTest(writer=writer.__name__):
                path = self.saved({"params": weights}, writer)
                self.check_safe_file(path, "jax", "ml_dtypes")
                with tongs.open(path) as document:
                    for name, array in weights.items():
                        tensor = document.tensors[f"params.{name}"]
                        self.assertEqual((tensor.dtype, tensor.shape), (array.dtype.name, array.shape))
                        self.assertEqual(tensor.numpy().tolist(), array.tolist())


class MlDtypes(LibraryTest):
    NAMES = ("bfloat16", "float8_e4m3fn", "float8_e4m3fnuz", "float8_e5m2", "float8_e5m2fnuz", "float8_e8m0fnu")

    def test_arrays_are_tensors(self) -> None:
        for name in self.NAMES:
            array = np.array([[1, 2, 4], [0.5, 8, 16]], getattr(ml_dtypes, name))
            for writer in FOR_DATA:
                with self.subTest(name, writer=writer.__name__):
                    path = self.saved({"w": array, "t": array.T}, writer)
                    self.check_safe_file(path, "ml_dtypes")
                    self.check_arrays(path, [array, array.T])

    def test_scalars_keep_their_values(self) -> None:
        for name in self.NAMES:
            for writer in PICKLES:
                with self.subTest(name, writer=writer.__name__):
                    path = self.saved({"scale": getattr(ml_dtypes, name)(0.5)}, writer)
                    self.check_safe_file(path, "ml_dtypes")
                    self.assertEqual(float(tongs.load(path, framework="torch")["scale"]), 0.5)

    def test_numbers_that_pytorch_lacks_are_safe(self) -> None:
        names = ("float4_e2m1fn", "float6_e2m3fn", "float8_e3m4", "float8_e4m3b11fnuz", "int4", "uint2")
        self.check_safe({name: np.ones(3, getattr(ml_dtypes, name)) for name in names}, FOR_DATA, "ml_dtypes")
