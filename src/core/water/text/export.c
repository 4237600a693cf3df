#include "core/water/text/export.h"

#include "core/base/json.h"
#include "core/water/rules/counts.h"
#include "core/water/saved/saved.h"
#include "core/water/text/obstacle-text.h"
#include "core/water/text/read.h"

/* A colour called "0" could be read back as an empty slot. */
static WaterPalette
make_unambiguous (const WaterPalette *palette)
{
  WaterPalette safe = *palette;

  for (guint colour = 1; colour <= safe.n_colours; colour++)
    for (guint number = 0; water_palette_word_may_be_empty (safe.swatches[colour].name); number++)
      {
        g_autofree char *name = g_strdup_printf ("color#%u", number);

        water_palette_set_name (&safe, colour, name, NULL);
      }
  return safe;
}

/* Whether @text is read as @level. A name may pass for a comment, an empty slot or a whole bottle,
 * and the first bottle for a title. A level whose counts are wrong is never read back, so passes.
 */
static gboolean
reads_back (const char *text, const WaterLevel *level, const WaterPalette *palette)
{
  gboolean has_room = water_level_count (level, WATER_EMPTY) > 0, same;
  g_autoptr (WaterDocument) again = NULL;

  if (!water_counts_check (level, palette, NULL))
    return TRUE;
  again = water_read (text, NULL, NULL, NULL);
  same = again != NULL && again->text.pack == NULL && again->level.n_bottles == level->n_bottles;
  for (guint i = 0; same && i < level->n_bottles; i++)
    same = again->level.bottles[i].height == level->bottles[i].height &&
           (!has_room || again->level.bottles[i].capacity == level->bottles[i].capacity);
  return same;
}

char *
water_export_json (const WaterLevel *level, const WaterPalette *palette)
{
  WaterPalette safe = make_unambiguous (palette);
  g_autoptr (JsonNode) array = json_node_alloc (), saved = json_node_alloc ();
  g_autoptr (JsonArray) bottles = water_saved_list_bottles (level, &safe);
  g_autoptr (JsonObject) object = json_object_new ();
  g_autofree char *text = solvent_json_to_text (json_node_init_array (array, bottles));

  if (!water_saved_needs_version_2 (level) && reads_back (text, level, palette))
    return g_steal_pointer (&text);

  json_object_set_string_member (object, "format", "solvent");
  json_object_set_string_member (object, "puzzle", WATER_SAVED_PUZZLE);
  json_object_set_int_member (object, "version", 1);
  water_saved_write_level (level, &safe, object);
  return solvent_json_to_text (json_node_init_object (saved, object));
}

/* Whether @name needs no quoting between commas. */
static gboolean
is_plain (const char *name)
{
  for (const char *p = name; *p != '\0'; p = g_utf8_next_char (p))
    if (!g_unichar_isalnum (g_utf8_get_char (p)) && strchr ("#_ ", *p) == NULL)
      return FALSE;
  return !g_str_has_prefix (name, "# ") && strstr (name, " until ") == NULL;
}

char *
water_export_text (const WaterLevel *level, const WaterPalette *palette)
{
  WaterPalette safe = make_unambiguous (palette);
  g_autoptr (GString) text = g_string_new (NULL);
  gboolean spellable = level->n_bottles > 1;

  for (guint colour = 1; colour <= safe.n_colours; colour++)
    spellable &= is_plain (safe.swatches[colour].name);
  g_string_append (text, "# bottom first\n");
  if (level->rule != WATER_RULE_WATER)
    g_string_append_printf (text, "# rule: %s\n", water_level_rule_to_string (level->rule));
  water_obstacle_text_write (level, &safe, text);

  for (guint i = 0; i < level->n_bottles; i++)
    {
      const WaterBottle *bottle = &level->bottles[i];

      spellable &= bottle->capacity > 1;
      for (guint j = 0; j < bottle->capacity; j++)
        {
          g_string_append (text, water_palette_get_name (&safe, bottle->layers[j]));
          g_string_append (text, j + 1 < bottle->capacity ? ", " : "\n");
        }
    }
  return spellable && reads_back (text->str, level, palette) ? g_strdup (text->str)
                                                             : water_export_json (level, palette);
}
