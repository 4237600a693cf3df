#include "ui/water/picture-view.h"

#include "draw/shape.h"
#include "draw/water/bottle.h"

#include <math.h>

#define MAX_TEXTURE_SIDE 1000

struct _WaterPictureView
{
  GtkWidget parent_instance;

  const WaterState *state;
  SolventPixels *pixels; /* what the texture was cut from */
  GdkRectangle crop;
  GdkTexture *texture;
};

G_DEFINE_FINAL_TYPE (WaterPictureView, water_picture_view, GTK_TYPE_WIDGET)

/* The bottles and a wide margin, in which one that the reader missed would show. */
static GdkRectangle
find_crop (const WaterDocument *document)
{
  GdkRectangle whole = { 0, 0, document->picture->width, document->picture->height };
  GdkRectangle crop = whole;
  int across = 0, down = 0;

  for (guint i = 0; i < document->level.n_bottles && document->boxes[i].width > 0; i++)
    {
      WaterBox box = document->boxes[i];
      GdkRectangle bottle = { box.x, box.y, box.width, box.height };

      gdk_rectangle_union (i == 0 ? &bottle : &crop, &bottle, &crop);
      across = MAX (across, 2 * box.width);
      down = MAX (down, box.height / 2);
    }
  crop = (GdkRectangle){ crop.x - across, crop.y - down, crop.width + 2 * across,
                         crop.height + 2 * down };
  return gdk_rectangle_intersect (&crop, &whole, &crop) ? crop : whole;
}

static GdkTexture *
cut_texture (const SolventPixels *pixels, GdkRectangle crop)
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

static void
forget (WaterPictureView *self)
{
  g_clear_pointer (&self->pixels, solvent_pixels_unref);
  g_clear_object (&self->texture);
}

static void
update (WaterPictureView *self, SolventChanges changes)
{
  const WaterDocument *document = water_state_get_scene (self->state)->document;

  if (document->picture != self->pixels)
    forget (self);
  if (document->picture != self->pixels)
    {
      self->pixels = solvent_pixels_ref (document->picture);
      self->crop = find_crop (document);
      self->texture = cut_texture (self->pixels, self->crop);
    }
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* In the picture's own pixels, of which @pixel make one on the screen. */
static void
ring_doubtful (cairo_t *cr, const WaterDocument *document, double pixel)
{
  for (guint i = 0; i < document->level.n_bottles; i++)
    {
      WaterBox box = document->boxes[i];
      double height = (double) box.height / document->level.bottles[i].capacity;

      for (guint j = 0; j < document->level.bottles[i].capacity; j++)
        if (document->doubtful[i] >> j & 1)
          draw_shape_rounded_rectangle (cr, box.x - 2 * pixel,
                                        box.y + box.height - (j + 1) * height,
                                        box.width + 4 * pixel, height, 4 * pixel);
    }
  draw_colour_set (cr, 0x000000, 0.8);
  cairo_set_line_width (cr, 5 * pixel);
  cairo_stroke_preserve (cr);
  draw_colour_set (cr, DRAW_WATER_DOUBT_COLOUR, 1);
  cairo_set_line_width (cr, 2.5 * pixel);
  cairo_stroke (cr);
}

static void
water_picture_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  WaterPictureView *self = WATER_PICTURE_VIEW (widget);
  double width = gtk_widget_get_width (widget), height = gtk_widget_get_height (widget), scale;
  GskRoundedRect frame;
  cairo_t *cr;

  if (self->texture == NULL || width < 1 || height < 1)
    return;

  scale = fmin (width / self->crop.width, height / self->crop.height);
  gsk_rounded_rect_init_from_rect (
      &frame,
      &GRAPHENE_RECT_INIT (floor ((width - self->crop.width * scale) / 2),
                           floor ((height - self->crop.height * scale) / 2),
                           ceil (self->crop.width * scale), ceil (self->crop.height * scale)),
      12);
  gtk_snapshot_push_rounded_clip (snapshot, &frame);
  gtk_snapshot_append_texture (snapshot, self->texture, &frame.bounds);

  cr = gtk_snapshot_append_cairo (snapshot, &frame.bounds);
  cairo_translate (cr, frame.bounds.origin.x, frame.bounds.origin.y);
  cairo_scale (cr, scale, scale);
  cairo_translate (cr, -self->crop.x, -self->crop.y);
  ring_doubtful (cr, water_state_get_scene (self->state)->document, 1 / scale);
  cairo_destroy (cr);
  gtk_snapshot_pop (snapshot);
}

void
water_picture_view_watch (WaterPictureView *self, WaterModel *model)
{
  self->state = water_model_get_state (model);
  solvent_model_watch (SOLVENT_MODEL (model), SOLVENT_WATCHER (update), self);
}

static void
water_picture_view_finalize (GObject *object)
{
  forget (WATER_PICTURE_VIEW (object));
  G_OBJECT_CLASS (water_picture_view_parent_class)->finalize (object);
}

static void
water_picture_view_class_init (WaterPictureViewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = water_picture_view_finalize;
  GTK_WIDGET_CLASS (klass)->snapshot = water_picture_view_snapshot;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
water_picture_view_init (WaterPictureView *self)
{
}
