#include "core/base/i18n.h"

#include "core/base/file.h"

#include <glib/gi18n.h>
#include <locale.h>

void
solvent_i18n_init (void)
{
  g_autofree char *uninstalled = solvent_file_find_beside_program ("../po");

  /* Each part of a locale can be a file to load, and these are all that Solvent's own code uses. */
  setlocale (LC_CTYPE, "");
  setlocale (LC_MESSAGES, "");
  setlocale (LC_NUMERIC, "");
  if (!g_get_charset (NULL)) /* or options and their help could only be ASCII */
    setlocale (LC_CTYPE, "C.UTF-8");
  bindtextdomain (GETTEXT_PACKAGE, uninstalled != NULL ? uninstalled : SOLVENT_LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}
