/* A state file is a saved file with one more member, "session", which holds what the title bar
 * shows and where Save goes. */
#include "ui/shell/keeper.h"

#include "core/base/file.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "core/document/document.h"
#include "picture/picture.h"
#include "ui/shell/writer.h"
#include "ui/widgets/job.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#define WRITE_DELAY_MILLISECONDS 400

struct _SolventKeeper
{
  GObject parent_instance;

  SolventPage *page; /* weak */
  SolventJob *restorer;
  guint written_revision;
  guint write_source;
  guint writes_under_way;
  gboolean failing;
  gboolean blocked; /* by a damaged file that could not be set aside */
};

G_DEFINE_FINAL_TYPE (SolventKeeper, solvent_keeper, G_TYPE_OBJECT)

static guint restored_signal;

typedef struct
{
  const SolventPageClass *class;
  gpointer content;
  char *name;
  char *uri;
  gboolean modified;
  char *set_aside_as;
  gboolean blocked;
} State;

static void
state_free (gpointer data)
{
  State *state = data;

  if (state->content != NULL)
    state->class->kind->free (state->content);
  g_free (state->name);
  g_free (state->uri);
  g_free (state->set_aside_as);
  g_free (state);
}

static GFile *
state_file (const SolventPageClass *class)
{
  g_autofree char *name = g_strconcat (class->kind->id, ".json", NULL);

  return g_file_new_build_filename (g_get_user_state_dir (), "solvent", name, NULL);
}

static gboolean
read_state (State *state, GFile *file, GError **error)
{
  g_autoptr (GBytes) bytes = solvent_file_read (file, NULL, error);
  g_autofree char *text = bytes != NULL ? solvent_text_decode (bytes, error) : NULL;
  g_autoptr (JsonNode) root = text != NULL ? solvent_json_parse (text, error) : NULL;
  g_autoptr (SolventDocument) document = NULL;
  JsonObject *session;

  if (root == NULL || !JSON_NODE_HOLDS_OBJECT (root))
    return FALSE;
  document = solvent_document_from_json (json_node_get_object (root), NULL);
  session = solvent_json_get_object (json_node_get_object (root), "session", NULL);
  if (document == NULL || document->kind != state->class->kind || session == NULL ||
      solvent_json_get_string (session, "name", NULL) == NULL)
    return FALSE;

  state->content = g_steal_pointer (&document->content);
  state->name = g_strdup (solvent_json_get_string (session, "name", NULL));
  state->uri = g_strdup (solvent_json_get_string (session, "uri", NULL));
  solvent_json_get_boolean (session, "modified", &state->modified, NULL);
  return TRUE;
}

static void
set_aside (State *state, GFile *file)
{
  const char *path = g_file_peek_path (file);

  for (guint i = 1;
       state->set_aside_as == NULL || g_file_test (state->set_aside_as, G_FILE_TEST_EXISTS); i++)
    {
      g_free (state->set_aside_as);
      state->set_aside_as = g_strdup_printf ("%s.damaged-%u", path, i);
    }
  state->blocked = g_rename (path, state->set_aside_as) != 0;
}

static gpointer
restore (gconstpointer input, SolventBudget *budget, GError **error)
{
  State *state = g_memdup2 (input, sizeof *state);
  const SolventExample *example = state->class->examples;
  g_autoptr (GFile) file = state_file (state->class);
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (GError) cause = NULL;

  if (g_file_query_exists (file, NULL))
    {
      if (read_state (state, file, NULL))
        return state;
      set_aside (state, file);
    }

  bytes = g_resources_lookup_data (example->resource, G_RESOURCE_LOOKUP_FLAGS_NONE, &cause);
  if (bytes != NULL)
    state->content =
        solvent_document_read_as (bytes, state->class->kind, solvent_picture_decode, &cause);
  if (cause != NULL)
    g_message ("%s: %s", example->resource, cause->message);
  state->name = g_strdup (_ (example->title));
  return state;
}

static GBytes *
serialize_state (gconstpointer data, GError **error)
{
  const State *state = data;
  g_autoptr (JsonNode) root = solvent_document_to_json (state->class->kind, state->content);
  g_autofree char *folder = g_build_filename (g_get_user_state_dir (), "solvent", NULL);
  JsonObject *session = json_object_new ();
  char *text;

  json_object_set_string_member (session, "name", state->name);
  json_object_set_string_member (session, "uri", state->uri);
  json_object_set_boolean_member (session, "modified", state->modified);
  json_object_set_object_member (json_node_get_object (root), "session", session);

  g_mkdir_with_parents (folder, 0700); /* the write reports any failure */
  text = solvent_json_to_text (root);
  return g_bytes_new_take (text, strlen (text));
}

static void
on_written (GObject *source, GAsyncResult *result, gpointer state)
{
  SolventKeeper *self = SOLVENT_KEEPER (source);
  g_autoptr (GError) error = NULL;
  gboolean was_failing = self->failing;

  state_free (state);
  self->writes_under_way--;
  self->failing = !solvent_write_finish (result, &error);
  if (self->failing && !was_failing && self->page != NULL)
    {
      g_autofree char *message =
          g_strdup_printf (_ ("Your work will not be restored next time: %s"), error->message);

      solvent_toast (GTK_WIDGET (self->page), message);
    }
}

void
solvent_keeper_flush (SolventKeeper *self)
{
  const SolventPageStatus *status;
  g_autoptr (GFile) file = NULL;
  State *state;

  g_clear_handle_id (&self->write_source, g_source_remove);
  if (self->page == NULL || self->blocked)
    return;
  status = solvent_page_get_status (self->page);
  if (status->revision == self->written_revision)
    return;

  state = g_new0 (State, 1);
  state->class = SOLVENT_PAGE_GET_CLASS (self->page);
  state->content = state->class->snapshot (self->page);
  state->name = g_strdup (status->name);
  state->uri = status->file != NULL ? g_file_get_uri (status->file) : NULL;
  state->modified = status->modified;

  self->written_revision = status->revision;
  self->writes_under_way++;
  file = state_file (state->class);
  solvent_write_async (self, file, serialize_state, on_written, state);
}

static gboolean
on_write_due (gpointer data)
{
  SolventKeeper *self = data;

  /* A slow disk must not build up a queue. */
  if (self->writes_under_way == 0)
    solvent_keeper_flush (self);
  return G_SOURCE_CONTINUE;
}

static void
on_page_changed (SolventKeeper *self)
{
  if (self->write_source == 0)
    self->write_source = g_timeout_add (WRITE_DELAY_MILLISECONDS, on_write_due, self);
}

static void
on_restored (gpointer owner, gpointer result, const GError *error)
{
  SolventKeeper *self = owner;
  State *state = result;
  g_autoptr (GFile) file = state->uri != NULL ? g_file_new_for_uri (state->uri) : NULL;

  if (state->content != NULL)
    solvent_page_load (self->page, g_steal_pointer (&state->content), state->name, file,
                       state->modified);
  self->written_revision = solvent_page_get_status (self->page)->revision;
  self->blocked = state->blocked;
  g_signal_connect_object (self->page, "changed", G_CALLBACK (on_page_changed), self,
                           G_CONNECT_SWAPPED);

  if (state->set_aside_as != NULL)
    {
      g_autofree char *name = g_filename_display_basename (state->set_aside_as);
      g_autofree char *message =
          state->blocked
              ? g_strdup (_ ("Your earlier work could not be read"))
              : g_strdup_printf (_ ("Your earlier work could not be read, and was kept as “%s”"),
                                 name);

      solvent_toast (GTK_WIDGET (self->page), message);
    }
  state_free (state);
  g_signal_emit (self, restored_signal, 0);
}

SolventKeeper *
solvent_keeper_new (SolventPage *page)
{
  static const SolventWork work = {
    .run = restore, .done = on_restored, .free_input = state_free, .free_result = state_free
  };
  SolventKeeper *self = g_object_new (SOLVENT_TYPE_KEEPER, NULL);
  State *state = g_new0 (State, 1);

  state->class = SOLVENT_PAGE_GET_CLASS (page);
  g_set_weak_pointer (&self->page, page);
  self->restorer = solvent_job_new (&work, self);
  solvent_job_start (self->restorer, state);
  return self;
}

gboolean
solvent_keeper_is_failing (SolventKeeper *self)
{
  return self->failing || self->blocked;
}

static void
solvent_keeper_dispose (GObject *object)
{
  SolventKeeper *self = SOLVENT_KEEPER (object);

  g_clear_handle_id (&self->write_source, g_source_remove);
  g_clear_object (&self->restorer);
  g_clear_weak_pointer (&self->page);
  G_OBJECT_CLASS (solvent_keeper_parent_class)->dispose (object);
}

static void
solvent_keeper_class_init (SolventKeeperClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = solvent_keeper_dispose;
  restored_signal = g_signal_new ("restored", SOLVENT_TYPE_KEEPER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void
solvent_keeper_init (SolventKeeper *self)
{
}
