/* It works on the writer's thread, and so never meets a file that is half written. */
#include "ui/shell/storage/history-upkeep.h"

#include "core/base/file.h"
#include "core/document/history-list.h"
#include "core/document/history.h"
#include "ui/shell/storage/state-file.h"
#include "ui/shell/storage/writer.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/settings.h"

#include <glib/gi18n.h>

#define OFFERED_KEY "offered-to-remove-pictures"
/* Set on the parent, so that one answer lasts until Solvent is next started. */
#define ASKED_KEY "solvent-history-asked"

typedef struct
{
  GtkWidget *parent;
  GPtrArray *pages;      /* only for while the parent is in a window */
  char *written;         /* the entry to trim after, or NULL */
  GPtrArray *open;       /* the entries on the pages, ending in NULL */
  GPtrArray *candidates; /* SolventHistoryCards that the user is to be asked about, or NULL */
} Upkeep;

static Upkeep *
upkeep_new (GtkWidget *parent, GPtrArray *pages)
{
  Upkeep *self = g_new0 (Upkeep, 1);

  self->parent = g_object_ref (parent);
  self->pages = g_ptr_array_ref (pages);
  self->open = g_ptr_array_new_with_free_func (g_free);
  for (guint i = 0; i < pages->len; i++)
    if (solvent_page_get_origin (pages->pdata[i]).entry != NULL)
      g_ptr_array_add (self->open, g_strdup (solvent_page_get_origin (pages->pdata[i]).entry));
  g_ptr_array_add (self->open, NULL);
  return self;
}

static void
upkeep_free (Upkeep *self)
{
  g_ptr_array_unref (self->pages);
  g_object_unref (self->parent);
  g_free (self->written);
  g_ptr_array_unref (self->open);
  g_clear_pointer (&self->candidates, g_ptr_array_unref);
  g_free (self);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Upkeep, upkeep_free)

static const char *const *
get_open (const Upkeep *self)
{
  return (const char *const *) self->open->pdata;
}

static gboolean
can_ask (const Upkeep *self)
{
  GtkRoot *window = gtk_widget_get_root (self->parent);

  return window != NULL && gtk_widget_get_visible (GTK_WIDGET (window));
}

static gboolean
remove_candidates (gpointer data, GError **error)
{
  const Upkeep *self = data;
  g_autofree char *history = solvent_state_file_find_history ();

  for (guint i = 0; i < self->candidates->len; i++)
    if (!solvent_history_remove (history,
                                 ((SolventHistoryCard *) self->candidates->pdata[i])->entry, error))
      return FALSE;
  return TRUE;
}

static void
on_removed (GObject *parent, GAsyncResult *result, gpointer data)
{
  g_autoptr (Upkeep) self = data;
  g_autoptr (GError) error = NULL;

  if (!solvent_writer_run_finish (result, &error))
    solvent_dialog_show_error (self->parent, _ ("Could Not Remove It"), error);
}

static void
on_answered (const char *response, gpointer data)
{
  g_autoptr (Upkeep) self = data;
  GtkWidget *parent = self->parent;

  if (!can_ask (self))
    return;
  if (g_str_equal (response, "show"))
    gtk_widget_activate_action (parent, "win.history", NULL);
  if (!g_str_equal (response, "remove"))
    return;
  for (guint i = 0; i < self->candidates->len; i++)
    for (guint j = 0; j < self->pages->len; j++)
      solvent_page_drop_entry (self->pages->pdata[j],
                               ((SolventHistoryCard *) self->candidates->pdata[i])->entry);
  g_object_set_data (G_OBJECT (parent), ASKED_KEY, NULL);
  solvent_writer_run_async (parent, remove_candidates, on_removed, g_steal_pointer (&self));
}

/* Takes @self. The user does not expect this dialog, so neither Enter nor Escape removes anything.
 */
static void
ask (Upkeep *self, const char *heading, const char *body)
{
  const SolventResponse responses[] = {
    { "keep", _ ("_Keep"), ADW_RESPONSE_DEFAULT },
    { "remove", _ ("_Remove"), ADW_RESPONSE_DESTRUCTIVE },
    { "show", _ ("_Show History"), ADW_RESPONSE_DEFAULT },
    { NULL },
  };

  solvent_dialog_ask (self->parent, heading, body, responses, on_answered, self);
}

static gboolean
tidy (gpointer data, GError **error)
{
  g_autofree char *folder = solvent_state_file_find_folder ();

  solvent_file_tidy_private (folder);
  return TRUE;
}

static gboolean
tidy_and_find_pictures (gpointer data, GError **error)
{
  Upkeep *self = data;
  g_autofree char *history = solvent_state_file_find_history ();

  self->candidates = solvent_history_list (history);
  for (guint i = self->candidates->len; i-- > 0;)
    if (!solvent_history_list_is_unread_picture (history, self->candidates->pdata[i]))
      g_ptr_array_remove_index (self->candidates, i);
  return tidy (data, error);
}

/* The entry of an open document may be older than the edits on its page. */
static void
spare_edited (Upkeep *self)
{
  for (guint i = 0; i < self->pages->len; i++)
    {
      SolventOrigin origin = solvent_page_get_origin (self->pages->pdata[i]);

      for (guint j = self->candidates->len; j-- > 0;)
        if ((origin.modified || origin.file != NULL) &&
            g_strcmp0 (origin.entry, ((SolventHistoryCard *) self->candidates->pdata[j])->entry) ==
                0)
          g_ptr_array_remove_index (self->candidates, j);
    }
}

static void
on_tidied (GObject *parent, GAsyncResult *result, gpointer data)
{
  g_autoptr (Upkeep) self = data;
  g_autofree char *body = NULL;
  guint count;

  if (self->candidates == NULL || !can_ask (self))
    return;
  spare_edited (self);
  if ((count = self->candidates->len) == 0)
    return;
  body = g_strdup_printf (
      ngettext (
          "History holds %u picture in which no level could be read. It may show something "
          "private. Your own files stay either way.",
          "History holds %u pictures in which no level could be read. They may show something "
          "private. Your own files stay either way.",
          count),
      count);
  g_settings_set_boolean (solvent_settings_get (), OFFERED_KEY, TRUE);
  ask (g_steal_pointer (&self), _ ("Remove Pictures With No Level?"), body);
}

void
solvent_history_upkeep_start (GtkWidget *parent, GPtrArray *pages)
{
  gboolean offered = g_settings_get_boolean (solvent_settings_get (), OFFERED_KEY);

  /* The files may belong to another Solvent that is running. */
  for (guint i = 0; i < pages->len; i++)
    if (!solvent_page_is_autosaved (pages->pdata[i]))
      return;
  solvent_writer_run_async (parent, offered ? tidy : tidy_and_find_pictures, on_tidied,
                            upkeep_new (parent, pages));
}

static gboolean
trim (gpointer data, GError **error)
{
  Upkeep *self = data;
  g_autofree char *history = solvent_state_file_find_history ();

  self->candidates =
      solvent_history_list_trim (history, self->written, get_open (self), SOLVENT_HISTORY_BOUNDS);
  return TRUE;
}

static void
on_trimmed (GObject *parent, GAsyncResult *result, gpointer data)
{
  g_autoptr (Upkeep) self = data;
  guint count = self->candidates->len;
  g_autofree char *body = NULL;

  /* Do not ask while the written entry is still open: the user may be typing in it. */
  if (count == 0 || g_strv_contains (get_open (self), self->written) || !can_ask (self) ||
      g_object_get_data (parent, ASKED_KEY) != NULL)
    return;
  body = g_strdup_printf (
      ngettext ("Your own work, which is in no file, fills History. Remove the oldest %u entry "
                "for good? If you keep it, History grows, and has no room for what you only "
                "look at.",
                "Your own work, which is in no file, fills History. Remove the oldest %u entries "
                "for good? If you keep them, History grows, and has no room for what you only "
                "look at.",
                count),
      count);
  g_object_set_data (parent, ASKED_KEY, GINT_TO_POINTER (TRUE));
  ask (g_steal_pointer (&self), _ ("History Is Full"), body);
}

void
solvent_history_upkeep_trim (GtkWidget *parent, GPtrArray *pages, const char *entry)
{
  Upkeep *self = upkeep_new (parent, pages);

  self->written = g_strdup (entry);
  solvent_writer_run_async (parent, trim, on_trimmed, self);
}
