#include "cli/progress.h"

#include "cli/console.h"
#include "export/number.h"

enum { BAR_CELLS = 24, COLUMNS_WITH_BAR = 72, MOST_SECONDS = 99 * 3600 };
static const char clear_to_end[] = "\033[K", erase_line[] = "\r\033[K";
static const double first_delay = 0.5, redraw_delay = 0.1;

static double now(void) { return (double)system_milliseconds() / 1000; }

void progress_start(progress *bar, const char *label) {
    *bar = (progress){.label = label, .columns = label != NULL ? terminal_columns(STREAM_ERRORS) : 0, .started = now()};
    bar->next_draw = bar->started + first_delay;
    system_mutex_init(&bar->lock);
}

static void put_fraction(sink *line, const progress *bar) {
    double fraction = (double)bar->done / (double)bar->total;
    if (bar->columns >= COLUMNS_WITH_BAR) {
        put_char(line, '[');
        double filled = fraction * (double)BAR_CELLS;
        for (int cell = 0; cell < BAR_CELLS; cell++) put_char(line, cell + 1 <= filled ? '#' : '-');
        put(line, "] ");
    }
    put_unsigned(line, (uint64_t)(fraction * 100));
    put_char(line, '%');
}

static void put_time_left(sink *line, double seconds) {
    uint64_t whole = seconds < (double)MOST_SECONDS ? (uint64_t)seconds + 1 : MOST_SECONDS;
    put_spaces(line, 2);
    if (whole >= 60) {
        put_unsigned(line, whole / 60);
        put(line, " min ");
    }
    put_unsigned(line, whole % 60);
    put(line, " s left");
}

static void draw(progress *bar, double elapsed) {
    char buffer[160];
    sink line = sink_new(buffer, sizeof buffer, NULL, NULL);
    double rate = (double)bar->done / elapsed;
    bool has_end = bar->done > 0 && bar->done <= bar->total;
    put_char(&line, '\r');
    put(&line, bar->label);
    put_char(&line, ' ');
    if (has_end)
        put_fraction(&line, bar);
    else
        put_size(&line, bar->done);
    put_spaces(&line, 2);
    put_size(&line, rate < 1e18 ? (uint64_t)rate : 0);
    put(&line, "/s");
    if (has_end) put_time_left(&line, (double)(bar->total - bar->done) / rate);
    if (line.used > bar->columns) line.used = bar->columns; /* the last column stays free */
    put(&line, clear_to_end);
    (void)system_print(STREAM_ERRORS, buffer, line.used);
    bar->is_visible = true;
}

void progress_advance(progress *bar, uint64_t bytes) {
    if (!progress_is_wanted(bar)) return;
    system_mutex_lock(&bar->lock);
    bar->done = saturating_sum(bar->done, bytes);
    double moment = now();
    if (moment >= bar->next_draw) {
        draw(bar, moment - bar->started);
        bar->next_draw = moment + redraw_delay;
    }
    system_mutex_unlock(&bar->lock);
}

void progress_hold(progress *bar) {
    system_mutex_lock(&bar->lock);
    if (bar->is_visible) (void)system_print(STREAM_ERRORS, erase_line, strlen(erase_line));
    bar->is_visible = false;
}

void progress_release(progress *bar) { system_mutex_unlock(&bar->lock); }

void progress_finish(progress *bar) {
    progress_hold(bar);
    progress_release(bar);
    system_mutex_destroy(&bar->lock);
}

uint64_t progress_size_of(const char *path) {
    path_facts facts;
    return system_look(path, true, &facts) && facts.kind == PATH_FILE ? facts.size : 0;
}

static bool on_progress(void *user, uint64_t examined) {
    progress_share *share = user;
    if (share->size > 0 && examined > share->size) examined = share->size;
    if (examined < share->done) examined = share->done;
    progress_advance(share->bar, examined - share->done);
    share->done = examined;
    return true;
}

void progress_share_start(progress_share *share, progress *bar, const char *path, tongs_options *options) {
    *share = (progress_share){.bar = bar};
    if (!progress_is_wanted(bar)) return;
    share->size = progress_size_of(path);
    options->user = share;
    options->on_progress = on_progress;
}

void progress_share_finish(progress_share *share) { (void)on_progress(share, share->size); }
