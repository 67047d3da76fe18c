/* The engine that liblzma drives. */
#ifndef TONGS_SOURCE_ENGINE_LZMA_H
#define TONGS_SOURCE_ENGINE_LZMA_H

#include "source/engine.h"

/* It is all zeros if this build lacks the library. */
extern const engine lzma_engine;

#endif
