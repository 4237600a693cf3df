/* Disassembly that follows the instruction pointer. Activating a line sets or clears a breakpoint.
 */
#pragma once

#include "core/arcade/state.h"

#include <adwaita.h>

#define ARCADE_TYPE_CODE (arcade_code_get_type ())
G_DECLARE_FINAL_TYPE (ArcadeCode, arcade_code, ARCADE, CODE, AdwBin)

/* @state must outlive the widget. */
void arcade_code_show (ArcadeCode *self, const ArcadeState *state);
/* Shows @address until the machine next moves. */
void arcade_code_go_to (ArcadeCode *self, gsize address);
