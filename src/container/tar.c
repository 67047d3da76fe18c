/* Lists a tar in one pass from front to back. tarfile stops without a word at the first block that is no header;
 * here that is an oddity, and the listing goes on as with its `ignore_zeros`. */
#include "container/tar.h"

#include "container/container_private.h"
#include "container/tar_header.h"
#include "source/stream.h"

enum { MOST_STRAY_BLOCKS = 2048 };

typedef struct tar_container {
    container base;
    VECTOR(uint64_t) offsets; /* of each record's data */
    bool last_is_cut, is_closed;
} tar_container;

typedef struct hard_link {
    size_t index;
    span target;
} hard_link;

typedef struct lister {
    tar_container *tar;
    stream in;
    tar_overrides global, pending;
    VECTOR(hard_link) links;
    bool member_is_due; /* an extended header was read, and tarfile wants one even after a global header */
    bool past_end;      /* where tarfile stops */
    bool is_cut;
    size_t stray_blocks;
} lister;

static void note(lister *l, uint64_t offset, const char *oddity) {
    container_note(&l->tar->base, SPAN(""), offset, "%s", oddity);
}

static uint64_t padded(uint64_t size) { return saturating_add(size, TAR_BLOCK - 1) / TAR_BLOCK * TAR_BLOCK; }

/* `c` is not empty. */
static bool is_zero(cursor c) { return c.at[0] == 0 && memcmp(c.at, c.at + 1, c.left - 1) == 0; }

/* Whether `size` more bytes are there. If not, the listing ends. */
static bool has_bytes(lister *l, span name, uint64_t size) {
    if (size <= stream_left(&l->in)) return true;
    container_note(&l->tar->base, name, name.size > 0 ? stream_left(&l->in) : stream_offset(&l->in),
                   "truncated: the tar ends inside a member");
    l->is_cut = true;
    return false;
}

/* Of several headers that describe one member, tarfile lets the first win, and other readers the last. */
static void merge_overrides(lister *l, const tar_overrides *later, uint64_t offset) {
    tar_overrides *first = &l->pending;
    if ((first->has_name && later->has_name && !span_equal(first->name, later->name)) ||
        (first->has_link && later->has_link && !span_equal(first->link, later->link)) ||
        (first->has_size && later->has_size && first->size != later->size))
        note(l, offset, "the tar's extended headers contradict one another");
    if (!first->has_name) first->name = later->name;
    if (!first->has_link) first->link = later->link;
    if (!first->has_size) first->size = later->size;
    first->has_name |= later->has_name;
    first->has_link |= later->has_link;
    first->has_size |= later->has_size;
    first->is_sparse |= later->is_sparse;
}

static bool is_extension(char type) { return type != '\0' && strchr("LKxXg", type) != NULL; }

static bool read_extension(lister *l, const tar_header *header, tongs_error *error) {
    cursor body;
    if (!has_bytes(l, SPAN(""), padded(header->size))) return true;
    if (!stream_take(&l->in, padded(header->size), &body, error)) return false;
    span text = cursor_span(body);
    tar_overrides found = {0};
    if (header->type == 'L') {
        found = (tar_overrides){.has_name = true, .name = span_cut(&text, '\0')};
    } else if (header->type == 'K') {
        found = (tar_overrides){.has_link = true, .link = span_cut(&text, '\0')};
    } else {
        found = l->global;
        if (!tar_parse_pax(text, &found) || found.has_bad_size) note(l, body.offset, "a PAX header is malformed");
    }
    if (found.has_name && found.name.data != l->global.name.data) {
        found.name.data = arena_copy(&l->tar->base.arena, found.name, error);
        if (found.name.data == NULL) return false;
    }
    if (found.has_link && found.link.data != l->global.link.data) {
        found.link.data = arena_copy(&l->tar->base.arena, found.link, error);
        if (found.link.data == NULL) return false;
    }
    if (header->type == 'g')
        l->global = found;
    else
        merge_overrides(l, &found, body.offset);
    l->member_is_due = true;
    return true;
}

static bool skip_sparse_map(lister *l, bool continues, tongs_error *error) {
    enum { CONTINUES_OFFSET = 504 };
    for (cursor block; continues && has_bytes(l, SPAN(""), TAR_BLOCK); continues = block.at[CONTINUES_OFFSET] != 0)
        if (!stream_take(&l->in, TAR_BLOCK, &block, error)) return false;
    return true;
}

static bool add_member(lister *l, span name, uint64_t size, unsigned flags, tongs_error *error) {
    container *c = &l->tar->base;
    return container_add(c, name, size, flags, error) &&
           VECTOR_PUSH(c->budget, &l->tar->offsets, stream_offset(&l->in), error);
}

static bool read_file_member(lister *l, const tar_header *header, span name, tongs_error *error) {
    container *c = &l->tar->base;
    /* tarfile gives a member the size in a global header, but still steps over it by its own. */
    uint64_t room = l->pending.has_size ? l->pending.size : header->size;
    uint64_t size = l->global.has_size && !l->pending.has_size ? l->global.size : room;
    if (size != room) container_note(c, name, 0, "a global PAX header gives it another size than its own");
    if (header->type == 'S' || l->pending.is_sparse || l->global.is_sparse)
        container_note(c, name, 0, "it is a sparse member, which tongs does not expand; make the tar without --sparse");
    if (!skip_sparse_map(l, header->map_continues, error)) return false;
    if (l->is_cut) return true;
    uint64_t left = stream_left(&l->in);
    if (!add_member(l, name, smaller(size, left), 0, error)) return false;
    l->tar->last_is_cut = size > left;
    if (has_bytes(l, name, larger(padded(room), size))) stream_seek(&l->in, stream_offset(&l->in) + padded(room));
    return true;
}

static bool add_hard_link(lister *l, const tar_header *header, span name, tongs_error *error) {
    container *c = &l->tar->base;
    span target = {header->link, header->link_size};
    if (l->global.has_link) target = l->global.link;
    if (l->pending.has_link) target = l->pending.link;
    hard_link link = {c->records.count, {arena_copy(&c->arena, target, error), target.size}};
    return link.target.data != NULL && add_member(l, name, 0, RECORD_LINK, error) &&
           VECTOR_PUSH(c->budget, &l->links, link, error);
}

static bool read_member(lister *l, const tar_header *header, tongs_error *error) {
    span name = {header->name, header->name_size};
    if (l->global.has_name) name = l->global.name;
    if (l->pending.has_name) name = l->pending.name;
    bool is_old_folder = header->type == '\0' && header->ends_in_slash;
    if (is_old_folder && l->member_is_due)
        container_note(&l->tar->base, name, 0, "it is a folder to some versions of tarfile, and a file to others");
    if (header->type == '5' || (is_old_folder && !l->member_is_due)) return true;
    if (header->type == '1') return add_hard_link(l, header, name, error);
    /* Links, devices and pipes have no data, whatever their size. Unknown types are files. */
    if (header->type >= '2' && header->type <= '6') return add_member(l, name, 0, RECORD_LINK, error);
    return read_file_member(l, header, name, error);
}

static void pass_block(lister *l, cursor block) {
    if (!is_zero(block)) {
        if (l->stray_blocks++ == 0)
            note(l, block.offset,
                 l->past_end              ? "other data follows the end of the tar"
                 : block.left < TAR_BLOCK ? "truncated: the tar ends inside a header"
                                          : "a tar header is damaged, and tarfile would silently stop there");
    } else if (l->member_is_due) {
        note(l, block.offset, "the tar ends where an extended header promises a member");
    }
    l->past_end = true;
}

static bool read_block(lister *l, tongs_error *error) {
    cursor block;
    tar_header header;
    if (!stream_take(&l->in, smaller(TAR_BLOCK, stream_left(&l->in)), &block, error)) return false;
    if (block.left < TAR_BLOCK || is_zero(block) || !tar_parse_header(block.at, &header) || header.size_is_negative) {
        pass_block(l, block);
        if (l->stray_blocks == 0) l->tar->base.end = stream_offset(&l->in);
    } else {
        if (l->past_end) note(l, block.offset, "more members follow the end of the tar");
        l->past_end = false;
        if (is_extension(header.type)) return read_extension(l, &header, error);
        if (!read_member(l, &header, error)) return false;
        l->tar->base.end = l->is_cut ? l->in.over.size : stream_offset(&l->in);
    }
    l->pending = (tar_overrides){0};
    l->member_is_due = false;
    return true;
}

static extent member_at(const container *c, size_t index) {
    return extent_part(c->file, ((const tar_container *)c)->offsets.items[index], c->records.items[index].size);
}

static bool open_member(container *c, size_t index, extent *bytes, tongs_error *oddity, tongs_error *error) {
    (void)error;
    *bytes = member_at(c, index);
    source_retain(bytes->source);
    if (((tar_container *)c)->last_is_cut && index == c->records.count - 1)
        error_set(oddity, TONGS_E_MALFORMED, bytes->size, "truncated: the tar ends inside this member");
    return true;
}

static uint64_t order_of(const container *c, size_t index) { return extent_order(member_at(c, index)); }

static void destroy(container *c) { VECTOR_FREE(c->budget, &((tar_container *)c)->offsets); }

bool tar_is_closed(const container *c) { return ((const tar_container *)c)->is_closed; }

/* A hard link to an earlier file of the tar becomes a record with that file's bytes. Any other stays a link. Of two
 * files with one name tarfile would take the later, but such a tar is ambiguous anyway. */
static bool follow_hard_links(const lister *l, tongs_error *error) {
    container *c = &l->tar->base;
    for (size_t i = 0; i < l->links.count; i++) {
        hard_link link = l->links.items[i];
        while (span_starts(link.target, SPAN("./"))) link.target = span_after(link.target, 2);
        size_t index = container_find(c, SPAN(""), link.target);
        if (index >= link.index) continue;
        const record *target = &c->records.items[index];
        if (!span_equal(target->name, link.target) || (target->flags & RECORD_LINK) != 0) continue;
        /* One header stands for all those bytes, as a compressed stream does for its content. */
        if (!budget_unpack(c->budget, target->size, error)) return false;
        c->records.items[link.index].size = target->size;
        c->records.items[link.index].flags &= ~(unsigned)RECORD_LINK;
        l->tar->offsets.items[link.index] = l->tar->offsets.items[index];
    }
    return true;
}

container *tar_read(extent file, tongs_error *error) {
    static const container_kind kind = {sizeof(tar_container), open_member, order_of, destroy, NULL, 0};
    container *c = container_new(file.source->budget, &kind, file, error);
    if (c == NULL) return NULL;
    lister l = {.tar = (tar_container *)c, .in = stream_start(file)};
    bool listed = true;
    while (listed && !l.is_cut && l.stray_blocks < MOST_STRAY_BLOCKS && stream_left(&l.in) > 0)
        listed = read_block(&l, error);
    if (l.member_is_due && !l.is_cut) note(&l, file.size, "truncated: the tar ends after an extended header");
    stream_finish(&l.in);
    l.tar->is_closed = l.past_end;
    /* A compressed stream of a stated size may prove to be damaged. */
    if (!listed && error->status == TONGS_E_MALFORMED) {
        note(&l, error->offset, error->cause);
        listed = true;
    }
    budget *b = file.source->budget;
    c = container_finish(c, listed, error);
    if (c != NULL && !follow_hard_links(&l, error)) {
        container_release(c);
        c = NULL;
    }
    VECTOR_FREE(b, &l.links);
    return c;
}
