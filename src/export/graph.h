/* The object graph as a tree for the terminal, as JSON and for Graphviz. */
#ifndef TONGS_EXPORT_GRAPH_H
#define TONGS_EXPORT_GRAPH_H

#include "export/sink.h"

void write_graph_tree(sink *out, const tongs_graph *graph);
void write_graph_json(sink *out, const tongs_graph *graph);
void write_graph_dot(sink *out, const tongs_graph *graph);

#endif
