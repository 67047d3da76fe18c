/* The files that `./dev prove` proves, and the one contract that it takes on trust. */
#include <stdbool.h>
#include <stdint.h>

#ifdef __GNUC__
/* GCC and Clang have this built in, for any types. The contract is their manuals', for the types that it gets here. */
/*@ requires \valid(result);
    assigns *result;
    ensures \result <==> a * b > UINT64_MAX;
    ensures !\result ==> *result == a * b; */
bool trusted_multiply(uint64_t a, uint64_t b, uint64_t *result);
#define __builtin_mul_overflow trusted_multiply /* NOLINT(bugprone-reserved-identifier): it stands in for that */
#endif

#include "base/checked.h"
#include "base/cursor.h"
#include "tensor/bounds.h"
