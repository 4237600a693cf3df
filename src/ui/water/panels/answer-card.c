#include "ui/water/panels/answer-card.h"

#include "core/water/page/state.h"
#include "core/water/planner/hidden.h"
#include "ui/shell/page/watch.h"
#include "ui/water/common/chip.h"
#include "ui/water/common/new-colour-button.h"
#include "ui/water/panels/button-bar.h"
#include "ui/widgets/wrap.h"

#include <glib/gi18n.h>
#include <math.h>

#define CHIP_SIZE 44
#define SWATCH_SIZE 52 /* with its padding */
#define EASY_COLUMNS 3 /* fewer break the buttons' words over several lines */
#define MAX_COLUMNS 8
#define GAP 6 /* from the bottle, and from the edge */

/* What a pixel counts against a place, where a square pixel of a covered bottle counts 1. */
#define COST_OF_DISTANCE 250
#define COST_OF_SQUEEZING 1000
#define COST_OF_SCROLLING 5000

typedef struct
{
  GtkWidget *button; /* NULL until it is first needed */
  GtkWidget *chip, *key;
} Swatch;

struct _WaterAnswerCard
{
  AdwBin parent_instance;

  const WaterState *state;
  GtkWidget *content, *colours, *add;
  Swatch swatches[WATER_MAX_COLOURS + 1]; /* by colour */
};

G_DEFINE_FINAL_TYPE (WaterAnswerCard, water_answer_card, ADW_TYPE_BIN)

static Swatch
add_swatch (WaterAnswerCard *self, WaterColour colour)
{
  GtkWidget *overlay = gtk_overlay_new ();
  Swatch swatch = {
    g_object_new (GTK_TYPE_BUTTON, "child", overlay, "has-frame", FALSE, "focus-on-click", FALSE,
                  NULL),
    water_chip_new (CHIP_SIZE),
    g_object_new (GTK_TYPE_LABEL, "halign", GTK_ALIGN_START, "valign", GTK_ALIGN_START, NULL),
  };

  gtk_overlay_set_child (GTK_OVERLAY (overlay), swatch.chip);
  gtk_overlay_add_overlay (GTK_OVERLAY (overlay), swatch.key);
  gtk_widget_add_css_class (swatch.key, "swatch-key");
  gtk_widget_add_css_class (swatch.button, "water-answer");
  gtk_actionable_set_action_target (GTK_ACTIONABLE (swatch.button), "y", colour);
  gtk_widget_insert_before (swatch.button, self->colours, self->add);
  return swatch;
}

/* A button without an action can be greyed. */
static void
update_swatch (const Swatch *swatch, const WaterScene *scene, WaterColour colour, char key)
{
  g_autofree char *name = water_palette_dup_label (&scene->document->palette, colour);
  gboolean is_possible = water_scene_can_answer (scene, colour);

  water_chip_show (swatch->chip, scene, colour);
  gtk_label_set_text (GTK_LABEL (swatch->key), (char[]){ key, '\0' });
  gtk_widget_set_visible (swatch->key, key != '\0');
  gtk_widget_set_tooltip_text (swatch->button, name);
  gtk_accessible_update_property (GTK_ACCESSIBLE (swatch->button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  name, GTK_ACCESSIBLE_PROPERTY_KEY_SHORTCUTS,
                                  (char[]){ key, '\0' }, -1);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (swatch->button),
                                  is_possible ? "water.choose-colour" : NULL);
  gtk_widget_set_sensitive (swatch->button, is_possible);
}

static void
update (WaterAnswerCard *self, SolventChanges changes)
{
  const WaterScene *scene = water_state_get_scene (self->state);
  const WaterPalette *palette = &scene->document->palette;
  char keys[WATER_MAX_COLOURS + 1];

  gtk_widget_set_visible (GTK_WIDGET (self), scene->question.open || scene->checked >= 0);
  gtk_widget_set_visible (self->colours, scene->question.open);
  gtk_widget_queue_resize (GTK_WIDGET (self));
  if (!scene->question.open)
    return;

  water_palette_get_keys (palette, keys);
  for (guint colour = 1; colour <= WATER_MAX_COLOURS; colour++)
    {
      Swatch *swatch = &self->swatches[colour];

      if (colour <= palette->n_colours && swatch->button == NULL)
        *swatch = add_swatch (self, colour);
      if (colour <= palette->n_colours)
        update_swatch (swatch, scene, colour, keys[colour]);
      if (swatch->button != NULL)
        gtk_widget_set_visible (swatch->button, colour <= palette->n_colours);
    }
  gtk_widget_set_visible (self->add, palette->n_colours < WATER_MAX_COLOURS &&
                                         (scene->question.candidates & WATER_UNSEEN_COLOUR));
}

/* The bottles, in the pixels of the card's parent. */
typedef struct
{
  GdkRectangle boxes[WATER_MAX_BOTTLES];
  guint count;
  GdkRectangle asked;
} Bottles;

static Bottles
find_bottles (WaterAnswerCard *self, WaterBoardView *board)
{
  const WaterScene *scene = water_state_get_scene (self->state);
  Bottles bottles = { .count = scene->shown.n_bottles };
  graphene_rect_t box;

  for (guint i = 0; i < bottles.count; i++)
    if (gtk_widget_compute_bounds (water_board_view_get_bottle (board, i),
                                   gtk_widget_get_parent (GTK_WIDGET (self)), &box))
      bottles.boxes[i] =
          (GdkRectangle){ box.origin.x, box.origin.y, box.size.width, box.size.height };
  bottles.asked =
      bottles.boxes[scene->checked >= 0 ? (guint) scene->checked : scene->question.slot.bottle];
  return bottles;
}

/* Of that size, within @room, and as nearly centred on @bottle as that allows. */
static GdkRectangle
draw_near (GdkRectangle bottle, GdkRectangle room, int width, int height)
{
  return (GdkRectangle){
    CLAMP (bottle.x + (bottle.width - width) / 2, room.x, room.x + room.width - width),
    CLAMP (bottle.y + (bottle.height - height) / 2, room.y, room.y + room.height - height),
    width,
    height,
  };
}

static double
weigh (const Bottles *bottles, GdkRectangle place)
{
  GdkRectangle asked = bottles->asked, covered;
  double cost = COST_OF_DISTANCE * hypot (place.x - asked.x + (place.width - asked.width) / 2.0,
                                          place.y - asked.y + (place.height - asked.height) / 2.0);

  for (guint i = 0; i < bottles->count; i++)
    if (gdk_rectangle_intersect (&place, &bottles->boxes[i], &covered))
      cost += covered.width * covered.height;
  return cost;
}

static int
width_of (int columns)
{
  return columns * (SWATCH_SIZE + SOLVENT_WRAP_GAP) + SOLVENT_WRAP_GAP;
}

/* Tries each number of columns on each side of the bottle. */
GdkRectangle
water_answer_card_find_place (WaterAnswerCard *self, WaterBoardView *board)
{
  GtkWidget *card = GTK_WIDGET (self), *parent = gtk_widget_get_parent (card);
  Bottles bottles = find_bottles (self, board);
  GdkRectangle asked = bottles.asked;
  int width = gtk_widget_get_width (parent) - GAP, height = gtk_widget_get_height (parent);
  int right = asked.x + asked.width + GAP, below = asked.y + asked.height + GAP;
  const GdkRectangle rooms[] = {
    { right, 0, width - right, height },
    { GAP, 0, asked.x - 2 * GAP, height },
    { GAP, below, width - GAP, height - below },
    { GAP, 0, width - GAP, asked.y - GAP },
  };
  int least_width = solvent_layout_minimum_width (card);
  int most_width = MAX (solvent_layout_natural_width (self->content), least_width);
  int least_height = solvent_layout_minimum_height (card, least_width);
  GdkRectangle best = { GAP, below, least_width, least_height };
  double least_cost = INFINITY;

  for (int columns = 1; columns <= MAX_COLUMNS; columns++)
    {
      int across = CLAMP (width_of (columns), least_width, most_width);
      int squeezed = MAX (MIN (width_of (EASY_COLUMNS), most_width) - across, 0);
      int down = MAX (solvent_layout_minimum_height (self->content, across), least_height);

      for (const GdkRectangle *room = rooms; room < rooms + G_N_ELEMENTS (rooms); room++)
        {
          GdkRectangle place = draw_near (asked, *room, across, MIN (down, room->height));
          double cost = weigh (&bottles, place) + COST_OF_SCROLLING * (down - place.height) +
                        COST_OF_SQUEEZING * squeezed;

          if (across <= room->width && least_height <= room->height && cost < least_cost)
            best = place, least_cost = cost;
        }
    }
  return best;
}

static void
water_answer_card_class_init (WaterAnswerCardClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "answer-card");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
water_answer_card_init (WaterAnswerCard *self)
{
  WaterButtonBar *buttons = g_object_new (WATER_TYPE_BUTTON_BAR, NULL);

  self->content = gtk_box_new (GTK_ORIENTATION_VERTICAL, SOLVENT_WRAP_GAP);
  self->colours = g_object_new (SOLVENT_TYPE_WRAP, NULL);
  self->add = g_object_new (WATER_TYPE_NEW_COLOUR_BUTTON, "width-request", SWATCH_SIZE,
                            "height-request", SWATCH_SIZE, NULL);
  water_button_bar_fill (buttons, TRUE);
  gtk_widget_set_parent (self->add, self->colours);
  gtk_box_append (GTK_BOX (self->content), self->colours);
  gtk_box_append (GTK_BOX (self->content), GTK_WIDGET (buttons));
  adw_bin_set_child (ADW_BIN (self), g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->content,
                                                   "hscrollbar-policy", GTK_POLICY_NEVER, NULL));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Answers"), -1);
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
  SOLVENT_WATCH (self, update);
}
