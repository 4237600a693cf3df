#include "ui/shell/storage/saver.h"

#include "core/base/file.h"
#include "core/base/text.h"
#include "core/document/document.h"
#include "ui/shell/storage/recent.h"
#include "ui/shell/storage/writer.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/toaster.h"

#include <glib/gi18n.h>

#define EXTENSION ".solvent"
#define LATEST_KEY "solvent-latest-save"

/* One version of a document on its way to a file. */
typedef struct _Save Save;
struct _Save
{
  SolventPage *page;
  const SolventKind *kind;
  gpointer content;
  SolventVersion version;
  GFile *file;
  char *suggested_name;
  gboolean chosen; /* the user has just named the file */

  char *expected; /* the checksum of what the file should hold; NULL to overwrite anything */
  Save *earlier;  /* a save of the same document that was still under way, or NULL */
  char *written;  /* the new checksum; set and read on the writer's thread until it is done */

  SolventDoneFunc callback;
  gpointer user_data;
};

static void write_to (GFile *file, gpointer data);

static void
save_clear (gpointer data)
{
  Save *self = data;

  self->kind->free (self->content);
  g_clear_object (&self->file);
  g_object_unref (self->page);
  g_free (self->suggested_name);
  g_free (self->expected);
  g_free (self->written);
}

static void
save_unref (Save *self)
{
  g_rc_box_release_full (self, save_clear);
}

static Save *
save_new (SolventPage *page, SolventDoneFunc callback, gpointer user_data)
{
  Save *self = g_rc_box_new0 (Save);
  Save *latest = g_object_get_data (G_OBJECT (page), LATEST_KEY);
  SolventOrigin origin = solvent_page_get_origin (page);

  self->page = g_object_ref (page);
  self->kind = SOLVENT_PAGE_GET_CLASS (page)->kind;
  self->content = solvent_page_snapshot (page);
  self->version = solvent_page_get_version (page);
  self->suggested_name = solvent_page_suggest_name (page, EXTENSION);
  g_set_object (&self->file, origin.file);
  self->expected = g_strdup (origin.checksum);
  if (latest != NULL && latest->version.document == self->version.document)
    self->earlier = g_rc_box_acquire (latest);
  self->callback = callback;
  self->user_data = user_data;
  g_object_set_data (G_OBJECT (page), LATEST_KEY, self);
  return self;
}

static void
end (Save *self, gboolean done)
{
  if (g_object_get_data (G_OBJECT (self->page), LATEST_KEY) == self)
    g_object_set_data (G_OBJECT (self->page), LATEST_KEY, NULL);
  if (self->callback != NULL)
    self->callback (done, self->user_data);
  g_clear_pointer (&self->earlier, save_unref);
  save_unref (self);
}

static char *
printable_name (GFile *file)
{
  g_autofree char *base = g_file_get_basename (file);

  return solvent_text_printable (base);
}

void
solvent_saver_report (SolventPage *page, GFile *file, const GError *error)
{
  g_autofree char *name = printable_name (file);
  g_autofree char *message =
      g_strdup_printf (error != NULL ? _ ("Could Not Save “%s”") : _ ("Saved “%s”"), name);

  if (error != NULL)
    solvent_dialog_show_error (GTK_WIDGET (page), message, error);
  else
    solvent_toaster_show (GTK_WIDGET (page), message);
}

static void
choose_file (Save *self)
{
  g_clear_pointer (&self->expected, g_free);
  self->chosen = TRUE;
  solvent_dialog_choose_file (GTK_WIDGET (self->page), _ ("Save As"), self->suggested_name,
                              write_to, self);
}

/* A sandbox forgets at logout the files that it was handed by a double click or a drop. */
static void
choose_another_file (Save *self)
{
  g_autofree char *name = printable_name (self->file);
  g_autofree char *message =
      g_strdup_printf (_ ("“%s” can no longer be reached. Choose where to save it"), name);

  solvent_toaster_show (GTK_WIDGET (self->page), message);
  choose_file (self);
}

static void
on_conflict_answered (const char *response, gpointer data)
{
  Save *self = data;

  g_clear_pointer (&self->expected, g_free);
  if (g_str_equal (response, "overwrite"))
    write_to (self->file, self);
  else if (g_str_equal (response, "save-as"))
    choose_file (self);
  else
    end (self, FALSE);
}

static void
ask_about_conflict (Save *self)
{
  const SolventResponse responses[] = {
    { "cancel", _ ("_Cancel"), ADW_RESPONSE_DEFAULT },
    { "overwrite", _ ("_Overwrite"), ADW_RESPONSE_DESTRUCTIVE },
    { "save-as", _ ("Save _As…"), ADW_RESPONSE_SUGGESTED },
    { NULL },
  };
  g_autofree char *name = printable_name (self->file);
  g_autofree char *body = g_strdup_printf (
      _ ("“%s” has changed since Solvent last opened or saved it. Overwriting it loses those "
         "changes."),
      name);

  solvent_dialog_ask (GTK_WIDGET (self->page), _ ("File Changed on Disk"), body, responses,
                      on_conflict_answered, self);
}

static gboolean
write_file (gpointer data, GError **error)
{
  Save *self = data;
  g_autoptr (GBytes) bytes = solvent_document_write (self->kind, self->content);
  const char *expected = self->expected;

  if (expected != NULL && self->earlier != NULL && self->earlier->written != NULL)
    expected = self->earlier->written;
  if (!solvent_file_write_over (self->file, expected, bytes, error))
    return FALSE;
  self->written = solvent_file_checksum (bytes);
  return TRUE;
}

static void
on_written (GObject *page, GAsyncResult *result, gpointer data)
{
  Save *self = data;
  g_autoptr (GError) error = NULL;
  gboolean can_ask = gtk_widget_get_root (GTK_WIDGET (page)) != NULL;

  if (solvent_writer_run_finish (result, &error))
    {
      solvent_page_mark_saved (self->page, self->version, self->file, self->written);
      solvent_recent_add (self->file);
    }
  else if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG) && can_ask)
    {
      ask_about_conflict (self);
      return;
    }
  else if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND) && can_ask && !self->chosen)
    {
      choose_another_file (self);
      return;
    }
  solvent_saver_report (self->page, self->file, error);
  end (self, error == NULL);
}

static void
write_to (GFile *file, gpointer data)
{
  Save *self = data;

  if (file == NULL)
    {
      end (self, FALSE);
      return;
    }
  g_set_object (&self->file, file);
  solvent_writer_run_async (self->page, write_file, on_written, self);
}

static void
start (Save *self)
{
  if (self->file != NULL)
    write_to (self->file, self);
  else
    choose_file (self);
}

void
solvent_saver_save (SolventPage *page)
{
  const Save *latest = g_object_get_data (G_OBJECT (page), LATEST_KEY);

  /* A held Ctrl+S repeats, so skip a version that is already being saved. */
  if (latest == NULL || latest->version.edit != solvent_page_get_version (page).edit)
    start (save_new (page, NULL, NULL));
}

void
solvent_saver_save_as (SolventPage *page)
{
  choose_file (save_new (page, NULL, NULL));
}

static void
on_answered (const char *response, gpointer data)
{
  if (g_str_equal (response, "save"))
    start (data);
  else
    end (data, g_str_equal (response, "discard"));
}

void
solvent_saver_ask (SolventPage *page,
                   const char *body,
                   SolventDoneFunc callback,
                   gpointer user_data)
{
  const SolventResponse responses[] = {
    { "cancel", _ ("_Cancel"), ADW_RESPONSE_DEFAULT },
    { "discard", _ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE },
    { "save", _ ("_Save"), ADW_RESPONSE_SUGGESTED },
    { NULL },
  };

  solvent_dialog_ask (GTK_WIDGET (page), _ ("Save Changes?"), body, responses, on_answered,
                      save_new (page, callback, user_data));
}
