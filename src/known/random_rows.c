/* The states of random number generators, which training checkpoints carry. */
#include "known/table.h"

#define BIT_GENERATORS "MT19937 PCG64 PCG64DXSM Philox SFC64"

const row random_rows[] = {
    {"random", "Random", CLASS, "", .state = "t"},
    {"torch._C", "Generator", CLASS, "[device]?", .state = "t"},
    /* Each of these calls what it is given. Text is looked up in NumPy's own dict of generators. */
    {"numpy.random._pickle", "__bit_generator_ctor", FUNCTION, "s?|<" BIT_GENERATORS ">", .state = "d|t"},
    {"numpy.random._pickle", "__randomstate_ctor __generator_ctor", FUNCTION,
     "s? <__bit_generator_ctor>?|[__bit_generator_ctor]", .state = "d|t|n"},
    {"numpy.random numpy.random.mtrand", "__RandomState_ctor", FUNCTION, "", .state = "t"},
    {"numpy.random._mt19937 numpy.random._pcg64 numpy.random._philox numpy.random._sfc64", BIT_GENERATORS,
     .uses = USE_NAMED},
    {"numpy.random.bit_generator", "SeedSequence", .uses = USE_NAMED},
    {"numpy.random.bit_generator", "__pyx_unpickle_SeedSequence", FUNCTION, "<SeedSequence> i n", .state = "t"},
    {0},
};
