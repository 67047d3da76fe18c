#include "cli/sandbox.h"

#ifdef TONGS_HAVE_SECCOMP

#include <errno.h>
#include <seccomp.h>
#include <stddef.h>

void sandbox_enter(void) {
    /* io_uring can open sockets by itself. Calls through another architecture's table end the process. */
    static const int refused[] = {SCMP_SYS(execve),  SCMP_SYS(execveat), SCMP_SYS(socket),        SCMP_SYS(socketpair),
                                  SCMP_SYS(connect), SCMP_SYS(bind),     SCMP_SYS(io_uring_setup)};
    scmp_filter_ctx filter = seccomp_init(SCMP_ACT_ALLOW);
    if (filter == NULL) return;
    (void)seccomp_attr_set(filter, SCMP_FLTATR_ACT_BADARCH, SCMP_ACT_KILL_PROCESS);
    for (size_t i = 0; i < sizeof refused / sizeof *refused; i++)
        (void)seccomp_rule_add(filter, SCMP_ACT_ERRNO(EPERM), refused[i], 0);
    (void)seccomp_load(filter);
    seccomp_release(filter);
}

#else

void sandbox_enter(void) {}

#endif
