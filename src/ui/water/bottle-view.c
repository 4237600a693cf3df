#include "ui/water/bottle-view.h"

#include "core/water/wording.h"
#include "draw/water/board.h"
#include "ui/widgets/theme.h"

#include <glib/gi18n.h>

struct _SolventWaterBottle
{
  GtkWidget parent_instance;

  SolventWaterModel *model;
  guint index;
  DrawWaterCell cell;
};

G_DEFINE_FINAL_TYPE (SolventWaterBottle, solvent_water_bottle, GTK_TYPE_WIDGET)

static DrawWaterRole
find_role (const SolventWaterModel *model, guint index)
{
  if (model->question.open)
    return index == model->question.slot.bottle ? DRAW_WATER_ROLE_ASKED : DRAW_WATER_ROLE_NONE;
  if (model->held >= 0 && (model->marked == NULL || model->marked->from != model->held))
    return (int) index == model->held ? DRAW_WATER_ROLE_SOURCE : DRAW_WATER_ROLE_NONE;
  if (model->marked == NULL)
    return DRAW_WATER_ROLE_NONE;
  if (index == model->marked->from)
    return DRAW_WATER_ROLE_SOURCE;
  return index == model->marked->to ? DRAW_WATER_ROLE_TARGET : DRAW_WATER_ROLE_NONE;
}

/* The bottle's contents, and whatever a sighted user would see marked on it. */
static char *
describe (SolventWaterBottle *self)
{
  const SolventWaterModel *model = self->model;
  const WaterPalette *palette = &model->document->palette;
  g_autofree char *contents = water_describe_bottle (&model->shown, palette, self->index);
  GString *text = g_string_new (contents);

  if (self->cell.cursor != 0)
    {
      g_autofree char *colour =
          water_palette_dup_label (palette, self->cell.bottle.layers[model->cursor.layer]);

      g_string_append (text, ". ");
      g_string_append_printf (text, _ ("Cursor on layer %u: %s"), model->cursor.layer + 1, colour);
    }
  for (guint i = 0; i < self->cell.bottle.capacity; i++)
    if (self->cell.doubtful >> i & 1)
      {
        g_string_append (text, ". ");
        g_string_append_printf (text, _ ("Layer %u is in doubt"), i + 1);
      }
  if (self->cell.role == DRAW_WATER_ROLE_SOURCE || self->cell.role == DRAW_WATER_ROLE_TARGET)
    g_string_append_printf (text, ". %s",
                            self->cell.role == DRAW_WATER_ROLE_SOURCE ? _ ("Pour from here")
                                                                      : _ ("Pour into here"));
  return g_string_free (text, FALSE);
}

void
solvent_water_bottle_update (SolventWaterBottle *self, gboolean away)
{
  SolventWaterModel *model = self->model;
  DrawWaterCell *cell = &self->cell;
  g_autofree char *description = NULL;
  gboolean mistaken =
      model->document->picture != NULL || water_counts_show_mistake (&model->counts, &model->shown);

  *cell = (DrawWaterCell){
    .bottle = model->shown.bottles[self->index],
    .number = self->index + 1,
    .role = find_role (model, self->index),
    .editing = model->document->mode == WATER_MODE_EDIT,
    .away = away,
    .doubtful = water_model_shows_start (model) ? model->document->doubtful[self->index] : 0,
  };
  if (cell->editing && model->cursor.bottle == self->index)
    cell->cursor = 1 << model->cursor.layer;
  for (guint i = 0; mistaken && i < cell->bottle.height; i++)
    cell->wrong |= water_counts_blame (&model->counts, cell->bottle.layers[i]) << i;

  gtk_widget_set_css_classes (GTK_WIDGET (self),
                              (const char *[]){ cell->editing ? "editing" : NULL, NULL });
  description = describe (self);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, description,
                                  -1);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static double
get_unit (SolventWaterBottle *self)
{
  return MAX (gtk_widget_get_width (GTK_WIDGET (self)), 1) / DRAW_WATER_CELL_WIDTH;
}

int
solvent_water_bottle_find_layer (SolventWaterBottle *self, double y)
{
  DrawWaterStyle style = water_model_get_style (self->model);

  return draw_water_cell_find_layer (&style, self->cell.bottle.capacity, y / get_unit (self));
}

static void
solvent_water_bottle_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  SolventWaterBottle *self = SOLVENT_WATER_BOTTLE (widget);
  DrawWaterStyle style = water_model_get_style (self->model);
  cairo_t *cr =
      gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget),
                                                                gtk_widget_get_height (widget)));

  cairo_scale (cr, get_unit (self), get_unit (self));
  draw_water_cell (cr, &style, &self->cell);
  cairo_destroy (cr);
}

/* Enter, or a screen reader's click. */
static void
action_activate (GtkWidget *widget, const char *name, GVariant *parameter)
{
  SolventWaterBottle *self = SOLVENT_WATER_BOTTLE (widget);
  SolventWaterModel *model = self->model;

  if (model->document->mode == WATER_MODE_PLAY)
    water_model_pick (model, self->index);
  else if (model->document->mode == WATER_MODE_EDIT)
    {
      model->cursor.bottle = self->index;
      water_model_refresh (model);
      water_model_type (model, model->brush);
    }
}

static void
on_focus (SolventWaterBottle *self)
{
  if (self->model->cursor.bottle != self->index)
    water_model_set_cursor (self->model, (WaterSlot){ self->index, self->model->cursor.layer });
}

static gboolean
on_drop (SolventWaterBottle *self, const GValue *colour, double x, double y)
{
  int layer = solvent_water_bottle_find_layer (self, y);

  if (!self->cell.editing)
    return FALSE;
  layer = CLAMP (layer, 0, self->cell.bottle.capacity - 1);
  water_model_paint (self->model, (WaterSlot){ self->index, layer }, g_value_get_uchar (colour));
  return TRUE;
}

GtkWidget *
solvent_water_bottle_new (SolventWaterModel *model, guint index)
{
  SolventWaterBottle *self = g_object_new (SOLVENT_TYPE_WATER_BOTTLE, "focusable", TRUE, NULL);

  self->model = model;
  self->index = index;
  return GTK_WIDGET (self);
}

static void
solvent_water_bottle_class_init (SolventWaterBottleClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->snapshot = solvent_water_bottle_snapshot;
  gtk_widget_class_set_css_name (widget_class, "bottle");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_BUTTON);
  gtk_widget_class_install_action (widget_class, "bottle.activate", NULL, action_activate);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Return, 0, "bottle.activate", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_KP_Enter, 0, "bottle.activate", NULL);
}

static void
solvent_water_bottle_init (SolventWaterBottle *self)
{
  GtkEventController *focus = gtk_event_controller_focus_new ();
  GtkDropTarget *drop = gtk_drop_target_new (G_TYPE_UCHAR, GDK_ACTION_COPY);

  g_signal_connect_swapped (focus, "enter", G_CALLBACK (on_focus), self);
  g_signal_connect_swapped (drop, "drop", G_CALLBACK (on_drop), self);
  gtk_widget_add_controller (GTK_WIDGET (self), focus);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drop));
  solvent_theme_follow (GTK_WIDGET (self));
}
