#include "ui/arcade/answer-cards.h"

#include "ui/arcade/model.h"
#include "ui/shell/page/watch.h"
#include "ui/widgets/answer.h"

#include <glib/gi18n.h>

struct _ArcadeAnswerCards
{
  AdwBin parent_instance;

  SolventAnswer *part_1;
  SolventAnswer *part_2;
  SolventJobBar *job_bar;
  GtkWidget *explain;

  const ArcadeState *state;
};

G_DEFINE_FINAL_TYPE (ArcadeAnswerCards, arcade_answer_cards, ADW_TYPE_BIN)

static void
show_part (SolventAnswer *card, const ArcadeAnswers *answers, int part)
{
  if (answers == NULL)
    solvent_answer_set_text (card, NULL, NULL);
  else if (answers->parts[part].verdict != NULL)
    solvent_answer_set_text (card, answers->parts[part].verdict, answers->parts[part].reason);
  else
    solvent_answer_set_number (card, answers->parts[part].number, NULL);
}

static void
on_changed (ArcadeAnswerCards *self, SolventChanges changes)
{
  /* The inspector needs the room. */
  gtk_widget_set_visible (self->explain, !arcade_state_get_timeline (self->state)->inspecting);
  if (!(changes & ARCADE_CHANGED_ANSWERS))
    return;
  show_part (self->part_1, arcade_state_get_answers (self->state), 0);
  show_part (self->part_2, arcade_state_get_answers (self->state), 1);
}

static void
arcade_answer_cards_class_init (ArcadeAnswerCardsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               SOLVENT_RESOURCES "/arcade/answer-cards.ui");
  gtk_widget_class_bind_template_child (widget_class, ArcadeAnswerCards, part_1);
  gtk_widget_class_bind_template_child (widget_class, ArcadeAnswerCards, part_2);
  gtk_widget_class_bind_template_child (widget_class, ArcadeAnswerCards, job_bar);
  gtk_widget_class_bind_template_child (widget_class, ArcadeAnswerCards, explain);
}

static void
arcade_answer_cards_init (ArcadeAnswerCards *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  SOLVENT_WATCH (self, on_changed);
  solvent_watch_job (self->job_bar, ARCADE_JOB_SOLVE, _ ("Solving…"));
}
