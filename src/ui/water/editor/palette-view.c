#include "ui/water/editor/palette-view.h"

#include "core/water/page/state.h"
#include "ui/shell/page/watch.h"
#include "ui/water/common/chip.h"
#include "ui/water/common/new-colour-button.h"
#include "ui/water/editor/colour-button.h"
#include "ui/widgets/wrap.h"

#include <glib/gi18n.h>

#define CHIP_SIZE 32
#define MOST_HEIGHT 180 /* three rows; more of them scroll */

typedef struct
{
  WaterPaletteView *palette;
  WaterColour colour;
  GtkWidget *button; /* NULL until it is first needed */
  GtkWidget *chip;
  GtkWidget *key;
  GtkWidget *caption;
} Swatch;

struct _WaterPaletteView
{
  SolventLayout parent_instance;

  const WaterState *state;
  gboolean corrects;
  GtkWidget *scroller, *row;
  Swatch swatches[WATER_MAX_COLOURS + 1]; /* by colour, so the eraser is first */
  Swatch hidden;
  GtkWidget *add, *change;
};

G_DEFINE_FINAL_TYPE (WaterPaletteView, water_palette_view, SOLVENT_TYPE_LAYOUT)

static void
on_swatch (Swatch *swatch)
{
  WaterPaletteView *self = swatch->palette;
  GtkWidget *widget = GTK_WIDGET (self);
  WaterSlot cursor = water_state_get_scene (self->state)->editor->cursor;

  if (self->corrects)
    {
      gtk_popover_popdown (GTK_POPOVER (gtk_widget_get_ancestor (widget, GTK_TYPE_POPOVER)));
      gtk_widget_activate_action (widget, "water.paint", "(uuy)", cursor.bottle, cursor.layer,
                                  swatch->colour);
    }
  else
    gtk_widget_activate_action (widget, "water.choose-colour", "y", swatch->colour);
}

static void
on_drag_begin (Swatch *swatch, GdkDrag *drag, GtkDragSource *source)
{
  g_autoptr (GdkPaintable) icon = gtk_widget_paintable_new (swatch->chip);

  gtk_drag_source_set_icon (source, icon, CHIP_SIZE / 2, CHIP_SIZE / 2);
}

/* It goes before @next. */
static void
build_swatch (WaterPaletteView *self, Swatch *swatch, WaterColour colour, GtkWidget *next)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 1);
  GtkOverlay *overlay = g_object_new (GTK_TYPE_OVERLAY, "halign", GTK_ALIGN_CENTER, NULL);
  g_autoptr (GdkContentProvider) content = gdk_content_provider_new_typed (G_TYPE_UCHAR, colour);
  GtkDragSource *drag = g_object_new (GTK_TYPE_DRAG_SOURCE, "content", content, "propagation-phase",
                                      GTK_PHASE_CAPTURE, NULL);

  *swatch = (Swatch){
    self,
    colour,
    g_object_new (GTK_TYPE_BUTTON, "child", box, "focus-on-click", FALSE, NULL),
    water_chip_new (CHIP_SIZE),
    g_object_new (GTK_TYPE_LABEL, "halign", GTK_ALIGN_START, "valign", GTK_ALIGN_START, NULL),
    gtk_label_new (NULL),
  };
  gtk_overlay_set_child (overlay, swatch->chip);
  gtk_overlay_add_overlay (overlay, swatch->key);
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (overlay));
  gtk_box_append (GTK_BOX (box), swatch->caption);
  gtk_widget_add_css_class (swatch->key, "swatch-key");
  gtk_widget_insert_before (swatch->button, self->row, next);

  g_signal_connect_swapped (swatch->button, "clicked", G_CALLBACK (on_swatch), swatch);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), swatch);
  gtk_widget_add_controller (swatch->button, GTK_EVENT_CONTROLLER (drag));
}

/* Sets @style to the class that goes with the text. NULL for what is not a colour. */
static char *
describe_count (const WaterScene *scene, WaterColour colour, const char **style)
{
  int missing;

  *style = "dim-label";
  if (!water_scene_has_colour (scene, colour))
    return NULL;

  missing = scene->counts.layers[colour] > 0 ? scene->counts.missing[colour]
                                             : (int) water_level_usual_capacity (&scene->shown);
  if (scene->counts.layers[colour] > 0)
    *style = missing == 0 ? "dim-label" : missing < 0 ? "error" : "body";
  if (missing < 0)
    /* Translators: layers too many, under a small button. */
    return g_strdup_printf (ngettext ("%d over", "%d over", -missing), -missing);
  /* Translators: layers still missing, under a small button. */
  return missing > 0 ? g_strdup_printf (ngettext ("%d left", "%d left", missing), missing)
                     : g_strdup (_ ("Done"));
}

static void
update_swatch (Swatch *swatch, const WaterScene *scene, char key)
{
  const WaterEditor *editor = scene->editor;
  WaterColour colour = swatch->colour;
  gboolean is_current =
      swatch->palette->corrects
          ? colour == scene->shown.bottles[editor->cursor.bottle].layers[editor->cursor.layer]
          : colour == editor->brush && editor->painting;
  g_autofree char *label = colour == WATER_EMPTY
                               ? g_strdup (_ ("Erase"))
                               : water_palette_dup_label (&scene->document->palette, colour);
  const char *style;
  g_autofree char *count = describe_count (scene, colour, &style);
  g_autofree char *name =
      key != '\0' ? g_strdup_printf (_ ("%s: %s. Key %c"), label, count, key) : g_strdup (label);

  gtk_widget_set_tooltip_text (swatch->button, name);
  gtk_accessible_update_property (GTK_ACCESSIBLE (swatch->button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  name, -1);
  gtk_widget_set_css_classes (
      swatch->button, (const char *[]){ "flat", "swatch", is_current ? "current" : NULL, NULL });
  water_chip_show (swatch->chip, scene, colour);
  gtk_label_set_text (GTK_LABEL (swatch->key), (char[]){ key, '\0' });
  gtk_widget_set_visible (swatch->key, key != '\0');
  gtk_label_set_text (GTK_LABEL (swatch->caption), count != NULL ? count : label);
  gtk_widget_set_css_classes (swatch->caption, (const char *[]){ "swatch-count", style, NULL });
}

static void
update (WaterPaletteView *self, SolventChanges changes)
{
  const WaterScene *scene = water_state_get_scene (self->state);
  const WaterPalette *palette = &scene->document->palette;
  char keys[WATER_MAX_COLOURS + 1];

  if (!water_scene_shows_start (scene))
    return;

  water_palette_get_keys (palette, keys);
  for (guint colour = 1; colour <= WATER_MAX_COLOURS; colour++)
    {
      Swatch *swatch = &self->swatches[colour];

      if (swatch->button == NULL && colour <= palette->n_colours)
        build_swatch (self, swatch, colour, self->hidden.button);
      if (swatch->button != NULL)
        gtk_widget_set_visible (swatch->button, colour <= palette->n_colours);
      if (colour <= palette->n_colours)
        update_swatch (swatch, scene, keys[colour]);
    }
  update_swatch (&self->hidden, scene, '\0');
  update_swatch (&self->swatches[WATER_EMPTY], scene, '\0');
  gtk_widget_set_visible (self->add, !self->corrects && palette->n_colours < WATER_MAX_COLOURS);
  gtk_widget_set_visible (self->change, !self->corrects);
}

void
water_palette_view_set_correcting (WaterPaletteView *self)
{
  self->corrects = TRUE;
}

static GtkSizeRequestMode
water_palette_view_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

/* A scroller does not ask how many rows its child needs at a given width. */
static void
water_palette_view_measure (GtkWidget *widget,
                            GtkOrientation orientation,
                            int for_size,
                            int *minimum,
                            int *natural,
                            int *minimum_baseline,
                            int *natural_baseline)
{
  WaterPaletteView *self = WATER_PALETTE_VIEW (widget);

  gtk_widget_measure (self->scroller, orientation, -1, minimum, natural, NULL, NULL);
  if (orientation == GTK_ORIENTATION_VERTICAL && for_size >= 0)
    *natural =
        MAX (*minimum, MIN (solvent_layout_minimum_height (self->row, for_size), MOST_HEIGHT));
}

static void
water_palette_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  solvent_layout_place (WATER_PALETTE_VIEW (widget)->scroller, 0, 0, width, height);
}

static void
water_palette_view_class_init (WaterPaletteViewClass *klass)
{
  GtkWidgetClass *class = GTK_WIDGET_CLASS (klass);

  class->get_request_mode = water_palette_view_get_request_mode;
  class->measure = water_palette_view_measure;
  class->size_allocate = water_palette_view_size_allocate;
}

static void
water_palette_view_init (WaterPaletteView *self)
{
  self->row = g_object_new (SOLVENT_TYPE_WRAP, NULL);
  self->add = g_object_new (WATER_TYPE_NEW_COLOUR_BUTTON, NULL);
  self->change = g_object_new (WATER_TYPE_COLOUR_BUTTON, NULL);
  gtk_widget_set_parent (self->add, self->row);
  gtk_widget_set_parent (self->change, self->row);
  build_swatch (self, &self->hidden, WATER_HIDDEN, self->add);
  build_swatch (self, &self->swatches[WATER_EMPTY], WATER_EMPTY, self->add);
  self->scroller = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                                 "child", self->row, NULL);
  gtk_widget_set_parent (self->scroller, GTK_WIDGET (self));
  SOLVENT_WATCH (self, update);
}
