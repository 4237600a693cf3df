#include "cli/intcode/intcode-words.h"

#include "cli/common/options.h"
#include "core/base/error.h"
#include "core/base/limits.h"

#include <glib/gi18n.h>
#include <stdio.h>

static gboolean
read_range (const IntcodeNames *names,
            const char *option,
            const char *text,
            gsize *first,
            gsize *count,
            GError **error)
{
  if (intcode_names_read_range (names, text, first, count, error))
    return TRUE;
  g_prefix_error (error, "%s: ", option);
  return FALSE;
}

gboolean
cli_intcode_words_set (IntcodeMachine *machine,
                       const IntcodeNames *names,
                       char **settings,
                       GError **error)
{
  for (; settings != NULL && *settings != NULL; settings++)
    {
      g_auto (GStrv) sides = g_strsplit (*settings, "=", 2);
      gsize first = 0, count = 0;
      gint64 value = 0;

      if (g_strv_length (sides) != 2)
        return solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT,
                                  _ ("--set takes ADDRESS=VALUE, such as 0=2, not “%s”"),
                                  *settings);
      if (!read_range (names, "--set", g_strstrip (sides[0]), &first, &count, error) ||
          !cli_options_read_int ("--set", g_strstrip (sides[1]), G_MININT64, G_MAXINT64, &value,
                                 error))
        return FALSE;
      for (gsize address = first; address < first + count; address++)
        if (!intcode_machine_write (machine, address, value))
          return solvent_error_set (error, SOLVENT_ERROR_OUT_OF_BUDGET,
                                    _ ("there is not enough memory to write to address %lld"),
                                    (long long) address);
    }
  return TRUE;
}

GArray *
cli_intcode_words_read (const IntcodeNames *names, char **ranges, GError **error)
{
  g_autoptr (GArray) addresses = g_array_new (FALSE, FALSE, sizeof (gsize));

  for (; ranges != NULL && *ranges != NULL; ranges++)
    {
      gsize first = 0, count = 0;

      if (!read_range (names, "--print", *ranges, &first, &count, error))
        return NULL;
      if (count > INTCODE_ADDRESS_LIMIT - addresses->len)
        {
          solvent_error_set (error, SOLVENT_ERROR_TOO_LARGE,
                             _ ("--print takes at most %d addresses"), INTCODE_ADDRESS_LIMIT);
          return NULL;
        }
      for (gsize address = first; address < first + count; address++)
        g_array_append_val (addresses, address);
    }
  return g_steal_pointer (&addresses);
}

void
cli_intcode_words_print (const IntcodeMachine *machine, const GArray *addresses, gboolean json)
{
  for (guint i = 0; i < addresses->len; i++)
    {
      gsize address = g_array_index (addresses, gsize, i);
      long long value = intcode_machine_read (machine, address);

      if (json)
        printf ("%s{\"address\":%zu,\"value\":%lld}%s", i == 0 ? ",\"memory\":[" : ",", address,
                value, i + 1 == addresses->len ? "]" : "");
      else
        printf ("%lld\n", value);
    }
}
