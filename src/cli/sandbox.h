#ifndef TONGS_CLI_SANDBOX_H
#define TONGS_CLI_SANDBOX_H

/* Gives up starting programs and opening sockets, for this thread and those that it starts. It is a second line of
 * defence, so it does nothing where the build, the kernel or an emulator has no seccomp. */
void sandbox_enter(void);

#endif
