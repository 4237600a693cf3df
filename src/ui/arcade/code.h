/* Disassembly that follows the instruction pointer. Its margin holds the breakpoints. */
#pragma once

#include "ui/arcade/rows.h"

#define ARCADE_TYPE_CODE (arcade_code_get_type ())
G_DECLARE_FINAL_TYPE (ArcadeCode, arcade_code, ARCADE, CODE, ArcadeRows)
