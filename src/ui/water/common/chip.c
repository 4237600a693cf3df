#include "ui/water/common/chip.h"

#include "draw/water/sample.h"
#include "ui/water/common/style.h"
#include "ui/widgets/theme.h"

struct _WaterChip
{
  GtkWidget parent_instance;

  WaterColour colour;
  guint32 rgb;
  gboolean symbols;
};

G_DEFINE_FINAL_TYPE (WaterChip, water_chip, GTK_TYPE_WIDGET)

GtkWidget *
water_chip_new (int size)
{
  return g_object_new (WATER_TYPE_CHIP, "width-request", size, "height-request", size, "halign",
                       GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);
}

void
water_chip_show (GtkWidget *chip, const WaterScene *scene, WaterColour colour)
{
  WaterChip *self = WATER_CHIP (chip);
  DrawWaterStyle style = water_style_get (scene);

  water_chip_show_rgb (chip, draw_water_style_colour (&style, colour));
  self->colour = colour;
  self->symbols = style.symbols;
}

void
water_chip_show_rgb (GtkWidget *chip, guint32 rgb)
{
  WATER_CHIP (chip)->colour = 1;
  WATER_CHIP (chip)->rgb = rgb;
  gtk_widget_queue_draw (chip);
}

static void
water_chip_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  WaterChip *self = WATER_CHIP (widget);
  int size = gtk_widget_get_width (widget);
  WaterPalette palette = { 0 };
  DrawWaterStyle style = { solvent_theme_get (), &palette, .symbols = self->symbols,
                           .layer_height = 1 };
  cairo_t *cr = gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, size, size));

  if (self->colour != WATER_HIDDEN)
    palette.swatches[self->colour].rgb = self->rgb;
  cairo_scale (cr, MAX (size, 1), MAX (size, 1));
  cairo_translate (cr, 0.5, 0.5);
  draw_water_sample_swatch (cr, &style, self->colour);
  cairo_destroy (cr);
}

static void
water_chip_class_init (WaterChipClass *klass)
{
  GTK_WIDGET_CLASS (klass)->snapshot = water_chip_snapshot;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "chip");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
water_chip_init (WaterChip *self)
{
  solvent_theme_follow (GTK_WIDGET (self));
}
