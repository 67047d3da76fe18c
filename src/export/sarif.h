/* The results of a scan as SARIF 2.1.0. */
#ifndef TONGS_EXPORT_SARIF_H
#define TONGS_EXPORT_SARIF_H

#include "export/verdicts.h"

extern const scan_writer scan_as_sarif;

#endif
