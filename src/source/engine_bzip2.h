/* The engine that libbz2 drives. */
#ifndef TONGS_SOURCE_ENGINE_BZIP2_H
#define TONGS_SOURCE_ENGINE_BZIP2_H

#include "source/engine.h"

/* It is all zeros if this build lacks the library. */
extern const engine bzip2_engine;

#endif
