#include "core/crucible/kind.h"

#include "core/crucible/saved/saved.h"
#include "core/crucible/text/map-text.h"

#include <glib/gi18n.h>

static gpointer
from_text (const char *text, SolventBudget *budget, gpointer *draft, GError **error)
{
  CrucibleMap *map = crucible_map_text_read (text, error);

  return map != NULL ? crucible_document_new (map) : NULL;
}

static char *
describe (gconstpointer content)
{
  const CrucibleMap *map = ((const CrucibleDocument *) content)->map;

  return g_strdup_printf (_ ("Map of %d × %d"), map->width, map->height);
}

static gpointer
from_json (JsonObject *object, GError **error)
{
  return crucible_saved_read (object, error);
}

static void
to_json (gconstpointer content, JsonObject *object)
{
  crucible_saved_write (content, object);
}

static gpointer
copy (gconstpointer content)
{
  return crucible_document_copy (content);
}

static gsize
weigh (gconstpointer content, gconstpointer other)
{
  const CrucibleMap *map = ((const CrucibleDocument *) content)->map;
  const CrucibleMap *shared = other != NULL ? ((const CrucibleDocument *) other)->map : NULL;
  gsize bytes = sizeof (CrucibleDocument) + map->height * sizeof *map->rows;

  for (int y = 0; y < map->height; y++)
    if (shared == NULL || y >= shared->height || map->rows[y] != shared->rows[y])
      bytes += map->width;
  return bytes;
}

const SolventKind crucible_kind = {
  .id = "crucible",
  .noun = N_ ("a Crucible map"),
  .from_text = from_text,
  .resemblance = crucible_map_text_resemblance,
  .describe = describe,
  .from_json = from_json,
  .to_json = to_json,
  .copy = copy,
  .weigh = weigh,
  .free = (GDestroyNotify) crucible_document_free,
};
