/* Random levels, printed in random spellings, read back as they were. With one layer changed they
 * are refused, and never read as some other level. */
#include "levels.h"

#include "core/water/rules/inventory.h"
#include "core/water/text/read.h"

#define N_ROUNDS (g_test_slow () ? 4000 : 300)
#define PICK(list) ((list)[solvent_random_below (random, G_N_ELEMENTS (list))])

static const char *const alphabets[] = {
  "a b c d f g h i j",
  "R G B Y P O L K M",
  "a A b B c C d D f",
  "1 2 3 4 5 6 7 8 9",
  "红 绿 蓝 黄 紫 橙 粉 灰 棕",
  "🟥 🟩 🟦 🟨 🟪 🟧 🟫 🔴 🔵",
  /* The rest are words. */
  "red green blue yellow pink orange lime gray brown",
  "Rot Grün Blau Gelb Rosa Lila Braun Grau Oliv",
  "10 11 12 13 14 15 16 17 18",
  "LB DB LG DG RD PK OR GY BR",
  "#ff0000 #00ff00 #0000ff #ffff00 #ff00ff #00ffff #808080 #800000 #008000",
};
#define N_LETTERED 6

/* In each, "%" stands for what is inside. "#" in a bottle stands for its number. */
typedef struct
{
  const char *level;
  const char *between_bottles;
  const char *bottle;
  const char *between_layers; /* "" needs letters */
  const char *layer;
  const char *empty; /* a whole bottle whose slots are not spelled out */
  gboolean is_lined; /* it may have a header */
} Shape;

static const Shape shapes[] = {
  { "%", "\n", "%", " ", "%", "-", TRUE },
  { "%\n", "\n", "%", ",", "%", "empty", TRUE },
  { "%", "\n", "%", "\t", "%", "(empty)", TRUE },
  { "%", "\n", "%", "", "%", "leer", TRUE },
  { "%", "\n\n", "%", ", ", "%", "-", FALSE },
  { "%", "\n", "Tube #: %", " ", "%", "", TRUE },
  { "%", "\n", "#. [%] // checked", ", ", "%", "", TRUE },
  { "%", "\n", "|%|", "", "%", "", TRUE },
  { "%", ";", "%", "", "%", "", TRUE },
  { "%", ";", "%", ",", "%", "-", TRUE },
  { "%", ",", "%", "", "%", "", TRUE },
  { "%", " ", "%", "", "%", "\"\"", TRUE },
  { "%", " | ", "%", " ", "%", "-", TRUE },
  { "[%]", ", ", "[%]", ", ", "\"%\"", "", FALSE },
  { "level = (\n%\n)", ",\n", "(%)", ", ", "'%'", "", FALSE },
  { "int level[][9] = {%};", ",\n", "{%}", ", ", "%", "", FALSE },
  { "(%)", " ", "(%)", " ", "%", "", FALSE },
  { "{\"start\": [%], \"id\": 7}", ", ", "\"%\"", "", "%", "", FALSE },
  { "{%}", ",\n", "\"#\": [%]", ",", "\"%\"", "", FALSE },
  { "[%]", ",", "{\"id\": #, \"slots\": [%]}", ",", "{\"c\": \"%\"}", "", FALSE },
  { "bottles:\n%", "\n", "  - [%]", ", ", "%", "", FALSE },
  { "%\ngame.solve();", "\n", "game.add(%);", ", ", "\"%\"", "", FALSE },
};

static const char *const gaps[] = { NULL, NULL, NULL, "-", ".", "_", "0", "x", "e", "*", "⬜" };
static const char *const titles[] = {
  "", "", "Level 12\n", "// mine\n", "#today\n", "Level 3:\n\n"
};

static void
append_filled (GString *text, const char *pattern, const char *inside, guint number)
{
  for (const char *p = pattern; *p != '\0'; p++)
    if (*p == '%')
      g_string_append (text, inside);
    else if (*p == '#')
      g_string_append_printf (text, "%u", number);
    else
      g_string_append_c (text, *p);
}

/* Full bottles, none of them finished, and two empty ones. */
static void
deal (WaterLevel *level, SolventRandom *random)
{
  guint n_colours = 3 + solvent_random_below (random, 7),
        capacity = 3 + solvent_random_below (random, 3);
  WaterColour colours[WATER_MAX_LIQUID];
  gboolean finished;

  for (guint i = 0; i < n_colours * capacity; i++)
    colours[i] = 1 + i / capacity;
  do
    {
      water_inventory_shuffle_colours (colours, n_colours * capacity, random);
      *level = (WaterLevel){ .n_bottles = n_colours };
      finished = FALSE;
      for (guint i = 0; i < n_colours; i++)
        {
          level->bottles[i] = (WaterBottle){ capacity, capacity };
          memcpy (level->bottles[i].layers, colours + i * capacity, capacity);
          finished |=
              memcmp (level->bottles[i].layers, level->bottles[i].layers + 1, capacity - 1) == 0;
        }
    }
  while (finished);
  water_level_add_bottles (level, 2);
}

static char *
spell (const WaterLevel *level, const Shape *shape, SolventRandom *random)
{
  guint n_alphabets = *shape->between_layers == '\0' ? N_LETTERED : G_N_ELEMENTS (alphabets);
  g_auto (GStrv) names =
      g_strsplit (alphabets[solvent_random_below (random, n_alphabets)], " ", -1);
  gboolean counted = shape->is_lined && solvent_random_below (random, 4) == 0;
  g_autoptr (GString) bottles = g_string_new (NULL);
  GString *text = g_string_new (NULL);
  const char *gap = PICK (gaps);

  for (guint i = 0; i < level->n_bottles - (counted ? 2 : 0); i++)
    {
      const WaterBottle *bottle = &level->bottles[i];
      g_autoptr (GString) layers =
          g_string_new (bottle->height == 0 && gap == NULL ? shape->empty : "");

      for (guint j = 0; j < (gap != NULL ? bottle->capacity : bottle->height); j++)
        {
          g_string_append (layers, j > 0 ? shape->between_layers : "");
          append_filled (layers, shape->layer,
                         j < bottle->height ? names[bottle->layers[j] - 1] : gap, 0);
        }
      g_string_append (bottles, i > 0 ? shape->between_bottles : "");
      append_filled (bottles, shape->bottle, layers->str, i + 1);
    }

  if (counted)
    g_string_append_printf (text, solvent_random_below (random, 2) ? "%u %u\n" : "%u\n%u\n",
                            level->n_bottles, level->bottles[0].capacity);
  append_filled (text, shape->level, bottles->str, 0);
  return g_string_free (text, FALSE);
}

static void
assert_same (const WaterDocument *document, const WaterLevel *level)
{
  g_autofree char *expected = test_level_sketch (level);

  assert_level (&document->level, expected);
}

static void
test_read_back (void)
{
  SolventRandom seed = { 15 }, *random = &seed;

  for (int i = 0; i < N_ROUNDS; i++)
    {
      g_autoptr (WaterDocument) document = NULL;
      g_autofree char *body = NULL, *text = NULL;
      WaterLevel level;

      deal (&level, random);
      body = spell (&level, &PICK (shapes), random);
      text = g_strconcat (PICK (titles), body, NULL);
      g_test_message ("%s", text);
      document = test_level_new (text);
      g_assert_null (document->text.pack);
      assert_same (document, &level);
    }
}

static void
test_mistyped (void)
{
  SolventRandom seed = { 16 }, *random = &seed;

  for (int i = 0; i < N_ROUNDS; i++)
    {
      g_autoptr (WaterDocument) document = NULL;
      g_autofree char *text = NULL;
      WaterColour *layer;
      WaterLevel level;

      deal (&level, random);
      layer = level.bottles[solvent_random_below (random, level.n_bottles - 2)].layers;
      layer += solvent_random_below (random, level.bottles[0].capacity);
      *layer = *layer % (level.n_bottles - 2) + 1;
      text = spell (&level, &PICK (shapes), random);
      g_test_message ("%s", text);
      document = test_read_text (&water_kind, text, NULL);
      /* "a" for "A" is no mistake if case does not count. */
      g_assert_true (document == NULL ||
                     water_document_has_note (document, WATER_NOTE_IGNORED_CASE));
    }
}

static void
test_several (void)
{
  SolventRandom seed = { 17 }, *random = &seed;

  for (int i = 0; i < N_ROUNDS / 4; i++)
    {
      const Shape *shape = &PICK (shapes);
      g_autoptr (GString) text = g_string_new (NULL);
      g_autoptr (WaterDocument) first = NULL;
      WaterLevel levels[3];

      for (guint j = 0; j < G_N_ELEMENTS (levels); j++)
        {
          g_autofree char *body = NULL;

          deal (&levels[j], random);
          body = spell (&levels[j], shape, random);
          g_string_append_printf (text, "Level %u\n%s\n\n", j + 1, body);
        }
      g_test_message ("%s", text->str);
      first = test_level_new (text->str);
      g_assert_nonnull (first->text.pack);
      g_assert_cmpuint (first->text.pack->len, ==, G_N_ELEMENTS (levels));
      for (guint j = 0; j < G_N_ELEMENTS (levels); j++)
        {
          g_autoptr (WaterDocument) document = water_read_from_pack (first, j, NULL);

          g_assert_nonnull (document);
          assert_same (document, &levels[j]);
        }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/water/spellings/read-back", test_read_back);
  g_test_add_func ("/water/spellings/mistyped", test_mistyped);
  g_test_add_func ("/water/spellings/several", test_several);
  return g_test_run ();
}
