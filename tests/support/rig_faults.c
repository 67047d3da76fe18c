#include "rig_faults.h"

void rig_sweep_reads(bool (*attempt)(rig *r, const void *context), const void *context) {
    bool met = true;
    for (size_t nth = 1; met; nth++) {
        rig r;
        rig_start(&r, (tongs_options){0});
        r.failing_read = nth;
        bool succeeded = attempt(&r, context);
        met = r.reads >= nth;
        assert_int_equal(succeeded, !met);
        if (met) assert_int_equal(r.error.status, TONGS_E_IO);
        rig_finish(&r);
    }
}

typedef struct cancelling_rig {
    rig rig;
    size_t charges, cancel_at;
} cancelling_rig;

static bool grant_charge(void *user, uint64_t examined) {
    (void)examined;
    cancelling_rig *c = user;
    c->rig.budget->next_progress = 0; /* so the next charge asks too */
    return ++c->charges != c->cancel_at;
}

void rig_sweep_charges(bool (*attempt)(rig *r, const void *context), const void *context) {
    bool met = true;
    for (size_t nth = 1; met; nth++) {
        cancelling_rig c = {.cancel_at = nth};
        rig_start(&c.rig, (tongs_options){.on_progress = grant_charge, .user = &c});
        bool succeeded = attempt(&c.rig, context);
        met = c.charges >= nth;
        assert_int_equal(succeeded, !met);
        if (met) assert_int_equal(c.rig.error.status, TONGS_E_CANCELLED);
        rig_finish(&c.rig);
    }
}
