"""scikit-learn's estimators, fitted on a DataFrame."""

from typing import Any

import numpy as np
import pandas as pd
from scipy import stats
from sklearn import (
    calibration,
    compose,
    decomposition,
    ensemble,
    feature_selection,
    impute,
    linear_model,
    metrics,
    model_selection,
    neighbors,
    neural_network,
    pipeline,
    preprocessing,
    svm,
    tree,
)
from sklearn.base import is_regressor
from sklearn.feature_extraction import DictVectorizer, text
from sklearn.naive_bayes import MultinomialNB
from sklearn.utils import all_estimators

from saving import FOR_DATA, LibraryTest, with_joblib, with_pickle

RANDOM = np.random.default_rng(0)
FRAME = pd.DataFrame(RANDOM.random((40, 4)), columns=["age", "height", "weight", "income"])
LABELS = pd.Series(np.arange(40) % 2, name="label")
AMOUNTS = FRAME["age"] + 1
MIXED = FRAME.assign(city=["Oslo", "Lima", "Pune", None] * 10)
TEXTS = ["the cat sat", "a dog ran", "the dog sat", "a cat ran"] * 10

SMALL = {"n_estimators": 2, "max_iter": 5, "n_components": 2, "n_clusters": 2, "k": 2}

# The first two keep a function that has no row, and the third answers for its attributes with another's.
NEED_A_POLICY = {
    "GaussianProcessClassifier",
    "GaussianProcessRegressor",
    "BisectingKMeans",
    "FeatureAgglomeration",
    "FrozenEstimator",
}
# The state of SciPy's splines is an object.
STAY_UNKNOWN = {"SplineTransformer"}


def fitted(name: str, cls: type) -> Any:
    """The estimator, made small, and fitted on the kind of data that it takes."""
    inner = linear_model.Ridge() if "Regress" in name else linear_model.LogisticRegression()
    required: dict[str, list[Any]] = {
        "ColumnTransformer": [[("scale", preprocessing.StandardScaler(), ["age"])]],
        "FeatureUnion": [[("pca", decomposition.PCA(2))]],
        "FrozenEstimator": [linear_model.Ridge().fit(FRAME, AMOUNTS)],
        "GridSearchCV": [inner, {"C": [1, 2]}],
        "Pipeline": [[("model", inner)]],
        "RandomizedSearchCV": [inner, {"C": [1, 2]}],
        "SparseCoder": [np.eye(4)],
    }
    if name.startswith(("Stacking", "Voting")):
        model = cls([("inner", inner)])
    elif name.startswith(("MultiOutput", "OneVs", "OutputCode", "RFE", "SelectFrom", "Self", "Sequential")) or (
        name.endswith(("Chain", "ThresholdClassifier", "ThresholdClassifierCV"))
    ):
        model = cls(inner)
    else:
        model = cls(*required.get(name, []))
    if name not in ("LinearDiscriminantAnalysis", "OrthogonalMatchingPursuitCV", "SpectralBiclustering", "TSNE"):
        model.set_params(**{key: value for key, value in SMALL.items() if key in model.get_params(deep=False)})
    target = AMOUNTS if is_regressor(model) else LABELS
    if name.startswith(("MultiOutput", "MultiTask", "PLS", "CCA")) or name.endswith("Chain"):
        target = np.column_stack([target, target[::-1]])
    if name in ("LabelBinarizer", "LabelEncoder"):
        return model.fit(LABELS)
    other_data = {
        "CountVectorizer": TEXTS,
        "DictVectorizer": [{"city": "Oslo"}],
        "HashingVectorizer": TEXTS,
        "IsotonicRegression": FRAME["height"],
        "KernelCenterer": np.eye(40),
        "TfidfVectorizer": TEXTS,
    }
    if name == "MultiLabelBinarizer":
        return model.fit([["a"], ["a", "b"]])
    return model.fit(other_data.get(name, FRAME), target)


def preparation() -> Any:
    numbers = pipeline.make_pipeline(impute.SimpleImputer(strategy="median"), preprocessing.StandardScaler())
    words = preprocessing.OneHotEncoder(handle_unknown="ignore")
    return compose.ColumnTransformer(
        [("numbers", numbers, ["age", "height"]), ("words", words, ["city"])], remainder="passthrough"
    )


class Estimators(LibraryTest):
    def test_every_estimator(self) -> None:
        for name, cls in all_estimators():
            with self.subTest(name):
                model = {name: fitted(name, cls)}
                if name in NEED_A_POLICY:
                    self.check_allowable(model, [with_pickle, with_joblib])
                elif name in STAY_UNKNOWN:
                    self.check_unknown(model, [with_pickle, with_joblib])
                else:
                    self.check_safe(model, [with_pickle, with_joblib], "scikit-learn")

    def test_pipelines_and_searches(self) -> None:
        forest = ensemble.RandomForestClassifier(2, class_weight="balanced", random_state=np.random.RandomState(0))
        whole = pipeline.Pipeline([("prepare", preparation()), ("model", forest)])
        by_type = compose.make_column_transformer(
            (preprocessing.MinMaxScaler(), MIXED.select_dtypes("number").columns),
            (preprocessing.OrdinalEncoder(), compose.make_column_selector(dtype_exclude="number")),
        )
        folds = model_selection.StratifiedKFold(2, shuffle=True)
        grid = {"model__max_depth": [2, None], "model__criterion": ["gini"]}
        choice = pipeline.Pipeline([("pick", feature_selection.SelectKBest(k=2)), ("model", svm.SVC())])
        scorer = metrics.make_scorer(metrics.f1_score, average="macro")
        models = {
            "pipeline": whole.fit(MIXED, LABELS),
            "columns by type": by_type.fit(MIXED),
            "output as a frame": preprocessing.StandardScaler().set_output(transform="pandas").fit(FRAME),
            "grid": model_selection.GridSearchCV(whole, grid, cv=folds, scoring="roc_auc").fit(MIXED, LABELS),
            "own scorer": model_selection.GridSearchCV(choice, {"pick__k": [1, 2]}, scoring=scorer).fit(FRAME, LABELS),
            "tf-idf": pipeline.make_pipeline(text.TfidfVectorizer(stop_words="english"), MultinomialNB()).fit(
                TEXTS, LABELS
            ),
            "dicts": DictVectorizer().fit([{"city": "Oslo", "age": 3}]),
            "labels of text": preprocessing.LabelEncoder().fit(pd.Series(["yes", "no"])),
            "calibrated": calibration.CalibratedClassifierCV(svm.LinearSVC(), cv=2).fit(FRAME, LABELS),
            "three classes": ensemble.GradientBoostingClassifier(n_estimators=2).fit(FRAME, np.arange(40) % 3),
            "huber": ensemble.GradientBoostingRegressor(n_estimators=2, loss="huber").fit(FRAME, AMOUNTS),
            "ball tree": neighbors.KNeighborsClassifier(algorithm="ball_tree", p=1).fit(FRAME, LABELS),
            "sgd": neural_network.MLPClassifier(3, solver="sgd", max_iter=2).fit(FRAME, LABELS),
            "isotonic": calibration.CalibratedClassifierCV(svm.SVC(), method="isotonic", cv=2).fit(FRAME, LABELS),
        }
        self.check_safe(models, FOR_DATA, "scikit-learn")

    def test_models_among_other_values(self) -> None:
        scaler, model = preprocessing.StandardScaler().fit(FRAME), svm.SVC().fit(FRAME, LABELS)
        bundles = {
            "list": [scaler, model],
            "tuple": (model, list(FRAME.columns), 0.93),
            "dict": {"model": model, "scaler": scaler, "columns": list(FRAME.columns)},
        }
        # In a dict, joblib's array of column names makes pickle.load import a module that a nearby word names.
        self.check_safe({"dict": bundles.pop("dict")}, [with_pickle], "scikit-learn")
        self.check_safe(bundles, FOR_DATA, "scikit-learn")
        self.check_allowable({"dict": {"model": model}}, [with_joblib])

    def test_what_needs_a_policy(self) -> None:
        values = {
            "logarithm": preprocessing.FunctionTransformer(np.log1p, np.expm1).fit(FRAME),
            "numbers": compose.make_column_selector(dtype_include=np.number),
        }
        self.check_allowable(values, [with_pickle, with_joblib])

    def test_a_distribution_stays_unknown(self) -> None:
        """Loading one of SciPy's executes text from its state."""
        search = model_selection.RandomizedSearchCV(svm.SVC(), {"C": stats.uniform(1, 2)}, n_iter=2)
        self.check_unknown({"search": search.fit(FRAME, LABELS)}, [with_pickle, with_joblib])

    def test_a_grid_of_models(self) -> None:
        """Its results hold the estimators in a masked array."""
        choices = {"model": [svm.SVC(), tree.DecisionTreeClassifier()]}
        search = model_selection.GridSearchCV(pipeline.Pipeline([("model", svm.SVC())]), choices)
        self.check_safe({"search": search.fit(FRAME, LABELS)}, [with_pickle, with_joblib])

    def test_coefficients_are_tensors(self) -> None:
        model = neural_network.MLPClassifier(3, max_iter=2).fit(FRAME, LABELS)
        for writer in FOR_DATA:
            self.check_arrays(self.saved(model, writer), [*model.coefs_, *model.intercepts_])
