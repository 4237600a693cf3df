#include "ui/water/board/palette-view.h"

#include "core/water/page/state.h"
#include "core/water/planner/hidden.h"
#include "core/water/rules/colour-name.h"
#include "ui/shell/page/watch.h"
#include "ui/water/common/chip.h"

#include <glib/gi18n.h>

#define COLUMNS 3
#define BARE_COLUMNS 7 /* in a popover, where the chips have no words beside them */
#define SPARE_COLUMNS 6
#define CHIP_SIZE 28

typedef struct
{
  WaterPaletteView *palette;
  WaterColour colour;
  GtkWidget *button; /* NULL until it is first needed */
  GtkWidget *chip;
  GtkWidget *key;
  GtkWidget *name;
  GtkWidget *count;
} Swatch;

struct _WaterPaletteView
{
  AdwBin parent_instance;

  const WaterState *state;
  gboolean corrects;
  GtkGrid *grid;
  Swatch swatches[WATER_MAX_COLOURS + 1]; /* by colour, so the eraser is first */
  Swatch hidden;
  GtkWidget *add;
};

G_DEFINE_FINAL_TYPE (WaterPaletteView, water_palette_view, ADW_TYPE_BIN)

static void
set_name (GtkWidget *button, const char *name)
{
  gtk_widget_set_tooltip_text (button, name);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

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

static void
build_swatch (WaterPaletteView *self, Swatch *swatch, WaterColour colour)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 3), *overlay = gtk_overlay_new ();
  GtkWidget *words = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  g_autoptr (GdkContentProvider) content = gdk_content_provider_new_typed (G_TYPE_UCHAR, colour);
  GtkDragSource *drag = g_object_new (GTK_TYPE_DRAG_SOURCE, "content", content, "propagation-phase",
                                      GTK_PHASE_CAPTURE, NULL);

  *swatch = (Swatch){
    self,
    colour,
    g_object_new (GTK_TYPE_BUTTON, "child", box, "has-frame", FALSE, "focus-on-click", FALSE, NULL),
    water_chip_new (CHIP_SIZE),
    g_object_new (GTK_TYPE_LABEL, "halign", GTK_ALIGN_START, "valign", GTK_ALIGN_START, NULL),
    g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "xalign", 0.0,
                  "max-width-chars", 11, NULL),
    g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "xalign", 0.0, NULL),
  };
  gtk_overlay_set_child (GTK_OVERLAY (overlay), swatch->chip);
  gtk_overlay_add_overlay (GTK_OVERLAY (overlay), swatch->key);
  gtk_box_append (GTK_BOX (box), overlay);
  gtk_box_append (GTK_BOX (box), words);
  gtk_box_append (GTK_BOX (words), swatch->name);
  gtk_box_append (GTK_BOX (words), swatch->count);
  gtk_widget_set_visible (words, !self->corrects);
  gtk_widget_set_valign (words, GTK_ALIGN_CENTER);
  gtk_widget_add_css_class (swatch->name, "swatch-name");
  gtk_widget_add_css_class (swatch->key, "swatch-key");
  gtk_grid_attach (self->grid, swatch->button, 0, 0, 1, 1);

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
    *style = missing == 0 ? "success" : missing < 0 ? "error" : "body";
  if (missing < 0)
    /* Translators: layers too many, under a small button. */
    return g_strdup_printf (ngettext ("%d over", "%d over", -missing), -missing);
  /* Translators: layers still missing, under a small button. */
  return missing > 0 ? g_strdup_printf (ngettext ("%d left", "%d left", missing), missing)
                     : g_strdup (_ ("Done"));
}

static void
place (WaterPaletteView *self, GtkWidget *button, guint index)
{
  GtkLayoutManager *layout = gtk_widget_get_layout_manager (GTK_WIDGET (self->grid));
  guint columns = self->corrects ? BARE_COLUMNS : COLUMNS;

  g_object_set (gtk_layout_manager_get_layout_child (layout, button), "column", index % columns,
                "row", index / columns, NULL);
}

static void
update_swatch (WaterPaletteView *self, WaterColour colour, char key, gboolean shown, guint *index)
{
  const WaterScene *scene = water_state_get_scene (self->state);
  Swatch *swatch = colour == WATER_HIDDEN ? &self->hidden : &self->swatches[colour];
  gboolean asking = scene->question.open && !self->corrects;
  WaterColour current =
      self->corrects
          ? scene->shown.bottles[scene->editor->cursor.bottle].layers[scene->editor->cursor.layer]
          : scene->editor->brush;
  g_autofree char *label = NULL, *count = NULL, *name = NULL;
  const char *style;

  if (swatch->button == NULL && shown)
    build_swatch (self, swatch, colour);
  if (swatch->button != NULL)
    gtk_widget_set_visible (swatch->button, shown);
  if (!shown)
    return;

  label = colour == WATER_EMPTY && !asking
              ? g_strdup (_ ("Erase"))
              : water_palette_dup_label (&scene->document->palette, colour);
  count = describe_count (scene, colour, &style);
  name = key != '\0' ? g_strdup_printf (_ ("%s: %s. Key %c"), label, count, key) : g_strdup (label);
  set_name (swatch->button, name);
  place (self, swatch->button, (*index)++);

  water_chip_show (swatch->chip, scene, colour);
  gtk_label_set_text (GTK_LABEL (swatch->key), (char[]){ key, '\0' });
  gtk_widget_set_visible (swatch->key, key != '\0');
  gtk_label_set_text (GTK_LABEL (swatch->name), label);
  gtk_label_set_text (GTK_LABEL (swatch->count), count != NULL ? count : "");
  gtk_widget_set_visible (swatch->count, count != NULL);
  gtk_widget_set_css_classes (swatch->count, (const char *[]){ "swatch-count", style, NULL });
  gtk_widget_set_sensitive (swatch->button, !asking || water_scene_can_answer (scene, colour));
  gtk_widget_set_css_classes (
      swatch->button,
      (const char *[]){ "flat", "swatch", colour == current && !asking ? "current" : NULL, NULL });
}

static void
update (WaterPaletteView *self, SolventChanges changes)
{
  const WaterScene *scene = water_state_get_scene (self->state);
  const WaterPalette *palette = &scene->document->palette;
  gboolean asking = scene->question.open && !self->corrects;
  char keys[WATER_MAX_COLOURS + 1];
  guint index = 0;

  if (!asking && !water_scene_shows_start (scene))
    return;

  water_palette_get_keys (palette, keys);
  for (guint colour = 1; colour <= WATER_MAX_COLOURS; colour++)
    update_swatch (self, colour, keys[colour], colour <= palette->n_colours, &index);
  update_swatch (self, WATER_HIDDEN, '\0', !asking || water_scene_can_answer (scene, WATER_HIDDEN),
                 &index);
  update_swatch (self, WATER_EMPTY, '\0', !asking || water_scene_can_answer (scene, WATER_EMPTY),
                 &index);

  place (self, self->add, index);
  gtk_widget_set_visible (self->add,
                          !self->corrects && palette->n_colours < WATER_MAX_COLOURS &&
                              (!asking || (scene->question.candidates & WATER_UNSEEN_COLOUR)));
}

static void
on_spare (WaterPaletteView *self, GtkWidget *button)
{
  const WaterNamedColour *named = g_object_get_data (G_OBJECT (button), "colour");

  gtk_menu_button_popdown (GTK_MENU_BUTTON (self->add));
  gtk_widget_activate_action (GTK_WIDGET (self), "water.add-colour", "(su)", named->name,
                              named->rgb);
}

/* Offers the named colours that the level does not have yet. */
static void
list_spares (GtkMenuButton *add, gpointer data)
{
  WaterPaletteView *self = data;
  GtkWidget *grid = gtk_grid_new ();
  guint n_named, count = 0;
  const WaterNamedColour *named = water_colour_name_list (&n_named);

  for (guint i = 0; i < n_named && count < 3 * SPARE_COLUMNS; i++)
    if (water_palette_find (&water_state_get_scene (self->state)->document->palette,
                            named[i].name) == WATER_EMPTY)
      {
        GtkWidget *chip = water_chip_new (CHIP_SIZE);
        GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", chip, "has-frame", FALSE, NULL);

        water_chip_show_rgb (chip, named[i].rgb);
        set_name (button, _ (named[i].name));
        gtk_widget_add_css_class (button, "swatch");
        g_object_set_data (G_OBJECT (button), "colour", (gpointer) &named[i]);
        g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_spare), self);
        gtk_grid_attach (GTK_GRID (grid), button, count % SPARE_COLUMNS, count / SPARE_COLUMNS, 1,
                         1);
        count++;
      }
  gtk_popover_set_child (gtk_menu_button_get_popover (add), grid);
}

void
water_palette_view_set_correcting (WaterPaletteView *self)
{
  self->corrects = TRUE;
}

static void
water_palette_view_class_init (WaterPaletteViewClass *klass)
{
}

static void
water_palette_view_init (WaterPaletteView *self)
{
  self->grid = g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, "column-spacing", 0,
                             "row-spacing", 2, NULL);
  self->add = g_object_new (GTK_TYPE_MENU_BUTTON, "icon-name", "list-add-symbolic", "halign",
                            GTK_ALIGN_START, "valign", GTK_ALIGN_CENTER, "popover",
                            gtk_popover_new (), NULL);
  gtk_widget_add_css_class (self->add, "circular");
  set_name (self->add, _ ("Add a Colour"));
  set_name (gtk_widget_get_first_child (self->add), _ ("Add a Colour"));
  gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (self->add), list_spares, self, NULL);
  gtk_grid_attach (self->grid, self->add, 0, 0, 1, 1);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->grid));
  SOLVENT_WATCH (self, update);
}
