#include "core/water/rules/colour-name.h"

#include <glib/gi18n.h>
#include <math.h>

static const WaterNamedColour named[] = {
  { N_ ("Red"), 0xe0282e },          { N_ ("Blue"), 0x2f6fe4 },
  { N_ ("Yellow"), 0xf7d716 },       { N_ ("Green"), 0x2fb24c },
  { N_ ("Orange"), 0xf7861b },       { N_ ("Purple"), 0x8236c9 },
  { N_ ("Pink"), 0xf78fc0 },         { N_ ("Light Blue"), 0x86cdf7 },
  { N_ ("Brown"), 0x80491f },        { N_ ("Gray"), 0x8a8d93 },
  { N_ ("Dark Green"), 0x14603a },   { N_ ("Dark Blue"), 0x1f2a94 },
  { N_ ("Light Green"), 0xa6ee8f },  { N_ ("Magenta"), 0xe02cc0 },
  { N_ ("White"), 0xf4f2ec },        { N_ ("Maroon"), 0x750d3c },
  { N_ ("Cyan"), 0x00bccb },         { N_ ("Olive"), 0x85800f },
  { N_ ("Black"), 0x26262b },        { N_ ("Beige"), 0xd6b689 },
  { N_ ("Teal"), 0x0b8088 },         { N_ ("Lavender"), 0xa98cf5 },
  { N_ ("Lime"), 0xa2cc0e },         { N_ ("Coral"), 0xfa6f6f },

  { N_ ("Dark Red"), 0x8f1616 },     { N_ ("Dark Gray"), 0x505258 },
  { N_ ("Light Gray"), 0xc4c6cb },   { N_ ("Dark Purple"), 0x4a1a73 },
  { N_ ("Light Purple"), 0xc49bea }, { N_ ("Light Pink"), 0xfbcbdd },
  { N_ ("Dark Pink"), 0xc93a78 },    { N_ ("Light Brown"), 0xb57f4c },
  { N_ ("Dark Brown"), 0x4d2c13 },   { N_ ("Light Yellow"), 0xfaf09b },
  { N_ ("Navy"), 0x16215c },         { N_ ("Sky Blue"), 0x5ab4f0 },
  { N_ ("Indigo"), 0x4b38c4 },       { N_ ("Violet"), 0x9b4ff0 },
  { N_ ("Turquoise"), 0x35d6c0 },    { N_ ("Mint"), 0x8ff0c8 },
  { N_ ("Gold"), 0xe3ac16 },         { N_ ("Mustard"), 0xbfa021 },
  { N_ ("Peach"), 0xfcbe96 },        { N_ ("Salmon"), 0xf2917c },
  { N_ ("Rose"), 0xe8638a },         { N_ ("Crimson"), 0xc2113c },
  { N_ ("Plum"), 0x86397a },         { N_ ("Rust"), 0xb8501c },
  { N_ ("Cream"), 0xf8ecc9 },        { N_ ("Slate"), 0x5d7391 },
  { N_ ("Emerald"), 0x0fa36b },      { N_ ("Amber"), 0xfab005 },
  { N_ ("Tan"), 0xc9a06c },          { N_ ("Khaki"), 0xb8b072 },
  { N_ ("Lilac"), 0xcfa9e0 },        { N_ ("Silver"), 0xb4b9c2 },
  { N_ ("Aqua"), 0x4fe8ee },         { N_ ("Fuchsia"), 0xf531a8 },
  { N_ ("Burgundy"), 0x6b1428 },
};

/* The same colours in each language of po/LINGUAS, folded. A file is read alike in every locale,
 * so gettext cannot give these; a test keeps them in step with the translations. */
static const char *const translated[][G_N_ELEMENTS (named)] = {
  { "rot",        "blau",     "gelb",       "grün",       "orange",      "lila",     "rosa",
    "hellblau",   "braun",    "grau",       "dunkelgrün", "dunkelblau",  "hellgrün", "magenta",
    "weiss",      "weinrot",  "cyan",       "oliv",       "schwarz",     "beige",    "petrol",
    "lavendel",   "limette",  "koralle",    "dunkelrot",  "dunkelgrau",  "hellgrau", "dunkellila",
    "helllila",   "hellrosa", "dunkelrosa", "hellbraun",  "dunkelbraun", "hellgelb", "marineblau",
    "himmelblau", "indigo",   "violett",    "türkis",     "mint",        "gold",     "senf",
    "pfirsich",   "lachs",    "rosé",       "karmin",     "pflaume",     "rost",     "creme",
    "schiefer",   "smaragd",  "bernstein",  "sand",       "khaki",       "flieder",  "silber",
    "aqua",       "fuchsia",  "burgunder" },
};

static const struct
{
  const char *word;
  guint32 toward;
  double amount;
} shades[] = {
  { "light", 0xffffff, 0.45 },  { "pale", 0xffffff, 0.6 },  { "bright", 0xffffff, 0.15 },
  { "dark", 0x000000, 0.42 },   { "deep", 0x000000, 0.25 }, { "hell", 0xffffff, 0.45 },
  { "dunkel", 0x000000, 0.42 },
};

const WaterNamedColour *
water_colour_name_list (guint *count)
{
  *count = G_N_ELEMENTS (named);
  return named;
}

char *
water_colour_name_fold (const char *name)
{
  g_autofree char *composed =
      g_str_is_ascii (name) ? NULL : g_utf8_normalize (name, -1, G_NORMALIZE_NFKC);
  char *folded = composed != NULL ? g_utf8_casefold (composed, -1) : g_ascii_strdown (name, -1);
  char *out = folded, last = '\0';

  /* A separator between letters is dropped. Elsewhere it stays, since "-1" and "1" are different
   * names. */
  for (const char *p = folded; *p != '\0'; last = *p++)
    if ((*p != ' ' && *p != '_' && *p != '-') || !g_ascii_isalpha (last) || !g_ascii_isalpha (p[1]))
      *out++ = *p;
  *out = '\0';
  for (char *grey = folded; (grey = strstr (grey, "grey")) != NULL;)
    grey[2] = 'a';
  return folded;
}

static const WaterNamedColour *
look_up (const char *folded)
{
  for (gsize i = 0; i < G_N_ELEMENTS (named); i++)
    {
      const char *a = named[i].name, *b = folded;

      while (*a != '\0' && (*a | 0x20) == *b) /* that bit makes a letter lower case */
        a += 1 + (a[1] == ' '), b++;
      if (*a == '\0' && *b == '\0')
        return &named[i];
    }
  return NULL;
}

/* Also takes "gruen" for "grün". */
static const WaterNamedColour *
look_up_in_any_language (const char *folded)
{
  const WaterNamedColour *english = look_up (folded);
  g_autoptr (GString) spelled = NULL;

  if (english != NULL || strlen (folded) < 3)
    return english;
  spelled = g_string_new (folded);
  g_string_replace (spelled, "ue", "ü", 0);
  for (gsize language = 0; language < G_N_ELEMENTS (translated); language++)
    for (gsize i = 0; i < G_N_ELEMENTS (named); i++)
      if (g_str_equal (translated[language][i], spelled->str))
        return &named[i];
  return NULL;
}

static guint32
mix (guint32 from, guint32 to, double amount)
{
  guint32 result = 0;

  for (int shift = 0; shift < 24; shift += 8)
    result |= (guint32) (((from >> shift) & 0xff) * (1 - amount) + ((to >> shift) & 0xff) * amount)
              << shift;
  return result;
}

static gboolean
read_hex (const char *name, guint32 *rgb)
{
  if (name[0] != '#' || strlen (name) != 7 || strspn (name + 1, "0123456789abcdef") != 6)
    return FALSE;
  *rgb = g_ascii_strtoull (name + 1, NULL, 16);
  return TRUE;
}

static gboolean
read_words (const char *folded, guint32 *rgb)
{
  const WaterNamedColour *colour = look_up_in_any_language (folded);

  if (colour != NULL)
    {
      *rgb = colour->rgb;
      return TRUE;
    }
  for (gsize i = 0; i < G_N_ELEMENTS (shades); i++)
    if (g_str_has_prefix (folded, shades[i].word) &&
        (colour = look_up_in_any_language (folded + strlen (shades[i].word))) != NULL)
      {
        *rgb = mix (colour->rgb, shades[i].toward, shades[i].amount);
        return TRUE;
      }

  /* "Forest green" is some kind of green. */
  for (const char *p = folded; g_ascii_isalpha (*p); p++)
    if (p - folded >= 3 && strlen (p) >= 4 && (colour = look_up (p)) != NULL)
      {
        *rgb = colour->rgb;
        return TRUE;
      }
  return FALSE;
}

gboolean
water_colour_name_to_rgb (const char *name, guint32 *rgb)
{
  g_autofree char *folded = water_colour_name_fold (name);
  guint32 unwanted;

  if (rgb == NULL)
    rgb = &unwanted;
  return read_hex (folded, rgb) || read_words (folded, rgb);
}

guint
water_colour_name_rank (const char *name)
{
  g_autofree char *folded = water_colour_name_fold (name);
  const WaterNamedColour *colour = look_up (folded);

  return colour != NULL ? (guint) (colour - named) : G_N_ELEMENTS (named);
}

gboolean
water_colour_name_is_shade (const char *word)
{
  for (gsize i = 0; i < G_N_ELEMENTS (shades); i++)
    if (g_ascii_strcasecmp (word, shades[i].word) == 0)
      return TRUE;
  return FALSE;
}

const char *
water_colour_name_translate (const char *name)
{
  g_autofree char *folded = water_colour_name_fold (name);
  const WaterNamedColour *colour = look_up (folded);

  return colour != NULL && !g_str_equal (_ (colour->name), colour->name) ? _ (colour->name) : name;
}
