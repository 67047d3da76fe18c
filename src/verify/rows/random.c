/* The states of random number generators, which training checkpoints carry. */
#include "verify/rows/notation.h"

static const type python_generator_type = {
    "a random.Random", TRAIT_INERT,
    .state = TUPLE(SLOT("version", INTEGER), SLOT("words", TUPLE_OF(INTEGER)), SLOT("gauss_next", ONE_OF(REAL, NONE)))};
static const type torch_generator_type = {
    "a torch.Generator", TRAIT_INERT,
    .state = TUPLE(SLOT("seed", INTEGER), SLOT("offset", ONE_OF(INTEGER, NONE)), SLOT("state", TENSOR))};

/* ---- NumPy's, which index their buffers by the positions that they are given ---- */

#define NUMBERS ONE_OF(INTEGER, SCHEMA(.type = &array_type, .reach = REACH_INERT), LIST_OF(INTEGER), TUPLE_OF(INTEGER))
#define POSITION RANGE(0, 624)

static const type seed_sequence_type = {"a SeedSequence", TRAIT_INERT | TRAIT_NESTS,
                                        .state = TUPLE(SLOT("entropy", INERT), SLOT("n_children_spawned", INTEGER),
                                                       SLOT("pool", NUMBERS), SLOT("pool_size", INTEGER),
                                                       SLOT("spawn_key", NUMBERS))};

static const schema generator_state = {
    .type = &dict_type,
    .attributes = SLOTS(SLOT("bit_generator", TEXT),
                        SLOT("state", ATTRIBUTES(SLOT("key", NUMBERS), SLOT("pos", POSITION), SLOT("state", NUMBERS),
                                                 SLOT("inc", NUMBERS), SLOT("counter", NUMBERS))),
                        SLOT("buffer", NUMBERS), SLOT("buffer_pos", RANGE(0, 4)), SLOT("has_uint32", INTEGER),
                        SLOT("uinteger", INTEGER), SLOT("has_gauss", INTEGER), SLOT("gauss", REAL))};

static const type bit_generator_type = {
    "a bit generator", TRAIT_INERT | TRAIT_NESTS,
    .state = ONE_OF(&generator_state,
                    TUPLE(SLOT("state", &generator_state), SLOT("seed_seq", ONE_OF(IS(seed_sequence_type), NONE))))};
static const type numpy_generator_type = {
    "a generator of NumPy's", TRAIT_INERT | TRAIT_NESTS,
    .state = ONE_OF(&generator_state, NONE,
                    TUPLE(SLOT("bit_generator", WORDS("MT19937")), SLOT("key", NUMBERS), SLOT("pos", POSITION),
                          OPTIONAL("has_gauss", INTEGER), OPTIONAL("gauss", REAL)))};

static const type bit_generator_class = {"a class of bit generators", TRAIT_KEEPABLE, .is_a = &keepable_type};
static const type bit_generator_maker = {"__bit_generator_ctor", .is_a = &guarded_type};
static const type seed_sequence_class = {"SeedSequence", TRAIT_KEEPABLE, .is_a = &keepable_type};

#define BIT_GENERATORS "MT19937 PCG64 PCG64DXSM Philox SFC64"

const row random_rows[] = {
    {"random", "Random", &keepable_type, .call = BARE_CALL(&python_generator_type)},
    {"torch._C", "Generator", &keepable_type, .call = CALL(&torch_generator_type, OPTIONAL("device", IS(device_type)))},
    /* Each of these calls what it is given. Text is looked up in NumPy's own dict of generators. */
    {"numpy.random._pickle", "__bit_generator_ctor", &bit_generator_maker,
     .call =
         CALL(&bit_generator_type, OPTIONAL("bit_generator", ONE_OF(WORDS(BIT_GENERATORS), IS(bit_generator_class))))},
    {"numpy.random._pickle", "__randomstate_ctor __generator_ctor", &guarded_type,
     .call =
         CALL(&numpy_generator_type, OPTIONAL("bit_generator", ONE_OF(WORDS(BIT_GENERATORS), IS(bit_generator_type))),
              OPTIONAL("bit_generator_ctor", IS(bit_generator_maker)))},
    {"numpy.random numpy.random.mtrand", "__RandomState_ctor", &guarded_type, .call = BARE_CALL(&numpy_generator_type)},
    {"numpy.random._mt19937", "MT19937", .named_as = &bit_generator_class},
    {"numpy.random._pcg64", "PCG64 PCG64DXSM", .named_as = &bit_generator_class},
    {"numpy.random._philox", "Philox", .named_as = &bit_generator_class},
    {"numpy.random._sfc64", "SFC64", .named_as = &bit_generator_class},
    {"numpy.random.bit_generator", "SeedSequence", .named_as = &seed_sequence_class},
    {"numpy.random.bit_generator", "__pyx_unpickle_SeedSequence", &guarded_type,
     .call = CALL(&seed_sequence_type, SLOT("class", IS(seed_sequence_class)), SLOT("checksum", INTEGER),
                  SLOT("state", NONE))},
    LAST_ROW,
};
