#include "core/document/kept.h"

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/document/document.h"

SolventKept *
solvent_kept_new (const SolventKind *kind, gpointer content, const SolventOrigin *origin)
{
  SolventKept *self = g_new (SolventKept, 1);

  self->kind = kind;
  self->content = content;
  self->origin = (SolventOrigin){
    .name = g_strdup (origin->name),
    .file = origin->file != NULL ? g_object_ref (origin->file) : NULL,
    .checksum = g_strdup (origin->checksum),
    .modified = origin->modified,
  };
  return self;
}

void
solvent_kept_free (SolventKept *self)
{
  g_clear_pointer (&self->content, self->kind->free);
  g_free ((char *) self->origin.name);
  g_free ((char *) self->origin.checksum);
  g_clear_object (&self->origin.file);
  g_free (self);
}

SolventKept *
solvent_kept_read (const SolventKind *kind, GBytes *bytes)
{
  g_autofree char *text = solvent_text_decode (bytes, NULL);
  g_autoptr (JsonNode) root = text != NULL ? solvent_json_parse (text, NULL) : NULL;
  g_autoptr (SolventDocument) document = NULL;
  g_autoptr (GFile) file = NULL;
  SolventOrigin origin = { NULL };
  JsonObject *session;
  const char *uri;

  if (root == NULL || !JSON_NODE_HOLDS_OBJECT (root))
    return NULL;
  document = solvent_document_from_json (json_node_get_object (root), NULL);
  session = solvent_json_get_object (json_node_get_object (root), "session", NULL);
  if (document == NULL || document->kind != kind || session == NULL)
    return NULL;

  uri = solvent_json_get_string (session, "uri", NULL);
  origin.file = file = uri != NULL ? g_file_new_for_uri (uri) : NULL;
  origin.name = solvent_json_get_string (session, "name", NULL);
  origin.checksum = solvent_json_get_string (session, "checksum", NULL);
  solvent_json_get_boolean (session, "modified", &origin.modified, NULL);
  if (origin.name == NULL)
    return NULL;
  return solvent_kept_new (kind, g_steal_pointer (&document->content), &origin);
}

GBytes *
solvent_kept_write (const SolventKept *self)
{
  g_autoptr (JsonNode) root = solvent_document_to_json (self->kind, self->content);
  g_autofree char *uri = self->origin.file != NULL ? g_file_get_uri (self->origin.file) : NULL;
  JsonObject *session = json_object_new ();
  char *text;

  json_object_set_string_member (session, "name", self->origin.name);
  json_object_set_string_member (session, "uri", uri);
  json_object_set_string_member (session, "checksum", self->origin.checksum);
  json_object_set_boolean_member (session, "modified", self->origin.modified);
  json_object_set_object_member (json_node_get_object (root), "session", session);
  text = solvent_json_to_text (root);
  return g_bytes_new_take (text, strlen (text));
}
