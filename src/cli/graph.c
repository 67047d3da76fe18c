#include "cli/graph.h"

#include "cli/console.h"
#include "export/graph.h"

static void write_json(sink *out, const void *graph) { write_graph_json(out, graph); }
static void write_dot(sink *out, const void *graph) { write_graph_dot(out, graph); }
static void write_tree(sink *out, const void *graph) { write_graph_tree(out, graph); }

static int run(const request *r, const tongs_document *document, sink *out) {
    unsigned flags = (r->callables ? TONGS_GRAPH_CALLABLES : 0U) | (r->primitives ? TONGS_GRAPH_PRIMITIVES : 0U);
    tongs_graph *graph = NULL;
    tongs_error error = {0};
    if (tongs_graph_new(document, r->only, flags, &graph, &error) != TONGS_OK)
        return refuse_with(r->operands[0], &error);
    void (*writer)(sink *, const void *) = write_tree;
    if (r->dot) writer = write_dot;
    if (r->json) writer = write_json;
    int code = print_whole(r, out, writer, graph);
    tongs_graph_free(graph);
    return code;
}

const command graph_command = {
    .name = "graph",
    .bit = FOR_GRAPH,
    .operands = "FILE",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "show which objects hold which",
    .description = "Shows which objects hold which, through any containers. A shared object appears once, with a "
                   "number that later lines refer to.",
    .example = "tongs graph --only '*DataPipe' --dot pipe.pkl | dot -Tsvg > pipe.svg",
    .run_on = run,
};
