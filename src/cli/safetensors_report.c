#include "cli/safetensors_report.h"

#include "cli/console.h"
#include "cli/unlisted_notice.h"
#include "export/leftovers.h"
#include "export/number.h"
#include "export/quote.h"

enum { TIES_NAMED = 8 };

static bool is_tied(const safetensors_plan *plan, size_t row) {
    return plan->kept[row] != row && plan->kept[row] != SAFETENSORS_UNWRITABLE;
}

static void say_left_out_tensors(const safetensors_plan *plan) {
    size_t ties = 0;
    for (size_t row = 0; row < plan->selected.count; row++) {
        if (plan->kept[row] == row) continue;
        printable_name name = printable(selection_name(&plan->selected, row));
        if (!is_tied(plan, row))
            say(NULL, "left out tensor '%s', which %s", name.text, safetensors_obstacle(plan, row));
        else if (ties++ < TIES_NAMED)
            say(NULL, "left out tensor '%s', which is tied to '%s'", name.text,
                printable(selection_name(&plan->selected, plan->kept[row])).text);
    }
    if (ties > TIES_NAMED) say(NULL, "left out %zu more that are tied", ties - TIES_NAMED);
}

static void say_left_out_values(const leftovers *left) {
    if (left->count == 0 && !left->is_partial) return;
    char buffer[2 * sizeof left->names];
    sink words = sink_new(buffer, sizeof buffer, NULL, NULL);
    put_leftovers(&words, left);
    say(NULL, "%.*s", (int)words.used, buffer);
}

static void put_left_out_json(sink *out, const safetensors_plan *plan, const leftovers *left) {
    put(out, ",\"skipped_tensors\":[");
    for (size_t row = 0, listed = 0; row < plan->selected.count; row++) {
        if (plan->kept[row] != SAFETENSORS_UNWRITABLE) continue;
        if (listed++ > 0) put_char(out, ',');
        put_json_text(out, selection_name(&plan->selected, row));
    }
    put(out, "],\"left_out\":{\"count\":");
    put_unsigned(out, left->count);
    put(out, ",\"names\":[");
    for (size_t i = 0; i < left->named; i++) {
        if (i > 0) put_char(out, ',');
        put_json_string(out, left->names[i]);
    }
    put(out, "]}");
}

static void put_ties_json(sink *out, const safetensors_plan *plan) {
    put(out, ",\"tied\":{");
    for (size_t row = 0, listed = 0; row < plan->selected.count; row++) {
        if (!is_tied(plan, row)) continue;
        if (listed++ > 0) put_char(out, ',');
        put_json_text(out, selection_name(&plan->selected, row));
        put_char(out, ':');
        put_json_text(out, selection_name(&plan->selected, plan->kept[row]));
    }
    put_char(out, '}');
}

static void put_shards_json(sink *out, const safetensors_plan *plan) {
    put(out, ",\"shards\":[");
    for (size_t file = 0; file < plan->file_count; file++) {
        char name[SHARD_NAME_BYTES];
        name_shard(plan, file, name);
        if (file > 0) put_char(out, ',');
        put_json_string(out, name);
    }
    put_char(out, ']');
}

int report_safetensors(const conversion *c, const safetensors_plan *plan, sink *out) {
    const request *r = c->request;
    leftovers left = {0};
    if (!r->keep_values) find_leftovers(c->selected.document, r->options.max_memory / 8, &left);
    unlisted_arrays unlisted = search_for_unlisted(r, c->selected.document);
    say_unlisted(&unlisted);
    if (r->json) {
        begin_report_json(out, c, plan->count, plan->size, &unlisted);
        put_left_out_json(out, plan, &left);
        if (plan->options.ties_once) put_ties_json(out, plan);
        if (r->max_shard_size > 0) put_shards_json(out, plan);
        put_char(out, '}');
    } else {
        say_left_out_tensors(plan);
        say_left_out_values(&left);
        put_what_was_written(out, c, plan->count, plan->data_size);
        if (r->max_shard_size > 0) {
            put(out, ", in ");
            put_counted(out, plan->file_count, "shard");
        }
    }
    put_char(out, '\n');
    say_warnings(c);
    return finish_output(out, NULL);
}
