/* What the compiler may be told, where it listens. None of it changes what the code does. */
#ifndef TONGS_BASE_HINTS_H
#define TONGS_BASE_HINTS_H

#include <stddef.h>

/* What malloc aligns its blocks for. Microsoft's C library has this name only for C++. */
#ifdef _MSC_VER
typedef double widest_scalar;
#else
typedef max_align_t widest_scalar;
#endif

#if defined(__MINGW32__) && !defined(__clang__)
#define PRINTF_LIKE(string, first) __attribute__((format(gnu_printf, string, first)))
#elif defined(__GNUC__)
#define PRINTF_LIKE(string, first) __attribute__((format(printf, string, first)))
#else
#define PRINTF_LIKE(string, first)
#endif

#ifdef __GNUC__
/* Of a function that honest files seldom reach: the paths to it are moved out of the way of the usual ones. */
#define COLD __attribute__((cold, noinline))
/* Of a large function, or one that runs once in many rounds: its callers stay small. */
#define NOINLINE __attribute__((noinline))
#define PREFETCH(address) __builtin_prefetch(address)
#elif defined(_MSC_VER)
#define COLD __declspec(noinline)
#define NOINLINE __declspec(noinline)
#define PREFETCH(address) ((void)(address))
#else
#define COLD
#define NOINLINE
#define PREFETCH(address) ((void)(address))
#endif

#if (defined(__GNUC__) && __GNUC__ >= 12) || defined(__clang__)
/* Of a large local that is filled before it is read: a build that zeroes all locals leaves it alone. */
#define NOT_ZEROED __attribute__((uninitialized))
#else
#define NOT_ZEROED
#endif

#if defined(__GNUC__) && defined(__OPTIMIZE__) && !defined(TONGS_INSTRUMENTED)
/* Of a function that runs for each opcode, tensor or record: all that it calls is compiled into it, but the two kinds
 * above. */
#define FLATTENED __attribute__((flatten))
#else
#define FLATTENED
#endif

#endif
