/* Read before a source file, this makes MinGW's compiler take the branches that are meant for Microsoft's, and refuse
 * the words that Microsoft's lacks. The system's headers need those words, so they are read first. */
#include <ctype.h>
#include <errno.h>
#include <float.h>
#include <inttypes.h>
#include <limits.h>
#include <math.h>
#include <stdalign.h>
#include <stdarg.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#define ZLIB_CONST
#include <zlib.h>

#ifdef WITH_WINDOWS_H
#define WIN32_LEAN_AND_MEAN
#include <fcntl.h>
#include <io.h>
#include <process.h>
#include <wchar.h>
#include <windows.h>

#include <winternl.h>

/* Microsoft's stdlib.h has this. */
_invalid_parameter_handler _set_thread_local_invalid_parameter_handler(_invalid_parameter_handler handler);
#endif

#undef __GNUC__
#undef __MINGW32__
#define _MSC_VER 1940 /* NOLINT(bugprone-reserved-identifier) */

#pragma GCC poison __attribute__ __asm__ __extension__ __typeof__ __auto_type __int128 __int128_t __uint128_t
#pragma GCC poison __builtin_add_overflow __builtin_mul_overflow __builtin_expect __builtin_prefetch
#pragma GCC poison __builtin_bswap32 __builtin_bswap64 __builtin_clz __builtin_clzll __builtin_ctz __builtin_ctzll
#pragma GCC poison __builtin_popcount __builtin_popcountll __builtin_unreachable
#pragma GCC poison max_align_t ssize_t aligned_alloc _Complex
