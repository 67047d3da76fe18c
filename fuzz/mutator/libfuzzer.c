/* The mutator as libFuzzer calls it. It calls each function as often, so its own mutations get a quarter of the runs.
 *
 * Each new way to be refused earns an input a place in libFuzzer's corpus, until few there are sound. So recent mutants
 * that still held tensors are remembered here, and mutated again. */
#include "harness.h"
#include "mutator.h"

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t most);

static rope sound[64], last_mutant;

static span choose_base(dice *d, span offered) {
    if (last_input_held_tensors && last_mutant.size > 0) {
        rope *place = &sound[pick(d, COUNT_OF(sound))];
        place->size = 0;
        rope_add(place, rope_span(&last_mutant));
    }
    last_input_held_tensors = false;
    const rope *remembered = &sound[pick(d, COUNT_OF(sound))];
    return remembered->size > 0 && one_in(d, 3) ? rope_span(remembered) : offered;
}

static size_t mutate_into(uint8_t *into, size_t most, span input, span donor, dice *d) {
    span base = choose_base(d, input);
    last_mutant.size = 0;
    mutate_kit(d, base, donor, &last_mutant);
    size_t size = (size_t)smaller(last_mutant.size, most);
    memcpy(into, rope_span(&last_mutant).data, size);
    if (base.data != input.data) last_mutant.size = 0; /* or the remembered ones would drift to a single kind */
    return size;
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most, unsigned seed) {
    dice d = {seed};
    span input = {(const char *)data, size};
    size_t made = one_in(&d, 2) ? 0 : mutate_into(data, most, input, input, &d);
    if (made > 0) return made;
    last_mutant.size = 0;
    return LLVMFuzzerMutate(data, size, most);
}

size_t LLVMFuzzerCustomCrossOver(const uint8_t *first, size_t first_size, const uint8_t *second, size_t second_size,
                                 uint8_t *into, size_t most, unsigned seed) {
    return mutate_into(into, most, (span){(const char *)first, first_size}, (span){(const char *)second, second_size},
                       &(dice){seed});
}
