#include "ui/shell/storage/recent.h"

#include "core/base/text.h"
#include "ui/widgets/settings.h"

#include <glib/gi18n.h>

#define KEY "recent-files"
#define MOST_FILES 10
#define MOST_CHARACTERS 32

static void
rewrite (GFile *file, gboolean put_first)
{
  g_auto (GStrv) before = g_settings_get_strv (solvent_settings_get (), KEY);
  g_autofree char *uri = g_file_get_uri (file);
  const char *after[MOST_FILES + 1] = { NULL };
  guint count = 0;

  if (put_first)
    after[count++] = uri;
  for (char **old = before; *old != NULL && count < MOST_FILES; old++)
    if (!g_str_equal (*old, uri))
      after[count++] = *old;
  g_settings_set_strv (solvent_settings_get (), KEY, after);
}

void
solvent_recent_add (GFile *file)
{
  rewrite (file, TRUE);
}

void
solvent_recent_remove (GFile *file)
{
  rewrite (file, FALSE);
}

/* A menu is as wide as its longest item. The end of a name often tells it from its fellows. */
static GString *
shorten (const char *name)
{
  GString *label = g_string_new (name);
  glong length = g_utf8_strlen (name, -1);

  if (length > MOST_CHARACTERS)
    {
      g_string_truncate (label, g_utf8_offset_to_pointer (name, MOST_CHARACTERS / 2) - name);
      g_string_append (label, "…");
      g_string_append (label, g_utf8_offset_to_pointer (name, length - MOST_CHARACTERS / 2 + 1));
    }
  return label;
}

static void
fill_menu (GMenu *menu)
{
  g_auto (GStrv) uris = g_settings_get_strv (solvent_settings_get (), KEY);

  g_menu_remove_all (menu);
  for (char **uri = uris; *uri != NULL; uri++)
    {
      g_autoptr (GFile) file = g_file_new_for_uri (*uri);
      g_autofree char *base = g_file_get_basename (file);
      g_autofree char *name = solvent_text_printable (base != NULL ? base : *uri);
      g_autoptr (GString) label = shorten (name);
      g_autoptr (GMenuItem) item = NULL;

      g_string_replace (label, "_", "__", 0); /* or it would mark a mnemonic */
      item = g_menu_item_new (label->str, NULL);
      g_menu_item_set_action_and_target (item, "win.open-uri", "s", *uri);
      g_menu_append_item (menu, item);
    }
  if (*uris == NULL)
    g_menu_append (menu, _ ("No Recent Files"), "win.none");
}

void
solvent_recent_bind_menu (GMenu *menu)
{
  g_signal_connect_object (solvent_settings_get (), "changed::" KEY, G_CALLBACK (fill_menu), menu,
                           G_CONNECT_SWAPPED);
  fill_menu (menu);
}
