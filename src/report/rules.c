#include "report/rules.h"

#include "base/checked.h"

static const tongs_rule rules[] = {
    [RULE_DANGEROUS_GLOBAL] = {"dangerous-global", TONGS_DANGEROUS,
                               "Names something known to run code or to touch files, processes or the network"},
    [RULE_DANGEROUS_CALL] = {"dangerous-call", TONGS_DANGEROUS, "Calls a dangerous or denied name"},
    [RULE_DENIED_GLOBAL] = {"denied-global", TONGS_DANGEROUS, "Names something that the policy denies"},
    [RULE_FILE_OPERATOR] = {"file-operator", TONGS_DANGEROUS, "TorchScript code uses an operator that touches files"},
    [RULE_MALFORMED] = {"malformed", TONGS_INVALID, "Damaged, cut short, or against its format"},
    [RULE_AMBIGUOUS] = {"ambiguous", TONGS_INVALID, "Different loaders would read different things"},
    [RULE_CHECKSUM] = {"bad-checksum", TONGS_INVALID, "Bytes do not match their stored CRC"},
    [RULE_UNSAFE_PATH] = {"unsafe-path", TONGS_INVALID, "A record's name leads outside its archive"},
    [RULE_LIMIT] = {"limit", TONGS_INVALID, "Needs more than a limit allows"},
    [RULE_UNSUPPORTED] = {"unsupported", TONGS_INVALID, "A model or an archive of a kind that tongs cannot read"},
    [RULE_UNRECOGNISED] = {"unrecognised", TONGS_INVALID, "Not a model file of any known kind"},
    [RULE_UNREADABLE] = {"unreadable", TONGS_INVALID, "The system could not read it"},
    [RULE_UNKNOWN_GLOBAL] = {"unknown-global", TONGS_UNKNOWN, "Names a class or function that tongs cannot vouch for"},
    [RULE_UNCHECKED_CALL] = {"unchecked-call", TONGS_UNKNOWN,
                             "Calls something unknown, or something known in an unknown way"},
    [RULE_UNCHECKED_STATE] = {"unchecked-state", TONGS_UNKNOWN,
                              "Gives an object state or items that could change what its methods do"},
    [RULE_STRAY_FUNCTION] = {"stray-function", TONGS_UNKNOWN, "Keeps a known function where other code could call it"},
    [RULE_PERSISTENT_ID] = {"persistent-id", TONGS_UNKNOWN, "Holds an id that only the program's own loader resolves"},
    [RULE_CARRIES_CODE] = {"carries-code", TONGS_UNKNOWN, "Carries source or a program that loading would run"},
    [RULE_SCRIPT_RUNS] = {"script-runs", TONGS_UNKNOWN, "Holds TorchScript that loading may evaluate"},
    [RULE_UNJUDGED_FILE] = {"unjudged-file", TONGS_UNKNOWN, "Names or holds a file that this scan did not judge"},
};

const tongs_rule *tongs_rule_at(size_t index) { return index < COUNT_OF(rules) ? &rules[index] : NULL; }

const char *tongs_verdict_name(tongs_verdict verdict) {
    switch (verdict) {
    case TONGS_SAFE: return "safe";
    case TONGS_UNKNOWN: return "unknown";
    case TONGS_DANGEROUS: return "dangerous";
    default: return "invalid";
    }
}
