#include "core/base/error.h"

#include <glib/gi18n.h>

GQuark
solvent_error_quark (void)
{
  return g_quark_from_static_string ("solvent-error-quark");
}

gboolean
solvent_error_set (GError **error, SolventError code, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  g_propagate_error (error, g_error_new_valist (SOLVENT_ERROR, code, format, args));
  va_end (args);
  return FALSE;
}

gboolean
solvent_error_set_at (GError **error,
                      SolventError code,
                      const char *text,
                      const char *position,
                      const char *format,
                      ...)
{
  g_autofree char *cause = NULL;
  guint line = 1, column = 1;
  va_list args;

  if (error == NULL)
    return FALSE;

  for (const char *p = text; p < position; p++)
    {
      if (*p == '\n')
        line++, column = 1;
      else if ((*p & 0xc0) != 0x80)
        column++;
    }

  va_start (args, format);
  cause = g_strdup_vprintf (format, args);
  va_end (args);
  return solvent_error_set (error, code, _ ("Line %u, column %u: %s"), line, column, cause);
}
