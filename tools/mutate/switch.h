/* What `./dev mutate` wraps around conditions, in its copy of the source. Every mutant is compiled in, and those that
 * TONGS_MUTANT names act. A mutant is asked only where it would change the value of its condition. */
#ifndef TONGS_MUTATE_SWITCH_H
#define TONGS_MUTATE_SWITCH_H

/* `answer` remembers the reply: 0 until the first call, then 1 for yes and -1 for no. */
_Bool mutant_is_chosen(const char *name, signed char *answer);

#define MUTANT(name)                                                                                                   \
    ({                                                                                                                 \
        static signed char mutant_answer;                                                                              \
        mutant_answer >= 0 && mutant_is_chosen(name, &mutant_answer);                                                  \
    })

#define MUTANT_TRUE(name, condition) (condition || MUTANT(name))
#define MUTANT_FALSE(name, condition) (condition && !MUTANT(name))

/* `<` and `<=` differ only where both sides are equal, as do `>` and `>=`. The `?:` widens a bit-field. */
#define MUTANT_BOUND(name, left, comparison, right)                                                                    \
    ({                                                                                                                 \
        __auto_type mutant_left = 1 ? left : 0;                                                                        \
        __auto_type mutant_right = 1 ? right : 0;                                                                      \
        (mutant_left comparison mutant_right) != (mutant_left == mutant_right && MUTANT(name));                        \
    })

#endif
