/* The engine that zlib drives. */
#ifndef TONGS_SOURCE_ENGINE_ZLIB_H
#define TONGS_SOURCE_ENGINE_ZLIB_H

#include "source/engine.h"

extern const engine zlib_engine;

#endif
