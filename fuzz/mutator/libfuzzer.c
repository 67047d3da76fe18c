/* The mutator as libFuzzer calls it. It calls each function as often, so its own mutations get a quarter of the runs.
 *
 * Each new way to be refused earns an input a place in libFuzzer's corpus, until few there are sound. So recent mutants
 * that still held tensors are remembered here, and mutated again. */
#include "harness.h"
#include "mutator.h"

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t most);

static byte_buffer sound[64], quick[64], last_mutant;

/* libFuzzer runs the inputs that it is given before it mutates any. Each may be there for a thorough run's sake. */
int LLVMFuzzerInitialize(const int *argc, char **const *argv) {
    (void)argc;
    (void)argv;
    is_replaying = true;
    return 0;
}

static void remember(byte_buffer *place, span input) {
    place->size = 0;
    byte_buffer_add(place, input);
}

static size_t slowness_of(span input) {
    enum { BYTES_PER_RUN = 256 };
    return multipart_slowness(input) + (favours_short_inputs ? input.size / BYTES_PER_RUN : 0);
}

/* libFuzzer offers a slow input as often as a quick one. Each is to get as much time instead. */
static span ration(random_state *rng, span offered) {
    size_t slowness = slowness_of(offered);
    is_replaying = false;
    if (slowness == 1) remember(&quick[pick(rng, COUNT_OF(quick))], offered);
    const byte_buffer *instead = &quick[pick(rng, COUNT_OF(quick))];
    return one_in(rng, slowness) || instead->size == 0 ? offered : byte_buffer_span(instead);
}

static span choose_base(random_state *rng, span offered) {
    if (last_input_held_tensors && last_mutant.size > 0 && one_in(rng, slowness_of(byte_buffer_span(&last_mutant))))
        remember(&sound[pick(rng, COUNT_OF(sound))], byte_buffer_span(&last_mutant));
    last_input_held_tensors = false;
    const byte_buffer *remembered = &sound[pick(rng, COUNT_OF(sound))];
    return remembered->size > 0 && one_in(rng, 3) ? byte_buffer_span(remembered) : offered;
}

static size_t mutate_into(uint8_t *into, size_t most, span input, span donor, random_state *rng) {
    span base = choose_base(rng, input);
    last_mutant.size = 0;
    mutate_multipart(rng, base, donor, &last_mutant);
    size_t size = (size_t)smaller(last_mutant.size, most);
    memcpy(into, byte_buffer_span(&last_mutant).data, size);
    if (base.data != input.data) last_mutant.size = 0; /* or the remembered ones would drift to a single kind */
    return size;
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most, unsigned seed) {
    random_state rng = {seed};
    span input = span_head(ration(&rng, (span){(const char *)data, size}), most);
    size_t made = one_in(&rng, 2) ? 0 : mutate_into(data, most, input, input, &rng);
    if (made > 0) return made;
    last_mutant.size = 0;
    memmove(data, input.data, input.size);
    return LLVMFuzzerMutate(data, input.size, most);
}

size_t LLVMFuzzerCustomCrossOver(const uint8_t *first, size_t first_size, const uint8_t *second, size_t second_size,
                                 uint8_t *into, size_t most, unsigned seed) {
    random_state rng = {seed};
    span input = ration(&rng, (span){(const char *)first, first_size});
    return mutate_into(into, most, input, (span){(const char *)second, second_size}, &rng);
}
