#include "sketch.h"

#include "core/water/rules/rules.h"

WaterLevel
sketch_parse (const char *text, WaterRule rule)
{
  WaterLevel level = { rule, *text != '\0' };

  for (; *text != '\0'; text++)
    {
      WaterBottle *bottle = &level.bottles[level.n_bottles - 1];

      if (*text == ' ')
        level.n_bottles++;
      else
        bottle->capacity++;
      if (*text != ' ' && *text != '.')
        bottle->layers[bottle->height++] = *text == '?' ? WATER_HIDDEN : *text - 'a' + 1;
    }
  return level;
}

char *
sketch_format (const WaterLevel *level)
{
  char letters[WATER_HIDDEN + 1] = { [WATER_EMPTY] = '.', [WATER_HIDDEN] = '?' }, next = 'a';
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < level->n_bottles; i++)
    {
      g_string_append (text, i > 0 ? " " : "");
      for (int layer = 0; layer < level->bottles[i].capacity; layer++)
        {
          char *letter = &letters[level->bottles[i].layers[layer]];

          if (*letter == 0)
            *letter = next++;
          g_string_append_c (text, *letter);
        }
    }
  return g_string_free (text, FALSE);
}

WaterLevel
sketch_deal (SolventRandom *random)
{
  static const guint8 capacities[] = { 3, 4, 4, 4, 4, 5, 5, 6, 8 };
  guint n_colours = 3 + solvent_random_below (random, 10);
  guint8 capacity = capacities[solvent_random_below (random, G_N_ELEMENTS (capacities))];
  WaterLevel level = { .n_bottles = n_colours + 2 };

  level.rule = solvent_random_below (random, 3) == 0 ? WATER_RULE_BALL : WATER_RULE_WATER;
  for (guint i = 0; i < level.n_bottles; i++)
    level.bottles[i] = (WaterBottle){ capacity, i < n_colours ? capacity : 0 };
  for (guint i = 0; i < n_colours * capacity; i++)
    {
      guint j = solvent_random_below (random, i + 1);
      WaterColour *other = &level.bottles[j / capacity].layers[j % capacity];

      level.bottles[i / capacity].layers[i % capacity] = *other;
      *other = i / capacity + 1;
    }
  for (int tries = solvent_random_below (random, 3) == 0 ? 100 : 0; tries > 0; tries--)
    {
      guint8 from = solvent_random_below (random, level.n_bottles);

      water_rules_pour (&level,
                        (WaterMove){ from, solvent_random_below (random, level.n_bottles) });
    }
  if (solvent_random_below (random, 4) == 0)
    for (guint i = 0; i < level.n_bottles; i++)
      for (int layer = 0; layer < level.bottles[i].height - 1; layer++)
        level.bottles[i].layers[layer] = WATER_HIDDEN;
  return level;
}

GdkPixbuf *
sketch_wrap (const SolventPixels *pixels)
{
  return gdk_pixbuf_new_from_data (pixels->rgb, GDK_COLORSPACE_RGB, FALSE, 8, pixels->width,
                                   pixels->height, 3 * pixels->width, NULL, NULL);
}

gboolean
sketch_has_format (const char *format)
{
  g_autoptr (GSList) formats = gdk_pixbuf_get_formats ();

  for (GSList *link = formats; link != NULL; link = link->next)
    {
      g_autofree char *name = gdk_pixbuf_format_get_name (link->data);

      if (g_str_equal (name, format))
        return TRUE;
    }
  return FALSE;
}

GBytes *
sketch_encode (GdkPixbuf *pixbuf, const char *format, const char *key, const char *value)
{
  g_autoptr (GError) error = NULL;
  char *data;
  gsize size;

  gdk_pixbuf_save_to_buffer (pixbuf, &data, &size, format, &error, key, value, NULL);
  g_assert_no_error (error);
  return g_bytes_new_take (data, size);
}
