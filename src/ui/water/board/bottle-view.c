#include "ui/water/board/bottle-view.h"

#include "core/water/page/state.h"
#include "core/water/wording/wording.h"
#include "draw/water/cell.h"
#include "ui/shell/page/watch.h"
#include "ui/water/common/style.h"
#include "ui/widgets/theme.h"

#include <glib/gi18n.h>

struct _WaterBottleView
{
  GtkWidget parent_instance;

  const WaterState *state;
  guint index;
  DrawWaterCell cell;
};

G_DEFINE_FINAL_TYPE (WaterBottleView, water_bottle_view, GTK_TYPE_WIDGET)

static DrawWaterRole
find_role (const WaterScene *scene, guint index)
{
  const WaterObstacle *placing = &scene->shown.obstacles[MAX (scene->editor->placing, 0)];

  if (scene->editor->placing >= 0 && (placing->until_bottles & WATER_BIT (index)))
    return DRAW_WATER_ROLE_SELECTED;
  if (scene->editor->placing >= 0 && (placing->bottles & WATER_BIT (index)))
    return DRAW_WATER_ROLE_ASKED;
  if (scene->editor->selected & WATER_BIT (index))
    return DRAW_WATER_ROLE_SELECTED;
  if (scene->open_question == WATER_OPEN_QUESTION_COVER &&
      index == water_open_question_find_cover (scene->document))
    return DRAW_WATER_ROLE_ASKED;
  if (scene->checked == (int) index)
    return DRAW_WATER_ROLE_ASKED;
  if (scene->question.open)
    return index == scene->question.slot.bottle ? DRAW_WATER_ROLE_ASKED : DRAW_WATER_ROLE_NONE;
  if (scene->player->held >= 0 &&
      (scene->marked == NULL || scene->marked->from != scene->player->held))
    return (int) index == scene->player->held ? DRAW_WATER_ROLE_SOURCE : DRAW_WATER_ROLE_NONE;
  if (scene->marked == NULL)
    return DRAW_WATER_ROLE_NONE;
  if (index == scene->marked->from)
    return DRAW_WATER_ROLE_SOURCE;
  return index == scene->marked->to ? DRAW_WATER_ROLE_TARGET : DRAW_WATER_ROLE_NONE;
}

/* The bottle's contents, and whatever a sighted user would see marked on it. */
static char *
describe (WaterBottleView *self)
{
  const WaterScene *scene = water_state_get_scene (self->state);
  const WaterPalette *palette = &scene->document->palette;
  g_autofree char *contents = water_wording_bottle (&scene->shown, palette, self->index);
  GString *text = g_string_new (contents);

  if (self->cell.cursor != 0)
    {
      g_autofree char *colour =
          water_palette_dup_label (palette, self->cell.bottle.layers[scene->editor->cursor.layer]);

      g_string_append (text, ". ");
      g_string_append_printf (text, _ ("Cursor on layer %u: %s"), scene->editor->cursor.layer + 1,
                              colour);
    }
  for (guint i = 0; i < self->cell.bottle.capacity; i++)
    if (self->cell.doubtful >> i & 1)
      {
        g_string_append (text, ". ");
        g_string_append_printf (text, _ ("Layer %u is in doubt"), i + 1);
      }
  WATER_FOR_EACH (layer, self->cell.remembered)
    {
      g_string_append (text, ". ");
      g_string_append_printf (text, _ ("Layer %u is known, though still hidden in the game"),
                              (guint) layer + 1);
    }
  if (self->cell.role == DRAW_WATER_ROLE_SELECTED)
    g_string_append_printf (text, ". %s", _ ("Selected"));
  if (self->cell.role == DRAW_WATER_ROLE_SOURCE || self->cell.role == DRAW_WATER_ROLE_TARGET)
    g_string_append_printf (text, ". %s",
                            self->cell.role == DRAW_WATER_ROLE_SOURCE ? _ ("Pour from here")
                                                                      : _ ("Pour into here"));
  return g_string_free (text, FALSE);
}

void
water_bottle_view_update (WaterBottleView *self)
{
  const WaterScene *scene = water_state_get_scene (self->state);
  DrawWaterCell *cell = &self->cell;
  g_autofree char *description = NULL;
  gboolean mistaken = water_correction_lines_up (scene->document) ||
                      water_counts_show_mistake (&scene->counts, &scene->shown);

  *cell = (DrawWaterCell){
    .bottle = scene->shown.bottles[self->index],
    .number = self->index + 1,
    .role = find_role (scene, self->index),
    .editing = scene->document->mode == WATER_MODE_EDIT,
    .covers = water_motion_at (scene, WATER_MOTION_OVER).covers,
    .remembered = scene->remembered[self->index],
    .doubtful =
        water_scene_shows_start (scene) ? scene->document->picture.doubtful[self->index] : 0,
  };
  if (cell->editing && scene->editor->cursor.bottle == self->index)
    cell->cursor = 1 << scene->editor->cursor.layer;
  if (scene->question.open && scene->question.slot.bottle == self->index)
    cell->asked = 1 << scene->question.slot.layer;
  for (guint i = 0; mistaken && i < cell->bottle.height; i++)
    cell->wrong |= water_counts_blame (&scene->counts, cell->bottle.layers[i]) << i;

  gtk_widget_set_css_classes (GTK_WIDGET (self),
                              (const char *[]){ cell->editing ? "editing" : NULL, NULL });
  description = describe (self);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, description,
                                  -1);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
water_bottle_view_set_motion (WaterBottleView *self, const WaterMotion *motion)
{
  WaterMove move = water_state_get_scene (self->state)->player->motion.move;
  gboolean away = motion->pour < 1 && (self->index == move.from || self->index == move.to);
  DrawWaterCell *cell = &self->cell;

  if (away == cell->away && motion->covers.position == cell->covers.position &&
      motion->covers.lifted == cell->covers.lifted)
    return;
  cell->away = away;
  cell->covers = motion->covers;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static double
get_unit (WaterBottleView *self)
{
  return MAX (gtk_widget_get_width (GTK_WIDGET (self)), 1) / DRAW_WATER_CELL_WIDTH;
}

int
water_bottle_view_find_layer (WaterBottleView *self, double y)
{
  DrawWaterStyle style = water_style_get (water_state_get_scene (self->state));

  return draw_water_cell_find_layer (&style, self->cell.bottle.capacity, y / get_unit (self));
}

static void
water_bottle_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  WaterBottleView *self = WATER_BOTTLE_VIEW (widget);
  DrawWaterStyle style = water_style_get (water_state_get_scene (self->state));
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
  gtk_widget_activate_action (widget, "water.press", "u", WATER_BOTTLE_VIEW (widget)->index);
}

static void
on_focus (WaterBottleView *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "water.point", "(uu)", self->index,
                              water_state_get_scene (self->state)->editor->cursor.layer);
}

static gboolean
on_drop (WaterBottleView *self, const GValue *colour, double x, double y)
{
  int layer = water_bottle_view_find_layer (self, y);

  return self->cell.editing &&
         gtk_widget_activate_action (GTK_WIDGET (self), "water.paint", "(uuy)", self->index,
                                     CLAMP (layer, 0, self->cell.bottle.capacity - 1),
                                     g_value_get_uchar (colour));
}

GtkWidget *
water_bottle_view_new (guint index)
{
  WaterBottleView *self = g_object_new (WATER_TYPE_BOTTLE_VIEW, "focusable", TRUE, NULL);

  SOLVENT_WATCH (self, NULL);
  self->index = index;
  return GTK_WIDGET (self);
}

static void
water_bottle_view_class_init (WaterBottleViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->snapshot = water_bottle_view_snapshot;
  gtk_widget_class_set_css_name (widget_class, "bottle");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_BUTTON);
  gtk_widget_class_install_action (widget_class, "bottle.activate", NULL, action_activate);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Return, 0, "bottle.activate", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_KP_Enter, 0, "bottle.activate", NULL);
}

static void
water_bottle_view_init (WaterBottleView *self)
{
  GtkEventController *focus = gtk_event_controller_focus_new ();
  GtkDropTarget *drop = gtk_drop_target_new (G_TYPE_UCHAR, GDK_ACTION_COPY);

  g_signal_connect_swapped (focus, "enter", G_CALLBACK (on_focus), self);
  g_signal_connect_swapped (drop, "drop", G_CALLBACK (on_drop), self);
  gtk_widget_add_controller (GTK_WIDGET (self), focus);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drop));
  solvent_theme_follow (GTK_WIDGET (self));
}
