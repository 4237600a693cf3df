#include "core/document/document.h"

#include "core/arcade/document/document.h"
#include "core/arcade/kind.h"
#include "core/base/error.h"
#include "core/base/file.h"
#include "core/base/json.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/crucible/document/document.h"
#include "core/crucible/kind.h"
#include "core/water/kind.h"

#include <glib/gi18n.h>

/* Room for the largest Water Sort level in digits and commas. */
#define MAX_AMBIGUOUS_BYTES ((gsize) 2 * WATER_MAX_BOTTLES * (WATER_MAX_LAYERS + 1))

/* In order of preference, for a text that is valid as several. */
static const SolventKind *const kinds[] = { &crucible_kind, &water_kind, &arcade_kind };

const SolventKind *
solvent_document_find_kind (const char *id)
{
  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    if (g_str_equal (kinds[i]->id, id))
      return kinds[i];
  return NULL;
}

void
solvent_document_free (SolventDocument *self)
{
  if (self->content != NULL)
    self->kind->free (self->content);
  g_free (self);
}

/* NULL where @content is. */
static SolventDocument *
document_new (const SolventKind *kind, gpointer content, gboolean saved)
{
  SolventDocument document = { kind, content, saved };

  return content != NULL ? g_memdup2 (&document, sizeof document) : NULL;
}

static gboolean
add_candidate (GPtrArray *candidates, SolventDocument *candidate)
{
  if (candidate != NULL)
    g_ptr_array_add (candidates, candidate);
  return candidate != NULL;
}

static gboolean
try_text (GPtrArray *candidates, const SolventKind *kind, const char *text, GError **error)
{
  return add_candidate (candidates,
                        document_new (kind, kind->from_text (text, NULL, NULL, error), FALSE));
}

/* Going by the text, not by parsing it, gives a damaged saved file its own error. */
static gboolean
claims_to_be_saved (const char *text)
{
  return text[strspn (text, " \t\n")] == '{' && strstr (text, "\"format\"") != NULL &&
         (strstr (text, "\"solvent\"") != NULL || strstr (text, "\"puzzle\"") != NULL);
}

static const SolventKind *
read_envelope (JsonObject *object, GError **error)
{
  const SolventKind *kind;
  const char *id;
  gint64 version;

  if (g_strcmp0 (solvent_json_get_string (object, "format", NULL), "solvent") != 0)
    {
      solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT,
                         _ ("In a saved puzzle, “format” must hold “solvent”"));
      return NULL;
    }
  if (!solvent_json_get_int (object, "version", 1, G_MAXINT64, &version, error))
    return NULL;
  if (version > SOLVENT_FORMAT_VERSION)
    {
      solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT,
                         _ ("A newer Solvent saved this file, in format version %lld. This one "
                            "reads up to version %d; update Solvent to open it"),
                         (long long) version, SOLVENT_FORMAT_VERSION);
      return NULL;
    }

  id = solvent_json_get_string (object, "puzzle", error);
  kind = id != NULL ? solvent_document_find_kind (id) : NULL;
  if (id != NULL && kind == NULL)
    {
      g_autofree char *name = solvent_text_excerpt (id, id + strlen (id));

      solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT,
                         _ ("This file holds a puzzle that Solvent does not know: “%s”"), name);
    }
  return kind;
}

SolventDocument *
solvent_document_from_json (JsonObject *object, GError **error)
{
  const SolventKind *kind = read_envelope (object, error);

  return kind != NULL ? document_new (kind, kind->from_json (object, error), TRUE) : NULL;
}

static gboolean
read_saved (GPtrArray *candidates, const char *text, GError **error)
{
  g_autoptr (JsonNode) root = solvent_json_parse (text, error);

  return root != NULL && add_candidate (candidates, solvent_document_from_json (
                                                        json_node_get_object (root), error));
}

/* NULL with no error for what is not a picture. Bytes of no known format are one if they are in no
 * encoding of text, and the decoder makes something of them. */
static SolventPixels *
decode_if_picture (GBytes *bytes, SolventPictureDecoder decode, GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autofree char *text = NULL;
  SolventPixels *pixels;

  if (solvent_file_is_picture (bytes))
    return decode (bytes, error);
  text = solvent_text_to_utf8 (bytes);
  pixels = text == NULL ? decode (bytes, &cause) : NULL;
  if (g_error_matches (cause, SOLVENT_ERROR, SOLVENT_ERROR_TOO_LARGE))
    g_propagate_error (error, g_steal_pointer (&cause));
  return pixels;
}

static gboolean
read_picture (GPtrArray *candidates,
              SolventPixels *pixels,
              gboolean keep_refused,
              SolventBudget *budget,
              GError **error)
{
  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    if (kinds[i]->from_picture != NULL)
      {
        gpointer content = kinds[i]->from_picture (pixels, budget, keep_refused ? NULL : error);

        if (content == NULL && keep_refused && budget != NULL &&
            !solvent_budget_check (budget, error))
          return FALSE;
        if (content == NULL && keep_refused)
          content = kinds[i]->from_refused_picture (pixels);
        return add_candidate (candidates, document_new (kinds[i], content, FALSE));
      }
  return FALSE;
}

static const SolventKind *
most_alike (const char *text)
{
  const SolventKind *best = kinds[0];
  int best_score = -1;

  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    {
      int score = kinds[i]->resemblance (text);

      if (score > best_score)
        best = kinds[i], best_score = score;
    }
  return best;
}

/* A short text may be several puzzles: a few rows of digits are a map, a level and a program. A
 * long one that reads as the puzzle that it looks like is not tried as any other. */
static gboolean
read_text_as_any (GPtrArray *candidates, const char *text, SolventBudget *budget, GError **error)
{
  const SolventKind *likeliest = most_alike (text);
  gboolean is_long = strnlen (text, MAX_AMBIGUOUS_BYTES) == MAX_AMBIGUOUS_BYTES;
  g_autoptr (GError) cause = NULL;
  gpointer unfinished = NULL;
  gpointer content = likeliest->from_text (text, budget, &unfinished, &cause);
  g_autoptr (SolventDocument) draft = document_new (likeliest, unfinished, FALSE);

  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    if (kinds[i] == likeliest)
      add_candidate (candidates, document_new (likeliest, content, FALSE));
    else if (content == NULL || !is_long)
      add_candidate (
          candidates,
          document_new (kinds[i], kinds[i]->from_text (text, budget, NULL, NULL), FALSE));
  if (budget != NULL && !solvent_budget_check (budget, error))
    return FALSE;
  if (candidates->len > 0 || add_candidate (candidates, g_steal_pointer (&draft)))
    return TRUE;

  g_propagate_prefixed_error (error, g_steal_pointer (&cause),
                              /* Translators: "a Crucible map" or the like. The cause follows. */
                              _ ("This looks like %s, but cannot be read. "), _ (likeliest->noun));
  return FALSE;
}

static gboolean
fail_as_other (const SolventKind *wanted, const SolventKind *found, GError **error)
{
  return solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT,
                            /* Translators: the first two are "a Crucible map" or the like. */
                            _ ("This looks like %s, not %s. Try “solvent-cli %s”"), _ (found->noun),
                            _ (wanted->noun), found->id);
}

static gboolean
read_text_as (GPtrArray *candidates, const char *text, const SolventKind *kind, GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autoptr (GError) hint = NULL;
  const SolventKind *likeliest;

  if (try_text (candidates, kind, text, &cause))
    return TRUE;

  likeliest = most_alike (text);
  if (likeliest == kind || cause->code == SOLVENT_ERROR_TOO_LARGE ||
      !try_text (candidates, likeliest, text, NULL))
    return solvent_error_set (error, cause->code, "%s", cause->message);

  fail_as_other (kind, likeliest, &hint);
  return solvent_error_set (error, cause->code, "%s. %s", cause->message, hint->message);
}

/* @kind is NULL for any. A picture or a saved file gives its own kind regardless. */
static GPtrArray *
read_bytes (GBytes *bytes,
            const SolventKind *kind,
            SolventPictureDecoder decode,
            gboolean keep_refused,
            SolventBudget *budget,
            GError **error)
{
  g_autoptr (GPtrArray) candidates =
      g_ptr_array_new_with_free_func ((GDestroyNotify) solvent_document_free);
  g_autoptr (GError) not_text = NULL;
  g_autoptr (GError) bad_picture = NULL;
  g_autofree char *text =
      solvent_file_is_picture (bytes) ? NULL : solvent_text_decode (bytes, &not_text);
  g_autoptr (SolventPixels) pixels =
      text == NULL ? decode_if_picture (bytes, decode, &bad_picture) : NULL;
  gboolean valid = FALSE;

  if (pixels != NULL)
    valid = read_picture (candidates, pixels, keep_refused, budget, error);
  else if (text == NULL)
    g_propagate_error (error, g_error_copy (bad_picture != NULL ? bad_picture : not_text));
  else if (claims_to_be_saved (text))
    valid = read_saved (candidates, text, error);
  else if (kind == NULL)
    valid = read_text_as_any (candidates, text, budget, error);
  else
    valid = read_text_as (candidates, text, kind, error);

  return valid ? g_steal_pointer (&candidates) : NULL;
}

GPtrArray *
solvent_document_read_any (GBytes *bytes, SolventPictureDecoder decode_picture, GError **error)
{
  return read_bytes (bytes, NULL, decode_picture, FALSE, NULL, error);
}

GPtrArray *
solvent_document_read_to_show (GBytes *bytes,
                               SolventPictureDecoder decode_picture,
                               SolventBudget *budget,
                               GError **error)
{
  return read_bytes (bytes, NULL, decode_picture, TRUE, budget, error);
}

SolventDocument *
solvent_document_read_sure_picture (GBytes *bytes, SolventPictureDecoder decode_picture)
{
  g_autoptr (GPtrArray) candidates =
      g_ptr_array_new_with_free_func ((GDestroyNotify) solvent_document_free);
  g_autoptr (SolventPixels) pixels = decode_if_picture (bytes, decode_picture, NULL);
  const SolventDocument *found;

  if (pixels == NULL || !read_picture (candidates, pixels, FALSE, NULL, NULL))
    return NULL;
  found = candidates->pdata[0];
  return found->kind->is_surely_read (found->content) ? g_ptr_array_steal_index (candidates, 0)
                                                      : NULL;
}

gboolean
solvent_document_has_same_picture (const SolventDocument *self, gconstpointer content)
{
  g_autoptr (JsonObject) marks = json_object_new ();
  const SolventPixels *one = self->kind->lend_picture (self->content, marks);
  const SolventPixels *other = self->kind->lend_picture (content, marks);

  return one != NULL && other != NULL && one->width == other->width &&
         one->height == other->height &&
         memcmp (one->rgb, other->rgb, (gsize) one->width * one->height * 3) == 0;
}

gpointer
solvent_document_read_as (GBytes *bytes,
                          const SolventKind *kind,
                          SolventPictureDecoder decode_picture,
                          GError **error)
{
  g_autoptr (GPtrArray) candidates = read_bytes (bytes, kind, decode_picture, FALSE, NULL, error);
  SolventDocument *document;

  if (candidates == NULL)
    return NULL;

  document = g_ptr_array_index (candidates, 0);
  if (document->kind == kind)
    return g_steal_pointer (&document->content);
  fail_as_other (kind, document->kind, error);
  return NULL;
}

JsonNode *
solvent_document_to_json (const SolventKind *kind, gconstpointer content)
{
  g_autoptr (JsonObject) object = json_object_new ();

  json_object_set_string_member (object, "format", "solvent");
  json_object_set_int_member (object, "version", 1);
  json_object_set_string_member (object, "puzzle", kind->id);
  kind->to_json (content, object);
  return json_node_init_object (json_node_alloc (), object);
}

GBytes *
solvent_document_write (const SolventKind *kind, gconstpointer content)
{
  g_autoptr (JsonNode) root = solvent_document_to_json (kind, content);
  char *text = solvent_json_to_text (root);

  return g_bytes_new_take (text, strlen (text));
}
