/* Short ways to write the schemas of verify/schema.h. Each is a constant address. */
#ifndef TONGS_VERIFY_ROWS_NOTATION_H
#define TONGS_VERIFY_ROWS_NOTATION_H

#include "verify/rows/rows.h"

/* clang-format off */
#define SCHEMA(...)                 (&(const schema){__VA_ARGS__})
#define ONE_OF(...)                 SCHEMA(.alternatives = (const schema *const[]){__VA_ARGS__, NULL})
#define IS(wanted)                  SCHEMA(.type = &(wanted))
#define WORDS(texts)                SCHEMA(.type = &text_type, .words = (texts))
#define RANGE(from, to)             SCHEMA(.type = &int_type, .has_range = true, .least = (from), .most = (to))

#define SLOT(name, holds)           {{name, sizeof(name) - 1}, SLOT_NAMED, holds, NULL}
#define OPTIONAL(name, holds)       {{name, sizeof(name) - 1}, SLOT_OPTIONAL, holds, NULL}
#define AMONG(list, holds)          {{#list, sizeof #list - 1}, SLOT_AMONG, holds, &(list)}
#define OWN_METHODS(holds)          {{"", 0}, SLOT_OWN_METHOD, holds, NULL}
#define OTHER_NAMES(holds)          {{"", 0}, SLOT_OTHER_NAMES, holds, NULL}
#define NO_NAME(holds)              {{"", 0}, SLOT_NO_NAME, holds, NULL}
#define LAST_SLOT                   {{NULL, 0}, SLOT_NAMED, NULL, NULL}
#define SLOTS(...)                  ((const slot[]){__VA_ARGS__, LAST_SLOT})
#define NO_SLOTS                    ((const slot[]){LAST_SLOT})
#define NOTHING                     NULL

#define TUPLE(...)                  SCHEMA(.type = &tuple_type, .items = SLOTS(__VA_ARGS__))
#define TUPLE_OF(item)              SCHEMA(.type = &tuple_type, .each = (item))
#define LIST_OF(item)               SCHEMA(.type = &list_type, .each = (item))
#define ATTRIBUTES(...)             SCHEMA(.type = &dict_type, .attributes = SLOTS(__VA_ARGS__))

/* One form of a call: the type of its result, and its arguments. */
#define CALL(result, ...)           SCHEMA(.type = &tuple_type, .items = SLOTS(__VA_ARGS__), .makes = (result))
#define BARE_CALL(result)           SCHEMA(.type = &tuple_type, .items = NO_SLOTS, .makes = (result))
/* The result is plain data, or a value that was judged where it was made. */
#define PASSED_ON                   NULL
#define LAST_ROW                    {.modules = NULL}

#define INERT                       (&inert_schema)
#define KEPT                        (&kept_schema)
#define KEY                         (&key_schema)
#define NONE                        (&none_schema)
#define INTEGER                     (&integer_schema)
#define REAL                        (&real_schema)
#define TEXT                        (&text_schema)
#define BYTES                       (&bytes_schema)
#define NESTED_FILE                 SCHEMA(.type = &bytes_type, .claim = CLAIM_READ)
#define SHAPE                       (&shape_schema)
#define STATE_SHAPE                 (&state_shape_schema)
#define TENSOR                      (&dense_tensor_schema)
#define ALLOWED_GLOBAL              (&allowed_global_schema)
#define ALLOWED_INSTANCE            (&allowed_instance_schema)
/* An allowed instance on which a loader calls a method that a layer's member could stand in for. */
#define ASKED_INSTANCE              (&asked_instance_schema)
#define INERT_ATTRIBUTES            (&inert_attributes_schema)
#define UNCALLABLE                  (&uncallable_schema)
/* clang-format on */

#endif
