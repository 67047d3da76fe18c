#include "windows_text.h"

const windows_text_functions watched = {windows_to_utf8, windows_widen, windows_is_plain_name, windows_copy_verbatim,
                                        windows_add_prefix};
