#include "ui/water/picture/viewport.h"

#include "core/water/document/box.h"

#include <math.h>

#define MAX_TEXTURE_SIDE 1200
#define CORNER_RADIUS 12

/* The bottles and a wide margin, in which one that the reader missed would show. Where more may
 * have been missed than that, the whole picture. */
static WaterBox
find_crop (const WaterScene *scene)
{
  const WaterDocument *document = scene->document;
  WaterBox whole = { 0, 0, document->picture.pixels->width, document->picture.pixels->height },
           crop = { 0 };
  int across = 0, down = 0;

  if (scene->correction->tool != WATER_TOOL_NONE)
    return whole;
  for (guint i = 0; i < document->level.n_bottles; i++)
    {
      WaterBox box = document->picture.boxes[i];

      crop = water_box_unite (crop, box);
      across = MAX (across, 2 * box.width);
      down = MAX (down, MAX (box.height / 2, box.width * 3 / 2));
    }
  if (scene->open_question == WATER_OPEN_QUESTION_MISREAD)
    across *= 2, down *= 3;
  crop = water_box_clip (
      (WaterBox){ crop.x - across, crop.y - down, crop.width + 2 * across, crop.height + 2 * down },
      document->picture.pixels);
  return crop.width > 0 ? crop : whole;
}

static GdkTexture *
cut_texture (const SolventPixels *pixels, WaterBox crop)
{
  int stride = pixels->width * 3;
  double scale = fmin (1, (double) MAX_TEXTURE_SIDE / MAX (crop.width, crop.height));
  int width = MAX (1, (int) (crop.width * scale)), height = MAX (1, (int) (crop.height * scale));
  g_autoptr (GdkPixbuf) part = gdk_pixbuf_new_from_data (
      pixels->rgb + (gsize) crop.y * stride + crop.x * 3, GDK_COLORSPACE_RGB, FALSE, 8, crop.width,
      crop.height, stride, NULL, NULL);
  /* Filtering reads every pixel, which for a huge photograph would hold up the window. */
  g_autoptr (GdkPixbuf) small = gdk_pixbuf_scale_simple (
      part, width, height, scale > 0.4 ? GDK_INTERP_BILINEAR : GDK_INTERP_NEAREST);
  g_autoptr (GBytes) bytes = gdk_pixbuf_read_pixel_bytes (small);

  return gdk_memory_texture_new (width, height, GDK_MEMORY_R8G8B8, bytes,
                                 gdk_pixbuf_get_rowstride (small));
}

void
water_viewport_clear (WaterViewport *self)
{
  g_clear_pointer (&self->pixels, solvent_pixels_unref);
  g_clear_object (&self->texture);
}

void
water_viewport_follow (WaterViewport *self, const WaterScene *scene)
{
  SolventPixels *picture = scene->document->picture.pixels;
  WaterBox crop = picture != NULL ? find_crop (scene) : (WaterBox){ 0 };

  if (picture == self->pixels && memcmp (&crop, &self->crop, sizeof crop) == 0)
    return;
  water_viewport_clear (self);
  self->crop = crop;
  if (picture != NULL)
    {
      self->pixels = solvent_pixels_ref (picture);
      self->texture = cut_texture (picture, crop);
    }
}

void
water_viewport_fit (WaterViewport *self, int width, int height)
{
  double across = MAX (self->crop.width, 1), down = MAX (self->crop.height, 1);

  self->scale = fmin (MAX (width, 1) / across, MAX (height, 1) / down);
  self->frame = GRAPHENE_RECT_INIT (floor ((width - across * self->scale) / 2),
                                    floor ((height - down * self->scale) / 2),
                                    ceil (across * self->scale), ceil (down * self->scale));
}

void
water_viewport_to_picture (
    const WaterViewport *self, double x, double y, int *picture_x, int *picture_y)
{
  *picture_x = self->crop.x + (int) floor ((x - self->frame.origin.x) / self->scale);
  *picture_y = self->crop.y + (int) floor ((y - self->frame.origin.y) / self->scale);
}

GdkRectangle
water_viewport_to_widget (const WaterViewport *self, WaterBox box)
{
  return (GdkRectangle){ (int) (self->frame.origin.x + (box.x - self->crop.x) * self->scale),
                         (int) (self->frame.origin.y + (box.y - self->crop.y) * self->scale),
                         (int) ceil (box.width * self->scale),
                         (int) ceil (box.height * self->scale) };
}

cairo_t *
water_viewport_snapshot (const WaterViewport *self, GtkSnapshot *snapshot)
{
  graphene_rect_t reach;
  GskRoundedRect outline;
  cairo_t *cr;

  gtk_snapshot_push_rounded_clip (
      snapshot, gsk_rounded_rect_init_from_rect (&outline, &self->frame, CORNER_RADIUS));
  gtk_snapshot_append_texture (snapshot, self->texture, &self->frame);
  gtk_snapshot_pop (snapshot);

  /* A bottle at the picture's very edge has its number beyond it. */
  graphene_rect_inset_r (&self->frame, -2 * CORNER_RADIUS, -2 * CORNER_RADIUS, &reach);
  cr = gtk_snapshot_append_cairo (snapshot, &reach);
  cairo_translate (cr, self->frame.origin.x, self->frame.origin.y);
  cairo_scale (cr, self->scale, self->scale);
  cairo_translate (cr, -self->crop.x, -self->crop.y);
  return cr;
}
