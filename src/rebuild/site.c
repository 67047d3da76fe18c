#include "rebuild/site.h"

#include "pickle/describe.h"

value wrong_arguments(site *at, const call_parts *call) {
    return REBUILD_FAULT(at, "a tensor has wrong arguments: %s", describe_call(call->callee, call->tuple).text);
}

bool is_shape(value v) {
    if (shown_kind(v) != TONGS_TUPLE && kind_of(v) != TONGS_LIST) return false;
    values items = contents_of(v);
    for (size_t i = 0; i < items.count; i++)
        if (kind_of(items.at[i]) != TONGS_INT) return false;
    return true;
}

bool values_are(values given, size_t least, value_test *const *tests, size_t most) {
    if (given.count < least || given.count > most) return false;
    for (size_t i = 0; i < given.count; i++)
        if (!tests[i](given.at[i])) return false;
    return true;
}
