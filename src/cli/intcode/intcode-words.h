/* The words of memory that --set changes before a run, and that --print shows after it. */
#pragma once

#include "core/intcode/assembly/names.h"
#include "core/intcode/machine/machine.h"

/* In both, the option's values may be NULL. */
gboolean cli_intcode_words_set (IntcodeMachine *machine,
                                const IntcodeNames *names,
                                char **settings,
                                GError **error);
/* Returns the addresses, as a GArray of gsize. */
GArray *cli_intcode_words_read (const IntcodeNames *names, char **ranges, GError **error);

/* A value a line; or as @json, the member "memory" with a comma before it. */
void
cli_intcode_words_print (const IntcodeMachine *machine, const GArray *addresses, gboolean json);
