#include "ui/water/panels/button-bar.h"

#include "core/water/page/state.h"
#include "ui/shell/page/watch.h"

#include <glib/gi18n.h>

typedef struct
{
  const char *action;
  const char *label;
  const char *tooltip;
  gboolean (*suits) (const WaterScene *scene); /* NULL for whenever it is enabled */
  gboolean suggested;
  char *(*make_label) (const WaterScene *scene); /* in place of @label */
} Button;

struct _WaterButtonBar
{
  GtkBox parent_instance;

  const WaterState *state;
  const Button *buttons;
};

G_DEFINE_FINAL_TYPE (WaterButtonBar, water_button_bar, GTK_TYPE_BOX)

static gboolean
is_placing (const WaterScene *scene)
{
  return scene->editor->placing >= 0;
}

static gboolean
is_filling (const WaterScene *scene)
{
  return scene->document->mode == WATER_MODE_EDIT && !is_placing (scene) && !scene->lost;
}

static gboolean
is_playing_or_lost (const WaterScene *scene)
{
  return scene->document->mode == WATER_MODE_PLAY || scene->lost;
}

static gboolean
is_flippable (const WaterScene *scene)
{
  return scene->document->mode == WATER_MODE_EDIT && !is_placing (scene) &&
         water_scene_get_view (scene) != WATER_SCENE_VIEW_PICTURE;
}

static gboolean
is_checking (const WaterScene *scene)
{
  return scene->document->mode == WATER_MODE_EDIT && !is_placing (scene) && !is_flippable (scene);
}

static gboolean
is_won (const WaterScene *scene)
{
  return scene->won;
}

static char *
label_extra_bottles (const WaterScene *scene)
{
  guint extra = MAX (scene->advice->extra.count, 1);

  return g_strdup_printf (ngettext ("Add %u Bottle", "Add %u Bottles", extra), extra);
}

static char *
label_overrule (const WaterScene *scene)
{
  return g_strdup (scene->player->has_jumped ? _ ("Other Level") : _ ("Same Level"));
}

static const Button under_board[] = {
  { "water.flip", N_ ("Flip"), N_ ("Turn the contents of every bottle upside down"), is_flippable },
  { "water.clear", N_ ("Clear"), N_ ("Empty every bottle"), is_flippable },
  { "water.read-again", N_ ("Read Again…"), NULL, is_checking },
  { "water.follow", N_ ("Solve"), NULL, is_filling, TRUE },
  { "water.put-down", N_ ("Done"), NULL, is_placing, TRUE },
  { "water.overrule", NULL, N_ ("Say whether the picture shows the level that was open, later on"),
    .make_label = label_overrule },
  { "water.go-back", N_ ("Go Back"), N_ ("Go back to the last position known to be winnable"), NULL,
    TRUE },
  { "water.add-small-bottle", N_ ("Add 1 Layer"), N_ ("Add a bottle that holds a single layer") },
  { "water.add-bottles", .make_label = label_extra_bottles },
  { "water.solve-again", N_ ("Search Again") },
  { "water.restart", N_ ("Restart"), NULL, is_playing_or_lost },
  { "water.hint", N_ ("Hint") },
  { "water.next-level", N_ ("Next Level"), NULL, is_won, TRUE },
  { NULL },
};

static const Button under_colours[] = {
  { "water.carried", N_ ("It Poured Along"),
    N_ ("The hidden layer had the same colour, and went with the pour") },
  { "water.answer-empty", N_ ("The Bottle Is Empty") },
  { NULL },
};

static void
update (WaterButtonBar *self, SolventChanges changes)
{
  const WaterScene *scene = water_state_get_scene (self->state);
  GtkWidget *widget = gtk_widget_get_first_child (GTK_WIDGET (self));
  gboolean any = FALSE;

  for (const Button *button = self->buttons; button->action != NULL;
       button++, widget = gtk_widget_get_next_sibling (widget))
    {
      g_autofree char *label =
          button->make_label != NULL ? button->make_label (scene) : g_strdup (_ (button->label));
      gboolean shown =
          gtk_widget_get_sensitive (widget) && (button->suits == NULL || button->suits (scene));

      gtk_label_set_text (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (widget))), label);
      gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                      -1);
      gtk_widget_set_visible (widget, shown);
      any |= shown;
    }
  gtk_widget_set_visible (GTK_WIDGET (self), any);
}

void
water_button_bar_fill (WaterButtonBar *self, gboolean answers)
{
  self->buttons = answers ? under_colours : under_board;
  for (const Button *button = self->buttons; button->action != NULL; button++)
    {
      GtkWidget *widget =
          g_object_new (GTK_TYPE_BUTTON, "child",
                        g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, NULL),
                        "action-name", button->action, "focus-on-click", FALSE, "tooltip-text",
                        button->tooltip != NULL ? _ (button->tooltip) : NULL, NULL);

      if (button->suggested)
        gtk_widget_add_css_class (widget, "suggested-action");
      gtk_box_append (GTK_BOX (self), widget);
    }
}

static void
water_button_bar_class_init (WaterButtonBarClass *klass)
{
}

static void
water_button_bar_init (WaterButtonBar *self)
{
  gtk_box_set_spacing (GTK_BOX (self), 6);
  gtk_widget_set_halign (GTK_WIDGET (self), GTK_ALIGN_CENTER);
  SOLVENT_WATCH (self, update);
}
