/* What a name or a value is to Python, as the check of a safe verdict sees it. It goes by the shape of names, and is
 * kept apart from the library's table on purpose: a mistake would have to be made in both to go unseen. */
#ifndef TONGS_FUZZ_ROLES_H
#define TONGS_FUZZ_ROLES_H

#include "base/text.h"

/* The policy of the trials that have one. The functions below know it by heart. */
#define TRIAL_POLICY "allow models.*\nallow __main__.*\nallow m.f\nallow m.C\ndeny decimal.*\ndeny torch.device\n"

typedef enum role {
    ROLE_DATA,      /* a built-in value, a constant, or an instance of a known class of plain data */
    ROLE_NAMESPACE, /* a bag of attributes */
    ROLE_CALLABLE,  /* a class or a function */
    ROLE_LAYER,     /* a stock one */
    ROLE_HOOK,      /* a stock hook, its handle, or a method of a lazy layer */
    ROLE_WRAPPER,   /* of a DataPipe, or of one of joblib's arrays */
    ROLE_SCRIPTED,  /* an instance of a class that a TorchScript archive defines */
    ROLE_OUTSIDER   /* an instance of any other class */
} role;

static inline span span_of_text(tongs_text text) { return (span){text.data, text.size}; }

role role_of(const tongs_value *v);
/* `module.name` of a global, or of the global that made an object. It is empty for a built-in value. */
span origin_of(const tongs_value *v);
/* Whether it is a tensor of PyTorch's, or might be one of an outsider's class. */
bool may_be_a_tensor(const tongs_value *v);

/* Each of these takes `module.name`. */

bool is_outside_name(span name);
bool may_be_imported(span name, bool has_policy);
/* Only a wildcard of the policy allows it. */
bool is_under_wildcard(span name);
/* A reconstructor, or a class of NumPy's arrays: it acts on whatever it is given, so it may not be kept. */
bool is_maker(span name);

#endif
