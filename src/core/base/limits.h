/* How large an input may be. Anything past these is refused before it is allocated. */
#pragma once

#include <glib.h>

#define SOLVENT_MAX_FILE_BYTES ((gsize) 64 << 20)
#define SOLVENT_MAX_JSON_DEPTH 32
#define SOLVENT_MAX_JSON_VALUES 1000000
#define SOLVENT_MAX_PICTURE_PIXELS 50000000

#define CRUCIBLE_MAX_SIDE 4096
#define CRUCIBLE_MAX_RUN 4096

#define INTCODE_ADDRESS_LIMIT (1 << 24)
#define ARCADE_MAX_SIDE 1024

#define WATER_MAX_BOTTLES 64
#define WATER_MAX_LAYERS 16
#define WATER_MAX_COLOURS 48
#define WATER_MAX_OBSTACLES 64
#define WATER_MAX_LEVELS 10000 /* in one file */
#define WATER_MAX_TEXT_BYTES ((gsize) 16 << 20)

/* 1 GiB, less room for the input and the program itself. */
#define SOLVENT_MAX_SEARCH_BYTES ((gsize) (1024 - 96) << 20)
