#include "core/base/i18n.h"

#include <glib/gi18n.h>
#include <locale.h>

char *
solvent_find_beside_program (const char *name)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *folder = program != NULL ? g_path_get_dirname (program) : NULL;
  g_autofree char *path = folder != NULL ? g_build_filename (folder, name, NULL) : NULL;

  return path != NULL && g_file_test (path, G_FILE_TEST_EXISTS) ? g_steal_pointer (&path) : NULL;
}

void
solvent_i18n_init (void)
{
  g_autofree char *uninstalled = solvent_find_beside_program ("../po");

  setlocale (LC_ALL, "");
  if (!g_get_charset (NULL)) /* or options and their help could only be ASCII */
    setlocale (LC_CTYPE, "C.UTF-8");
  bindtextdomain (GETTEXT_PACKAGE, uninstalled != NULL ? uninstalled : SOLVENT_LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}
