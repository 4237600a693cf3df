#include "ui/shell/lookout.h"

#include "core/base/file.h"
#include "core/base/text.h"
#include "core/document/inbox.h"
#include "picture/picture.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/settings.h"
#include "ui/widgets/toaster.h"

#include <glib/gi18n.h>

#define PAUSE_MILLISECONDS 700
/* A large or distant folder is looked at less often: the pause is this many times the look. */
#define PAUSE_FACTOR 20
#define LONGEST_PAUSE_MILLISECONDS 10000

struct _SolventLookout
{
  GObject parent_instance;

  SolventOpener *opener;
  GMenu *menu;
  SolventInbox *inbox; /* or NULL */
  SolventJob *job;
  guint source;
  gboolean failing;
  gboolean just_chosen;
};

G_DEFINE_FINAL_TYPE (SolventLookout, solvent_lookout, G_TYPE_OBJECT)

typedef struct
{
  GPtrArray *inputs;
  gint64 milliseconds; /* that the look took */
} Finds;

static GFile *
dup_folder (void)
{
  g_autofree char *uri = g_settings_get_string (solvent_settings_get (), SOLVENT_LOOKOUT_KEY);

  return *uri != '\0' ? g_file_new_for_uri (uri) : NULL;
}

char *
solvent_lookout_dup_name (void)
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
    g_settings_set_string (solvent_settings_get (), SOLVENT_LOOKOUT_KEY, uri);
}

void
solvent_lookout_choose (GtkWidget *parent)
{
  solvent_dialog_choose_folder (parent, _ ("Watch a Folder"), on_chosen, NULL);
}

void
solvent_lookout_stop (void)
{
  g_settings_reset (solvent_settings_get (), SOLVENT_LOOKOUT_KEY);
}

/* NULL for anything but a whole picture of a puzzle. */
static SolventInput *
read_picture (GFile *file, GCancellable *cancellable)
{
  g_autoptr (GBytes) bytes = solvent_file_read (file, cancellable, NULL);
  g_autofree char *name = g_file_get_basename (file);
  g_autoptr (GPtrArray) readings = NULL;
  const SolventDocument *found;

  if (bytes != NULL && solvent_file_is_picture (bytes))
    readings = solvent_document_read_any (bytes, solvent_picture_decode, NULL);
  if (readings == NULL)
    return NULL;
  found = readings->pdata[0];
  if (!found->kind->is_surely_shown (found->content))
    return NULL;
  return solvent_input_new ((SolventInput){ .document = g_ptr_array_steal_index (readings, 0) },
                            name);
}

static gpointer
look (gconstpointer inbox, SolventBudget *budget, GError **error)
{
  GCancellable *cancellable = solvent_budget_get_cancellable (budget);
  gint64 start = g_get_monotonic_time ();
  g_autoptr (GPtrArray) files = solvent_inbox_look ((SolventInbox *) inbox, cancellable, error);
  Finds finds = { .milliseconds = (g_get_monotonic_time () - start) / 1000 };

  if (files == NULL)
    return NULL;
  finds.inputs = g_ptr_array_new_with_free_func ((GDestroyNotify) solvent_input_unref);
  for (guint i = 0; i < files->len; i++)
    {
      SolventInput *input = read_picture (files->pdata[i], cancellable);

      if (input != NULL)
        g_ptr_array_add (finds.inputs, input);
    }
  return g_memdup2 (&finds, sizeof finds);
}

static void
finds_free (Finds *finds)
{
  g_ptr_array_unref (finds->inputs);
  g_free (finds);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Finds, finds_free)

static gboolean
start_looking (gpointer data)
{
  SolventLookout *self = data;

  self->source = 0;
  solvent_job_start (self->job, solvent_inbox_ref (self->inbox));
  return G_SOURCE_REMOVE;
}

static void
tell (SolventLookout *self, gboolean failing)
{
  g_autofree char *name = solvent_lookout_dup_name ();
  g_autofree char *news =
      g_strdup_printf (failing ? _ ("The watched folder “%s” cannot be read just now")
                               : _ ("New screenshots in “%s” will open by themselves"),
                       name);

  solvent_toaster_show (GTK_WIDGET (self->opener), news);
}

static void
on_looked (gpointer owner, gpointer result, const GError *error)
{
  SolventLookout *self = owner;
  g_autoptr (Finds) finds = result;
  gint64 pause = finds != NULL ? finds->milliseconds * PAUSE_FACTOR : 0;

  if (self->just_chosen || self->failing != (finds == NULL))
    tell (self, finds == NULL);
  self->just_chosen = FALSE;
  self->failing = finds == NULL;

  for (guint i = 0; finds != NULL && i < finds->inputs->len; i++)
    solvent_opener_append (self->opener, solvent_input_ref (finds->inputs->pdata[i]));
  self->source = g_timeout_add (CLAMP (pause, PAUSE_MILLISECONDS, LONGEST_PAUSE_MILLISECONDS),
                                start_looking, self);
}

static void
stop_looking (SolventLookout *self)
{
  g_clear_handle_id (&self->source, g_source_remove);
  g_clear_pointer (&self->inbox, solvent_inbox_unref);
}

static void
follow_setting (SolventLookout *self)
{
  g_autoptr (GFile) folder = dup_folder ();

  solvent_job_abandon (self->job);
  stop_looking (self);
  g_menu_remove_all (self->menu);
  if (folder == NULL)
    {
      g_menu_append (self->menu, _ ("_Watch a Folder…"), "win.watch-folder");
      return;
    }
  g_menu_append (self->menu, _ ("Stop _Watching the Folder"), "win.stop-watching");
  self->inbox = solvent_inbox_new (folder);
  start_looking (self);
}

static void
on_setting_changed (SolventLookout *self)
{
  self->just_chosen = TRUE;
  follow_setting (self);
}

SolventLookout *
solvent_lookout_new (SolventOpener *opener, GMenu *menu)
{
  static const SolventWork work = {
    .run = look,
    .done = on_looked,
    .free_input = (GDestroyNotify) solvent_inbox_unref,
    .free_result = (GDestroyNotify) finds_free,
    .may_hang = TRUE,
  };
  SolventLookout *self = g_object_new (SOLVENT_TYPE_LOOKOUT, NULL);

  self->opener = opener;
  self->menu = menu;
  self->job = solvent_job_new (&work, self);
  g_signal_connect_object (solvent_settings_get (), "changed::" SOLVENT_LOOKOUT_KEY,
                           G_CALLBACK (on_setting_changed), self, G_CONNECT_SWAPPED);
  follow_setting (self);
  return self;
}

static void
solvent_lookout_dispose (GObject *object)
{
  SolventLookout *self = SOLVENT_LOOKOUT (object);

  g_clear_object (&self->job);
  stop_looking (self);
  G_OBJECT_CLASS (solvent_lookout_parent_class)->dispose (object);
}

static void
solvent_lookout_class_init (SolventLookoutClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = solvent_lookout_dispose;
}

static void
solvent_lookout_init (SolventLookout *self)
{
}
