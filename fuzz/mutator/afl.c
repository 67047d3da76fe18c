/* The mutator as AFL++ loads it, through AFL_CUSTOM_MUTATOR_LIBRARY. */
#include <stdio.h>

#include "mutator.h"

typedef struct afl_mutator {
    random_state rng;
    byte_buffer mutant;
} afl_mutator;

void *afl_custom_init(void *afl, unsigned seed) {
    (void)afl;
    afl_mutator *m = calloc(1, sizeof *m);
    if (m != NULL) m->rng.state = seed;
    return m;
}

/* Whether to fuzz this input now. AFL++ gives a slow one fewer runs, but not few enough for a stretched one. */
uint8_t afl_custom_queue_get(void *self, const char *path) {
    char input[16 << 10];
    FILE *file = fopen(path, "rb");
    if (file == NULL) return true;
    size_t size = fread(input, 1, sizeof input, file);
    fclose(file);
    return one_in(&((afl_mutator *)self)->rng, multipart_slowness((span){input, size}));
}

size_t afl_custom_fuzz(void *self, uint8_t *data, size_t size, uint8_t **mutant, uint8_t *donor, size_t donor_size,
                       size_t most) {
    afl_mutator *m = self;
    span input = {(const char *)data, size};
    m->mutant.size = 0;
    mutate_multipart(&m->rng, input, donor != NULL ? (span){(const char *)donor, donor_size} : input, &m->mutant);
    *mutant = (uint8_t *)m->mutant.data;
    return (size_t)smaller(m->mutant.size, most);
}

void afl_custom_deinit(void *self) {
    byte_buffer_free(&((afl_mutator *)self)->mutant);
    free(self);
}
