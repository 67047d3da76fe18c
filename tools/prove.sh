#!/usr/bin/env bash
# prove [--drop]: proves the bounds of sums, cursors, slices and tensors; or drops checks, and fails if a proof survives one
source "$(dirname "$0")/lib/common.sh"

need gcc frama-c-base why3 z3 cvc4
work=$build/proof
log=$work/log
mkdir -p "$work"
export WHY3CONFIG=$work/why3.conf
rm -f "$WHY3CONFIG"
quietly why3 config detect

# These shift bits off the end of a word on purpose. Anywhere else, a number that wraps or is cut is an unproved goal.
decoders=load_le16,load_le32,load_le64,load_le,load_be,store_le
no_wrapping=(-warn-unsigned-overflow -warn-unsigned-downcast -warn-signed-downcast)
portable=-cpp-extra-args=-U__GNUC__

# attempt SOURCE_FOLDER FRAMA_C_ARGUMENT...: sets `proved` and `goals`. The provers stop after a number of steps, so that
# a busy machine gives the same result. The time limit is for a prover that stops counting.
attempt() {
    frama-c "$root/tools/prove/subjects.c" -cpp-extra-args="-I$1" -wp -wp-rte -wp-prover z3,cvc4 -wp-par "$jobs" \
        -wp-steps 1000000 -wp-timeout 20 "${@:2}" >"$log" 2>&1 || die "$(cat "$log")"
    ! grep -A2 Warning "$log" >&2 || die "Frama-C had to assume something; see $log"
    [[ $(<"$log") =~ Proved\ goals:\ +([0-9]+)\ /\ ([1-9][0-9]*) ]] || die "Frama-C found no goal; see $log"
    proved=${BASH_REMATCH[1]} goals=${BASH_REMATCH[2]}
}

unproved_goals() { sed -nE '/Valid/d; s/.*Goal typed_(\w+).*/    unproved: \1/p' "$log"; }

all_proved=0 all_goals=0

# part TITLE FRAMA_C_ARGUMENT...
part() {
    attempt "$root/src" "${@:2}"
    echo "$1: $proved of $goals"
    unproved_goals
    all_proved=$((all_proved + proved)) all_goals=$((all_goals + goals))
}

prove() {
    local bits
    for bits in 64 32; do
        part "sums, cursors, slices and tensors, $bits-bit" -machdep "x86_$bits" "${no_wrapping[@]}" -wp-skip-fct $decoders
        part "reading and writing numbers, $bits-bit" -machdep "x86_$bits" -wp-fct $decoders
    done
    part "products without the compiler's help" $portable "${no_wrapping[@]}" -wp-fct checked_multiply
    echo "proof: $all_proved of $all_goals goals proved"
    ((all_proved == all_goals))
}

noticed=0 dropped=0

# drop FILE FUNCTION CHECK REPLACEMENT [FRAMA_C_ARGUMENT...]: tries the function's proof on a copy without the check.
drop() {
    local text
    text=$(<"$root/src/$1")
    [[ $text == *"$3"* ]] || die "src/$1 no longer has: $3"
    rm -rf "$work/src"
    cp -r "$root/src" "$work/src"
    echo "${text/"$3"/"$4"}" >"$work/src/$1"
    attempt "$work/src" "${no_wrapping[@]}" -wp-fct "$2" "${@:5}"
    echo "$2 with \`$4\` for \`$3\`: $proved of $goals"
    unproved_goals
    dropped=$((dropped + 1)) noticed=$((noticed + (proved < goals)))
}

drop_checks() {
    drop base/checked.h checked_add 'more > UINT64_MAX - *total' false
    drop base/checked.h checked_multiply '&result)) return false;' '&result)) result = 0;'
    drop base/checked.h checked_multiply '*product > UINT64_MAX / factor' false $portable
    drop base/checked.h range_fits 'offset <= total &&' ''
    drop base/cursor.h cursor_split 'if (size > c->left)' 'if (false)'
    drop base/cursor.h cursor_peek 'return c->left > 0' 'return true'
    drop tensor/bounds.h range_narrow 'start > stop ||' ''
    drop tensor/bounds.h range_narrow '|| stop > range->size / unit' ''
    drop tensor/bounds.h count_elements 'saturating_multiply(count, shape[i - 1])' 'count * shape[i - 1]'
    drop tensor/bounds.h count_spanned 'uint64_t count = 1; /* the first */' 'uint64_t count = 0;'
    drop tensor/bounds.h bounds_of_tensor 'if (offset > INT64_MAX)' 'if (false)'
    drop tensor/bounds.h bounds_of_tensor 'if (end > room)' 'if (false)'
    echo "proof: $noticed of $dropped dropped checks noticed"
    ((noticed == dropped))
}

case $* in
"") prove ;;
--drop) drop_checks ;;
*) die "usage: ./dev prove [--drop]" ;;
esac
