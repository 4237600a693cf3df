#include "core/water/rules/palette.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/water/rules/colour-name.h"
#include "core/water/rules/oklab.h"

#include <glib/gi18n.h>

/* Two colours this far apart are told apart at a glance. */
#define DISTINCT 0.075
#define ALIKE 0.03

static gboolean
is_among (const char *word, const char *const *words)
{
  for (; *words != NULL; words++)
    if (g_ascii_strcasecmp (word, *words) == 0)
      return TRUE;
  return FALSE;
}

gboolean
water_palette_word_is_empty (const char *word)
{
  return is_among (word, (const char *const[]){ "", "-", "empty", "null", NULL });
}

gboolean
water_palette_word_may_be_empty (const char *word)
{
  return is_among (word, (const char *const[]){ "0", "-1", ".", "_", "none", "blank", NULL });
}

WaterColour
water_palette_find (const WaterPalette *self, const char *name)
{
  g_autofree char *wanted = NULL;

  for (guint colour = 1; colour <= self->n_colours; colour++)
    if (g_str_equal (self->swatches[colour].name, name))
      return colour;

  wanted = water_colour_name_fold (name);
  for (guint colour = 1; colour <= self->n_colours; colour++)
    {
      g_autofree char *folded = water_colour_name_fold (self->swatches[colour].name);

      if (g_str_equal (folded, wanted))
        return colour;
    }
  return WATER_EMPTY;
}

gboolean
water_palette_set_name (WaterPalette *self, WaterColour colour, const char *name, GError **error)
{
  g_autofree char *trimmed = g_strstrip (g_strdup (name));
  g_autofree char *quoted = solvent_text_excerpt (trimmed, trimmed + strlen (trimmed));
  WaterColour holder;

  if (colour > WATER_MAX_COLOURS)
    return solvent_error_set (error, SOLVENT_ERROR_TOO_LARGE,
                              _ ("A level may have at most %d colours"), WATER_MAX_COLOURS);
  if (strlen (trimmed) > WATER_MAX_NAME_BYTES)
    return solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT,
                              _ ("“%s” is too long for a colour’s name"), quoted);
  if (water_palette_word_is_empty (trimmed) || g_str_equal (trimmed, "?"))
    return solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT, _ ("“%s” cannot be a colour’s name"),
                              quoted);
  holder = water_palette_find (self, trimmed);
  if (holder != WATER_EMPTY && holder != colour)
    return solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT, _ ("Two colours are called “%s”"),
                              quoted);

  strncpy (self->swatches[colour].name, trimmed, WATER_MAX_NAME_BYTES);
  self->n_colours = MAX (self->n_colours, colour);
  return TRUE;
}

typedef struct
{
  guint count;
  WaterOklab looks[WATER_MAX_COLOURS];
} Taken;

static double
clearance (const Taken *taken, guint32 rgb)
{
  WaterOklab look = water_oklab_from_rgb (rgb);
  double nearest = 1;

  for (guint i = 0; i < taken->count; i++)
    nearest = MIN (nearest, water_oklab_distance (taken->looks[i], look));
  return nearest;
}

/* The first standard colour that stands clear of @taken, or else the clearest of all the named.
 * With @names, only one whose name is not there. */
static const WaterNamedColour *
pick_distinct (const Taken *taken, const WaterPalette *names)
{
  guint n_named;
  const WaterNamedColour *named = water_colour_name_list (&n_named), *best = named;
  double best_clearance = -1;

  for (guint i = 0; i < n_named; i++)
    {
      double gap = clearance (taken, named[i].rgb);

      if (gap <= best_clearance ||
          (names != NULL && water_palette_find (names, named[i].name) != WATER_EMPTY))
        continue;
      if (i < WATER_N_STANDARD_COLOURS && gap >= DISTINCT)
        return &named[i];
      best = &named[i], best_clearance = gap;
    }
  return best;
}

/* Gives a colour that is named by one letter the look that the letter suggests: red for "R". */
static gboolean
guess_from_initial (const char *name, guint32 *rgb)
{
  guint n_named;
  const WaterNamedColour *named = water_colour_name_list (&n_named);

  for (guint i = 0; name[1] == '\0' && i < WATER_N_STANDARD_COLOURS; i++)
    if (g_ascii_toupper (name[0]) == named[i].name[0])
      {
        *rgb = named[i].rgb;
        return TRUE;
      }
  return FALSE;
}

void
water_palette_paint (WaterPalette *self, WaterColour first)
{
  gboolean painted[WATER_MAX_COLOURS + 1] = { FALSE };
  Taken taken = { 0 };

  /* Colours with a full name choose their looks before those with an initial. Where two names
   * suggest the same look, as "Sea Green" and "Green" do, only the first gets it. */
  for (int by_initial = FALSE; by_initial <= TRUE; by_initial++)
    for (guint colour = 1; colour <= self->n_colours; colour++)
      {
        WaterSwatch *swatch = &self->swatches[colour];

        if (painted[colour])
          continue;
        painted[colour] = colour < first ||
                          ((by_initial ? guess_from_initial
                                       : water_colour_name_to_rgb) (swatch->name, &swatch->rgb) &&
                           clearance (&taken, swatch->rgb) > 0);
        if (painted[colour])
          taken.looks[taken.count++] = water_oklab_from_rgb (swatch->rgb);
      }
  for (guint colour = first; colour <= self->n_colours; colour++)
    if (!painted[colour])
      {
        self->swatches[colour].rgb = pick_distinct (&taken, NULL)->rgb;
        taken.looks[taken.count++] = water_oklab_from_rgb (self->swatches[colour].rgb);
      }
}

WaterColour
water_palette_add (WaterPalette *self, const char *name, guint32 rgb)
{
  if (!water_palette_set_name (self, self->n_colours + 1, name, NULL))
    return WATER_EMPTY;
  self->swatches[self->n_colours].rgb = rgb;
  return self->n_colours;
}

WaterColour
water_palette_add_distinct (WaterPalette *self)
{
  const WaterNamedColour *pick;
  Taken taken = { 0 };

  for (guint colour = 1; colour <= self->n_colours; colour++)
    taken.looks[taken.count++] = water_oklab_from_rgb (self->swatches[colour].rgb);
  pick = pick_distinct (&taken, self);
  return water_palette_add (self, pick->name, pick->rgb);
}

/* People reach for "Green" before "Emerald", so a plainer name wins a near tie. */
static double
naming_cost (guint32 rgb, const WaterNamedColour *named, guint index)
{
  double rarity = index < 13 ? 0 : index < WATER_N_STANDARD_COLOURS ? 0.025 : 0.045;

  return water_oklab_misfit (water_oklab_from_rgb (rgb), water_oklab_from_rgb (named[index].rgb)) +
         rarity;
}

WaterColour
water_palette_add_look (WaterPalette *self, guint32 rgb)
{
  guint n_named, best = 0;
  const WaterNamedColour *named = water_colour_name_list (&n_named);
  double least = G_MAXDOUBLE;

  for (guint i = 0; i < n_named; i++)
    if (water_palette_find (self, named[i].name) == WATER_EMPTY &&
        naming_cost (rgb, named, i) < least)
      least = naming_cost (rgb, named, i), best = i;
  return water_palette_add (self, named[best].name, rgb);
}

void
water_palette_init_from_rgb (WaterPalette *self, const guint32 *rgb, guint n_colours)
{
  guint n_named;
  const WaterNamedColour *named = water_colour_name_list (&n_named);
  g_autofree gboolean *used = g_new0 (gboolean, n_named);

  *self = (WaterPalette){ .n_colours = n_colours };

  /* The closest pair of a colour and a name goes first, then the closest of the rest. */
  for (guint round = 0; round < n_colours; round++)
    {
      double least = G_MAXDOUBLE;
      guint best_colour = 0, best_name = 0;

      for (guint colour = 1; colour <= n_colours; colour++)
        for (guint i = 0; i < n_named && self->swatches[colour].name[0] == '\0'; i++)
          {
            double cost = used[i] ? G_MAXDOUBLE : naming_cost (rgb[colour], named, i);

            if (cost < least)
              least = cost, best_colour = colour, best_name = i;
          }
      used[best_name] = TRUE;
      g_strlcpy (self->swatches[best_colour].name, named[best_name].name, WATER_MAX_NAME_BYTES);
      self->swatches[best_colour].rgb = rgb[best_colour];
    }
}

gboolean
water_palette_has_lookalikes (const WaterPalette *self)
{
  Taken taken = { 0 };

  for (guint colour = 1; colour <= self->n_colours; colour++)
    {
      if (clearance (&taken, self->swatches[colour].rgb) < ALIKE)
        return TRUE;
      taken.looks[taken.count++] = water_oklab_from_rgb (self->swatches[colour].rgb);
    }
  return FALSE;
}

const char *
water_palette_get_name (const WaterPalette *self, WaterColour colour)
{
  if (colour == WATER_EMPTY)
    return "Empty";
  return colour == WATER_HIDDEN ? "?" : self->swatches[colour].name;
}

char *
water_palette_dup_label (const WaterPalette *self, WaterColour colour)
{
  const char *name = water_palette_get_name (self, colour);

  if (colour == WATER_EMPTY)
    return g_strdup (_ ("Empty"));
  if (colour == WATER_HIDDEN)
    return g_strdup (_ ("Hidden"));
  /* A bare number would be taken for a bottle's, or for a count. */
  if (name[strspn (name, "0123456789")] == '\0')
    return g_strdup_printf (_ ("Colour %s"), name);
  return solvent_text_printable (water_colour_name_translate (name));
}

/* The first letter of @name that is not @taken or, failing that, any key that is not; or 0. */
static char
find_key (const char *name, const char *taken, gsize n_taken)
{
  g_autofree char *lower = g_ascii_strdown (water_colour_name_translate (name), -1);
  g_autofree char *candidates =
      g_strconcat (lower, "123456789abcdefghijklmnopqrstuvwxyz0ABCDEFGHIJKLMNOPQRSTUVWXYZ", NULL);
  const char *key = candidates;

  while (*key != '\0' && (!g_ascii_isalnum (*key) || memchr (taken, *key, n_taken) != NULL))
    key++;
  return *key;
}

static void
get_standard_keys (char keys[WATER_N_STANDARD_COLOURS])
{
  guint n_named;
  const WaterNamedColour *named = water_colour_name_list (&n_named);

  for (guint i = 0; i < WATER_N_STANDARD_COLOURS; i++)
    keys[i] = find_key (named[i].name, keys, i);
}

void
water_palette_get_keys (const WaterPalette *self, char keys[WATER_MAX_COLOURS + 1])
{
  /* This level's keys by colour, and then the standard ones. */
  char taken[WATER_MAX_COLOURS + 1 + WATER_N_STANDARD_COLOURS] = { 0 };
  char *standard = taken + WATER_MAX_COLOURS + 1;

  get_standard_keys (standard);
  for (guint colour = 1; colour <= self->n_colours; colour++)
    {
      guint rank = water_colour_name_rank (self->swatches[colour].name);

      if (rank < WATER_N_STANDARD_COLOURS && memchr (taken, standard[rank], colour) == NULL)
        taken[colour] = standard[rank];
    }
  /* A level that calls a colour "R" or "3" has chosen that key itself. */
  for (guint colour = 1; colour <= self->n_colours; colour++)
    {
      const char *name = self->swatches[colour].name;

      if (g_ascii_isalnum (name[0]) && name[1] == '\0' &&
          memchr (taken, g_ascii_tolower (name[0]), WATER_MAX_COLOURS + 1) == NULL)
        taken[colour] = g_ascii_tolower (name[0]);
    }
  for (guint colour = 1; colour <= self->n_colours; colour++)
    if (taken[colour] == '\0')
      taken[colour] = find_key (self->swatches[colour].name, taken, sizeof taken);
  /* Past 38 other colours, only the keys of absent standard ones are left. */
  for (guint colour = 1; colour <= self->n_colours; colour++)
    if (taken[colour] == '\0')
      taken[colour] = find_key (self->swatches[colour].name, taken, WATER_MAX_COLOURS + 1);
  memcpy (keys, taken, WATER_MAX_COLOURS + 1);
}

WaterColour
water_palette_take_key (WaterPalette *self, gunichar typed)
{
  char keys[WATER_MAX_COLOURS + 1], standard[WATER_N_STANDARD_COLOURS] = { 0 };
  guint n_named;
  const WaterNamedColour *named = water_colour_name_list (&n_named);
  const char *found;

  if (typed == '?')
    return WATER_HIDDEN;
  if (typed == 0 || typed > 127)
    return WATER_EMPTY;

  water_palette_get_keys (self, keys);
  found = memchr (keys, (int) typed, sizeof keys);
  if (found == NULL)
    found = memchr (keys, g_ascii_tolower (typed), sizeof keys);
  if (found != NULL)
    return found - keys;

  get_standard_keys (standard);
  found = memchr (standard, g_ascii_tolower (typed), sizeof standard);
  if (found == NULL)
    return WATER_EMPTY;
  return water_palette_add (self, named[found - standard].name, named[found - standard].rgb);
}
