/* pandas' frames and series. Categories and a MultiIndex have no row, since native code follows their codes unchecked
 * as soon as one is printed. Each slot takes an instance of an allowed class too, so that a policy can cover those. */
#include "verify/library_conditions.h"
#include "verify/rows/libraries.h"

/* ---- times ---- */

static const type offset_type = {"an offset in time", .traits = TRAIT_INERT};
static const type zoned_stamp_type = {.name = "a Timestamp in an allowed zone"};

#define FREQUENCY ONE_OF(NONE, IS(offset_type), ALLOWED_INSTANCE)
#define ZONE ONE_OF(NONE, IS(timezone_type), ALLOWED_INSTANCE)
#define RESOLUTION RANGE(7, 10) /* seconds to nanoseconds */
#define STAMP(result, zone)                                                                                            \
    CALL(result, SLOT("value", INTEGER), SLOT("freq", ONE_OF(NONE, IS(offset_type))), SLOT("tz", zone),                \
         OPTIONAL("reso", RESOLUTION))
#define STAMPS ONE_OF(STAMP(&plain_value_type, ONE_OF(NONE, IS(timezone_type))), STAMP(&zoned_stamp_type, ZONE))
#define OFFSET(...) CALL(&offset_type, SLOT("n", INTEGER), __VA_ARGS__)
#define NORMALIZE OPTIONAL("normalize", INTEGER)

/* ---- pandas' own dtypes and arrays ---- */

/* Native code takes a cache for a dict, and the unit of times from the dtype, without a look. */
#define CACHE(...) SLOT("_cache", OWNED_ATTRIBUTES(__VA_ARGS__))
#define ARRAY_THAT(wanted) SCHEMA(.type = &array_type, .reach = REACH_INERT, .condition = &(wanted))

static const type index_class = {"a class of indexes", .is_a = &guarded_type};
static const type masked_dtype_type = {
    "a dtype with missing values",
    .state = ATTRIBUTES(CACHE(SLOT("index_class", ONE_OF(IS(index_class), INERT)), OTHER_NAMES(INERT)))};
static const type zoned_dtype_type = {"a DatetimeTZDtype",
                                      .state = ATTRIBUTES(SLOT("unit", WORDS("s ms us ns")), SLOT("tz", ZONE))};
static const type text_dtype_type = {"a StringDtype", .traits = TRAIT_INERT};

#define MASKED_DTYPE ONE_OF(IS(masked_dtype_type), ALLOWED_INSTANCE)
#define TIME_DTYPE ONE_OF(IS(time_dtype_type), IS(zoned_dtype_type), ALLOWED_INSTANCE)

static const type extension_array_type = {.name = "an array of pandas'"};
static const type masked_array_type = {
    "an array with missing values", .is_a = &extension_array_type,
    .state =
        SCHEMA(.type = &dict_type, .condition = &masked_in_full,
               .attributes = SLOTS(SLOT("_data", INERT_ARRAY), SLOT("_mask", INERT_ARRAY), SLOT("_readonly", INTEGER),
                                   SLOT("_dtype", MASKED_DTYPE), CACHE(SLOT("dtype", MASKED_DTYPE))))};

/* Until 1.3, the state was a dict. */
#define BACKED_STATE(dtype, array)                                                                                     \
    ONE_OF(TUPLE(SLOT("dtype", dtype), SLOT("ndarray", array),                                                         \
                 OPTIONAL("attributes", ATTRIBUTES(SLOT("_freq", FREQUENCY), SLOT("_readonly", INTEGER),               \
                                                   CACHE(SLOT("dtype", dtype), OTHER_NAMES(INERT))))),                 \
           OWNED_ATTRIBUTES(SLOT("_data", array), SLOT("_dtype", dtype), SLOT("_freq", FREQUENCY),                     \
                            CACHE(SLOT("dtype", dtype), OTHER_NAMES(INERT))))

static const type times_class = {"DatetimeArray", .is_a = &guarded_type};
static const type durations_class = {"TimedeltaArray", .is_a = &guarded_type};
static const type texts_class = {"StringArray", .is_a = &guarded_type};
static const type times_type = {"a DatetimeArray", .is_a = &extension_array_type,
                                .state = BACKED_STATE(TIME_DTYPE, ARRAY_THAT(holds_times))};
static const type durations_type = {"a TimedeltaArray", .is_a = &extension_array_type,
                                    .state = BACKED_STATE(IS(time_dtype_type), ARRAY_THAT(holds_durations))};
static const type texts_type = {
    "a StringArray", .is_a = &extension_array_type,
    .state = BACKED_STATE(ONE_OF(IS(text_dtype_type), ALLOWED_INSTANCE), ARRAY_THAT(holds_objects))};
static const type allowed_backed_type = {"an array of an allowed class of pandas'", .is_a = &extension_array_type,
                                         .state = BACKED_STATE(ONE_OF(IS(dtype_type), ALLOWED_INSTANCE), INERT_ARRAY)};

#define UNPICKLE(result, class) CALL(&(result), SLOT("class", class), SLOT("checksum", INTEGER), SLOT("state", NONE))

/* ---- indexes ---- */

static const type index_type = {.name = "an index"};

#define INDEX ONE_OF(IS(index_type), ALLOWED_INSTANCE)
#define INDEX_FIELDS(data)                                                                                             \
    SCHEMA(.type = &dict_type, .claim = CLAIM_OWNED, .condition = &plainly_labelled, .condition_steps = count_labels,  \
           .attributes = SLOTS(SLOT("data", data), SLOT("name", KEY), SLOT("start", INTEGER), SLOT("stop", INTEGER),   \
                               SLOT("step", INTEGER), SLOT("freq", FREQUENCY), SLOT("tz", ZONE)))

/* ---- blocks, and what holds them ---- */

static const type block_type = {.name = "a block"};

/* pandas takes any object that has a `_typ` for one of its own, so an array holds only inert ones. */
#define VALUES ONE_OF(INERT_ARRAY, IS(extension_array_type), ALLOWED_INSTANCE)
#define PLACEMENT ONE_OF(IS(slice_type), INERT_ARRAY)

static const type manager_type = {.name = "a manager of blocks"};

/* Blocks are measured against the last axis, and a series takes its rows from them by the first, unchecked. */
#define FRAME_AXES SCHEMA(.type = &list_type, .items = SLOTS(SLOT("columns", INDEX), SLOT("index", INDEX)))
#define SERIES_AXES SCHEMA(.type = &list_type, .items = SLOTS(SLOT("index", INDEX)))
#define BLOCK_STATES LIST_OF(ATTRIBUTES(SLOT("values", VALUES), SLOT("mgr_locs", PLACEMENT)))
#define AXES_AND_BLOCKS(axes)                                                                                          \
    SCHEMA(.type = &dict_type, .condition = &fills_its_axes,                                                           \
           .attributes = SLOTS(SLOT("axes", axes), SLOT("blocks", BLOCK_STATES)))
#define MANAGER_STATE(axes)                                                                                            \
    TUPLE(SLOT("axes", LIST_OF(INDEX)), SLOT("values", LIST_OF(VALUES)), SLOT("items", LIST_OF(INDEX)),                \
          SLOT("extra", ATTRIBUTES(SLOT("0.14.1", AXES_AND_BLOCKS(axes)))))

static const type frame_manager_type = {"a frame's manager", .is_a = &manager_type, .state = MANAGER_STATE(FRAME_AXES)};
static const type series_manager_type = {"a series' manager", .is_a = &manager_type,
                                         .state = MANAGER_STATE(SERIES_AXES)};

#define MANAGER ONE_OF(IS(manager_type), ALLOWED_INSTANCE)
static const type frame_type = {
    "a DataFrame or a Series",
    .state = OWNED_ATTRIBUTES(SLOT("_mgr", MANAGER), SLOT("_data", MANAGER), SLOT("_typ", WORDS("dataframe series")),
                              SLOT("_metadata", LIST_OF(WORDS("name _name"))), SLOT("name", KEY), SLOT("_name", KEY),
                              SLOT("attrs", INERT), SLOT("_attrs", INERT),
                              SLOT("_flags", ATTRIBUTES(SLOT("allows_duplicate_labels", INTEGER))))};

#define INDEXES(name) "pandas.core.indexes." name " pandas.indexes." name " pandas.core.index"

const row pandas_rows[] = {
    {"pandas pandas.core.frame", "DataFrame", &guarded_type, .instantiation = BARE_CALL(&frame_type)},
    {"pandas pandas.core.series", "Series", &guarded_type, .instantiation = BARE_CALL(&frame_type)},
    {"pandas.core.internals.managers pandas.core.internals", "BlockManager", &guarded_type,
     SCHEMA(.type = &tuple_type, .condition = &fills_its_axes, .makes = &manager_type,
            .items =
                SLOTS(SLOT("blocks", TUPLE_OF(ONE_OF(IS(block_type), ALLOWED_INSTANCE))), SLOT("axes", FRAME_AXES))),
     .instantiation = BARE_CALL(&frame_manager_type)},
    {"pandas.core.internals.managers pandas.core.internals", "SingleBlockManager", &guarded_type,
     .instantiation = BARE_CALL(&series_manager_type)},
    {"pandas._libs.internals", "_unpickle_block", &guarded_type,
     .call = SCHEMA(.type = &tuple_type, .condition = &placed_in_full, .makes = &block_type,
                    .items = SLOTS(SLOT("values", VALUES), SLOT("placement", PLACEMENT), SLOT("ndim", RANGE(1, 2))))},

    {INDEXES("base"), "_new_Index", &guarded_type,
     .call =
         ONE_OF(CALL(&index_type, SLOT("class", IS(index_class)), SLOT("fields", INDEX_FIELDS(VALUES))),
                CALL(&index_type, SLOT("class", ALLOWED_GLOBAL), SLOT("fields", OWNED_ATTRIBUTES(OTHER_NAMES(KEPT)))))},
    {"pandas.core.indexes.datetimes pandas.tseries.index", "_new_DatetimeIndex", &guarded_type,
     .call = CALL(&index_type, SLOT("class", ONE_OF(IS(index_class), ALLOWED_GLOBAL)),
                  SLOT("fields", INDEX_FIELDS(ONE_OF(ARRAY_THAT(holds_times), IS(times_type), ALLOWED_INSTANCE))))},
    {"pandas " INDEXES("base"), "Index", .named_as = &index_class},
    {"pandas " INDEXES("range"), "RangeIndex", .named_as = &index_class},
    {INDEXES("numeric"), "Int64Index UInt64Index Float64Index", .named_as = &index_class},
    {"pandas pandas.core.indexes.datetimes pandas.tseries.index", "DatetimeIndex", .named_as = &index_class},
    {"pandas pandas.core.indexes.timedeltas", "TimedeltaIndex", .named_as = &index_class},

    {"pandas._libs.arrays", "__pyx_unpickle_NDArrayBacked", &guarded_type,
     .call = ONE_OF(UNPICKLE(times_type, IS(times_class)), UNPICKLE(durations_type, IS(durations_class)),
                    UNPICKLE(texts_type, IS(texts_class)), UNPICKLE(allowed_backed_type, ALLOWED_GLOBAL))},
    {"pandas.arrays pandas.core.arrays.datetimes", "DatetimeArray", &times_class,
     .instantiation = BARE_CALL(&times_type)},
    {"pandas.arrays pandas.core.arrays.timedeltas", "TimedeltaArray", &durations_class,
     .instantiation = BARE_CALL(&durations_type)},
    {"pandas.arrays pandas.core.arrays.string_", "StringArray", .named_as = &texts_class},
    {"pandas.arrays pandas.core.arrays.integer pandas.core.arrays.floating pandas.core.arrays.boolean",
     "IntegerArray FloatingArray BooleanArray", &guarded_type, .instantiation = BARE_CALL(&masked_array_type)},
    {"pandas pandas.core.arrays.integer pandas.core.arrays.floating pandas.core.arrays.boolean",
     "Int8Dtype Int16Dtype Int32Dtype Int64Dtype UInt8Dtype UInt16Dtype UInt32Dtype UInt64Dtype Float32Dtype "
     "Float64Dtype BooleanDtype",
     &keepable_type, .instantiation = BARE_CALL(&masked_dtype_type)},
    /* Any other storage imports pyarrow. */
    {"pandas pandas.core.arrays.string_", "StringDtype", &guarded_type,
     .call = CALL(&text_dtype_type, SLOT("storage", WORDS("python")),
                  OPTIONAL("na_value", ONE_OF(REAL, IS(plain_value_type))))},
    {"pandas pandas.core.dtypes.dtypes", "DatetimeTZDtype", &guarded_type,
     .instantiation = BARE_CALL(&zoned_dtype_type)},

    {"pandas pandas._libs.missing", "NA", .named_as = &plain_value_type, .outranks_policy = true},
    {"pandas._libs.tslibs.nattype", "_nat_unpickle __nat_unpickle", &guarded_type,
     .call = CALL(&plain_value_type, SLOT("state", NONE)), .outranks_policy = true},
    {"pandas._libs.tslibs.timestamps", "_unpickle_timestamp", &guarded_type, .call = STAMPS},
    /* A fourth argument would be the year. */
    {"pandas._libs.tslibs.timestamps pandas._libs.tslib pandas.tslib", "Timestamp", &guarded_type,
     .call = CALL(&plain_value_type, SLOT("value", INTEGER), SLOT("freq", ONE_OF(NONE, IS(offset_type))),
                  SLOT("tz", ONE_OF(NONE, IS(timezone_type))))},
    {"pandas._libs.tslibs.timedeltas", "_timedelta_unpickle", &guarded_type,
     .call = CALL(&plain_value_type, SLOT("value", INTEGER), SLOT("reso", RESOLUTION))},
    {"pandas._libs.tslibs.timedeltas", "Timedelta", &guarded_type,
     .call = CALL(&plain_value_type, SLOT("value", INTEGER))},
    {"pandas._libs.tslibs.offsets", "Nano Micro Milli Second Minute Hour Day MonthBegin MonthEnd", &keepable_type,
     .call = OFFSET(NORMALIZE)},
    {"pandas._libs.tslibs.offsets", "Week QuarterBegin QuarterEnd YearBegin YearEnd", &keepable_type,
     .call = OFFSET(NORMALIZE, OPTIONAL("anchor", ONE_OF(NONE, RANGE(0, 12))))},
    {"pandas._libs.tslibs.offsets", "BusinessDay", &keepable_type,
     .call = OFFSET(NORMALIZE, OPTIONAL("offset", IS(timedelta_type)))},
    LAST_ROW,
};
