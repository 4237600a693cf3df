/* Finding numbers or text in a machine's memory. */
#pragma once

#include "core/intcode/machine/machine.h"

#define INTCODE_SEARCH_LONGEST 64

typedef struct
{
  gsize address;
  gsize length;
  gsize place; /* among the matches, from 1 */
  gsize total;
} IntcodeSearch;

/* @text is numbers in a row, such as "1101, 0"; or else characters, in quotes where they could pass
 * for numbers. Finds the nearest match after the address @from, or with @backward before it, going
 * round the ends of memory. Fails where there is none. */
gboolean intcode_search (IntcodeSearch *found,
                         const IntcodeMachine *machine,
                         const char *text,
                         gssize from,
                         gboolean backward,
                         GError **error);
