/* The engine that libzstd drives. */
#ifndef TONGS_SOURCE_ENGINE_ZSTD_H
#define TONGS_SOURCE_ENGINE_ZSTD_H

#include "source/engine.h"

/* It is all zeros if this build lacks the library. */
extern const engine zstd_engine;

#endif
