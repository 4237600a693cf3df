/* A live machine's memory as lines of assembly, one of which starts at its instruction pointer. */
#pragma once

#include "core/intcode/machine.h"

/* Where the lines after and before the one at @address start. Both stay within memory's limits. */
gsize intcode_listing_next (const IntcodeMachine *machine, gsize address);
gsize intcode_listing_previous (const IntcodeMachine *machine, gsize address);

/* Appends the line at @address to @code, and what its operands now come to, to @operands. */
void intcode_listing_describe (const IntcodeMachine *machine,
                               gsize address,
                               GString *code,
                               GString *operands);
