/* A bar with the rate and the time left. It appears on standard error, if that is a terminal, once work has lasted. */
#ifndef TONGS_CLI_PROGRESS_H
#define TONGS_CLI_PROGRESS_H

#include "cli/system.h"
#include "tongs.h"

typedef struct progress {
    system_mutex lock;
    const char *label;
    size_t columns; /* 0 without a terminal */
    uint64_t total; /* bytes; 0 if unknown */
    uint64_t done;
    double started, next_draw;
    bool is_visible;
} progress;

/* Without a label, the bar never appears. */
void progress_start(progress *bar, const char *label);
void progress_finish(progress *bar);

static inline bool progress_is_wanted(const progress *bar) { return bar->columns > 0; }

/* Any thread may call these. */
void progress_advance(progress *bar, uint64_t bytes);
/* Takes the bar off the screen until progress_release, so that something else can be printed. */
void progress_hold(progress *bar);
void progress_release(progress *bar);

/* The part of a bar that one file fills while the library examines it. */
typedef struct progress_share {
    progress *bar;
    uint64_t size, done;
} progress_share;

/* The size that a path adds to a bar's total. */
uint64_t progress_size_of(const char *path);
/* Makes `options` report to the bar through `share`, if a bar is wanted. */
void progress_share_start(progress_share *share, progress *bar, const char *path, tongs_options *options);
void progress_share_finish(progress_share *share);

#endif
