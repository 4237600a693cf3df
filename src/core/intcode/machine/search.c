#include "core/intcode/machine/search.h"

#include "core/base/error.h"
#include "core/intcode/machine/numbers.h"

#include <glib/gi18n.h>

static GArray *
read_pattern (const char *text)
{
  gsize length = strlen (text);
  gboolean quoted = length > 2 && strchr ("\"'", text[0]) != NULL && text[length - 1] == text[0];
  GArray *words = quoted ? NULL : intcode_numbers_parse (text, NULL);

  if (words != NULL)
    return words;
  words = g_array_new (FALSE, FALSE, sizeof (gint64));
  for (const char *p = text + quoted; p < text + length - quoted; p = g_utf8_next_char (p))
    g_array_append_vals (words, &(gint64){ g_utf8_get_char (p) }, 1);
  return words;
}

gboolean
intcode_search (IntcodeSearch *found,
                const IntcodeMachine *machine,
                const char *text,
                gssize from,
                gboolean backward,
                GError **error)
{
  g_autoptr (GArray) pattern = read_pattern (text);
  const gint64 *words = (const gint64 *) pattern->data;
  IntcodeSearch first = { 0 }, last = { 0 }, nearest = { 0 };

  if (pattern->len == 0 || pattern->len > INTCODE_SEARCH_LONGEST)
    return solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT,
                              _ ("Search for up to %d numbers or characters"),
                              INTCODE_SEARCH_LONGEST);

  for (gsize address = 0; address + pattern->len <= machine->size; address++)
    {
      if (machine->memory[address] != words[0] ||
          memcmp (machine->memory + address, words, pattern->len * sizeof *words) != 0)
        continue;
      last = (IntcodeSearch){ address, pattern->len, last.place + 1 };
      if (first.place == 0)
        first = last;
      if (backward ? (gssize) address < from : (gssize) address > from && nearest.place == 0)
        nearest = last;
    }

  *found = nearest.place > 0 ? nearest : backward ? last : first;
  found->total = last.place;
  return found->total > 0 || solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT, _ ("No match"));
}
