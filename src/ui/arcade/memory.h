/* Memory, in as many columns as fit. It follows the writes, unless a word is chosen. */
#pragma once

#include "ui/arcade/rows.h"

#define ARCADE_TYPE_MEMORY (arcade_memory_get_type ())
G_DECLARE_FINAL_TYPE (ArcadeMemory, arcade_memory, ARCADE, MEMORY, ArcadeRows)
