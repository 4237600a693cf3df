/* A line is turned into the JSON that a saved file has for the obstacle, which is then read. */
#include "core/water/text/obstacle-text.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/water/rules/obstacle.h"
#include "core/water/saved/obstacle-json.h"

#include <glib/gi18n.h>

#define WHOLE_POURS "# whole pours"
#define OBSTACLE "# obstacle:"
#define LONGEST_LINE 1024 /* ample for every bottle twice, or two long names */

#define NUMBERS "\\d{1,9}(?:[ ,]+\\d{1,9})*"
#define PATTERN                                                                                    \
  "^ *(?<kind>\\S+) +(?<on>" NUMBERS ")(?: +takes +(?<takes>.+?))?(?: +until +(?:"                 \
  "colou?r +(?<colour>.+)|colou?rs +(?<colours>\\d{1,9})|bottles? +(?<bottles>" NUMBERS ")|"       \
  "key +(?<key>" NUMBERS ")))?$"

typedef enum
{
  NAME,
  NUMBER,
  LIST,
} Value;

static void
copy_group (
    const GMatchInfo *match, const char *group, Value value, JsonObject *to, const char *key)
{
  g_autofree char *text = g_match_info_fetch_named (match, group);

  if (text == NULL || *text == '\0')
    return;
  if (value == NAME)
    json_object_set_string_member (to, key, text);
  else if (value == NUMBER)
    json_object_set_int_member (to, key, g_ascii_strtoll (text, NULL, 10));
  else
    {
      JsonArray *list = json_array_new ();

      for (char *p = text; *p != '\0'; p += strspn (p, " ,"))
        json_array_add_int_element (list, g_ascii_strtoll (p, &p, 10));
      json_object_set_array_member (to, key, list);
    }
}

static gboolean
read_obstacle (WaterDocument *document, const char *start, gssize length, GError **error)
{
  g_autoptr (GRegex) pattern = g_regex_new (PATTERN, G_REGEX_RAW, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  g_autoptr (JsonObject) object = json_object_new ();
  g_autoptr (JsonNode) node = json_node_init_object (json_node_alloc (), object);
  JsonObject *until;

  if (length > LONGEST_LINE || !g_regex_match_full (pattern, start, length, 0, 0, &match, NULL))
    return solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT,
                              _ ("An obstacle is written like “%s”"),
                              OBSTACLE " closed 3 until colour Red");

  until = json_object_new ();
  copy_group (match, "kind", NAME, object, "kind");
  copy_group (match, "on", LIST, object, "bottles");
  copy_group (match, "takes", NAME, object, "colour");
  copy_group (match, "colour", NAME, until, "colour");
  copy_group (match, "colours", NUMBER, until, "colours");
  copy_group (match, "bottles", LIST, until, "bottles");
  copy_group (match, "key", LIST, until, "key");
  json_object_set_object_member (object, "until", until);
  return water_obstacle_json_read (document, node, error);
}

static gboolean
starts_with (const SolventLine *line, const char *prefix)
{
  return g_ascii_strncasecmp (line->start, prefix, strlen (prefix)) == 0;
}

gboolean
water_obstacle_text_read (WaterDocument *document, const char *text, GError **error)
{
  for (SolventLine line = { 0 }; solvent_text_next_line (text, &line);)
    {
      gssize length = line.end - line.start, prefix = strlen (OBSTACLE);
      g_autoptr (GError) cause = NULL;

      if (length == strlen (WHOLE_POURS) && starts_with (&line, WHOLE_POURS))
        document->level.whole_pours = TRUE;
      if (length >= prefix && starts_with (&line, OBSTACLE) &&
          !read_obstacle (document, line.start + prefix, length - prefix, &cause))
        return solvent_error_set_at (error, cause->code, text, line.start, "%s", cause->message);
    }
  return water_obstacle_check_all (&document->level, &document->palette, error);
}

static void
append_bottles (GString *text, guint64 bottles)
{
  WATER_FOR_EACH (bottle, bottles)
    g_string_append_printf (text, bottles >> bottle > 1 ? " %u," : " %u", (guint) bottle + 1);
}

static void
append_obstacle (GString *text, const WaterObstacle *obstacle, const WaterPalette *palette)
{
  g_string_append_printf (text, OBSTACLE " %s", water_obstacle_kind_to_string (obstacle->kind));
  append_bottles (text, obstacle->bottles);
  if (obstacle->kind == WATER_OBSTACLE_ONE_COLOUR)
    g_string_append_printf (text, " takes %s", water_palette_get_name (palette, obstacle->colour));

  if (obstacle->until == WATER_UNTIL_COLOUR)
    g_string_append_printf (text, " until colour %s",
                            water_palette_get_name (palette, obstacle->until_colour));
  else if (obstacle->until == WATER_UNTIL_BOTTLES)
    append_bottles (g_string_append (text, " until bottles"), obstacle->until_bottles);
  else if (obstacle->until == WATER_UNTIL_COLOURS)
    g_string_append_printf (text, " until colours %u", obstacle->until_colours);
  else if (obstacle->until == WATER_UNTIL_KEY)
    g_string_append_printf (text, " until key %u, %u", obstacle->key_bottle + 1,
                            obstacle->key_layer + 1);
  g_string_append_c (text, '\n');
}

void
water_obstacle_text_write (const WaterLevel *level, const WaterPalette *palette, GString *text)
{
  if (level->whole_pours)
    g_string_append (text, WHOLE_POURS "\n");
  for (guint i = 0; i < level->n_obstacles; i++)
    append_obstacle (text, &level->obstacles[i], palette);
}
