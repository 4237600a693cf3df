#include "ui/arcade/answers.h"

#include "core/arcade/solver.h"
#include "ui/shell/page.h"
#include "ui/widgets/answer.h"
#include "ui/widgets/job-bar.h"

#include <glib/gi18n.h>

#define PARTS 2

struct _SolventArcadeAnswers
{
  AdwBin parent_instance;

  SolventAnswer *part_1;
  SolventAnswer *part_2;
  SolventJobBar *job_bar;

  SolventJob *job;
  IntcodeProgram *program;
};

G_DEFINE_FINAL_TYPE (SolventArcadeAnswers, solvent_arcade_answers, ADW_TYPE_BIN)

static guint played_signal;

typedef struct
{
  ArcadeGame games[PARTS];
  GError *errors[PARTS];
  GArray *joystick;
} Result;

static void
result_free (gpointer data)
{
  Result *result = data;

  for (int i = 0; i < PARTS; i++)
    {
      arcade_game_clear (&result->games[i]);
      g_clear_error (&result->errors[i]);
    }
  g_array_unref (result->joystick);
  g_free (result);
}

/* One part may have an answer though the other fails. */
static gpointer
solve (gconstpointer program, SolventBudget *budget, GError **error)
{
  Result *result = g_new0 (Result, 1);

  result->joystick = g_array_new (FALSE, FALSE, sizeof (gint64));
  for (int i = 0; i < PARTS; i++)
    {
      arcade_game_init (&result->games[i], program,
                        i == 0 ? ARCADE_WIRING_DEMO : ARCADE_WIRING_PLAY);
      arcade_solve (&result->games[i], result->joystick, budget, &result->errors[i]);
    }
  return result;
}

static void
show_part (SolventAnswer *answer, const ArcadeGame *game, const GError *error)
{
  long long score = arcade_game_get_score (game);
  g_autofree char *detail = NULL;

  if (error != NULL)
    solvent_answer_set_text (answer, _ ("No answer"), error->message);
  else if (game->state == ARCADE_STUCK)
    solvent_answer_set_text (answer, _ ("Stuck"), arcade_describe_stuck (game));
  else if (game->state == ARCADE_LOST)
    {
      detail = g_strdup_printf (_ ("The autopilot reached a score of %lld"), score);
      solvent_answer_set_text (answer, _ ("Lost"), detail);
    }
  else
    solvent_answer_set_number (answer, game->state == ARCADE_WON ? score : game->screen.blocks,
                               NULL);
}

static void
show_both (SolventArcadeAnswers *self, const char *text)
{
  solvent_answer_set_text (self->part_1, text, NULL);
  solvent_answer_set_text (self->part_2, text, NULL);
}

static void
on_solved (gpointer owner, gpointer data, const GError *error)
{
  SolventArcadeAnswers *self = owner;
  Result *result = data;

  if (result == NULL)
    {
      show_both (self, _ ("Cancelled"));
      return;
    }
  show_part (self->part_1, &result->games[0], result->errors[0]);
  show_part (self->part_2, &result->games[1], result->errors[1]);
  g_signal_emit (self, played_signal, 0, result->joystick);
  result_free (result);
}

void
solvent_arcade_answers_solve (SolventArcadeAnswers *self, IntcodeProgram *program)
{
  if (program == self->program)
    return;
  g_clear_pointer (&self->program, intcode_program_unref);
  solvent_job_abandon (self->job);
  show_both (self, NULL);
  if (program == NULL)
    return;
  self->program = intcode_program_ref (program);
  solvent_job_start (self->job, intcode_program_ref (program));
}

static void
solvent_arcade_answers_dispose (GObject *object)
{
  SolventArcadeAnswers *self = SOLVENT_ARCADE_ANSWERS (object);

  g_clear_object (&self->job);
  g_clear_pointer (&self->program, intcode_program_unref);
  G_OBJECT_CLASS (solvent_arcade_answers_parent_class)->dispose (object);
}

static void
solvent_arcade_answers_class_init (SolventArcadeAnswersClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = solvent_arcade_answers_dispose;
  played_signal = g_signal_new ("played", SOLVENT_TYPE_ARCADE_ANSWERS, G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 1, G_TYPE_ARRAY);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               SOLVENT_RESOURCES "/arcade/answers.ui");
  gtk_widget_class_bind_template_child (widget_class, SolventArcadeAnswers, part_1);
  gtk_widget_class_bind_template_child (widget_class, SolventArcadeAnswers, part_2);
  gtk_widget_class_bind_template_child (widget_class, SolventArcadeAnswers, job_bar);
}

static void
solvent_arcade_answers_init (SolventArcadeAnswers *self)
{
  static const SolventWork work = { .run = solve,
                                    .done = on_solved,
                                    .free_input = (GDestroyNotify) intcode_program_unref,
                                    .free_result = result_free };

  gtk_widget_init_template (GTK_WIDGET (self));
  self->job = solvent_job_new (&work, self);
  solvent_job_bar_watch (self->job_bar, self->job, _ ("Solving…"));
}
