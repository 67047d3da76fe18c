/* omegaconf wraps each setting, and each dict or list of settings, in a node of bookkeeping. */
#ifndef TONGS_EXPORT_SETTINGS_H
#define TONGS_EXPORT_SETTINGS_H

#include "tongs.h"

/* What a node holds: a setting, or a dict or list of further nodes. Any other value is returned as it is. */
const tongs_value *unwrap_setting(const tongs_value *value);

/* Whether it is the node of a dict or a list: a DictConfig or a ListConfig. */
bool is_settings_container(const tongs_value *value);

#endif
