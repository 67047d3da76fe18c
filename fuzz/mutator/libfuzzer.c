/* The mutator as libFuzzer calls it. It calls each function as often, so its own mutations get a quarter of the runs.
 */
#include "mutator.h"

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t most);

static size_t mutate_into(uint8_t *into, size_t most, span input, span donor, dice *d) {
    rope mutant = {0};
    mutate_kit(d, input, donor, &mutant);
    size_t size = (size_t)smaller(mutant.size, most);
    memcpy(into, rope_span(&mutant).data, size);
    rope_free(&mutant);
    return size;
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most, unsigned seed) {
    dice d = {seed};
    span input = {(const char *)data, size};
    size_t made = one_in(&d, 2) ? 0 : mutate_into(data, most, input, input, &d);
    return made > 0 ? made : LLVMFuzzerMutate(data, size, most);
}

size_t LLVMFuzzerCustomCrossOver(const uint8_t *first, size_t first_size, const uint8_t *second, size_t second_size,
                                 uint8_t *into, size_t most, unsigned seed) {
    return mutate_into(into, most, (span){(const char *)first, first_size}, (span){(const char *)second, second_size},
                       &(dice){seed});
}
