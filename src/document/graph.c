/* Which objects hold which. Each node is searched in turn, through whatever is not itself a node. */
#include "document/children.h"
#include "document/document.h"

#define NO_NODE SIZE_MAX
/* Looking at a child is cheap. Looking it up in a large map is not, and nor is spelling its path. */
enum { STEPS_PER_CHILD = 4, STEPS_PER_LOOKUP = 32, STEPS_PER_PATH = 20, STEPS_PER_BATCH = 1024 };

struct tongs_graph {
    arena arena;
    VECTOR(tongs_node) nodes;
    VECTOR(tongs_edge) edges;
    uint64_t steps; /* held from the budget like memory, so that a caller may make one graph after another */
};

typedef struct frame {
    children rest;
    size_t path_size;
} frame;

typedef struct search {
    tongs_graph *graph;
    budget *budget;
    tongs_error *error;
    const char *only;
    unsigned flags;
    arena scratch;
    map nodes; /* the index of each, plus 1, by its word */
    map seen;  /* for each value, the last search that met it */
    VECTOR(frame) frames;
    buffer path;
    size_t from; /* NO_NODE while the root is searched */
    uint64_t unpaid_steps;
} search;

static bool spend(search *s, uint64_t steps) {
    s->unpaid_steps += steps;
    if (s->unpaid_steps < STEPS_PER_BATCH) return true;
    if (!budget_use(s->budget, s->unpaid_steps, s->error))
        return FAIL(s->error, TONGS_E_LIMIT, 0, "the graph is too tangled to work out; raise --max-work");
    s->graph->steps += s->unpaid_steps;
    s->unpaid_steps = 0;
    return true;
}

/* Only the last `*` is ever tried again, which is enough. */
static bool matches(const char *pattern, span name) {
    const char *after_star = NULL;
    size_t i = 0, retry = 0;
    while (i < name.size) {
        if (*pattern == '*') {
            after_star = ++pattern;
            retry = i;
        } else if (*pattern != '\0' && (*pattern == '?' || *pattern == name.data[i])) {
            pattern++;
            i++;
        } else if (after_star != NULL) {
            pattern = after_star;
            i = ++retry;
        } else {
            return false;
        }
    }
    return pattern[strspn(pattern, "*")] == '\0';
}

static span class_name(value v) {
    static const char *const built_in[] = {
        [TONGS_NONE] = "NoneType", [TONGS_BOOL] = "bool", [TONGS_INT] = "int",     [TONGS_BIG_INT] = "int",
        [TONGS_FLOAT] = "float",   [TONGS_TEXT] = "str",  [TONGS_BYTES] = "bytes", [TONGS_BYTEARRAY] = "bytearray"};
    if (kind_of(v) < COUNT_OF(built_in)) return span_of(built_in[kind_of(v)]);
    return class_of(v).size > 0 ? class_of(v) : SPAN("object");
}

static bool is_node(const search *s, value v) {
    tongs_kind kind = shown_kind(v);
    if (kind >= TONGS_LIST && kind <= TONGS_FROZENSET) return false;
    unsigned needs = kind == TONGS_OBJECT ? 0 : kind == TONGS_GLOBAL ? TONGS_GRAPH_CALLABLES : TONGS_GRAPH_PRIMITIVES;
    return (s->flags & needs) == needs && (s->only == NULL || matches(s->only, class_name(v)));
}

static bool reach_node(search *s, const value *held) {
    tongs_graph *g = s->graph;
    map_entry *known = map_enter(&s->nodes, &s->scratch, SPAN(""), held->bits, s->error);
    if (known == NULL) return false;
    if (known->held.number == 0) {
        if (!VECTOR_PUSH(s->budget, &g->nodes, ((tongs_node){held, published(class_name(*held)), s->from == NO_NODE}),
                         s->error))
            return false;
        known->held.number = g->nodes.count;
    }
    if (s->from == NO_NODE) return true;
    span via = span_head(buffer_span(&s->path), (size_t)smaller(s->path.count, s->budget->limit.name));
    tongs_edge edge = {s->from, (size_t)known->held.number - 1, {arena_copy(&g->arena, via, s->error), via.size}};
    return edge.via.data != NULL && VECTOR_PUSH(s->budget, &g->edges, edge, s->error);
}

static bool enter(search *s, value v) {
    return VECTOR_PUSH(s->budget, &s->frames, ((frame){children_of(s->budget, v), s->path.count}), s->error);
}

/* `c` is NULL for the root. Each value is met once in the search from one node. */
static bool meet(search *s, const value *held, const child *c) {
    if (!spend(s, STEPS_PER_CHILD + (s->only != NULL ? class_of(*held).size / 4 : 0))) return false;
    bool is_kept = is_node(s, *held);
    if (!is_kept && !can_hold(*held)) return true;
    if (!spend(s, STEPS_PER_LOOKUP)) return false;
    uint64_t stamp = s->from == NO_NODE ? 1 : (uint64_t)s->from + 2;
    map_entry *seen = map_enter(&s->seen, &s->scratch, SPAN(""), held->bits, s->error);
    if (seen == NULL || seen->held.number == stamp) return seen != NULL;
    seen->held.number = stamp;
    size_t before = s->path.count;
    if (c != NULL && !path_add(s->budget, &s->path, c, s->frames.count == 1, s->budget->limit.name, s->error))
        return false;
    return spend(s, STEPS_PER_PATH + (s->path.count - before) / 32) &&
           (is_kept ? reach_node(s, held) : enter(s, *held));
}

static bool finish_search(search *s) {
    while (s->frames.count > 0) {
        frame *top = &s->frames.items[s->frames.count - 1];
        child c;
        s->path.count = top->path_size;
        if (!children_next(&top->rest, &c))
            s->frames.count--;
        else if (!spend(s, c.steps) || !meet(s, c.slot, &c))
            return false;
    }
    s->path.count = 0;
    return true;
}

static bool search_all(search *s, const value *root) {
    bool ok = meet(s, root, NULL) && finish_search(s);
    for (s->from = 0; ok && s->from < s->graph->nodes.count; s->from++)
        ok = enter(s, *s->graph->nodes.items[s->from].value) && finish_search(s);
    VECTOR_FREE(s->budget, &s->frames);
    VECTOR_FREE(s->budget, &s->path);
    arena_clear(&s->scratch);
    return ok;
}

tongs_status tongs_graph_new(const tongs_document *document, const char *only, unsigned flags, tongs_graph **graph,
                             tongs_error *error) {
    tongs_error problem;
    budget *b = document->heap.arena.budget;
    search s = {
        budget_alloc(b, sizeof(tongs_graph), &problem), b, &problem, only, flags, {.budget = b}, .from = NO_NODE};
    if (s.graph != NULL) *s.graph = (tongs_graph){.arena = {.budget = b}};
    bool ok = s.graph != NULL &&
              ((flags & ~(unsigned)(TONGS_GRAPH_CALLABLES | TONGS_GRAPH_PRIMITIVES)) == 0 ||
               FAIL(&problem, TONGS_E_ARGUMENT, 0, "a flag is not one for a graph")) &&
              search_all(&s, &document->root);
    if (!ok) tongs_graph_free(s.graph);
    *graph = ok ? s.graph : NULL;
    return error_publish(ok, &problem, error);
}

void tongs_graph_free(tongs_graph *graph) {
    if (graph == NULL) return;
    budget *b = graph->arena.budget;
    budget_return_use(b, graph->steps);
    VECTOR_FREE(b, &graph->nodes);
    VECTOR_FREE(b, &graph->edges);
    arena_clear(&graph->arena);
    budget_free(b, graph, sizeof *graph);
}

const tongs_node *tongs_graph_node(const tongs_graph *graph, size_t index) {
    return index < graph->nodes.count ? &graph->nodes.items[index] : NULL;
}
const tongs_edge *tongs_graph_edge(const tongs_graph *graph, size_t index) {
    return index < graph->edges.count ? &graph->edges.items[index] : NULL;
}
