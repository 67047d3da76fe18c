"""NumPy, joblib, and the libraries that build on them."""

import itertools
import json
import pickle
from typing import Any

import cloudpickle
import dill
import joblib
import numpy
import pandas
import torch
from sklearn import ensemble, linear_model, neighbors, neural_network, pipeline, preprocessing, svm

from layers import small_network
from reference import ReferenceTest

NUMERIC = ["b1", "i1", "i2", "i4", "i8", "u1", "u2", "u4", "u8", "f2", "f4", "f8", "c8", "c16"]
COMPRESSORS = (0, "zlib", "gzip", "bz2", "lzma", "xz", "lz4")


def numeric_arrays() -> dict[str, Any]:
    numbers = numpy.random.default_rng(0).uniform(0, 99, (2, 3, 4))
    arrays: dict[str, Any] = {}
    for code, order in itertools.product(NUMERIC, "<>"):
        base = (numbers + 1j * numbers[::-1] if code[0] == "c" else numbers).astype(order + code)
        forms = {
            "c": base,
            "fortran": numpy.asfortranarray(base),
            "permuted": base.transpose(1, 2, 0),
            "strided": base[:, ::-1, 1::2],
            "scalar": base[0, 0, 0:1].reshape(()),
            "empty": base[:, :0],
        }
        arrays |= {f"{code}{order}{form}": array for form, array in forms.items()}
    return arrays


def other_arrays() -> dict[str, Any]:
    nested = [("a", "<i4"), ("b", ">f8", (2, 3)), ("c", [("x", "u1"), ("y", "S3")])]
    scattered = {"names": ["a", "b"], "formats": ["u1", "<f4"], "offsets": [1, 8], "itemsize": 16}
    return {
        "text": numpy.array(["a", "bçd"]),
        "big-endian-text": numpy.array(["a", "bc"], ">U2"),
        "empty-text": numpy.array([], str),
        "bytes": numpy.array([b"a", b"\xffb"]),
        "void": numpy.zeros(2, "V5"),
        "structured": numpy.zeros(2, nested),
        "aligned": numpy.zeros(2, numpy.dtype(nested, align=True)),
        "scattered": numpy.zeros(2, scattered),
        "titled": numpy.zeros(2, [(("Title", "a"), "f4")]),
        "nested-subarrays": numpy.zeros(2, [("a", (("<f8", (5,)), (3,)), (2,)), ("b", ([("x", "u1")], (2,)), (3,))]),
        "with-objects": numpy.array([(1, "x")], [("a", "i8"), ("b", "O")]),
        "with-text-and-dates": numpy.zeros(2, [("a", "U3"), ("b", "M8[s]")]),
        "dates": numpy.array(["2020-01-02"], "M8[D]"),
        "durations": numpy.array([5], "m8[10ms]"),
        "long-double": numpy.ones(2, numpy.longdouble),
        "objects": numpy.array([None, "a", numpy.arange(3), {"k": numpy.ones(2)}], object),
    }


def other_values() -> dict[str, Any]:
    generators = [getattr(numpy.random, name)(1) for name in ("PCG64", "PCG64DXSM", "MT19937", "Philox", "SFC64")]
    return {
        "scalars": [numpy.dtype(code).type(1) for code in NUMERIC],
        "other-scalars": [numpy.str_("é"), numpy.str_(""), numpy.bytes_(b"a"), numpy.datetime64("2020-01-02")],
        "record": numpy.zeros(1, [("a", "i4")])[0],
        "dtypes": [numpy.dtype(code) for code in (*NUMERIC, "O", "U", "S4", "M8", "(2,3)f4")],
        "scalar-types": [numpy.float32, numpy.int64, numpy.bool_],
        "masked": numpy.ma.array([1.0, 2.0], mask=[0, 1]),
        "matrix": numpy.matrix([[1, 2]]),
        "recarray": numpy.rec.array([(1, 2.0)], [("a", "i4"), ("b", "f8")]),
        "random-state": numpy.random.RandomState(1),
        "generators": [numpy.random.Generator(bits) for bits in generators],
    }


class NumPy(ReferenceTest):
    def test_numeric_arrays_in_every_protocol(self) -> None:
        arrays = numeric_arrays()
        paths = [self.write(f"{protocol}.pkl", pickle.dumps(arrays, protocol)) for protocol in range(6)]
        for path in (*paths, self.save("arrays", arrays)):
            with self.subTest(path.name):
                self.assert_lists_exactly(path, arrays)
                self.assert_verdict(path, "safe")

    def test_npz(self) -> None:
        arrays = numeric_arrays()
        for save in (numpy.savez, numpy.savez_compressed):
            with self.subTest(save.__name__):
                save(path := self.folder / f"{save.__name__}.npz", **arrays)
                self.assert_lists_exactly(path, arrays)
                self.assert_verdict(path, "safe")

    def test_npz_keys_that_look_like_paths(self) -> None:
        keys = ("a/b", "a\\b", "a//b", "./a/b", "/a/b", "a/", "A/B", "é")
        numpy.savez(path := self.folder / "keys.npz", **dict[str, Any](zip(keys, numpy.eye(len(keys)), strict=True)))
        with numpy.load(path) as loaded:
            self.assert_lists_exactly(path, dict(loaded))
        self.assert_verdict(path, "safe")

    def test_field_names_in_each_encoding(self) -> None:
        for name, major in (("Ã©", 1), ("é", 2), ("é\u4e2d\U0001f600", 3), ("\U000e0001\x80\u200b", 1)):
            with self.subTest(name, major=major):
                with (path := self.folder / "names.npy").open("wb") as file:
                    numpy.lib.format.write_array(file, numpy.zeros(1, [(name, "u1")]), (major, 0))
                self.assertIn(json.dumps(numpy.load(path).dtype.names[0]), json.dumps(self.shown(path)))

    def test_npy_of_every_version(self) -> None:
        arrays = {**other_arrays(), "numeric": numpy.asfortranarray(numpy.arange(6, dtype=">i2").reshape(2, 3))}
        for (name, array), major in itertools.product(arrays.items(), (1, 2, 3)):
            with self.subTest(name, major=major):
                with (path := self.folder / f"{name}-{major}.npy").open("wb") as file:
                    numpy.lib.format.write_array(file, array, (major, 0))
                self.assert_drops_nothing(path, array)
                self.assert_verdict(path, "safe")

    def test_other_values_in_every_protocol(self) -> None:
        for (name, value), protocol in itertools.product((other_arrays() | other_values()).items(), range(6)):
            with self.subTest(name, protocol=protocol):
                path = self.write(f"{name}-{protocol}.pkl", pickle.dumps(value, protocol))
                self.assert_drops_nothing(path, value)
                self.assert_verdict(path, "safe")

    def test_subclasses_give_their_data(self) -> None:
        data = numpy.arange(6.0).reshape(2, 3)
        for value in (numpy.matrix(data), numpy.ma.array(data, mask=data > 3)):
            with self.subTest(name := type(value).__name__):
                self.assert_drops_nothing(self.write(name, pickle.dumps(value)), data)

    def test_scalars_are_shown_as_numbers(self) -> None:
        scalars = [numpy.dtype(code).type(1.5) for code in NUMERIC if code[0] != "c"] + [numpy.uint64(2**64 - 1)]
        self.assertEqual(self.shown(self.write("s.pkl", pickle.dumps(scalars))), [s.item() for s in scalars])


class Joblib(ReferenceTest):
    def dump(self, name: str, value: object, **options: Any) -> Any:
        joblib.dump(value, self.folder / name, **options)
        return self.folder / name

    def test_every_compressor_and_protocol(self) -> None:
        arrays = numeric_arrays() | {"large": numpy.arange(300_000)}
        for compressor, protocol in itertools.product(COMPRESSORS, (2, 4, 5)):
            with self.subTest(compressor, protocol=protocol):
                path = self.dump(f"{compressor}-{protocol}", arrays, compress=compressor, protocol=protocol)
                self.assert_lists_exactly(path, arrays)
                self.assert_verdict(path, "safe")

    def test_other_values(self) -> None:
        for name, value in (other_arrays() | other_values()).items():
            with self.subTest(name):
                path = self.dump(name, [value, numpy.arange(3)])
                self.assert_drops_nothing(path, [value, numpy.arange(3)])
                self.assert_verdict(path, "safe")

    def test_an_array_that_is_held_twice(self) -> None:
        array = numpy.arange(4.0)
        self.assert_lists_exactly(self.dump("twice", {"a": array, "b": array}), {"a": array, "b": array})

    def test_what_pickle_load_would_import_is_reported(self) -> None:
        """To pickle.load, the count of padding bytes before an array is an opcode, and so is the padding."""
        honest = self.dump("honest", numpy.full(4, 7, "u1")).read_bytes()
        head, data = honest[:-5].rstrip(b"\xff")[:-1], honest[-5:]
        for name in (b"function", b"dtype"):
            call = b"cunheard_of\n%s\n(VO8\n\x89\x88tR" % name  # NAME("O8", False, True)
            padding = call.ljust(pickle.NONE[0], pickle.STOP)
            with self.subTest(name):
                self.assert_verdict(self.write(name.decode(), head + pickle.NONE + padding + data), "unknown")

    def test_arrays_of_objects_wherever_they_stand(self) -> None:
        labels, numbers = numpy.array(["cat", "dog"], object), numpy.arange(3)
        for count, protocol in itertools.product(range(9), (2, 4, 5)):
            value = {**{f"key{i}": f"text{i}" for i in range(count)}, "labels": labels, "numbers": numbers}
            with self.subTest(count=count, protocol=protocol):
                path = self.dump(f"{count}-{protocol}", value, protocol=protocol)
                self.assert_lists_exactly(path, value)
                # pickle.load would take a key for the module of the array's dtype, and import it.
                self.assert_verdict(path, "safe", "unknown")

    def test_tensors(self) -> None:
        state = small_network().state_dict()
        self.assert_lists_exactly(self.dump("state", state), state)

    def assert_read(self, name: str, value: object, verdict: str) -> None:
        for path in (self.dump(name, value, compress=3), self.write(name + ".pkl", pickle.dumps(value, 5))):
            with self.subTest(path.name):
                self.assert_drops_nothing(path, value)
                self.assert_verdict(path, verdict)

    def test_scikit_learn(self) -> None:
        samples = numpy.random.default_rng(0).normal(size=(30, 3))
        for model in (
            pipeline.make_pipeline(preprocessing.StandardScaler(), linear_model.LogisticRegression()),
            ensemble.RandomForestClassifier(2),
            ensemble.GradientBoostingClassifier(n_estimators=2),
            ensemble.HistGradientBoostingClassifier(max_iter=2),
            neighbors.KNeighborsClassifier(),
            neural_network.MLPClassifier((3,), max_iter=2),
            svm.SVC(),
        ):
            self.assert_read(type(model).__name__, model.fit(samples, samples[:, 0] > 0), "safe")

    def test_pandas(self) -> None:
        columns = {"a": [1, 2], "b": [0.5, None], "c": ["x", "y"], "d": pandas.date_range("2020", periods=2, tz="UTC")}
        frame = pandas.DataFrame(columns).astype({"a": "Int64"}).assign(e=pandas.Categorical(["u", "v"]))
        self.assert_read("frame", frame, "unknown")
        self.assert_read("series", frame.set_index(["a", "c"])["b"], "unknown")

    def test_picklers_that_carry_code(self) -> None:
        class Local:
            def __init__(self) -> None:
                self.weight, self.array = torch.randn(2, 3), numpy.arange(4)

        held, captured = Local(), numpy.ones(5)
        for pickler in (dill, cloudpickle):
            with self.subTest(pickler.__name__):
                path = self.write(pickler.__name__, pickler.dumps([held, lambda x: x + captured]))
                self.assert_drops_nothing(path, [vars(held), captured])
                self.assert_verdict(path, "unknown", "dangerous")
