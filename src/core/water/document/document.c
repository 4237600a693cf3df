#include "core/water/document/document.h"

WaterDocument *
water_document_new (const WaterLevel *level)
{
  WaterDocument *self = g_new0 (WaterDocument, 1);

  self->level = *level;
  for (guint i = 0; i < level->n_bottles; i++)
    for (guint j = 0; j < level->bottles[i].height; j++)
      while (level->bottles[i].layers[j] != WATER_HIDDEN &&
             level->bottles[i].layers[j] > self->palette.n_colours)
        water_palette_add_distinct (&self->palette);
  return self;
}

WaterDocument *
water_document_new_from_screenshot (const WaterPictureReading *screenshot)
{
  WaterDocument *self = g_new0 (WaterDocument, 1);

  self->level = screenshot->level;
  water_palette_init_from_rgb (&self->palette, screenshot->rgb, screenshot->n_colours);
  self->rows.count = screenshot->n_rows;
  memcpy (self->rows.lengths, screenshot->row_lengths, sizeof self->rows.lengths);
  memcpy (self->picture.doubtful, screenshot->doubtful, sizeof self->picture.doubtful);
  memcpy (self->picture.boxes, screenshot->boxes, sizeof self->picture.boxes);
  self->picture.misread = screenshot->misread;
  self->picture.unknown_covers = screenshot->unknown_covers;
  self->pegs = screenshot->pegs;
  self->unknown_rule = screenshot->unknown_rule;
  self->picture.pixels = solvent_pixels_ref (screenshot->picture);
  return self;
}

WaterDocument *
water_document_copy (const WaterDocument *self)
{
  if (self->picture.pixels != NULL)
    solvent_pixels_ref (self->picture.pixels);
  if (self->text.pack != NULL)
    g_ptr_array_ref (self->text.pack);
  return g_memdup2 (self, sizeof *self);
}

void
water_document_free (WaterDocument *self)
{
  g_clear_pointer (&self->picture.pixels, solvent_pixels_unref);
  g_clear_pointer (&self->text.pack, g_ptr_array_unref);
  g_free (self);
}

gboolean
water_document_has_same_game (const WaterDocument *self, const WaterDocument *other)
{
  return memcmp (&self->level, &other->level, sizeof self->level) == 0 &&
         memcmp (&self->played.resumed, &other->played.resumed, sizeof self->played.resumed) == 0 &&
         self->played.n_pours == other->played.n_pours &&
         self->played.n_undone == other->played.n_undone &&
         memcmp (self->played.pours, other->played.pours,
                 self->played.n_pours * sizeof (WaterPour)) == 0;
}

static gboolean
is_same_palette (const WaterPalette *one, const WaterPalette *other)
{
  gboolean same = one->n_colours == other->n_colours;

  for (guint i = 1; same && i <= one->n_colours; i++)
    same = one->swatches[i].rgb == other->swatches[i].rgb &&
           g_str_equal (one->swatches[i].name, other->swatches[i].name);
  return same;
}

gboolean
water_document_has_same_work (const WaterDocument *self, const WaterDocument *other)
{
  return water_document_has_same_game (self, other) &&
         is_same_palette (&self->palette, &other->palette) && self->pegs == other->pegs &&
         self->rows.count == other->rows.count &&
         memcmp (self->rows.lengths, other->rows.lengths, self->rows.count) == 0 &&
         memcmp (self->learned, other->learned, sizeof self->learned) == 0 &&
         memcmp (self->played.unchecked, other->played.unchecked, sizeof self->played.unchecked) ==
             0 &&
         memcmp (self->picture.doubtful, other->picture.doubtful, sizeof self->picture.doubtful) ==
             0 &&
         self->picture.misread == other->picture.misread &&
         self->picture.unknown_covers == other->picture.unknown_covers &&
         self->unknown_rule == other->unknown_rule && self->unknown_order == other->unknown_order &&
         self->picture.pixels == other->picture.pixels &&
         self->picture.unread == other->picture.unread &&
         memcmp (self->picture.boxes, other->picture.boxes, sizeof self->picture.boxes) == 0;
}

gboolean
water_document_is_blank (const WaterDocument *self)
{
  for (guint i = 0; i < self->level.n_bottles; i++)
    if (self->level.bottles[i].height > 0)
      return FALSE;
  return TRUE;
}

gboolean
water_document_has_secrets (const WaterDocument *self)
{
  return self->deal.secrets[0].capacity > 0;
}

gboolean
water_document_has_note (const WaterDocument *self, WaterNote note)
{
  return water_assumptions_has (&self->text.assumptions, note) &&
         (note != WATER_NOTE_NO_EMPTY_BOTTLE || water_level_count (&self->level, WATER_EMPTY) == 0);
}

guint
water_document_count_doubtful (const WaterDocument *self)
{
  guint count = 0;

  for (guint i = 0; i < self->level.n_bottles; i++)
    count += __builtin_popcount (self->picture.doubtful[i]);
  return count;
}

const char *
water_document_mode_to_string (WaterMode mode)
{
  return (const char *const[]){ "follow", "edit", "play" }[mode];
}

gboolean
water_document_mode_from_string (const char *name, WaterMode *mode)
{
  for (*mode = WATER_MODE_PLAY; *mode > WATER_MODE_FOLLOW; (*mode)--)
    if (g_str_equal (name, water_document_mode_to_string (*mode)))
      return TRUE;
  return g_str_equal (name, water_document_mode_to_string (*mode));
}
