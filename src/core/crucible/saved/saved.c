#include "core/crucible/saved/saved.h"

#include "core/base/error.h"
#include "core/base/json.h"
#include "core/base/limits.h"
#include "core/crucible/text/map-text.h"

#include <glib/gi18n.h>

/* Returns how many digits row @y has; 0 on failure. */
static gsize
measure_row (JsonArray *rows, guint y, GError **error)
{
  const char *row = solvent_json_as_string (json_array_get_element (rows, y), "rows", error);
  gsize length = row != NULL ? strspn (row, "0123456789") : 0;

  if (row != NULL && (length == 0 || row[length] != '\0'))
    return solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT,
                              _ ("Row %u of “rows” needs a digit at column %u"), y + 1,
                              (guint) length + 1);
  return length;
}

static CrucibleMap *
read_map (JsonObject *object, GError **error)
{
  JsonArray *rows = solvent_json_get_array (object, "rows", error);
  guint height = rows != NULL ? json_array_get_length (rows) : 0;
  gsize width = 0;
  CrucibleMap *map;

  if (rows != NULL && height == 0)
    solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT, _ ("“rows” is empty"));
  if (height == 0)
    return NULL;

  for (guint y = 0; y < height; y++)
    {
      gsize length = measure_row (rows, y, error);

      if (length == 0 || !crucible_map_check_size (length, height, error))
        return NULL;
      if (y > 0 && length != width)
        {
          solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT,
                             ngettext ("Row %u of “rows” has %u cell, but the first has %u",
                                       "Row %u of “rows” has %u cells, but the first has %u",
                                       length),
                             y + 1, (guint) length, (guint) width);
          return NULL;
        }
      width = length;
    }

  map = crucible_map_new ((int) width, (int) height);
  for (guint y = 0; y < height; y++)
    {
      const char *row = json_array_get_string_element (rows, y);

      for (gsize x = 0; x < width; x++)
        map->rows[y][x] = row[x] - '0';
    }
  return map;
}

/* Leaves @point as it is where there is no @key. */
static gboolean
read_point (JsonObject *object,
            const char *key,
            const CrucibleMap *map,
            CruciblePoint *point,
            GError **error)
{
  JsonArray *pair;
  gint64 x, y;

  if (!json_object_has_member (object, key))
    return TRUE;
  pair = solvent_json_get_array (object, key, error);
  if (pair == NULL)
    return FALSE;
  if (json_array_get_length (pair) != 2)
    return solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT,
                              _ ("“%s” must hold two numbers, x and y"), key);
  if (!solvent_json_as_int (json_array_get_element (pair, 0), key, 0, map->width - 1, &x, error) ||
      !solvent_json_as_int (json_array_get_element (pair, 1), key, 0, map->height - 1, &y, error))
    return FALSE;
  *point = (CruciblePoint){ (int) x, (int) y };
  return TRUE;
}

static gboolean
read_runs (JsonObject *object, CrucibleDocument *self, GError **error)
{
  gint64 min, max;

  if (!json_object_has_member (object, "min_run") && !json_object_has_member (object, "max_run"))
    return TRUE;
  if (!solvent_json_get_int (object, "min_run", 1, CRUCIBLE_MAX_RUN, &min, error) ||
      !solvent_json_get_int (object, "max_run", min, CRUCIBLE_MAX_RUN, &max, error))
    return FALSE;
  self->has_runs = TRUE;
  self->runs = (CrucibleRuns){ (int) min, (int) max };
  return !json_object_has_member (object, "follows_preference") ||
         solvent_json_get_boolean (object, "follows_preference", &self->follows_preference, error);
}

CrucibleDocument *
crucible_saved_read (JsonObject *object, GError **error)
{
  CrucibleMap *map = read_map (object, error);
  g_autoptr (CrucibleDocument) self = map != NULL ? crucible_document_new (map) : NULL;

  if (self == NULL || !read_point (object, "start", map, &self->start, error) ||
      !read_point (object, "goal", map, &self->goal, error) || !read_runs (object, self, error))
    return NULL;
  return g_steal_pointer (&self);
}

void
crucible_saved_write (const CrucibleDocument *self, JsonObject *object)
{
  JsonArray *rows = json_array_sized_new (self->map->height);

  if (self->has_runs)
    {
      json_object_set_int_member (object, "min_run", self->runs.min);
      json_object_set_int_member (object, "max_run", self->runs.max);
      if (self->follows_preference)
        json_object_set_boolean_member (object, "follows_preference", TRUE);
    }
  json_object_set_array_member (object, "start", crucible_point_to_json (self->start));
  json_object_set_array_member (object, "goal", crucible_point_to_json (self->goal));

  for (int y = 0; y < self->map->height; y++)
    {
      g_autofree char *row = crucible_map_text_write_row (self->map, y);

      json_array_add_string_element (rows, row);
    }
  json_object_set_array_member (object, "rows", rows);
}
