/* Shows the program's input and output so far, scrolled to its end. */
#pragma once

#include "core/arcade/page/state.h"

#include <adwaita.h>

#define ARCADE_TYPE_LOG (arcade_log_get_type ())
G_DECLARE_FINAL_TYPE (ArcadeLog, arcade_log, ARCADE, LOG, AdwBin)

void arcade_log_show (ArcadeLog *self, const ArcadeState *state);
