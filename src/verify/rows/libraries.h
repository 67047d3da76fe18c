/* The libraries that the table vouches for. surveyed/ has the rows that a tool wrote, and libraries/ the others. */
#ifndef TONGS_VERIFY_ROWS_LIBRARIES_H
#define TONGS_VERIFY_ROWS_LIBRARIES_H

#include "verify/rows/notation.h"

/* The plainly loaded classes of two circles are not vouched for in one file. scikit-learn's `predict` calls methods by
 * names that the file gives, and a metric keeps whatever a state_dict gives it. Neither may reach the libraries of
 * networks, some of whose methods evaluate text or write files. */
typedef enum circle { CIRCLE_ANY, CIRCLE_OF_ESTIMATORS, CIRCLE_OF_METRICS, CIRCLE_OF_NETWORKS } circle;

typedef struct library {
    const char *name;               /* for reports */
    const char *packages;           /* the first parts of its modules' names, separated by spaces */
    const row *reviewed, *surveyed; /* either may be NULL */
    circle circle;
} library;

/* They end with one that has no name. */
extern const library libraries[];

extern const schema holder_instantiation, leaf_instantiation, leaf_instantiation_with_text, enum_lookup,
    named_tuple_instantiation, configuration_instantiation;
/* A dict that answers for its attributes with its entries. */
extern const type attribute_dict_type;

/* An array through which nothing can be called. */
#define INERT_ARRAY SCHEMA(.type = &array_type, .reach = REACH_INERT)
/* The state of a class that keeps this very dict, or writes to it. */
#define OWNED_ATTRIBUTES(...) SCHEMA(.type = &dict_type, .claim = CLAIM_OWNED, .attributes = SLOTS(__VA_ARGS__))

extern const row sklearn_rows[], scipy_rows[], transformers_rows[], accelerate_rows[], torchvision_rows[],
    pandas_rows[], omegaconf_rows[], typing_rows[], optim_rows[], lightning_rows[], torchmetrics_rows[],
    ultralytics_rows[], geometric_rows[], baselines_rows[], gymnasium_rows[], jax_rows[], dill_rows[], ml_dtypes_rows[];
extern const row surveyed_sklearn_rows[], surveyed_scipy_rows[], surveyed_transformers_rows[],
    surveyed_accelerate_rows[], surveyed_lightning_rows[], surveyed_torchmetrics_rows[], surveyed_optim_rows[],
    surveyed_torchvision_rows[], surveyed_timm_rows[], surveyed_ultralytics_rows[], surveyed_geometric_rows[],
    surveyed_baselines_rows[];

#endif
