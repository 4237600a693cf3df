#include "core/water/saved/saved.h"
#include "core/water/rules/obstacle.h"

#include "core/base/error.h"
#include "core/base/json.h"
#include "core/water/document/open-question.h"
#include "core/water/document/play.h"
#include "core/water/rules/colour-name.h"
#include "core/water/rules/rules.h"
#include "core/water/saved/bottles-json.h"
#include "core/water/saved/obstacle-json.h"
#include "core/water/saved/resumed.h"
#include "core/water/saved/secrets.h"

#include <glib/gi18n.h>

gboolean
water_saved_read_rule (JsonObject *object, WaterRule *rule, GError **error)
{
  const char *name;

  if (!json_object_has_member (object, "rule"))
    return TRUE;
  name = solvent_json_get_string (object, "rule", error);
  return name != NULL && (water_level_rule_from_string (name, rule) ||
                          solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT,
                                             _ ("The rule must be “water”, “ball” or “drain”")));
}

static gboolean
read_mode (JsonObject *object, WaterMode *mode, GError **error)
{
  const char *name = json_object_has_member (object, "mode")
                         ? solvent_json_get_string (object, "mode", error)
                         : "follow";

  if (name != NULL && !water_document_mode_from_string (name, mode))
    return solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT,
                              _ ("“mode” must be “edit”, “follow” or “play”"));
  return name != NULL;
}

static gboolean
read_optional_boolean (JsonObject *object, const char *key, gboolean *value, GError **error)
{
  return !json_object_has_member (object, key) ||
         solvent_json_get_boolean (object, key, value, error);
}

/* Reads one element of a list into @document. */
typedef gboolean (*ElementReader) (WaterDocument *document, JsonNode *node, GError **error);

static gboolean
read_optional_list (JsonObject *object,
                    const char *key,
                    ElementReader read,
                    WaterDocument *document,
                    GError **error)
{
  JsonArray *list;

  if (!json_object_has_member (object, key))
    return TRUE;
  list = solvent_json_get_array (object, key, error);
  for (guint i = 0; list != NULL && i < json_array_get_length (list); i++)
    if (!read (document, json_array_get_element (list, i), error))
      return FALSE;
  return list != NULL;
}

/* Reads a list of @count numbers, each from 1 to @max. */
static gboolean
read_numbers (
    JsonNode *node, const char *key, guint count, gint64 max, gint64 *numbers, GError **error)
{
  JsonArray *list = solvent_json_as_array (node, key, error);

  if (list == NULL)
    return FALSE;
  if (json_array_get_length (list) != count)
    return solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT,
                              _ ("Each entry of “%s” must hold %u numbers"), key, count);
  for (guint i = 0; i < count; i++)
    if (!solvent_json_as_int (json_array_get_element (list, i), key, 1, max, &numbers[i], error))
      return FALSE;
  return TRUE;
}

static gboolean
read_swatch (WaterDocument *document, JsonNode *node, GError **error)
{
  WaterPalette *palette = &document->palette;
  const char *name, *rgb;

  if (!JSON_NODE_HOLDS_OBJECT (node))
    return solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT,
                              _ ("Each entry of “palette” must have a “name” and an “rgb”"));
  if ((name = solvent_json_get_string (json_node_get_object (node), "name", error)) == NULL ||
      (rgb = solvent_json_get_string (json_node_get_object (node), "rgb", error)) == NULL ||
      !water_palette_set_name (palette, palette->n_colours + 1, name, error))
    return FALSE;
  if (rgb[0] != '#' || !water_colour_name_to_rgb (rgb, &palette->swatches[palette->n_colours].rgb))
    return solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT,
                              _ ("In “palette”, “rgb” must be written as #rrggbb"));
  return TRUE;
}

static guint
count_in_rows (const WaterRows *rows)
{
  guint total = 0;

  for (guint i = 0; i < rows->count; i++)
    total += rows->lengths[i];
  return total;
}

static gboolean
fail_rows (GError **error)
{
  return solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT,
                            _ ("“rows” does not add up to the number of bottles"));
}

static gboolean
read_row (WaterDocument *document, JsonNode *node, GError **error)
{
  gint64 length;

  if (!solvent_json_as_int (node, "rows", 1, WATER_MAX_BOTTLES, &length, error))
    return FALSE;
  if (count_in_rows (&document->rows) + length > document->level.n_bottles)
    return fail_rows (error);
  document->rows.lengths[document->rows.count++] = length;
  return TRUE;
}

static gboolean
read_mark (const WaterLevel *level, JsonNode *node, const char *key, guint16 *marks, GError **error)
{
  gint64 place[2] = { 1, 1 };

  if (!read_numbers (node, key, 2, WATER_MAX_BOTTLES, place, error))
    return FALSE;
  if (place[0] > level->n_bottles || place[1] > level->bottles[place[0] - 1].capacity)
    return solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT,
                              _ ("“%s” names layer %d of bottle %d, which does not exist"), key,
                              (int) place[1], (int) place[0]);
  marks[place[0] - 1] |= 1 << (place[1] - 1);
  return TRUE;
}

static gboolean
read_learned (WaterDocument *document, JsonNode *node, GError **error)
{
  return read_mark (&document->level, node, "learned", document->learned, error);
}

static gboolean
read_unchecked (WaterDocument *document, JsonNode *node, GError **error)
{
  return read_mark (&document->level, node, "unchecked", document->played.unchecked, error);
}

static gboolean
read_doubtful (WaterDocument *document, JsonNode *node, GError **error)
{
  return read_mark (&document->level, node, "doubtful", document->picture.doubtful, error);
}

static gboolean
read_unknown_cover (WaterDocument *document, JsonNode *node, GError **error)
{
  gint64 number = JSON_NODE_HOLDS_VALUE (node) ? json_node_get_int (node) : 0;

  if (number < 1 || number > document->level.n_bottles ||
      (water_obstacle_find_unexplained (&document->level) & WATER_BIT (number - 1)) == 0)
    return solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT,
                              _ ("“unknown_covers” must hold the numbers of covered bottles"));
  document->picture.unknown_covers |= WATER_BIT (number - 1);
  return TRUE;
}

static gboolean
read_pour (WaterDocument *document, JsonNode *node, GError **error)
{
  gint64 numbers[3] = { 0 };

  if (document->played.n_pours == WATER_MAX_POURS)
    return solvent_error_set (error, SOLVENT_ERROR_TOO_LARGE,
                              _ ("“played” may hold at most %d moves"), WATER_MAX_POURS);
  if (!read_numbers (node, "played", 3, WATER_MAX_BOTTLES, numbers, error))
    return FALSE;
  document->played.pours[document->played.n_pours++] =
      (WaterPour){ { numbers[0] - 1, numbers[1] - 1 }, numbers[2] };
  return TRUE;
}

static gboolean
read_move (WaterDocument *document, JsonNode *node, GError **error)
{
  gint64 numbers[2] = { 0 };

  if (document->played.n_solution == WATER_MAX_POURS)
    return solvent_error_set (error, SOLVENT_ERROR_TOO_LARGE,
                              _ ("“solution” may hold at most %d moves"), WATER_MAX_POURS);
  if (!read_numbers (node, "solution", 2, WATER_MAX_BOTTLES, numbers, error))
    return FALSE;
  document->played.solution[document->played.n_solution++] =
      (WaterMove){ numbers[0] - 1, numbers[1] - 1 };
  return TRUE;
}

/* The page shows a saved solution as an answer, so its moves must be legal and must sort the level.
 * With hidden layers they need only be legal. One that leaves a colour spread is what earlier
 * releases saved: see water_play_retire_solution(). */
static gboolean
check_solution (const WaterDocument *document, WaterLevel position, GError **error)
{
  if (document->played.n_solution == 0)
    return TRUE;
  for (guint i = 0; i < document->played.n_solution; i++)
    if (water_rules_pour (&position, document->played.solution[i]) == 0)
      return solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT,
                                _ ("Move %u of “solution” breaks the rule"), i + 1);
  return water_rules_are_bottles_sorted (&position) ||
         water_level_count (&position, WATER_HIDDEN) > 0 ||
         solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT,
                            _ ("“solution” does not sort the level"));
}

static gboolean
read_count (JsonObject *object, const char *key, gint64 max, guint *count, GError **error)
{
  gint64 value = 0;

  if (json_object_has_member (object, key) &&
      !solvent_json_get_int (object, key, 0, max, &value, error))
    return FALSE;
  *count = value;
  return TRUE;
}

WaterDocument *
water_saved_read (JsonObject *object, GError **error)
{
  g_autoptr (WaterDocument) document = g_new0 (WaterDocument, 1);
  JsonArray *bottles = solvent_json_get_array (object, "bottles", error);
  WaterLevel position;
  guint legal;

  if (bottles == NULL || !water_saved_read_rule (object, &document->level.rule, error) ||
      !read_optional_list (object, "palette", read_swatch, document, error) ||
      !water_bottles_json_read (document, bottles, error) ||
      !read_optional_boolean (object, "whole_pours", &document->level.whole_pours, error) ||
      !read_optional_list (object, "obstacles", water_obstacle_json_read, document, error) ||
      !read_optional_boolean (object, "pegs", &document->pegs, error) ||
      !read_optional_list (object, "rows", read_row, document, error) ||
      !read_optional_list (object, "learned", read_learned, document, error) ||
      !read_optional_list (object, "unchecked", read_unchecked, document, error) ||
      !read_optional_list (object, "doubtful", read_doubtful, document, error) ||
      !read_optional_boolean (object, "misread", &document->picture.misread, error) ||
      !read_optional_list (object, "unknown_covers", read_unknown_cover, document, error) ||
      !read_optional_boolean (object, "unknown_rule", &document->unknown_rule, error) ||
      !read_optional_boolean (object, "unknown_order", &document->unknown_order, error) ||
      !read_optional_list (object, "played", read_pour, document, error) ||
      !read_optional_list (object, "solution", read_move, document, error) ||
      !read_mode (object, &document->mode, error) ||
      !water_secrets_read (object, document, error) ||
      !water_resumed_read (object, document, error) ||
      !read_count (object, "inferred", document->played.n_pours, &document->played.n_inferred,
                   error) ||
      !read_count (object, "number", G_MAXINT, &document->deal.number, error) ||
      !read_count (object, "undone", G_MAXINT, &document->played.n_undone, error) ||
      !read_count (object, "hints", G_MAXINT, &document->played.n_hints, error) ||
      !read_count (object, "step",
                   document->played.n_solution > 0 ? document->played.n_solution : G_MAXINT,
                   &document->played.step, error))
    return NULL;

  legal = water_play_get_position (document, &position);
  if (legal < document->played.n_pours)
    solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT, _ ("Move %u of “played” breaks the rule"),
                       legal + 1);
  else if (document->rows.count > 0 && count_in_rows (&document->rows) != position.n_bottles)
    fail_rows (error);
  else if (check_solution (document, position, error))
    return g_steal_pointer (&document);
  return NULL;
}

JsonArray *
water_saved_list_bottles (const WaterLevel *level, const WaterPalette *palette)
{
  JsonArray *bottles = json_array_new ();

  for (guint i = 0; i < level->n_bottles; i++)
    {
      JsonArray *layers = json_array_new ();

      for (guint j = 0; j < level->bottles[i].capacity; j++)
        json_array_add_string_element (
            layers, water_palette_get_name (palette, level->bottles[i].layers[j]));
      json_array_add_array_element (bottles, layers);
    }
  return bottles;
}

/* The list under @key, which is left out of the file until something goes into it. */
static JsonArray *
list_at (JsonObject *object, const char *key)
{
  if (!json_object_has_member (object, key))
    json_object_set_array_member (object, key, json_array_new ());
  return json_object_get_array_member (object, key);
}

static void
add_numbers (JsonArray *list, const guint *numbers, guint count)
{
  JsonArray *entry = json_array_new ();

  for (guint i = 0; i < count; i++)
    json_array_add_int_element (entry, numbers[i]);
  json_array_add_array_element (list, entry);
}

static void
write_marks (JsonObject *object, const char *key, const WaterLevel *level, const guint16 *marks)
{
  for (guint i = 0; i < level->n_bottles; i++)
    for (guint j = 0; j < level->bottles[i].capacity; j++)
      if (marks[i] >> j & 1)
        add_numbers (list_at (object, key), (guint[]){ i + 1, j + 1 }, 2);
}

gboolean
water_saved_needs_version_2 (const WaterLevel *level)
{
  return level->whole_pours || level->n_obstacles > 0;
}

void
water_saved_write_level (const WaterLevel *level, const WaterPalette *palette, JsonObject *object)
{
  if (water_saved_needs_version_2 (level))
    json_object_set_int_member (object, "version", 2);
  json_object_set_string_member (object, "rule", water_level_rule_to_string (level->rule));
  if (level->whole_pours)
    json_object_set_boolean_member (object, "whole_pours", TRUE);
  json_object_set_array_member (object, "bottles", water_saved_list_bottles (level, palette));
  for (guint i = 0; i < level->n_obstacles; i++)
    json_array_add_object_element (list_at (object, "obstacles"),
                                   water_obstacle_json_write (&level->obstacles[i], palette));
}

void
water_saved_write (const WaterDocument *document, JsonObject *object)
{
  const WaterLevel *level = &document->level;

  water_saved_write_level (level, &document->palette, object);
  if (document->pegs)
    json_object_set_boolean_member (object, "pegs", TRUE);

  for (guint colour = 1; colour <= document->palette.n_colours; colour++)
    {
      g_autofree char *rgb = g_strdup_printf ("#%06x", document->palette.swatches[colour].rgb);
      JsonObject *swatch = json_object_new ();

      json_object_set_string_member (swatch, "name", document->palette.swatches[colour].name);
      json_object_set_string_member (swatch, "rgb", rgb);
      json_array_add_object_element (list_at (object, "palette"), swatch);
    }
  for (guint i = 0; i < document->rows.count; i++)
    json_array_add_int_element (list_at (object, "rows"), document->rows.lengths[i]);
  write_marks (object, "learned", level, document->learned);
  write_marks (object, "unchecked", level, document->played.unchecked);
  write_marks (object, "doubtful", level, document->picture.doubtful);
  if (document->picture.misread)
    json_object_set_boolean_member (object, "misread", TRUE);
  WATER_FOR_EACH (i, document->picture.unknown_covers)
    json_array_add_int_element (list_at (object, "unknown_covers"), (gint64) i + 1);
  if (document->unknown_rule)
    json_object_set_boolean_member (object, "unknown_rule", TRUE);
  if (water_open_question_is_open (document, WATER_OPEN_QUESTION_ORDER))
    json_object_set_boolean_member (object, "unknown_order", TRUE);
  water_secrets_write (document, object);
  water_resumed_write (document, object);
  /* An older Solvent would pass over the first question and give a verdict, and refuse the second.
   */
  if (json_object_has_member (object, "unknown_order") ||
      (document->picture.unknown_covers & ~water_level_find_covered (&document->level)) != 0)
    json_object_set_int_member (object, "version", 3);
  if (document->played.n_inferred > 0)
    json_object_set_int_member (object, "inferred", document->played.n_inferred);
  if (document->deal.number > 0)
    json_object_set_int_member (object, "number", document->deal.number);
  if (document->played.n_undone > 0)
    json_object_set_int_member (object, "undone", document->played.n_undone);
  if (document->played.n_hints > 0)
    json_object_set_int_member (object, "hints", document->played.n_hints);

  for (guint i = 0; i < document->played.n_pours; i++)
    {
      WaterPour pour = document->played.pours[i];

      add_numbers (list_at (object, "played"),
                   (guint[]){ pour.move.from + 1, pour.move.to + 1, pour.amount }, 3);
    }
  for (guint i = 0; document->played.step > 0 && i < document->played.n_solution; i++)
    add_numbers (
        list_at (object, "solution"),
        (guint[]){ document->played.solution[i].from + 1, document->played.solution[i].to + 1 }, 2);
  if (document->played.step > 0)
    json_object_set_int_member (object, "step", document->played.step);
  if (document->mode != WATER_MODE_FOLLOW)
    json_object_set_string_member (object, "mode", water_document_mode_to_string (document->mode));
}
