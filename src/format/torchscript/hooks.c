#include "format/torchscript/hooks.h"

bool hooks_await(script_hooks *hooks, arena *a, span name, hook_list list, tongs_error *error) {
    map_entry *entry = map_enter(&hooks->awaited, a, name, 0, error);
    if (entry == NULL) return false;
    if (entry->held.number == 0) hooks->awaited_count++;
    entry->held.number |= list;
    return true;
}

void hooks_define(script_hooks *hooks, const budget *b, span name) {
    map_entry *entry = map_find(&hooks->awaited, b, name, 0);
    if (entry == NULL || (entry->held.number != PRE_HOOKS && entry->held.number != FORWARD_HOOKS)) return;
    entry->held.number = 0;
    hooks->awaited_count--;
}
