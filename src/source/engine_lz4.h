/* The engine that liblz4 drives. */
#ifndef TONGS_SOURCE_ENGINE_LZ4_H
#define TONGS_SOURCE_ENGINE_LZ4_H

#include "source/engine.h"

/* It is all zeros if this build lacks the library. */
extern const engine lz4_engine;

#endif
