#include "ui/water/picture/viewport.h"

#include <math.h>

#define WHOLE_SIDE 1200 /* of the texture, while the picture is not enlarged */
#define ENLARGED_SIDE 4096
#define MOST_FILTERED 9e6 /* pixels: filtering reads every one, and would hold up the window */
#define CORNER_RADIUS 12
#define MARGIN 40 /* round what is brought into view */

/* A @length that fits the @room stays inside it, and a longer one leaves no gap at either end. */
static double
confine (const WaterViewport *self, double start, double length, int room)
{
  return self->zoom == 1 ? floor ((room - length) / 2)
                         : CLAMP (start, fmin (room - length, 0), fmax (room - length, 0));
}

void
water_viewport_pan (WaterViewport *self, double dx, double dy)
{
  int across = self->pixels != NULL ? self->pixels->width : 1;
  int down = self->pixels != NULL ? self->pixels->height : 1;

  self->scale = self->zoom * fmin (fmax (self->width, 1) / across, fmax (self->height, 1) / down);
  self->x = confine (self, self->x + dx, across * self->scale, self->width);
  self->y = confine (self, self->y + dy, down * self->scale, self->height);
}

void
water_viewport_show (WaterViewport *self, SolventPixels *picture)
{
  if (picture == self->pixels)
    return;
  g_clear_pointer (&self->pixels, solvent_pixels_unref);
  g_clear_object (&self->texture);
  self->pixels = picture != NULL ? solvent_pixels_ref (picture) : NULL;
  self->zoom = 1;
  water_viewport_pan (self, 0, 0);
}

void
water_viewport_resize (WaterViewport *self, int width, int height)
{
  double across = (self->width / 2.0 - self->x) / self->scale;
  double down = (self->height / 2.0 - self->y) / self->scale;

  self->width = width;
  self->height = height;
  water_viewport_pan (self, 0, 0);
  water_viewport_pan (self, width / 2.0 - across * self->scale - self->x,
                      height / 2.0 - down * self->scale - self->y);
}

void
water_viewport_zoom (WaterViewport *self, double zoom, double x, double y)
{
  double before = self->zoom;

  self->zoom = CLAMP (zoom, 1, WATER_VIEWPORT_MAX_ZOOM);
  if ((before > 1) != (self->zoom > 1))
    g_clear_object (&self->texture);
  water_viewport_pan (self, (self->x - x) * (self->zoom / before - 1),
                      (self->y - y) * (self->zoom / before - 1));
}

static int
measure_shift (int start, int length, int room)
{
  return MAX (MARGIN - start, 0) - MAX (start + length + MARGIN - room, 0);
}

void
water_viewport_reveal (WaterViewport *self, WaterBox box)
{
  GdkRectangle place = water_viewport_to_widget (self, box);

  water_viewport_pan (self, measure_shift (place.x, place.width, self->width),
                      measure_shift (place.y, place.height, self->height));
}

void
water_viewport_to_picture (
    const WaterViewport *self, double x, double y, int *picture_x, int *picture_y)
{
  *picture_x = (int) floor ((x - self->x) / self->scale);
  *picture_y = (int) floor ((y - self->y) / self->scale);
}

GdkRectangle
water_viewport_to_widget (const WaterViewport *self, WaterBox box)
{
  return (
      GdkRectangle){ (int) (self->x + box.x * self->scale), (int) (self->y + box.y * self->scale),
                     (int) ceil (box.width * self->scale), (int) ceil (box.height * self->scale) };
}

static GdkTexture *
make_texture (const SolventPixels *pixels, int side)
{
  double scale = fmin (1, (double) side / MAX (pixels->width, pixels->height));
  int width = MAX (1, (int) (pixels->width * scale));
  int height = MAX (1, (int) (pixels->height * scale));
  g_autoptr (GdkPixbuf) whole =
      gdk_pixbuf_new_from_data (pixels->rgb, GDK_COLORSPACE_RGB, FALSE, 8, pixels->width,
                                pixels->height, pixels->width * 3, NULL, NULL);
  g_autoptr (GdkPixbuf) small = gdk_pixbuf_scale_simple (
      whole, width, height,
      (double) pixels->width * pixels->height <= MOST_FILTERED ? GDK_INTERP_BILINEAR
                                                               : GDK_INTERP_NEAREST);
  g_autoptr (GBytes) bytes = gdk_pixbuf_read_pixel_bytes (small);

  return gdk_memory_texture_new (width, height, GDK_MEMORY_R8G8B8, bytes,
                                 gdk_pixbuf_get_rowstride (small));
}

cairo_t *
water_viewport_snapshot (WaterViewport *self, GtkSnapshot *snapshot)
{
  graphene_rect_t widget = GRAPHENE_RECT_INIT (0, 0, self->width, self->height), shown;
  graphene_rect_t frame = GRAPHENE_RECT_INIT (self->x, self->y, self->pixels->width * self->scale,
                                              self->pixels->height * self->scale);
  GskRoundedRect outline;
  cairo_t *cr;

  if (self->texture == NULL)
    self->texture = make_texture (self->pixels, self->zoom > 1 ? ENLARGED_SIDE : WHOLE_SIDE);
  graphene_rect_intersection (&frame, &widget, &shown);
  gtk_snapshot_push_rounded_clip (
      snapshot, gsk_rounded_rect_init_from_rect (&outline, &shown, CORNER_RADIUS));
  gtk_snapshot_append_texture (snapshot, self->texture, &frame);
  gtk_snapshot_pop (snapshot);

  cr = gtk_snapshot_append_cairo (snapshot, &widget);
  cairo_translate (cr, self->x, self->y);
  cairo_scale (cr, self->scale, self->scale);
  return cr;
}
