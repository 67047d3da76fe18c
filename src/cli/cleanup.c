#define _POSIX_C_SOURCE 200809L

#include "cli/cleanup.h"

#include <stdatomic.h>
#include <stddef.h>

static _Atomic(void (*)(void)) undo_on_signal;

static void on_signal(int number) {
    void (*undo)(void) = atomic_load(&undo_on_signal);
    undo();
    (void)signal(number, SIG_DFL);
    (void)raise(number);
}

void cleanup_on_signal(void (*undo)(void)) {
    static const int fatal[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGPIPE, SIGALRM, SIGXCPU};
    atomic_store(&undo_on_signal, undo);
    for (size_t i = 0; i < sizeof fatal / sizeof *fatal; i++) {
        struct sigaction action;
        if (sigaction(fatal[i], NULL, &action) != 0 || action.sa_handler == SIG_IGN) continue;
        action = (struct sigaction){.sa_handler = on_signal};
        (void)sigfillset(&action.sa_mask);
        (void)sigaction(fatal[i], &action, NULL);
    }
}

sigset_t signals_hold(void) {
    sigset_t all, before;
    (void)sigfillset(&all);
    (void)pthread_sigmask(SIG_BLOCK, &all, &before);
    return before;
}

void signals_release(const sigset_t *before) { (void)pthread_sigmask(SIG_SETMASK, before, NULL); }
