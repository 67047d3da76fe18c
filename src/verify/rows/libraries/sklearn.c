/* scikit-learn's classes that do not load plainly, and those that it no longer has. The native ones are compiled
 * without checks of bounds, so each state has its exact length. */
#include "verify/library_conditions.h"
#include "verify/rows/surveyed.h"

static const type tree_type = {
    "a decision tree", .state = SCHEMA(.type = &dict_type, .condition = &counted_nodes,
                                       .attributes = SLOTS(SLOT("max_depth", INTEGER), SLOT("node_count", INTEGER),
                                                           SLOT("nodes", INERT_ARRAY), SLOT("values", INERT_ARRAY)))};

/* Loading it casts its nodes. */
static const type predictor_type = {"a boosted tree", .state = INERT_ATTRIBUTES};

/* ---- the trees of nearest neighbours ---- */

static const type metric_class = {"a class of distances", .is_a = &guarded_type};
static const type metric_type = {"a distance",
                                 .state = TUPLE(SLOT("p", REAL), SLOT("vec", INERT_ARRAY), SLOT("mat", INERT_ARRAY))};

static const type search_tree_class = {"KDTree or BallTree", .is_a = &guarded_type};
static const type search_tree_type = {
    "a tree of neighbours",
    .state =
        TUPLE(SLOT("data", INERT_ARRAY), SLOT("idx_array", INERT_ARRAY), SLOT("node_data", INERT_ARRAY),
              SLOT("node_bounds", INERT_ARRAY), SLOT("leaf_size", INTEGER), SLOT("n_levels", INTEGER),
              SLOT("n_nodes", INTEGER), SLOT("n_trims", INTEGER), SLOT("n_leaves", INTEGER), SLOT("n_splits", INTEGER),
              SLOT("n_calls", INTEGER), SLOT("dist_metric", ONE_OF(IS(metric_type), ALLOWED_INSTANCE)),
              SLOT("sample_weight", ONE_OF(NONE, INERT_ARRAY)))};

#define METRICS "sklearn.metrics._dist_metrics sklearn.neighbors._dist_metrics sklearn.neighbors.dist_metrics"
#define SEARCH_TREES                                                                                                   \
    "sklearn.neighbors._kd_tree sklearn.neighbors._ball_tree sklearn.neighbors.kd_tree sklearn.neighbors.ball_tree"
/* clang-format off */
#define EACH_METRIC(ending) \
    "BrayCurtis" ending " Canberra" ending " Chebyshev" ending " Dice" ending " Euclidean" ending " Hamming" ending \
    " Haversine" ending " Jaccard" ending " Mahalanobis" ending " Manhattan" ending " Minkowski" ending \
    " SEuclidean" ending
/* clang-format on */

/* ---- losses ---- */

static const type loss_class = {"a class of losses", TRAIT_KEEPABLE, .is_a = &keepable_type};

#define MAKE_LOSS CALL(&plain_value_type, OPTIONAL("parameter", REAL))
#define EACH_LOSS_WITHOUT_PARAMETER(start)                                                                             \
    start "HalfSquaredError " start "AbsoluteError " start "HalfPoissonLoss " start "HalfGammaLoss " start             \
          "HalfBinomialLoss " start "ExponentialLoss " start "HalfMultinomialLoss"

#define UNPICKLE_LOSS(result, class)                                                                                   \
    CALL(result, SLOT("class", class), SLOT("checksum", INTEGER),                                                      \
         SLOT("state", SCHEMA(.type = &tuple_type, .items = NO_SLOTS)))
/* Some builds name the class's module `_loss`, which is no package's own name, so a policy must allow it. */
static const type allowed_loss_type = {.name = "a loss of an allowed class"};

/* ---- classes in Python ---- */

/* Loading it interpolates between its thresholds. */
static const type isotonic_type = {"an IsotonicRegression",
                                   .state = OWNED_ATTRIBUTES(SLOT("_sklearn_version", TEXT), OTHER_NAMES(INERT))};

static const type method_request_type = {
    "a method's request for metadata",
    .state = ATTRIBUTES(SLOT("_requests", INERT), SLOT("method", TEXT), SLOT("owner", KEPT))};
#define REQUEST(method) SLOT(method, ONE_OF(IS(method_request_type), ALLOWED_INSTANCE))
static const type request_type = {
    "a MetadataRequest",
    .state = ATTRIBUTES(SLOT("owner", KEPT), REQUEST("decision_function"), REQUEST("fit"), REQUEST("fit_predict"),
                        REQUEST("fit_transform"), REQUEST("inverse_transform"), REQUEST("partial_fit"),
                        REQUEST("predict"), REQUEST("predict_log_proba"), REQUEST("predict_proba"), REQUEST("score"),
                        REQUEST("split"), REQUEST("transform"))};

/* An earlier release's estimator, loss or list of columns, which held only numbers, text and arrays. */
static const type former_helper_type = {"a helper of an earlier release",
                                        .state = OWNED_ATTRIBUTES(SLOT("_sklearn_version", TEXT), OTHER_NAMES(INERT))};
#define FORMER_HELPER &guarded_type, .instantiation = BARE_CALL(&former_helper_type)

const row sklearn_rows[] = {
    {"sklearn.tree._tree", "Tree", &guarded_type,
     .call = SCHEMA(.type = &tuple_type, .condition = &counted_outputs, .makes = &tree_type,
                    .items = SLOTS(SLOT("n_features", INTEGER), SLOT("n_classes", INERT_ARRAY),
                                   SLOT("n_outputs", INTEGER)))},
    {"sklearn.ensemble._hist_gradient_boosting.predictor", "TreePredictor", &guarded_type,
     .instantiation = BARE_CALL(&predictor_type)},
    {SEARCH_TREES, "newObj", &guarded_type, .call = CALL(&search_tree_type, SLOT("class", IS(search_tree_class)))},
    {SEARCH_TREES, "KDTree KDTree64 BallTree BallTree64", .named_as = &search_tree_class},
    {METRICS, "newObj", &guarded_type, .call = CALL(&metric_type, SLOT("class", IS(metric_class)))},
    {METRICS, EACH_METRIC("Distance") " " EACH_METRIC("Distance64"), .named_as = &metric_class},

    {"sklearn._loss._loss",
     EACH_LOSS_WITHOUT_PARAMETER("Cy") " CyPinballLoss CyHuberLoss CyHalfTweedieLoss CyHalfTweedieLossIdentity",
     &loss_class, .call = MAKE_LOSS},
    {"sklearn._loss._loss", EACH_LOSS_WITHOUT_PARAMETER("__pyx_unpickle_Cy"), &guarded_type,
     .call =
         ONE_OF(UNPICKLE_LOSS(&plain_value_type, IS(loss_class)), UNPICKLE_LOSS(&allowed_loss_type, ALLOWED_GLOBAL))},
    {"sklearn.linear_model._sgd_fast sklearn.linear_model.sgd_fast",
     "EpsilonInsensitive Hinge Huber Log ModifiedHuber SquaredEpsilonInsensitive SquaredHinge SquaredLoss", &loss_class,
     .call = MAKE_LOSS},

    {"sklearn.utils._bunch sklearn.utils", "Bunch", &keepable_type, .instantiation = BARE_CALL(&attribute_dict_type)},
    {"sklearn.isotonic", "IsotonicRegression", &guarded_type, .instantiation = BARE_CALL(&isotonic_type)},
    {"sklearn.utils._metadata_requests", "MetadataRequest", &guarded_type, .instantiation = BARE_CALL(&request_type)},
    {"sklearn.utils._metadata_requests", "MethodMetadataRequest", &guarded_type,
     .instantiation = BARE_CALL(&method_request_type)},

    /* Earlier releases had these. */
    {"sklearn.compose._column_transformer", "_RemainderColsList", FORMER_HELPER},
    {"sklearn.ensemble._gb_losses sklearn.ensemble.gradient_boosting",
     "BinomialDeviance ExponentialLoss HuberLossFunction LeastAbsoluteError LeastSquaresError MultinomialDeviance "
     "QuantileLossFunction",
     FORMER_HELPER},
    {"sklearn.ensemble.gradient_boosting",
     "LogOddsEstimator MeanEstimator PriorProbabilityEstimator QuantileEstimator ScaledLogOddsEstimator ZeroEstimator",
     FORMER_HELPER},
    {"sklearn.ensemble._hist_gradient_boosting.loss",
     "BinaryCrossEntropy CategoricalCrossEntropy LeastAbsoluteDeviation LeastSquares Poisson", FORMER_HELPER},
    {"sklearn.preprocessing.data", "OneHotEncoder", FORMER_HELPER},
    {"sklearn.preprocessing.imputation", "Imputer", FORMER_HELPER},
    {"sklearn.metrics._scorer sklearn.metrics.scorer", "_PredictScorer _ProbaScorer _ThresholdScorer",
     HOLDER("_factory_args _get_pos_label _score _select_proba_binary _warn_overlap set_score_request", NULL)},

    /* Estimators keep these functions of arrays. */
    {"sklearn.feature_selection._univariate_selection sklearn.feature_selection.univariate_selection",
     "chi2 f_classif f_regression r_regression", .named_as = &keepable_type},
    {"sklearn.feature_selection._mutual_info sklearn.feature_selection.mutual_info_",
     "mutual_info_classif mutual_info_regression", .named_as = &keepable_type},
    {"sklearn.metrics._classification sklearn.metrics.classification",
     "accuracy_score balanced_accuracy_score brier_score_loss f1_score fbeta_score jaccard_score log_loss "
     "matthews_corrcoef precision_score recall_score",
     .named_as = &keepable_type},
    {"sklearn.metrics._regression sklearn.metrics.regression",
     "explained_variance_score max_error mean_absolute_error mean_absolute_percentage_error mean_squared_error "
     "mean_squared_log_error median_absolute_error r2_score root_mean_squared_error",
     .named_as = &keepable_type},
    {"sklearn.metrics._ranking sklearn.metrics.ranking", "average_precision_score roc_auc_score",
     .named_as = &keepable_type},
    {"sklearn.metrics._scorer sklearn.metrics.scorer", "_passthrough_scorer", .named_as = &keepable_type},
    LAST_ROW,
};
