#include "core/document/title.h"

gboolean
solvent_title_is_placeholder (const char *name)
{
  static const char *const placeholders[] = {
    SOLVENT_TITLE_PASTED,     SOLVENT_TITLE_DROPPED, SOLVENT_TITLE_CAPTURED,
    SOLVENT_TITLE_FROM_PHONE, SOLVENT_TITLE_TYPED,
  };

  for (gsize i = 0; i < G_N_ELEMENTS (placeholders); i++)
    if (g_str_equal (name, placeholders[i]) || g_str_equal (name, _ (placeholders[i])))
      return TRUE;
  return FALSE;
}

char *
solvent_title_make (const SolventKind *kind, gconstpointer content, const char *name)
{
  char *description = solvent_title_is_placeholder (name) ? kind->describe (content) : NULL;

  return description != NULL ? description : g_strdup (name);
}
