#include "ui/shell/input/folder-watch.h"

#include "core/base/text.h"
#include "core/document/folder-scan.h"
#include "picture/decode.h"
#include "ui/shell/input/auto-open.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/settings.h"
#include "ui/widgets/toaster.h"

#include <glib/gi18n.h>

struct _SolventFolderWatch
{
  GObject parent_instance;

  SolventAutoOpen *auto_open;
  SolventNotice *notice;   /* says that the folder cannot be read */
  GFile *folder;           /* or NULL */
  SolventFolderScan *scan; /* NULL when the folder is */
  SolventJob *job;
  guint source;
  gboolean failing;
  gboolean just_chosen;
};

G_DEFINE_FINAL_TYPE (SolventFolderWatch, solvent_folder_watch, G_TYPE_OBJECT)

typedef struct
{
  SolventFolderScan *scan;
  GFile *folder;
} Request;

static GFile *
dup_folder (void)
{
  g_autofree char *uri = g_settings_get_string (solvent_settings_get (), SOLVENT_FOLDER_WATCH_KEY);

  return *uri != '\0' ? g_file_new_for_uri (uri) : NULL;
}

char *
solvent_folder_watch_dup_name (void)
{
  g_autoptr (GFile) folder = dup_folder ();
  g_autofree char *name = folder != NULL ? g_file_get_basename (folder) : NULL;

  return folder != NULL ? solvent_text_printable (name != NULL ? name : "") : NULL;
}

static void
on_chosen (GFile *folder, gpointer unused)
{
  g_autofree char *uri = folder != NULL ? g_file_get_uri (folder) : NULL;

  if (uri != NULL)
    g_settings_set_string (solvent_settings_get (), SOLVENT_FOLDER_WATCH_KEY, uri);
}

void
solvent_folder_watch_choose (GtkWidget *parent)
{
  solvent_dialog_choose_folder (parent, _ ("Watch a Folder"), on_chosen, NULL);
}

void
solvent_folder_watch_stop (void)
{
  g_settings_reset (solvent_settings_get (), SOLVENT_FOLDER_WATCH_KEY);
}

static void
request_free (gpointer data)
{
  g_autofree Request *request = data;

  solvent_folder_scan_unref (request->scan);
  g_object_unref (request->folder);
}

/* The SolventInputs of the new pictures that surely show a puzzle. */
static gpointer
look (gconstpointer data, SolventBudget *budget, GError **error)
{
  const Request *request = data;
  g_autoptr (GPtrArray) pictures = solvent_folder_scan_look (
      request->scan, request->folder, solvent_budget_get_cancellable (budget), error);
  GPtrArray *inputs;

  if (pictures == NULL)
    return NULL;
  inputs = g_ptr_array_new_with_free_func ((GDestroyNotify) solvent_input_unref);
  for (guint i = 0; i < pictures->len; i++)
    {
      const SolventFolderScanPicture *picture = pictures->pdata[i];
      SolventDocument *document =
          solvent_document_read_sure_picture (picture->bytes, solvent_decode_picture);

      if (document != NULL)
        g_ptr_array_add (inputs,
                         solvent_input_new ((SolventInput){ .document = document }, picture->name));
    }
  return inputs;
}

static gboolean
start_looking (gpointer data)
{
  SolventFolderWatch *self = data;
  Request request = { solvent_folder_scan_ref (self->scan), g_object_ref (self->folder) };

  self->source = 0;
  solvent_job_start (self->job, g_memdup2 (&request, sizeof request));
  return G_SOURCE_REMOVE;
}

/* In a sandbox, the permission to read a folder ends when it is mounted again, as a phone's is.
 * That looks just like a folder that is still away, and only choosing it again brings it back. */
static void
tell_failing (SolventFolderWatch *self)
{
  g_autofree char *name = solvent_folder_watch_dup_name ();
  g_autofree char *text = g_strdup_printf (_ ("The watched folder “%s” cannot be read. If it is "
                                              "back and this notice stays, choose it again."),
                                           name);

  solvent_notice_show (self->notice, text);
}

static void
tell_watching (SolventFolderWatch *self)
{
  g_autofree char *name = solvent_folder_watch_dup_name ();
  g_autofree char *text = g_strdup_printf (_ ("Watching “%s” for new screenshots"), name);

  solvent_notice_hide (self->notice);
  solvent_toaster_show (GTK_WIDGET (self->notice), text);
}

static void
on_looked (gpointer owner, gpointer result, const GError *error)
{
  SolventFolderWatch *self = owner;
  g_autoptr (GPtrArray) inputs = result;

  if (self->just_chosen || self->failing != (inputs == NULL))
    (inputs == NULL ? tell_failing : tell_watching) (self);
  self->just_chosen = FALSE;
  self->failing = inputs == NULL;

  for (guint i = 0; inputs != NULL && i < inputs->len; i++)
    solvent_auto_open_receive (self->auto_open, solvent_input_ref (inputs->pdata[i]));
  self->source = g_timeout_add (solvent_folder_scan_get_pause (self->scan), start_looking, self);
}

static void
stop_looking (SolventFolderWatch *self)
{
  g_clear_handle_id (&self->source, g_source_remove);
  g_clear_pointer (&self->scan, solvent_folder_scan_unref);
  g_clear_object (&self->folder);
}

/* Whether the user has picked the failing folder again. If the scan is hanging, it would never
 * reach the new path, so that counts as a new folder. */
static gboolean
is_chosen_again (SolventFolderWatch *self, GFile *folder)
{
  g_autofree char *before = self->folder != NULL ? g_file_get_basename (self->folder) : NULL;
  g_autofree char *now = g_file_get_basename (folder);

  return self->failing && g_strcmp0 (before, now) == 0 && !solvent_job_is_slow (self->job);
}

static void
follow_setting (SolventFolderWatch *self)
{
  g_autoptr (GFile) folder = dup_folder ();
  g_auto (GStrv) endings = NULL;

  /* The folder scan stays, so that what arrived while the folder was away is new. */
  if (folder != NULL && is_chosen_again (self, folder))
    {
      g_set_object (&self->folder, folder);
      return;
    }
  solvent_job_abandon (self->job);
  stop_looking (self);
  solvent_notice_hide (self->notice);
  self->failing = FALSE;
  if (folder == NULL)
    return;
  endings = solvent_decode_list_endings ();
  self->scan = solvent_folder_scan_new ((const char *const *) endings);
  self->folder = g_steal_pointer (&folder);
  start_looking (self);
}

static void
on_setting_changed (SolventFolderWatch *self)
{
  self->just_chosen = TRUE;
  follow_setting (self);
}

SolventFolderWatch *
solvent_folder_watch_new (SolventOpener *opener, SolventPageStack *page_stack)
{
  static const SolventWork work = {
    .run = look,
    .done = on_looked,
    .free_input = request_free,
    .free_result = (GDestroyNotify) g_ptr_array_unref,
    .may_hang = TRUE,
  };
  SolventFolderWatch *self = g_object_new (SOLVENT_TYPE_FOLDER_WATCH, NULL);

  self->auto_open = solvent_auto_open_new (opener, page_stack);
  self->notice = solvent_opener_add_notice (opener, _ ("Choose Again…"));
  g_signal_connect (self->notice, "accepted", G_CALLBACK (solvent_folder_watch_choose), NULL);
  self->job = solvent_job_new (&work, self);
  g_signal_connect_object (solvent_settings_get (), "changed::" SOLVENT_FOLDER_WATCH_KEY,
                           G_CALLBACK (on_setting_changed), self, G_CONNECT_SWAPPED);
  follow_setting (self);
  return self;
}

static void
solvent_folder_watch_dispose (GObject *object)
{
  SolventFolderWatch *self = SOLVENT_FOLDER_WATCH (object);

  g_clear_object (&self->job);
  g_clear_object (&self->auto_open);
  stop_looking (self);
  G_OBJECT_CLASS (solvent_folder_watch_parent_class)->dispose (object);
}

static void
solvent_folder_watch_class_init (SolventFolderWatchClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = solvent_folder_watch_dispose;
}

static void
solvent_folder_watch_init (SolventFolderWatch *self)
{
}
