#include "cli/commands.h"

#include "cli/cat.h"
#include "cli/convert.h"
#include "cli/diff.h"
#include "cli/dis.h"
#include "cli/graph.h"
#include "cli/ls.h"
#include "cli/records.h"
#include "cli/scan.h"
#include "cli/show.h"
#include "cli/verify.h"

const command *command_at(size_t index) {
    static const command *const commands[] = {
        &scan_command, &ls_command,      &show_command,   &graph_command, &records_command,
        &cat_command,  &convert_command, &verify_command, &diff_command,  &dis_command,
        NULL};
    return index < sizeof commands / sizeof(const command *) ? commands[index] : NULL;
}
