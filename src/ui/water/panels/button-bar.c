#include "ui/water/panels/button-bar.h"

#include "core/water/page/cure.h"
#include "core/water/page/state.h"
#include "core/water/wording/chance-wording.h"
#include "ui/shell/page/watch.h"
#include "ui/widgets/wrap.h"

#include <glib/gi18n.h>

typedef struct
{
  const char *action;
  const char *label;
  const char *tooltip;
  gboolean (*suits) (const WaterScene *scene); /* NULL for whenever it is enabled */
  gboolean suggested;
  char *(*make_label) (const WaterScene *scene); /* in place of @label */
  gboolean mends; /* it shows while a question is open or a tool is chosen, as no other does */
  WaterCure cure; /* it is suggested where this is the likeliest */
} Button;

struct _WaterButtonBar
{
  AdwBin parent_instance;

  const WaterState *state;
  const Button *buttons;
};

G_DEFINE_FINAL_TYPE (WaterButtonBar, water_button_bar, ADW_TYPE_BIN)

static gboolean
is_placing (const WaterScene *scene)
{
  return scene->editor->placing >= 0;
}

static gboolean
is_lost (const WaterScene *scene)
{
  return scene->lost;
}

static gboolean
is_boxing (const WaterScene *scene)
{
  return scene->correction->tool == WATER_TOOL_BOX;
}

static gboolean
is_checking (const WaterScene *scene)
{
  return water_scene_get_view (scene) == WATER_SCENE_VIEW_PICTURE && !is_placing (scene) &&
         scene->correction->tool == WATER_TOOL_NONE &&
         scene->open_question != WATER_OPEN_QUESTION_COVER &&
         scene->open_question != WATER_OPEN_QUESTION_RULE;
}

static gboolean
is_boxing_or_checking (const WaterScene *scene)
{
  return is_boxing (scene) || is_checking (scene);
}

static gboolean
has_wrong_layer (const WaterScene *scene)
{
  return is_checking (scene) && water_cure_find (scene) == WATER_CURE_CORRECT_LAYER;
}

static gboolean
is_in_doubt (const WaterScene *scene)
{
  return scene->correction->tool == WATER_TOOL_NONE && !is_placing (scene) &&
         (scene->open_question == WATER_OPEN_QUESTION_MISREAD ||
          scene->open_question == WATER_OPEN_QUESTION_DOUBT);
}

static gboolean
lacks_cover (const WaterScene *scene)
{
  return scene->open_question == WATER_OPEN_QUESTION_COVER && !is_placing (scene) &&
         water_scene_can_correct (scene);
}

static gboolean
lacks_rule (const WaterScene *scene)
{
  return scene->open_question == WATER_OPEN_QUESTION_RULE && !is_placing (scene) &&
         water_scene_can_correct (scene);
}

static gboolean
is_won (const WaterScene *scene)
{
  return scene->won;
}

static gboolean
is_lost_mid_game (const WaterScene *scene)
{
  return scene->lost && scene->document->mode == WATER_MODE_FOLLOW &&
         water_advice_is_lost_mid_game (scene->advice);
}

/* After a lost position in mid-game, one offer to buy is enough. */
static gboolean
is_short_of_bottles (const WaterScene *scene)
{
  return !is_lost_mid_game (scene);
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
  return g_strdup (scene->player->has_jumped ? _ ("Other Level") : _ ("Same Level as Before"));
}

/* NULL for a button that is no way on just now. Where nothing was ever hidden, each is certain. */
static const char *
describe_chance (const WaterScene *scene, const Button *button)
{
  static const char *const actions[WATER_N_WAYS] = { "water.go-back", "water.add-bottles",
                                                     "water.restart" };

  if (!scene->lost || !water_retry_has_habits (scene->document))
    return NULL;
  for (WaterWay way = 0; way < WATER_N_WAYS; way++)
    if (g_str_equal (button->action, actions[way]))
      return water_chance_wording_say (scene->advice->ways.chances[way]);
  return NULL;
}

static const Button under_board[] = {
  { "water.turn-picture(-90)", N_ ("Turn Left"), NULL, is_boxing, .mends = TRUE },
  { "water.turn-picture(90)", N_ ("Turn Right"), NULL, is_boxing, .mends = TRUE },
  { "water.type-in", N_ ("Type It In"), N_ ("Enter the level yourself, beside the picture"),
    is_boxing_or_checking, .mends = TRUE, WATER_CURE_TYPE_IN },
  { "water.read-again", N_ ("Read Again"), N_ ("Show Solvent where the bottles are"), is_checking,
    .mends = TRUE, WATER_CURE_READ_AGAIN },
  { "water.point-out-bottle", N_ ("Add a Bottle"), N_ ("Point out a bottle that was missed"),
    is_checking, .mends = TRUE, WATER_CURE_ADD_BOTTLE },
  { "water.ask-wrong-layer", N_ ("Correct a Layer"),
    N_ ("Go to the layer that is likeliest to be wrong"), has_wrong_layer, .mends = TRUE,
    WATER_CURE_CORRECT_LAYER },
  { "water.confirm", N_ ("Looks Right"), NULL, is_in_doubt, .mends = TRUE, WATER_CURE_CONFIRM },
  { "water.drop-tool", N_ ("Cancel"), .mends = TRUE },
  { "water.drop-cover", N_ ("Not a Bottle"), NULL, lacks_cover, .mends = TRUE },
  { "water.answer-rule::ball", N_ ("One Piece"), NULL, lacks_rule, .mends = TRUE },
  { "water.answer-rule::water", N_ ("The Whole Run"), NULL, lacks_rule, .mends = TRUE },
  { "water.follow", N_ ("Solve"), NULL, is_checking, TRUE },
  { "water.put-down", N_ ("Done"), NULL, is_placing, TRUE },
  { "water.overrule", NULL, N_ ("Say whether the picture shows the level that was open"),
    .make_label = label_overrule },
  { "win.open", N_ ("Open Screenshot…"), NULL, is_lost_mid_game, TRUE },
  { "water.go-back", N_ ("Go Back"), N_ ("Take the moves back here, as in the game"), NULL, TRUE },
  { "water.add-small-bottle", N_ ("Add Small Bottle"),
    N_ ("Add a bottle that holds a single layer"), is_short_of_bottles },
  { "water.add-bottles", .make_label = label_extra_bottles },
  { "water.solve-again", N_ ("Search Again") },
  { "water.restart", N_ ("Restart"), NULL, is_lost },
  { "water.hint", N_ ("Hint") },
  { "water.next-level", N_ ("Next Level"), NULL, is_won, TRUE },
  { NULL },
};

static const Button beside_bottle[] = {
  { "water.carried", N_ ("It Poured Along"),
    N_ ("The hidden layer had the same colour, and went with the pour") },
  { "water.answer-hidden", N_ ("Hidden") },
  { "water.answer-air", N_ ("Empty") },
  { "water.answer-empty", N_ ("The Bottle Is Empty") },
  { "water.other-deal", N_ ("Looks Different"), N_ ("The game has dealt the level again") },
  { "water.same-deal", N_ ("Looks the Same"), NULL, NULL, TRUE },
  { NULL },
};

static void
update (WaterButtonBar *self, SolventChanges changes)
{
  const WaterScene *scene = water_state_get_scene (self->state);
  GtkWidget *widget = gtk_widget_get_first_child (adw_bin_get_child (ADW_BIN (self)));
  WaterCure cure = water_cure_find (scene);
  gboolean any = FALSE;

  for (const Button *button = self->buttons; button->action != NULL;
       button++, widget = gtk_widget_get_next_sibling (widget))
    {
      g_autofree char *label =
          button->make_label != NULL ? button->make_label (scene) : g_strdup (_ (button->label));
      const char *chance = describe_chance (scene, button);
      GtkWidget *lines = gtk_button_get_child (GTK_BUTTON (widget));
      gboolean shown = gtk_widget_get_sensitive (widget) &&
                       (button->mends || !water_scene_is_correcting (scene)) &&
                       (button->suits == NULL || button->suits (scene));

      gtk_label_set_text (GTK_LABEL (gtk_widget_get_first_child (lines)), label);
      gtk_label_set_text (GTK_LABEL (gtk_widget_get_last_child (lines)),
                          chance != NULL ? chance : "");
      gtk_widget_set_visible (gtk_widget_get_last_child (lines), chance != NULL);
      gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                      GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                      chance != NULL ? chance : "", -1);
      if (button->suggested || (button->cure != WATER_CURE_NONE && button->cure == cure))
        gtk_widget_add_css_class (widget, "suggested-action");
      else
        gtk_widget_remove_css_class (widget, "suggested-action");
      gtk_widget_set_visible (widget, shown);
      any |= shown;
    }
  gtk_widget_set_visible (GTK_WIDGET (self), any);
}

/* A button's label, and its chance. */
static GtkWidget *
lines_new (void)
{
  GtkBox *lines = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                GTK_ALIGN_CENTER, NULL);

  gtk_box_append (lines,
                  g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "justify", GTK_JUSTIFY_CENTER, NULL));
  gtk_box_append (lines, g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "justify", GTK_JUSTIFY_CENTER,
                                       "css-classes", (const char *[]){ "caption", NULL }, NULL));
  return GTK_WIDGET (lines);
}

void
water_button_bar_fill (WaterButtonBar *self, gboolean answers)
{
  self->buttons = answers ? beside_bottle : under_board;
  for (const Button *button = self->buttons; button->action != NULL; button++)
    {
      GtkWidget *widget =
          g_object_new (GTK_TYPE_BUTTON, "child", lines_new (), "focus-on-click", FALSE,
                        "tooltip-text", button->tooltip != NULL ? _ (button->tooltip) : NULL, NULL);

      gtk_actionable_set_detailed_action_name (GTK_ACTIONABLE (widget), button->action);
      gtk_widget_set_parent (widget, adw_bin_get_child (ADW_BIN (self)));
    }
}

static void
water_button_bar_class_init (WaterButtonBarClass *klass)
{
}

static void
water_button_bar_init (WaterButtonBar *self)
{
  adw_bin_set_child (ADW_BIN (self), g_object_new (SOLVENT_TYPE_WRAP, NULL));
  SOLVENT_WATCH (self, update);
}
