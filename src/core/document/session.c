#include "core/document/session.h"

#include "core/base/file.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "core/document/document.h"

SolventSession *
solvent_session_new (const SolventKind *kind, gpointer content, const SolventOrigin *origin)
{
  SolventSession *self = g_new0 (SolventSession, 1);

  self->kind = kind;
  self->content = content;
  self->origin = (SolventOrigin){
    .name = g_strdup (origin->name),
    .file = origin->file != NULL ? g_object_ref (origin->file) : NULL,
    .checksum = g_strdup (origin->checksum),
    .modified = origin->modified,
    .entry = g_strdup (origin->entry),
  };
  return self;
}

void
solvent_session_free (SolventSession *self)
{
  g_clear_pointer (&self->content, self->kind->free);
  g_free ((char *) self->origin.name);
  g_free ((char *) self->origin.checksum);
  g_free ((char *) self->origin.entry);
  g_clear_object (&self->origin.file);
  g_clear_pointer (&self->picture, json_object_unref);
  g_free (self);
}

/* The entry names a folder, so anything but a UUID is replaced by a new one. */
static char *
read_entry (JsonObject *session)
{
  const char *entry = solvent_json_get_string (session, "entry", NULL);

  if (json_object_has_member (session, "entry") && json_object_get_null_member (session, "entry"))
    return NULL;
  return entry != NULL && g_uuid_string_is_valid (entry) ? g_strdup (entry)
                                                         : g_uuid_string_random ();
}

SolventSession *
solvent_session_read (const SolventKind *kind, GBytes *bytes)
{
  g_autofree char *text = solvent_text_decode (bytes, NULL);
  g_autoptr (JsonNode) root = text != NULL ? solvent_json_parse (text, NULL) : NULL;
  g_autoptr (SolventDocument) document = NULL;
  g_autoptr (GFile) file = NULL;
  SolventOrigin origin = { NULL };
  g_autofree char *entry = NULL;
  JsonObject *session, *picture;
  SolventSession *self;
  const char *uri;

  if (root == NULL || !JSON_NODE_HOLDS_OBJECT (root))
    return NULL;
  document = solvent_document_from_json (json_node_get_object (root), NULL);
  session = solvent_json_get_object (json_node_get_object (root), "session", NULL);
  if (document == NULL || (kind != NULL && document->kind != kind) || session == NULL)
    return NULL;

  uri = solvent_json_get_string (session, "uri", NULL);
  origin.file = file = uri != NULL ? g_file_new_for_uri (uri) : NULL;
  origin.name = solvent_json_get_string (session, "name", NULL);
  origin.checksum = solvent_json_get_string (session, "checksum", NULL);
  solvent_json_get_boolean (session, "modified", &origin.modified, NULL);
  if (origin.name == NULL)
    return NULL;
  origin.entry = entry = read_entry (session);

  self = solvent_session_new (document->kind, g_steal_pointer (&document->content), &origin);
  solvent_json_get_int (session, "date", 0, SOLVENT_SESSION_LAST_DATE, &self->date, NULL);
  picture = solvent_json_get_object (session, "picture", NULL);
  self->picture = picture != NULL ? json_object_ref (picture) : NULL;
  return self;
}

gboolean
solvent_session_is_worth_keeping (const SolventSession *self)
{
  return self->origin.modified || self->origin.file != NULL ||
         self->kind->is_worth_keeping == NULL || self->kind->is_worth_keeping (self->content);
}

static GBytes *
lend_screenshot (const SolventSession *self, JsonObject *marks)
{
  const SolventPixels *pixels =
      self->kind->lend_picture != NULL ? self->kind->lend_picture (self->content, marks) : NULL;

  return pixels != NULL ? pixels->source : NULL;
}

GBytes *
solvent_session_get_screenshot (const SolventSession *self)
{
  g_autoptr (JsonObject) marks = json_object_new ();

  return lend_screenshot (self, marks);
}

static void
write_picture (const SolventSession *self, JsonObject *session)
{
  g_autoptr (JsonObject) marks = json_object_new ();
  GBytes *screenshot = lend_screenshot (self, marks);
  g_autofree char *checksum = screenshot != NULL ? solvent_file_checksum (screenshot) : NULL;

  if (screenshot == NULL)
    return;
  json_object_set_string_member (marks, "checksum", checksum);
  json_object_set_object_member (session, "picture", g_steal_pointer (&marks));
}

GBytes *
solvent_session_write (const SolventSession *self)
{
  g_autoptr (JsonNode) root = solvent_document_to_json (self->kind, self->content);
  g_autofree char *uri = self->origin.file != NULL ? g_file_get_uri (self->origin.file) : NULL;
  JsonObject *session = json_object_new ();
  char *text;

  json_object_set_string_member (session, "name", self->origin.name);
  json_object_set_string_member (session, "uri", uri);
  json_object_set_string_member (session, "checksum", self->origin.checksum);
  json_object_set_boolean_member (session, "modified", self->origin.modified);
  json_object_set_string_member (session, "entry", self->origin.entry);
  if (self->date > 0)
    json_object_set_int_member (session, "date", self->date);
  write_picture (self, session);
  json_object_set_object_member (json_node_get_object (root), "session", session);
  text = solvent_json_to_text (root);
  return g_bytes_new_take (text, strlen (text));
}
