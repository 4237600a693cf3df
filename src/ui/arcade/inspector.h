/* The debugger's pane: stepping, the disassembly, memory, and the breakpoints. */
#pragma once

#include <adwaita.h>

#define ARCADE_TYPE_INSPECTOR (arcade_inspector_get_type ())
G_DECLARE_FINAL_TYPE (ArcadeInspector, arcade_inspector, ARCADE, INSPECTOR, AdwBin)
