#include "export/graph.h"

#include <stdlib.h>

#include "export/number.h"
#include "export/preview.h"
#include "export/quote.h"

enum { MOST_LEVELS = 32, NAME_COLUMNS = 120, VALUE_COLUMNS = 48, PREVIEW_BYTES = 2048 };

/* A node that is no object shows its value too, unless that is its name. */
static bool shows_value(const tongs_node *node) {
    tongs_kind kind = tongs_value_kind(node->value);
    return kind != TONGS_OBJECT && kind != TONGS_GLOBAL;
}

static tongs_text preview_of(sink *out, const tongs_node *node, char buffer[PREVIEW_BYTES]) {
    sink scrap = sink_new(buffer, PREVIEW_BYTES, NULL, NULL);
    put_preview(&scrap, node->value, VALUE_COLUMNS);
    out->steps += sink_steps(&scrap);
    sink_take_failure(out, &scrap);
    return (tongs_text){buffer, scrap.used};
}

/* Methods are a module's last members. */
static void put_method_names(sink *out, const tongs_module *module) {
    size_t count = module == NULL ? 0 : module->member_count, first = count;
    while (first > 0 && tongs_module_member(module, first - 1)->kind == TONGS_MEMBER_METHOD) first--;
    put_char(out, '[');
    for (size_t i = first; i < count; i++) {
        if (i > first) put_char(out, ',');
        put_json_text(out, tongs_module_member(module, i)->name);
    }
    put_char(out, ']');
}

void write_graph_json(sink *out, const tongs_graph *graph) {
    put(out, "{\"nodes\":[");
    const tongs_node *node;
    for (size_t i = 0; (node = tongs_graph_node(graph, i)) != NULL && sink_ok(out); i++) {
        put(out, i > 0 ? ",{\"id\":" : "{\"id\":");
        put_unsigned(out, i);
        put(out, ",\"class\":");
        put_json_text(out, node->class_name);
        put(out, ",\"methods\":");
        put_method_names(out, tongs_value_module(node->value));
        if (shows_value(node)) {
            char buffer[PREVIEW_BYTES];
            put(out, ",\"preview\":");
            put_json_text(out, preview_of(out, node, buffer));
        }
        put(out, node->is_root ? ",\"root\":true}" : ",\"root\":false}");
    }
    put(out, "],\"edges\":[");
    const tongs_edge *edge;
    for (size_t i = 0; (edge = tongs_graph_edge(graph, i)) != NULL && sink_ok(out); i++) {
        put(out, i > 0 ? ",{\"from\":" : "{\"from\":");
        put_unsigned(out, edge->from);
        put(out, ",\"to\":");
        put_unsigned(out, edge->to);
        put(out, ",\"via\":");
        put_json_text(out, edge->via);
        put_char(out, '}');
    }
    put(out, "]}\n");
}

/* The last step of a class's name. The whole name is the node's tooltip. */
static tongs_text short_name(tongs_text name) {
    size_t start = name.size;
    while (start > 0 && name.size - start < NAME_COLUMNS && name.data[start - 1] != '.') start--;
    return (tongs_text){name.data + start, name.size - start};
}

void write_graph_dot(sink *out, const tongs_graph *graph) {
    put(out,
        "digraph objects {\n"
        "  node [shape=box, style=\"rounded,filled\", fillcolor=\"#eef3fa\", fontname=\"Helvetica\", fontsize=12];\n"
        "  edge [color=\"#555555\", fontname=\"Helvetica\", fontsize=10];\n");
    const tongs_node *node;
    for (size_t i = 0; (node = tongs_graph_node(graph, i)) != NULL && sink_ok(out); i++) {
        char buffer[PREVIEW_BYTES];
        put(out, "  n");
        put_unsigned(out, i);
        put(out, " [label=\"");
        put_dot_text(out, shows_value(node) ? preview_of(out, node, buffer) : short_name(node->class_name));
        put(out, "\", tooltip=\"");
        put_dot_text(out, node->class_name);
        put(out, node->is_root ? "\", penwidth=2];\n" : "\"];\n");
    }
    const tongs_edge *edge;
    for (size_t i = 0; (edge = tongs_graph_edge(graph, i)) != NULL && sink_ok(out); i++) {
        put(out, "  n");
        put_unsigned(out, edge->from);
        put(out, " -> n");
        put_unsigned(out, edge->to);
        put(out, " [label=\" ");
        put_dot_text(out, edge->via);
        put(out, "\"];\n");
    }
    put(out, "}\n");
}

/* What the tree keeps for each node. The parents of the current node are the walk's stack. */
typedef struct twig {
    size_t next_edge, parent;
    uint8_t holders; /* counted up to two */
    bool is_shown;
} twig;

static void put_line(sink *out, const tongs_graph *graph, const twig *twigs, size_t index, const tongs_edge *edge,
                     size_t level) {
    const tongs_node *node = tongs_graph_node(graph, index);
    put_spaces(out, 2 * (level < MOST_LEVELS ? level : MOST_LEVELS));
    if (level > MOST_LEVELS) {
        put(out, "[level ");
        put_unsigned(out, level);
        put(out, "] ");
    }
    if (edge != NULL) {
        put_style(out, STYLE_BOLD);
        put_shortened(out, edge->via, NAME_COLUMNS);
        put_style(out, STYLE_PLAIN);
        put(out, ": ");
    }
    if (twigs[index].is_shown)
        put_styled(out, STYLE_DIM, "same as");
    else if (shows_value(node))
        put_preview(out, node->value, VALUE_COLUMNS);
    else
        put_shortened(out, node->class_name, NAME_COLUMNS);
    if (twigs[index].holders > 1 || twigs[index].is_shown) {
        put(out, " #");
        put_unsigned(out, index);
    }
    put_char(out, '\n');
}

static void put_tree_from(sink *out, const tongs_graph *graph, twig *twigs, size_t root) {
    put_line(out, graph, twigs, root, NULL, 0);
    twigs[root].is_shown = true;
    for (size_t current = root, level = 1; level > 0 && sink_ok(out);) {
        const tongs_edge *edge = tongs_graph_edge(graph, twigs[current].next_edge++);
        if (edge == NULL || edge->from != current) {
            current = twigs[current].parent;
            level--;
            continue;
        }
        put_line(out, graph, twigs, edge->to, edge, level);
        if (twigs[edge->to].is_shown) continue;
        twigs[edge->to].is_shown = true;
        twigs[edge->to].parent = current;
        current = edge->to;
        level++;
    }
}

void write_graph_tree(sink *out, const tongs_graph *graph) {
    size_t nodes = 0, edges = 0;
    while (tongs_graph_node(graph, nodes) != NULL) nodes++;
    while (tongs_graph_edge(graph, edges) != NULL) edges++;
    twig *twigs = calloc(nodes + 1, sizeof *twigs);
    if (twigs == NULL) {
        set_out_of_memory(&out->error);
        return;
    }
    for (size_t i = 0; i < nodes; i++) twigs[i].holders = tongs_graph_node(graph, i)->is_root;
    for (size_t i = edges; i-- > 0;) {
        const tongs_edge *edge = tongs_graph_edge(graph, i);
        twigs[edge->from].next_edge = i;
        if (twigs[edge->to].holders < 2) twigs[edge->to].holders++;
    }
    for (size_t i = 0; i < nodes && sink_ok(out); i++)
        if (tongs_graph_node(graph, i)->is_root && !twigs[i].is_shown) put_tree_from(out, graph, twigs, i);
    free(twigs);
    put_counted(out, nodes, "node");
    put(out, ", ");
    put_counted(out, edges, "edge");
    put_char(out, '\n');
}
