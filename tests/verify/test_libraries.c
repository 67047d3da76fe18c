/* Each kind of row that a library has, with an honest file and a near miss. tests/libraries has the real files. */
#include "judging.h"
#include "notation.h"

#define BLANK "torch.nn.modules.linear.Identity@()"
#define SCALER "sklearn.preprocessing._data.StandardScaler"
#define SCALER_WITH(state) SCALER "@() with {" state "}"
#define CONFIG(state) "transformers.models.bert.configuration_bert.BertConfig@() with {" state "}"
#define STRATEGY "transformers.trainer_utils.IntervalStrategy"
#define ARGUMENTS(state) "transformers.training_args.TrainingArguments@() with {" state "}"
#define ARRAY_OF(dtype, length, bytes) "numpy._core.numeric._frombuffer(x'" bytes "', " dtype ", (" length "), 'C')"
#define BYTE_DTYPE "numpy.dtype('i1', False, True)"
#define ONE ARRAY_OF(BYTE_DTYPE, "1", "01")
#define TWO ARRAY_OF(BYTE_DTYPE, "2", "0102")
#define RANGE_INDEX(stop)                                                                                              \
    "pandas.core.indexes.base._new_Index(pandas.RangeIndex, {'start': 0, 'stop': " stop ", 'step': 1})"
#define MANAGER(rows)                                                                                                  \
    "pandas.core.internals.managers.BlockManager((pandas._libs.internals._unpickle_block(" ARRAY_OF(                   \
        BYTE_DTYPE, "1, 2", "0102") ", builtins.slice(0, 1, 1), 2)), [" RANGE_INDEX("1") ", " RANGE_INDEX(rows) "])"

#define check_all(...) check_verdicts(ARRAY_AND_COUNT(example, __VA_ARGS__))

/* ---- surveyed rows ---- */

static void a_class_with_next_steps_of_its_own_holds_nothing_to_call(void **state) {
    (void)state;
#define ACCURACY(state) "torchmetrics.classification.accuracy.BinaryAccuracy@() with {" state "}"
#define KERNEL(state) "sklearn.gaussian_process.kernels.ConstantKernel@() with {" state "}"
#define HEAD(state) "ultralytics.nn.modules.head.Detect@() with {" state "}"
    check_all(
        {KERNEL("'constant_value': 1.5"), "safe"},
        {KERNEL("'constant_value': argparse.Namespace@() with {'sqrt': " BLANK "}"), "unchecked-state"},
        {"torch_geometric.nn.dense.linear.Linear@()", "unknown-global"},
        {ACCURACY("'_modules': {'weight': " BLANK "}"), "unchecked-state"},
        {ACCURACY("'_defaults': {'tp': 0}"), "safe"}, {ACCURACY("'_defaults': {'_defaults': 0}"), "unchecked-state"},
        {ACCURACY("'_defaults': {'to': 0}"), "unchecked-state"}, {"[" ACCURACY("") ", " HEAD("") "]", "unknown-global"},
        {HEAD("'stride': [8], '_modules': {'dfl': " BLANK "}"), "safe"}, {HEAD("'stride': " BLANK), "unchecked-state"},
        {HEAD("'_modules': {'stride': " BLANK "}"), "unchecked-state"});
}

static void estimators_and_networks_do_not_share_a_file(void **state) {
    (void)state;
    check_all({"[" SCALER "@(), scipy.sparse._csr.csr_matrix@(), " STRATEGY "('no')]", "safe"},
              {SCALER_WITH("'inner': ultralytics.nn.tasks.DetectionModel@()"), "unknown-global"});
}

static void no_name_reaches_an_attribute_by_another_road(void **state) {
    (void)state;
    check_all(
        {"omegaconf.dictconfig.DictConfig@() with {'_content': {'__array_interface__': omegaconf.nodes.AnyNode@()}}",
         "unchecked-state"},
        {"sklearn.utils._bunch.Bunch@() add {builtins.getattr(" STRATEGY ", 'NO'): " BLANK "}", "unchecked-state"});
}

static void a_label_is_held_to_the_rule_for_an_attributes_name(void **state) {
    (void)state;
#define OBJECTS(item)                                                                                                  \
    "numpy._core.multiarray._reconstruct(numpy.ndarray, (0), 'b') with (1, (1), numpy.dtype('O8', False, True), "      \
    "False, [" item "])"
#define TEXTS "pandas._libs.arrays.__pyx_unpickle_NDArrayBacked(pandas.arrays.StringArray, 1, None)"
#define TEXTS_OF(item) TEXTS " with (pandas.StringDtype('python'), " OBJECTS(item) ")"
#define INDEX_OF(data) "pandas.core.indexes.base._new_Index(pandas.Index, {'data': " data "})"
#define FIXED_TEXT ARRAY_OF("numpy.dtype('U1', False, True)", "1", "61000000")
    check_all({INDEX_OF(OBJECTS("'age'")), "safe"}, {INDEX_OF(TEXTS_OF("'age'")), "safe"}, {INDEX_OF(TWO), "safe"},
              {INDEX_OF(OBJECTS("'__index_level_0__'")), "safe"}, {INDEX_OF(OBJECTS("pandas.NA")), "safe"},
              {INDEX_OF(OBJECTS("'__array_interface__'")), "unchecked-call"},
              {INDEX_OF(TEXTS_OF("'__array_interface__'")), "unchecked-call"}, {INDEX_OF(TEXTS), "unchecked-call"},
              {INDEX_OF(FIXED_TEXT), "unchecked-call"}, {INDEX_OF(OBJECTS(FIXED_TEXT)), "unchecked-call"});
}

/* With a longer index, pandas 3.0.6 reads beyond the values as it prints the series. */
static void a_series_is_as_long_as_its_index(void **state) {
    (void)state;
#define MANAGER_WITH(class, axes, values)                                                                              \
    "pandas.core.internals.managers." class "@() with ([], [], [], {'0.14.1': {'axes': [" axes                         \
                                            "], 'blocks': [{'values': " values                                         \
                                            ", 'mgr_locs': builtins.slice(0, 1, 1)}]}})"
#define COLUMN ARRAY_OF(BYTE_DTYPE, "2, 1", "0102")
#define TWO_AXES RANGE_INDEX("2") ", " RANGE_INDEX("1")
#define CELL ARRAY_OF(BYTE_DTYPE, "1, 1", "01")
    check_all({MANAGER_WITH("SingleBlockManager", INDEX_OF(ONE), ONE), "safe"},
              {MANAGER_WITH("SingleBlockManager", INDEX_OF(TWO), ONE), "unchecked-state"},
              {MANAGER_WITH("SingleBlockManager", TWO_AXES, CELL), "unchecked-state"},
              {MANAGER_WITH("BlockManager", RANGE_INDEX("1") ", " RANGE_INDEX("1"), CELL), "safe"},
              {MANAGER_WITH("BlockManager", RANGE_INDEX("1"), ONE), "unchecked-state"},
              {INDEX_OF(COLUMN), "unchecked-call"});
}

static void the_shared_dtype_of_an_extension_is_left_as_it_is(void **state) {
    (void)state;
#define BFLOAT(rest) "numpy.dtype(ml_dtypes.bfloat16, False, True) with (" rest ")"
    check_all({BFLOAT("3, '<', None, None, None, 2, 2, 64"), "safe"},
              {BFLOAT("3, '<', None, None, None, 2, 2, 80"), "unchecked-state"},
              {BFLOAT("4, '<', None, None, None, 2, 2, 64, {'a': 1}"), "unchecked-state"},
              {BFLOAT("3, '<', None, None, None, 2, 1, 64"), "malformed"});
}

static void a_plain_class_may_only_be_loaded_plainly(void **state) {
    (void)state;
    check_all({SCALER_WITH("'mean_': " TWO ", '_sklearn_version': '1.9.1'"), "safe"},
              {"sklearn.preprocessing.data.StandardScaler@()", "safe"}, {SCALER "()", "unchecked-call"},
              {SCALER "@(1)", "unchecked-call"}, {"[" SCALER "]", "stray-function"},
              {SCALER "@() add [1]", "unchecked-state"}, {SCALER "@() with ({}, {'a': 1})", "unchecked-state"},
              {SCALER_WITH("'_sklearn_version': " BLANK), "unchecked-state"},
              {"sklearn.preprocessing._data.scale", "unknown-global"},
              {"sklearn.datasets._base.StandardScaler@()", "unknown-global"});
}

static void a_live_value_may_not_hide_a_classs_own_method(void **state) {
    (void)state;
    check_all({SCALER_WITH("'inner': " BLANK), "safe"}, {SCALER_WITH("'get_params': 1"), "safe"},
              {SCALER_WITH("'get_params': " BLANK), "unchecked-state"},
              {SCALER_WITH("'transform': builtins.int"), "unchecked-state"},
              {SCALER_WITH("'__class__': 1"), "unchecked-state"},
              {"timm.models.resnet.ResNet@() with {'_modules': {'a': " BLANK "}}", "safe"},
              {"timm.models.resnet.ResNet@() with {'_state_dict_hooks': {0: " BLANK "}}", "unchecked-state"});
}

static void an_enums_member_is_inert(void **state) {
    (void)state;
    check_all({"torch.nn.modules.linear.Identity@() with {'when': " STRATEGY "('no')}", "safe"},
              {"builtins.getattr(" STRATEGY ", 'NO')", "safe"},
              {"builtins.getattr(" STRATEGY ", 'mro')", "unknown-global"},
              {STRATEGY "('Made', 'A B')", "unchecked-call"},
              {STRATEGY "('no') with {'_value_': 'steps'}", "unchecked-state"});
}

static void a_named_tuple_keeps_its_items(void **state) {
    (void)state;
    check_all({"transformers.trainer_utils.TrainOutput@(1, 0.5, {})", "safe"},
              {"transformers.trainer_utils.TrainOutput@(1, 0.5, numpy.memmap)", "stray-function"},
              {"transformers.trainer_utils.TrainOutput@(1, 0.5, {}) with {}", "unchecked-state"});
}

static void a_configuration_holds_data_and_names_no_kernel(void **state) {
    (void)state;
    check_all(
        {CONFIG("'_attn_implementation_internal': 'sdpa', 'encoder': " CONFIG("'dtype': torch.float16")), "safe"},
        {CONFIG("'_attn_implementation_internal': 'someone/kernel'"), "unchecked-state"},
        {CONFIG("'attribute_map': {}"), "unchecked-state"}, {CONFIG("'inner': " BLANK), "unchecked-state"},
        {CONFIG("'quantization_config': argparse.Namespace@() with {'to_dict': builtins.dict}"), "unchecked-state"},
        {"transformers.models.edgetam.configuration_edgetam.EdgeTamVisionConfig@()", "unknown-global"});
}

/* ---- rows with a schema of their own ---- */

static void the_entries_of_a_bunch_are_attributes(void **state) {
    (void)state;
#define BUNCH(entries) "sklearn.utils._bunch.Bunch@() add {" entries "}"
    check_all({BUNCH("'scale': " SCALER "@(), 'train': [1], 2: 3"), "safe"},
              {BUNCH("'__array_interface__': {}"), "unchecked-state"}, {BUNCH("'to': " BLANK), "unchecked-state"});
}

static void a_trees_counts_are_those_of_its_arrays(void **state) {
    (void)state;
#define TREE(outputs) "sklearn.tree._tree.Tree(4, " ONE ", " outputs ")"
#define NODES(count) " with {'max_depth': 1, 'node_count': " count ", 'nodes': " TWO ", 'values': " TWO "}"
    check_all({TREE("1") NODES("2"), "safe"}, {TREE("2"), "unchecked-call"}, {TREE("-1"), "unchecked-call"},
              {TREE("1") NODES("3"), "unchecked-state"}, {TREE("1") " with {'nodes': " TWO "}", "unchecked-state"});
}

static void a_native_state_has_its_exact_length(void **state) {
    (void)state;
#define METRIC(class) "sklearn.metrics._dist_metrics.newObj(" class ")"
#define EUCLIDEAN METRIC("sklearn.metrics._dist_metrics.EuclideanDistance64")
    check_all({EUCLIDEAN " with (2.0, " ONE ", " ONE ")", "safe"}, {EUCLIDEAN " with (2.0)", "unchecked-state"},
              {METRIC("builtins.dict"), "unchecked-call"});
}

static void a_state_that_loading_computes_with_is_inert(void **state) {
    (void)state;
#define ISOTONIC(state) "sklearn.isotonic.IsotonicRegression@() with {" state "}"
#define COO "scipy.sparse._coo.coo_matrix@()"
    check_all({ISOTONIC("'X_thresholds_': " TWO), "safe"}, {ISOTONIC("'X_thresholds_': " BLANK), "unchecked-state"},
              {COO " with {'row': " ONE ", 'col': " ONE "}", "safe"},
              {"[" COO " with ({'row': 1} as 0), " COO " with $0]", "unchecked-state"},
              {"torch.optim.adam.Adam@() with {'state': {}, 'param_groups': [{'lr': 0.1}]}", "safe"},
              {"torch.optim.adam.Adam@() with {'param_groups': [" BLANK "]}", "unchecked-state"},
              {"gym.spaces.box.Box@() with {'low': " ONE "}", "safe"},
              {"gym.spaces.box.Box@() with {'low': " BLANK "}", "unchecked-state"});
}

static void text_that_would_be_imported_or_compiled_does_not_fit(void **state) {
    (void)state;
#define METADATA(hint) "omegaconf.base.ContainerMetadata@() with {'element_type': " hint "}"
    check_all({"pandas.StringDtype('python')", "safe"}, {"pandas.StringDtype('pyarrow')", "unchecked-call"},
              {METADATA("typing.Any"), "safe"}, {METADATA("'int'"), "unchecked-state"});
}

static void a_setting_calls_only_resolvers_that_look_a_value_up(void **state) {
    (void)state;
#define SETTING(text) "omegaconf.nodes.AnyNode@() with {'_val': '" text "'}"
#define SETTINGS(text) "omegaconf.listconfig.ListConfig@() with {'_content': '" text "'}"
    check_all({SETTING("${host}:${port}"), "safe"}, {SETTING("${sizes.${name}}: a"), "safe"},
              {SETTING("${oc.env:HOME,${hydra:runtime.cwd}}/${ now :%H:%M}"), "safe"}, {SETTINGS("${a}"), "safe"},
              {SETTING("${oc.create:{__array_interface__:1}}"), "unchecked-state"},
              {SETTINGS("${oc.create:[1]}"), "unchecked-state"}, {SETTING("${a} ${eval:1}"), "unchecked-state"},
              {SETTING("${oc.select:a,${oc.decode:1}}"), "unchecked-state"},
              {SETTING("${${name}:1}"), "unchecked-state"}, {SETTING("${${a}.env:1}"), "unchecked-state"},
              {SETTING("${a.${eval:1}}"), "unchecked-state"}, {SETTING("${env oc.env:1}"), "unchecked-state"});
}

static void allowing_the_class_of_a_setting_lets_it_call_any_resolver(void **state) {
    (void)state;
#define NOTES "omegaconf.base.Metadata@() with {'ref_type': typing.Any}"
#define OWN_SETTING "omegaconf.nodes.AnyNode@() with {'_metadata': " NOTES ", '_val': '${mul:2,3}'}"
    const tongs_finding *resolver = finding_of(scanned(pickled(OWN_SETTING), NULL), "unchecked-state");
    assert_non_null(resolver);
    check_text(resolver->allow, "omegaconf.nodes.AnyNode");
    check_all_under("allow omegaconf.nodes.AnyNode", {OWN_SETTING, "safe"});
    check_all_under("allow omegaconf.**", {OWN_SETTING, "unchecked-state"});
    /* No policy has allowed the metadata's own class. */
    check_all({"omegaconf.base.Metadata@() with {'get': " BLANK "}", "unchecked-state"},
              {"omegaconf.base.Metadata()", "unchecked-call"}, {"[omegaconf.base.Metadata]", "stray-function"},
              {"{" NOTES ": 1}", "unchecked-state"},
              {"omegaconf.nodes.AnyNode@() with {'_parent': " NOTES "}", "unchecked-state"});
}

static void a_frame_and_a_graph_hold_only_their_own_parts(void **state) {
    (void)state;
#define FRAME(state) "pandas.core.frame.DataFrame@() with {" state "}"
#define GRAPH(features)                                                                                                \
    "torch_geometric.data.data.Data@() with {'_store': torch_geometric.data.storage.GlobalStorage@() with "            \
    "{'_mapping': {" features "}}}"
    check_all({FRAME("'_mgr': " MANAGER("2") ", '_metadata': []"), "safe"}, {MANAGER("3"), "unchecked-call"},
              {FRAME("'_metadata': ['to_csv']"), "unchecked-state"}, {FRAME("'_mgr': " BLANK), "unchecked-state"},
              {"pandas.core.indexes.base._new_Index(builtins.dict, {})", "unchecked-call"},
              {"pandas.Int64Dtype@() with {'_cache': {'index_class': pandas.Index}}", "safe"},
              {"pandas.Int64Dtype@() with {'_cache': {'index_class': builtins.dict}}", "unchecked-state"},
              {GRAPH("'x': " TENSOR), "safe"}, {GRAPH("'x': " BLANK), "unchecked-state"});
}

static void a_reviewed_function_may_be_kept_but_not_called(void **state) {
    (void)state;
    check_all({"[sklearn.metrics._classification.f1_score, torchvision.ops.boxes.box_iou]", "safe"},
              {"sklearn.metrics._classification.f1_score([1], [1])", "unchecked-call"});
}

static void earlier_releases_have_rows(void **state) {
    (void)state;
#define DEVIANCE "sklearn.ensemble._gb_losses.BinomialDeviance"
    check_all(
        {DEVIANCE "@() with {'K': 1}", "safe"}, {DEVIANCE "(2)", "unchecked-call"},
        {"sklearn.ensemble.gradient_boosting.LogOddsEstimator@() with {'prior': 0.5}", "safe"},
        {"sklearn.compose._column_transformer._RemainderColsList@() with {'data': [1]}", "safe"},
        {"sklearn.metrics.scorer._PredictScorer@() with {'_score_func': sklearn.metrics.regression.r2_score}", "safe"},
        {"sklearn.metrics.scorer._PredictScorer@() with {'_factory_args': " BLANK "}", "unchecked-state"},
        {"pandas.core.arrays.datetimes.DatetimeArray@() with {'_data': " ARRAY_OF("numpy.dtype('M8[ns]', False, True)",
                                                                                  "0", "") ", '_freq': None}",
         "safe"},
        {"pandas.core.arrays.datetimes.DatetimeArray@() with {'_data': " ONE "}", "unchecked-state"},
        {"pandas.core.arrays.datetimes.DatetimeArray@() with {'freq': 'D'}", "unchecked-state"},
        {ARGUMENTS("'evaluation_strategy': transformers.trainer_utils.EvaluationStrategy('no'), "
                   "'optim': builtins.getattr(transformers.training_args.OptimizerNames, 'ADAMW_HF'), "
                   "'__cached__setup_devices': torch.device('cpu')"),
         "safe"},
        {"transformers.configuration_bert.BertConfig@()", "safe"},
        {"pytorch_lightning.utilities.parsing.AttributeDict@() add {'lr': 0.1}", "safe"},
        {"ultralytics.nn.modules.Conv@() with {'type': 'Conv'}", "safe"},
        {"ultralytics.yolo.utils.IterableSimpleNamespace() with {'imgsz': 640}", "safe"});
}

/* ---- policies and options ---- */

static void an_exact_allowance_replaces_the_row(void **state) {
    (void)state;
#define SAVER "pytorch_lightning.callbacks.model_checkpoint.ModelCheckpoint"
#define LOSS "sklearn._loss._loss.__pyx_unpickle_CyHalfSquaredError(_loss.CyHalfSquaredError, 1, ())"
    check_all({"{" SAVER ": {}}", "stray-function"}, {LOSS, "unknown-global"});
    check_all_under("allow " SAVER "\nallow _loss.CyHalfSquaredError", {"{" SAVER ": {}}", "safe"}, {LOSS, "safe"});
    check_all_under("allow " SCALER, {SCALER "()", "safe"}, {"[" SCALER "]", "safe"},
                    {SCALER_WITH("'get_params': " BLANK), "safe"}, {SCALER_WITH("'to': " BLANK), "unchecked-state"});
    check_all_under("allow sklearn.**", {SCALER "()", "unchecked-call"}, {"[" SCALER "]", "stray-function"});
    check_all_under("deny sklearn.*", {SCALER "@()", "denied-global"});
    check_all_under("allow " STRATEGY, {BLANK " with {'when': " STRATEGY "('no')}", "safe"});

    const tongs_finding *kept_class = finding_of(scanned(pickled("[" SCALER "]"), NULL), "stray-function");
    assert_non_null(kept_class);
    check_text(kept_class->allow, SCALER);
}

static void an_import_names_its_library_unless_they_are_turned_off(void **state) {
    (void)state;
    span file = pickled(SCALER_WITH("'inner': " BLANK));
    const tongs_report *with = scanned(file, NULL), *without = scanned(file, OPTIONS(.flags = TONGS_NO_LIBRARIES));
    check_text(tongs_report_import(with, 0)->library, "scikit-learn");
    assert_null(tongs_report_import(with, 1)->library);
    check_report(without, "unknown-global");
    assert_null(tongs_report_import(without, 0)->library);
}

/* ---- a joblib file, read as a plain pickle ---- */

/* joblib writes an array of objects as a pickle of its own, after the wrapper. To pickle.load, that one's memo goes on
 * from the outer one's, so its first entry, the word `numpy`, is whatever `first` puts in the memo. */
static span joblib_file_starting_with(span first) {
    const char *wrapper = "joblib.numpy_pickle.NumpyArrayWrapper@() with {'subclass': numpy.ndarray, 'shape': (1), "
                          "'order': 'C', 'allow_mmap': False, 'dtype': numpy.dtype('O8', False, True) with "
                          "(3, '|', None, None, None, -1, -1, 63)}";
    blob outer = {0};
    blob_add_notation(&outer, wrapper, SPAN(""));
    span inner = SPAN("\x80\4\x8C\5numpy\x94"
                      "0cnumpy._core.multiarray\n_reconstruct\ncnumpy\nndarray\nK\0\x85"
                      "C\1b\x87R(K\1K\1\x85h\0\x8C\5dtype\x93\x8C\2O8\x89\x88\x87R"
                      "(K\3\x8C\1|NNNJ\xFF\xFF\xFF\xFFJ\xFF\xFF\xFF\xFFK?tb\x89]\x8C\1aatb.");
    return JOINED(SPAN("\x80\4"), first, kept(outer), inner, SPAN("\x86."));
}

static void the_plain_reading_of_joblib_counts_only_where_it_imports(void **state) {
    (void)state;
#define CLASS "csklearn.preprocessing._data\nStandardScaler\n"
    check_verdict(joblib_file_starting_with(SPAN(CLASS ")\x81\x94")), "safe");
    check_verdict(joblib_file_starting_with(SPAN(CLASS "\x94)\x81")), "safe");
    check_verdict(joblib_file_starting_with(SPAN("Vnumpy\n\x94")), "safe");
    const tongs_finding *stray =
        finding_of(scanned(joblib_file_starting_with(SPAN("Vword\n\x94")), NULL), "unknown-global");
    assert_non_null(stray);
    check_text(stray->allow, "word.dtype");
}

static void an_optimizer_writes_only_to_dicts_of_its_own(void **state) {
    (void)state;
#define ADAM(state) "torch.optim.adam.Adam@() with {" state "}"
    check_all({ADAM("'defaults': {}, 'state': collections.defaultdict(builtins.dict) add {0: {'step': 1}}"), "safe"},
              {ADAM("'state': {0: " ONE "}"), "unchecked-state"},
              {ADAM("'state': sklearn.utils._bunch.Bunch@() add {0: " BLANK "}"), "unchecked-state"},
              {ADAM("'param_groups': [" ONE "]"), "unchecked-state"}, {ADAM("'defaults': " ONE), "unchecked-state"},
              {ADAM("'defaults': {} as 0, 'param_groups': [$0]"), "unchecked-state"});
}

int main(void) {
    const struct CMUnitTest tests[] = {
        file_test(a_plain_class_may_only_be_loaded_plainly),
        file_test(a_live_value_may_not_hide_a_classs_own_method),
        file_test(an_enums_member_is_inert),
        file_test(a_named_tuple_keeps_its_items),
        file_test(a_class_with_next_steps_of_its_own_holds_nothing_to_call),
        file_test(estimators_and_networks_do_not_share_a_file),
        file_test(no_name_reaches_an_attribute_by_another_road),
        file_test(a_label_is_held_to_the_rule_for_an_attributes_name),
        file_test(a_series_is_as_long_as_its_index),
        file_test(the_shared_dtype_of_an_extension_is_left_as_it_is),
        file_test(a_configuration_holds_data_and_names_no_kernel),
        file_test(the_entries_of_a_bunch_are_attributes),
        file_test(a_trees_counts_are_those_of_its_arrays),
        file_test(a_native_state_has_its_exact_length),
        file_test(a_state_that_loading_computes_with_is_inert),
        file_test(text_that_would_be_imported_or_compiled_does_not_fit),
        file_test(a_setting_calls_only_resolvers_that_look_a_value_up),
        file_test(allowing_the_class_of_a_setting_lets_it_call_any_resolver),
        file_test(a_frame_and_a_graph_hold_only_their_own_parts),
        file_test(a_reviewed_function_may_be_kept_but_not_called),
        file_test(earlier_releases_have_rows),
        file_test(an_exact_allowance_replaces_the_row),
        file_test(an_import_names_its_library_unless_they_are_turned_off),
        file_test(the_plain_reading_of_joblib_counts_only_where_it_imports),
        file_test(an_optimizer_writes_only_to_dicts_of_its_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
