/* Bottles that are only for show: those on offer, and buttons that pass for bottles. */
#pragma once

#include "core/water/screenshot/fill.h"

/* Sets which bottles of @fill are locked, going by the rest of it. */
void shot_padlocks_mark (ShotFill *fill, const ShotCells *cells);
