/* Built by test_sandbox.py. Prints what becomes of a socket and of a program, inside the sandbox if given a word. */
#define _POSIX_C_SOURCE 200809L

#include <errno.h>
#include <stdio.h>
#include <sys/socket.h>
#include <unistd.h>

#include "cli/sandbox.h"

int main(int count, char **words) {
    (void)words;
    if (count > 1) sandbox_enter();
    puts(socket(AF_UNIX, SOCK_STREAM, 0) < 0 && errno == EPERM ? "socket refused" : "socket opened");
    fflush(stdout);
    execl("/bin/echo", "echo", "program started", (char *)NULL);
    puts(errno == EPERM ? "program refused" : "program missing");
    return 0;
}
