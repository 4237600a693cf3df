/* Names for addresses: the labels of assembly source, and those that the user gives. */
#pragma once

#include <glib.h>

#define INTCODE_MAX_NAMES 10000
#define INTCODE_LONGEST_NAME 64

typedef struct
{
  gint64 address;
  char *name;
} IntcodeName;

/* Shared by reference, and not changed once it is shared. Anyone may read the members. */
typedef struct
{
  GPtrArray *list;       /* of IntcodeName, by address; of two for one address, the older leads */
  GHashTable *addresses; /* from a name to its gint64 */
} IntcodeNames;

IntcodeNames *intcode_names_new (void);
IntcodeNames *intcode_names_ref (IntcodeNames *self);
void intcode_names_unref (IntcodeNames *self);

/* Fails where the assembler would not take @name, where it is in use, and past the limits. */
gboolean intcode_names_add (IntcodeNames *self, gsize address, const char *name, GError **error);
/* A copy in which @address has just @name, or no name where that is "". Fails as adding does. */
IntcodeNames *
intcode_names_rename (const IntcodeNames *self, gsize address, const char *name, GError **error);

/* NULL where @address has no name. */
const char *intcode_names_get (const IntcodeNames *self, gsize address);
/* "386", or "386 (score)". The caller frees it. */
char *intcode_names_describe (const IntcodeNames *self, gsize address);

/* Reads an address as the assembler does, such as "386" or "board + 2"; or a range, "FIRST..LAST".
 */
gboolean intcode_names_read_range (
    const IntcodeNames *self, const char *text, gsize *first, gsize *count, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IntcodeNames, intcode_names_unref)
