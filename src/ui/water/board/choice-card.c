#include "ui/water/board/choice-card.h"

#include "core/water/document/edit.h"
#include "core/water/page/state-arrival.h"
#include "core/water/wording/wording.h"
#include "draw/water/board.h"
#include "draw/water/layout.h"
#include "ui/shell/page/watch.h"
#include "ui/water/common/style.h"
#include "ui/widgets/layout.h"
#include "ui/widgets/theme.h"

#include <glib/gi18n.h>

#define N_CHOICES 2
#define CAPTION_HEIGHT 48 /* about; with the button's padding */
#define N_SPOKEN_BOTTLES 3

typedef struct
{
  GtkWidget *button, *drawing;
  GtkLabel *caption;
} Choice;

struct _WaterChoiceCard
{
  GtkBox parent_instance;

  const WaterState *state;
  GtkWidget *rules;
  Choice choices[N_CHOICES];
};

G_DEFINE_FINAL_TYPE (WaterChoiceCard, water_choice_card, GTK_TYPE_BOX)

static const WaterRule rules[N_CHOICES] = { WATER_RULE_WATER, WATER_RULE_BALL };

/* The level whose start the answer at @index would leave open. */
static WaterDocument *
dup_answered (const WaterState *state, guint index)
{
  const WaterScene *scene = water_state_get_scene (state);
  WaterDocument *document = scene->open_question == WATER_OPEN_QUESTION_LEVEL && index == 1
                                ? water_state_arrival_dup_picture (state)
                                : water_document_copy (scene->document);

  if (scene->open_question == WATER_OPEN_QUESTION_ORDER)
    water_open_question_answer_order (document, index == 1);
  else if (scene->open_question == WATER_OPEN_QUESTION_RULE)
    water_edit_set_rule (document, rules[index]);
  return document;
}

static void
draw_choice (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  WaterChoiceCard *self = data;
  const WaterScene *scene = water_state_get_scene (self->state);
  g_autoptr (WaterDocument) document =
      dup_answered (self->state, GTK_WIDGET (area) == self->choices[1].drawing);
  DrawWaterStyle shown = water_style_get (scene), style = draw_water_style (&shown.theme, document);

  style.symbols = shown.symbols;
  draw_water_board (cr, &style, &document->level, &document->rows, width, height);
}

/* The first few bottles that differ from the @other choice's, which is enough to tell them apart.
 */
static char *
describe_difference (const WaterDocument *document, const WaterDocument *other)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0, count = 0; i < document->level.n_bottles && count < N_SPOKEN_BOTTLES; i++)
    if (memcmp (&document->level.bottles[i], &other->level.bottles[i], sizeof (WaterBottle)) != 0)
      {
        g_autofree char *bottle = water_wording_bottle (&document->level, &document->palette, i);

        g_string_append_printf (text, count++ > 0 ? ". %s" : "%s", bottle);
      }
  return g_string_free (text, FALSE);
}

static void
update_choice (Choice *choice, const WaterState *state, guint index)
{
  static const char *const captions[WATER_N_OPEN_QUESTIONS][N_CHOICES] = {
    [WATER_OPEN_QUESTION_LEVEL] = { N_ ("Yes, Same Level"), N_ ("No, Other Level") },
    [WATER_OPEN_QUESTION_ORDER] = { N_ ("Listed Bottom First"), N_ ("Listed Top First") },
    [WATER_OPEN_QUESTION_RULE] = { N_ ("Water"), N_ ("Balls") },
  };
  const char *caption = _ (captions[water_state_get_scene (state)->open_question][index]);
  g_autoptr (WaterDocument) document = dup_answered (state, index);
  g_autoptr (WaterDocument) other = dup_answered (state, 1 - index);
  g_autofree char *description = describe_difference (document, other);

  gtk_label_set_text (choice->caption, caption);
  gtk_accessible_update_property (GTK_ACCESSIBLE (choice->button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  caption, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description, -1);
  gtk_widget_queue_draw (choice->drawing);
}

static void
update (WaterChoiceCard *self, SolventChanges changes)
{
  const WaterScene *scene = water_state_get_scene (self->state);

  if (!water_scene_is_choosing (scene))
    return;
  gtk_widget_set_visible (self->rules, scene->open_question == WATER_OPEN_QUESTION_ORDER &&
                                           scene->document->level.rule != WATER_RULE_DRAIN);
  for (guint i = 0; i < N_CHOICES; i++)
    update_choice (&self->choices[i], self->state, i);
  gtk_widget_queue_allocate (gtk_widget_get_parent (self->choices[0].button));
}

static void
on_chosen (WaterChoiceCard *self, GtkWidget *button)
{
  guint index = button == self->choices[1].button;
  WaterOpenQuestion question = water_state_get_scene (self->state)->open_question;

  if (question == WATER_OPEN_QUESTION_LEVEL)
    gtk_widget_activate_action (
        button, index == 0 ? "water.answer-same-level" : "water.answer-other-level", NULL);
  else if (question == WATER_OPEN_QUESTION_ORDER)
    gtk_widget_activate_action (button, "water.answer-order", "b", index == 1);
  else
    gtk_widget_activate_action (button, "water.answer-rule", "s",
                                water_level_rule_to_string (rules[index]));
}

static double
measure_bottle (const WaterScene *scene, int width, int height)
{
  DrawWaterStyle style = water_style_get (scene);
  DrawWaterLayout layout;

  draw_water_layout (&layout, &style, &scene->document->level, &scene->document->rows,
                     MAX (width, 1), MAX (height - CAPTION_HEIGHT, 1));
  return layout.unit;
}

static void
measure_pair (GtkWidget *pair,
              GtkOrientation orientation,
              int for_size,
              int *minimum,
              int *natural,
              int *minimum_baseline,
              int *natural_baseline)
{
  *minimum = 0;
  for (GtkWidget *child = gtk_widget_get_first_child (pair); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      gtk_widget_measure (child, orientation, -1, natural, NULL, NULL, NULL);
      *minimum = MAX (*minimum, N_CHOICES * *natural);
    }
  *natural = *minimum;
}

/* Side by side, or one above the other where that gives larger bottles. */
static void
allocate_pair (GtkWidget *pair, int width, int height, int baseline)
{
  WaterChoiceCard *self = WATER_CHOICE_CARD (gtk_widget_get_parent (pair));
  const WaterScene *scene = water_state_get_scene (self->state);
  gboolean beside =
      1.15 * measure_bottle (scene, width / 2, height) >= measure_bottle (scene, width, height / 2);
  int across = beside ? width / 2 : width, down = beside ? height : height / 2;

  for (int i = 0; i < N_CHOICES; i++)
    solvent_layout_place (self->choices[i].button, i * (width - across), i * (height - down),
                          across, down);
}

static gboolean
water_choice_card_grab_focus (GtkWidget *widget)
{
  return gtk_widget_get_focus_child (widget) != NULL ||
         gtk_widget_grab_focus (WATER_CHOICE_CARD (widget)->choices[0].button);
}

static void
water_choice_card_class_init (WaterChoiceCardClass *klass)
{
  GTK_WIDGET_CLASS (klass)->grab_focus = water_choice_card_grab_focus;
}

static GtkWidget *
choice_init (Choice *choice, WaterChoiceCard *card)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 4);

  choice->drawing = g_object_new (GTK_TYPE_DRAWING_AREA, "vexpand", TRUE, "accessible-role",
                                  GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  choice->caption = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  choice->button = g_object_new (GTK_TYPE_BUTTON, "child", box, "css-classes",
                                 (const char *[]){ "card", "water-choice", NULL }, NULL);
  gtk_box_append (GTK_BOX (box), choice->drawing);
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (choice->caption));
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (choice->drawing), draw_choice, card, NULL);
  solvent_theme_follow (choice->drawing);
  g_signal_connect_swapped (choice->button, "clicked", G_CALLBACK (on_chosen), card);
  return choice->button;
}

static GtkWidget *
rules_new (void)
{
  GtkWidget *box =
      g_object_new (GTK_TYPE_BOX, "halign", GTK_ALIGN_CENTER, "homogeneous", TRUE, "css-classes",
                    (const char *[]){ "linked", "horizontal", "water-modes", NULL }, NULL);

  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", _ ("Water"), "tooltip-text",
                                _ ("A move takes the whole run of the top colour"), "action-name",
                                "water.use-liquid", NULL));
  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", _ ("Balls"),
                                               "tooltip-text", _ ("A move takes one ball"),
                                               "action-name", "water.use-balls", NULL));
  return box;
}

static void
water_choice_card_init (WaterChoiceCard *self)
{
  GtkWidget *pair = g_object_new (GTK_TYPE_BOX, "vexpand", TRUE, NULL);

  gtk_widget_set_layout_manager (pair, gtk_custom_layout_new (NULL, measure_pair, allocate_pair));
  for (guint i = 0; i < N_CHOICES; i++)
    gtk_box_append (GTK_BOX (pair), choice_init (&self->choices[i], self));
  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6, NULL);
  gtk_box_append (GTK_BOX (self), self->rules = rules_new ());
  gtk_box_append (GTK_BOX (self), pair);
  SOLVENT_WATCH (self, update);
}
