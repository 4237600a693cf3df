#include "core/water/document.h"

#include "core/water/formats/read.h"
#include "core/water/formats/saved.h"

#include <glib/gi18n.h>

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
water_document_new_from_screenshot (const WaterScreenshot *screenshot, SolventPixels *picture)
{
  WaterDocument *self = g_new0 (WaterDocument, 1);

  self->level = screenshot->level;
  water_palette_init_from_rgb (&self->palette, screenshot->rgb, screenshot->n_colours);
  self->rows.count = screenshot->n_rows;
  memcpy (self->rows.lengths, screenshot->row_lengths, sizeof self->rows.lengths);
  memcpy (self->doubtful, screenshot->doubtful, sizeof self->doubtful);
  memcpy (self->boxes, screenshot->boxes, sizeof self->boxes);
  self->picture = solvent_pixels_ref (picture);
  return self;
}

WaterDocument *
water_document_copy (const WaterDocument *self)
{
  if (self->picture != NULL)
    solvent_pixels_ref (self->picture);
  return g_memdup2 (self, sizeof *self);
}

void
water_document_free (WaterDocument *self)
{
  g_clear_pointer (&self->picture, solvent_pixels_unref);
  g_free (self);
}

guint
water_document_count_doubtful (const WaterDocument *self)
{
  guint count = 0;

  for (guint i = 0; i < self->level.n_bottles; i++)
    count += __builtin_popcount (self->doubtful[i]);
  return count;
}

const char *
water_mode_to_string (WaterMode mode)
{
  return (const char *const[]){ "follow", "edit", "play" }[mode];
}

gboolean
water_mode_from_string (const char *name, WaterMode *mode)
{
  for (*mode = WATER_MODE_PLAY; *mode > WATER_MODE_FOLLOW; (*mode)--)
    if (g_str_equal (name, water_mode_to_string (*mode)))
      return TRUE;
  return g_str_equal (name, water_mode_to_string (*mode));
}

static gpointer
from_text (const char *text, GError **error)
{
  const char *start = text + strspn (text, " \t\n");

  return *start == '[' || *start == '{' || g_str_has_prefix (start, "/*")
             ? water_read_json (text, error)
             : water_read_lines (text, error);
}

static gpointer
from_picture (SolventPixels *pixels, GError **error)
{
  WaterScreenshot screenshot;

  if (!water_screenshot_read (pixels, &screenshot, error))
    return NULL;
  return water_document_new_from_screenshot (&screenshot, pixels);
}

static int
resemblance (const char *text)
{
  g_autofree char *start = g_strchug (g_strndup (text, 4096));
  guint letters = 0, digits = 0;

  if (start[0] == '{' || (start[0] == '[' && start[1 + strspn (start + 1, " \t\n")] == '['))
    return 95;
  for (const char *p = start; *p != '\0'; p++)
    {
      letters += g_ascii_isalpha (*p) || *p == '?' || *p == '#' || (*p & 0xc0) == 0xc0;
      digits += g_ascii_isdigit (*p);
    }
  return letters > digits || strchr (start, '#') != NULL ? 75 : 10;
}

static gpointer
from_json (JsonObject *object, GError **error)
{
  return water_saved_read (object, error);
}

static void
to_json (gconstpointer content, JsonObject *object)
{
  water_saved_write (content, object);
}

static gpointer
copy (gconstpointer content)
{
  return water_document_copy (content);
}

static gsize
weigh (gconstpointer content, gconstpointer other)
{
  const SolventPixels *picture = ((const WaterDocument *) content)->picture;

  if (picture == NULL || (other != NULL && ((const WaterDocument *) other)->picture == picture))
    return sizeof (WaterDocument);
  return sizeof (WaterDocument) + (gsize) picture->width * picture->height * 3;
}

const SolventKind water_kind = {
  .id = "water",
  .noun = N_ ("a Water Sort level"),
  .from_text = from_text,
  .resemblance = resemblance,
  .from_picture = from_picture,
  .from_json = from_json,
  .to_json = to_json,
  .copy = copy,
  .weigh = weigh,
  .free = (GDestroyNotify) water_document_free,
};
