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

char *
water_export_json (const WaterLevel *level, const WaterPalette *palette)
{
  WaterPalette safe = make_unambiguous (palette);
  g_autoptr (JsonNode) root = json_node_alloc ();

  if (water_saved_needs_version_2 (level))
    {
      g_autoptr (JsonObject) object = json_object_new ();

      json_object_set_string_member (object, "format", "solvent");
      json_object_set_string_member (object, "puzzle", WATER_SAVED_PUZZLE);
      water_saved_write_level (level, &safe, object);
      json_node_init_object (root, object);
    }
  else
    {
      g_autoptr (JsonArray) bottles = water_saved_list_bottles (level, &safe);

      json_node_init_array (root, bottles);
    }
  return solvent_json_to_text (root);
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

static gboolean
has_same_bottles (const WaterLevel *one, const WaterLevel *other)
{
  gboolean same = one->n_bottles == other->n_bottles;

  for (guint i = 0; same && i < one->n_bottles; i++)
    same = one->bottles[i].height == other->bottles[i].height;
  return same;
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
  /* A name might pass for a comment, and the first bottle for a title. */
  if (spellable && water_counts_check (level, palette, NULL))
    {
      g_autoptr (WaterDocument) again = water_read (text->str, NULL, NULL, NULL);

      spellable =
          again != NULL && again->text.pack == NULL && has_same_bottles (&again->level, level);
    }
  return spellable ? g_strdup (text->str) : water_export_json (level, palette);
}
