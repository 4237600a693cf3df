#include "ui/widgets/tester.h"

#include "core/diagnosis/rounds.h"
#include "core/diagnosis/test-wording.h"
#include "ui/widgets/compat.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/job.h"
#include "ui/widgets/toaster.h"

#include <glib/gi18n.h>

#define DIALOG_WIDTH 440
#define DIALOG_HEIGHT 580

struct _SolventTester
{
  AdwBin parent_instance;

  GtkAdjustment *scroll;
  GtkWidget *switcher;
  GtkToggleButton *first, *second;
  GtkLabel *heading, *advice, *input, *value, *comparison, *illustration, *problem, *command;
  GtkBox *causes;
  GtkWidget *card, *form, *outcome, *open_button;
  GtkLabel *title_1, *title_2;
  GtkEditable *answer_1, *answer_2;
  GtkStack *buttons;

  GtkWidget *page;
  const SolventTestSuite *suites[2];
  SolventTesterOpenFunc open;
  SolventJob *job;
  SolventRounds *rounds; /* NULL until the first test case has been chosen */
};

G_DEFINE_FINAL_TYPE (SolventTester, solvent_tester, ADW_TYPE_BIN)

static void
show_text (GtkLabel *label, const char *text)
{
  gtk_label_set_text (label, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL);
}

/* The one that is asked about, or else the one that failed; or NULL. */
static const SolventTestCase *
shown_test_case (SolventTester *self)
{
  const SolventSolverRun *failure = solvent_rounds_get_failure (self->rounds);
  const SolventTestCase *asked = self->rounds->test_case;

  return asked == NULL && failure != NULL ? failure->test_case : asked;
}

static void
show_test_case (SolventTester *self,
                const SolventTestSuite *suite,
                const SolventTestCase *test_case)
{
  g_autofree char *text = NULL, *value = NULL;

  gtk_widget_set_visible (self->card, test_case != NULL);
  if (test_case != NULL)
    text = g_strchomp (g_strdup (test_case->text));
  if (test_case != NULL && suite->takes_value)
    value = g_strdup_printf (_ ("When it asks for input, give it %lld."),
                             (long long) test_case->values[0]);
  show_text (self->input, text);
  show_text (self->value, value);
}

static void
show_round (SolventTester *self, const SolventTestSuite *suite)
{
  g_autofree char *heading = g_strdup_printf (_ ("Round %u of at most %d"),
                                              self->rounds->runs->len + 1, SOLVENT_ROUNDS_MOST);

  show_text (self->heading, heading);
  show_text (self->advice,
             suite->parts > 1
                 ? _ ("Copy this input, run your solver on it, and type what it printed. Leave out "
                      "a part that you have not solved.")
                 : _ ("Copy this program, run it on your machine, and type its last output."));
  show_text (self->title_1, _ (suite->titles[0]));
  show_text (self->title_2, suite->parts > 1 ? _ (suite->titles[1]) : NULL);
  gtk_editable_set_text (self->answer_1, "");
  gtk_editable_set_text (self->answer_2, "");
  solvent_compat_announce (GTK_WIDGET (self), heading);
}

static void
add_line (GtkWidget *box, const char *text, const char *style)
{
  if (text != NULL)
    gtk_box_append (GTK_BOX (box),
                    g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode",
                                  PANGO_WRAP_WORD_CHAR, "xalign", 0.0F, "css-classes",
                                  (const char *[]){ style, NULL }, NULL));
}

/* @finding may be NULL. */
static void
show_causes (SolventTester *self, const SolventFinding *finding)
{
  guint count = finding != NULL ? finding->causes->len : 0;
  GtkWidget *card;

  while ((card = gtk_widget_get_first_child (GTK_WIDGET (self->causes))) != NULL)
    gtk_box_remove (self->causes, card);
  for (guint i = 0; i < count; i++)
    {
      const SolventCause *cause = finding->causes->pdata[i];

      card = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);
      gtk_widget_add_css_class (card, "cause");
      if (cause->confidence == SOLVENT_CONFIDENCE_LIKELY)
        gtk_widget_add_css_class (card, "likely");
      add_line (card, solvent_test_wording_confidence (cause->confidence), "caption-heading");
      add_line (card, cause->description, "heading");
      add_line (card, cause->evidence, "caption");
      gtk_box_append (self->causes, card);
    }
  gtk_widget_set_visible (GTK_WIDGET (self->causes), count > 0);
}

static void
show_outcome (SolventTester *self, const SolventTestSuite *suite)
{
  const SolventSolverRun *failure = solvent_rounds_get_failure (self->rounds);
  const char *heading = failure != NULL ? _ ("Your Solver Has a Bug") : _ ("No Bug Found");
  g_autofree char *comparison =
      failure != NULL ? solvent_test_wording_compare (suite, failure) : NULL;
  g_autofree char *illustration =
      failure != NULL ? solvent_test_wording_illustrate (suite, failure) : NULL;
  g_autofree char *command = g_strdup_printf ("solvent-cli test %s \\\n  %s", suite->id,
                                              _ ("--input-file PATH -- COMMAND"));

  show_text (self->heading, heading);
  show_text (self->advice, self->rounds->finding->text);
  show_text (self->comparison, comparison);
  show_text (self->illustration, illustration);
  show_text (self->command, command);
  gtk_widget_set_visible (self->open_button, failure != NULL && self->open != NULL);
  solvent_compat_announce (GTK_WIDGET (self), heading);
}

static gpointer
advance (gconstpointer rounds, SolventBudget *budget, GError **error)
{
  SolventRounds *next = solvent_rounds_copy (rounds);

  solvent_rounds_advance (next);
  return next;
}

static void
on_advanced (gpointer owner, gpointer rounds, const GError *error)
{
  SolventTester *self = owner;
  const SolventTestSuite *suite = ((SolventRounds *) rounds)->suite;
  gboolean asks = ((SolventRounds *) rounds)->test_case != NULL;

  g_clear_pointer (&self->rounds, solvent_rounds_free);
  self->rounds = rounds;
  /* Before the fields are hidden: GTK 4.8 warns of one that goes while it has the keyboard. */
  gtk_root_set_focus (gtk_widget_get_root (owner), NULL);
  (asks ? show_round : show_outcome) (self, suite);
  show_test_case (self, suite, shown_test_case (self));
  show_causes (self, self->rounds->finding);
  gtk_widget_set_visible (self->form, asks);
  gtk_widget_set_visible (self->outcome, !asks);
  gtk_stack_set_visible_child_name (self->buttons, asks ? "asking" : "over");
  gtk_adjustment_set_value (self->scroll, 0);
  if (asks)
    gtk_widget_grab_focus (GTK_WIDGET (self->answer_1));
}

/* Takes @rounds. */
static void
go_on (SolventTester *self, SolventRounds *rounds)
{
  show_text (self->problem, NULL);
  gtk_stack_set_visible_child_name (self->buttons, "thinking");
  solvent_job_start (self->job, rounds);
}

static void
start (SolventTester *self)
{
  go_on (self, solvent_rounds_new (self->suites[gtk_toggle_button_get_active (self->second)]));
}

static void
tell (SolventTester *self, gboolean crashed)
{
  const char *texts[] = { gtk_editable_get_text (self->answer_1),
                          gtk_editable_get_text (self->answer_2) };
  g_autoptr (SolventRounds) rounds = NULL;
  g_autoptr (GError) error = NULL;

  if (solvent_job_is_running (self->job) || self->rounds->test_case == NULL)
    return;
  rounds = solvent_rounds_copy (self->rounds);
  if (solvent_rounds_tell (rounds, texts, crashed, &error))
    go_on (self, g_steal_pointer (&rounds));
  else
    show_text (self->problem, error->message);
}

static void
on_next (SolventTester *self)
{
  tell (self, FALSE);
}

static void
on_crashed (SolventTester *self)
{
  tell (self, TRUE);
}

static void
on_copy (SolventTester *self)
{
  if (self->rounds != NULL && shown_test_case (self) != NULL)
    solvent_toaster_copy (self->card, shown_test_case (self)->text);
}

static void
on_open (SolventTester *self)
{
  g_autoptr (SolventTester) held = g_object_ref (self);
  g_autoptr (SolventTestCase) test_case =
      solvent_test_case_ref (solvent_rounds_get_failure (self->rounds)->test_case);
  g_autoptr (GtkWidget) page = g_object_ref (self->page);

  /* First, since there may be a question about unsaved work. */
  solvent_dialog_close (GTK_WIDGET (self));
  held->open (page, test_case);
}

void
solvent_tester_present (GtkWidget *page,
                        const SolventTestSuite *suite,
                        const SolventTestSuite *other,
                        SolventTesterOpenFunc open)
{
  SolventTester *self = g_object_new (SOLVENT_TYPE_TESTER, NULL);

  self->page = g_object_ref (page);
  self->suites[0] = suite;
  self->suites[1] = other;
  self->open = open;
  gtk_widget_set_visible (self->switcher, other != NULL);
  gtk_button_set_label (GTK_BUTTON (self->first), _ (suite->title));
  gtk_button_set_label (GTK_BUTTON (self->second), other != NULL ? _ (other->title) : "");
  gtk_label_set_wrap (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (self->second))), TRUE);
  solvent_dialog_present (page, _ ("Test My Solver"), GTK_WIDGET (self), DIALOG_WIDTH,
                          DIALOG_HEIGHT);
  start (self);
}

/* A closed dialog may live on, but nobody is waiting for its next test case. */
static gboolean
abandon_if_closed (gpointer data)
{
  SolventTester *self = data;

  if (self->job != NULL && gtk_widget_get_root (GTK_WIDGET (self)) == NULL)
    solvent_job_abandon (self->job);
  return G_SOURCE_REMOVE;
}

/* A dialog also leaves its window for a moment, to become a sheet when that is narrow. */
static void
solvent_tester_unroot (GtkWidget *widget)
{
  g_idle_add_full (G_PRIORITY_HIGH, abandon_if_closed, g_object_ref (widget), g_object_unref);
  GTK_WIDGET_CLASS (solvent_tester_parent_class)->unroot (widget);
}

static void
solvent_tester_dispose (GObject *object)
{
  g_clear_object (&SOLVENT_TESTER (object)->job);
  g_clear_object (&SOLVENT_TESTER (object)->page);
  g_clear_pointer (&SOLVENT_TESTER (object)->rounds, solvent_rounds_free);
  G_OBJECT_CLASS (solvent_tester_parent_class)->dispose (object);
}

static void
solvent_tester_class_init (SolventTesterClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = solvent_tester_dispose;
  widget_class->unroot = solvent_tester_unroot;
  g_type_ensure (SOLVENT_TYPE_TOASTER);
  gtk_widget_class_set_css_name (widget_class, "tester");
  gtk_widget_class_set_template_from_resource (widget_class, SOLVENT_RESOURCES "/tester.ui");
  gtk_widget_class_bind_template_child (widget_class, SolventTester, scroll);
  gtk_widget_class_bind_template_child (widget_class, SolventTester, switcher);
  gtk_widget_class_bind_template_child (widget_class, SolventTester, first);
  gtk_widget_class_bind_template_child (widget_class, SolventTester, second);
  gtk_widget_class_bind_template_child (widget_class, SolventTester, heading);
  gtk_widget_class_bind_template_child (widget_class, SolventTester, advice);
  gtk_widget_class_bind_template_child (widget_class, SolventTester, input);
  gtk_widget_class_bind_template_child (widget_class, SolventTester, value);
  gtk_widget_class_bind_template_child (widget_class, SolventTester, comparison);
  gtk_widget_class_bind_template_child (widget_class, SolventTester, illustration);
  gtk_widget_class_bind_template_child (widget_class, SolventTester, problem);
  gtk_widget_class_bind_template_child (widget_class, SolventTester, command);
  gtk_widget_class_bind_template_child (widget_class, SolventTester, causes);
  gtk_widget_class_bind_template_child (widget_class, SolventTester, card);
  gtk_widget_class_bind_template_child (widget_class, SolventTester, form);
  gtk_widget_class_bind_template_child (widget_class, SolventTester, outcome);
  gtk_widget_class_bind_template_child (widget_class, SolventTester, open_button);
  gtk_widget_class_bind_template_child (widget_class, SolventTester, title_1);
  gtk_widget_class_bind_template_child (widget_class, SolventTester, title_2);
  gtk_widget_class_bind_template_child (widget_class, SolventTester, answer_1);
  gtk_widget_class_bind_template_child (widget_class, SolventTester, answer_2);
  gtk_widget_class_bind_template_child (widget_class, SolventTester, buttons);
  gtk_widget_class_bind_template_callback (widget_class, start);
  gtk_widget_class_bind_template_callback (widget_class, on_next);
  gtk_widget_class_bind_template_callback (widget_class, on_crashed);
  gtk_widget_class_bind_template_callback (widget_class, on_copy);
  gtk_widget_class_bind_template_callback (widget_class, on_open);
}

static void
solvent_tester_init (SolventTester *self)
{
  static const SolventWork work = {
    .run = advance,
    .done = on_advanced,
    .free_input = (GDestroyNotify) solvent_rounds_free,
    .free_result = (GDestroyNotify) solvent_rounds_free,
  };

  gtk_widget_init_template (GTK_WIDGET (self));
  self->job = solvent_job_new (&work, self);
}
