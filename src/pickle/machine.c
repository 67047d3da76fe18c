#include "pickle/machine.h"

bool machine_doubt(machine *m, doubt how, const char *cause) {
    doubted_fault doubted = {.how = how};
    error_set(&doubted.fault, TONGS_E_MALFORMED, m->opcode_offset, "%s", cause);
    return machine_act(m, &(action){ACTION_DOUBT, .doubt = &doubted});
}
