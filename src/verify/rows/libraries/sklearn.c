/* scikit-learn's native classes. They are compiled without checks of bounds, so each state has its exact length. */
#include "verify/conditions.h"
#include "verify/rows/libraries.h"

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
     .call = CALL(&plain_value_type, SLOT("class", IS(loss_class)), SLOT("checksum", INTEGER),
                  SLOT("state", SCHEMA(.type = &tuple_type, .items = NO_SLOTS)))},
    {"sklearn.linear_model._sgd_fast sklearn.linear_model.sgd_fast",
     "EpsilonInsensitive Hinge Huber Log ModifiedHuber SquaredEpsilonInsensitive SquaredHinge SquaredLoss", &loss_class,
     .call = MAKE_LOSS},

    {"sklearn.utils._bunch sklearn.utils", "Bunch", &keepable_type, .instantiation = BARE_CALL(&attribute_dict_type)},

    /* Estimators keep these functions of arrays. */
    {"sklearn.feature_selection._univariate_selection sklearn.feature_selection.univariate_selection",
     "chi2 f_classif f_regression r_regression", .named_as = &keepable_type},
    {"sklearn.feature_selection._mutual_info", "mutual_info_classif mutual_info_regression",
     .named_as = &keepable_type},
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
