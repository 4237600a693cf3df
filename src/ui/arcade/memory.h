/* A window on memory, with the latest writes marked. It emits "chosen" with a word's address. */
#pragma once

#include "core/arcade/state.h"

#include <adwaita.h>

#define ARCADE_TYPE_MEMORY (arcade_memory_get_type ())
G_DECLARE_FINAL_TYPE (ArcadeMemory, arcade_memory, ARCADE, MEMORY, AdwBin)

/* @state must outlive the widget. */
void arcade_memory_show (ArcadeMemory *self, const ArcadeState *state);
/* Outlines @address and stays there; -1 goes back to following the writes. */
void arcade_memory_choose (ArcadeMemory *self, gssize address);
