#include "ui/crucible/page.h"

#include "core/crucible/kind.h"
#include "ui/crucible/actions.h"
#include "ui/crucible/board.h"
#include "ui/crucible/checker.h"
#include "ui/crucible/drawing.h"
#include "ui/crucible/frontier.h"
#include "ui/crucible/model.h"
#include "ui/crucible/table.h"
#include "ui/shell/page/watch.h"
#include "ui/widgets/answer.h"
#include "ui/widgets/explainer.h"
#include "ui/widgets/split.h"

#include <glib/gi18n.h>

#define RESOURCES SOLVENT_RESOURCES "/crucible"

struct _CruciblePage
{
  SolventPage parent_instance;

  SolventSplit *split;
  GtkWidget *answers;
  CrucibleBoard *board;
  SolventJobBar *job_bar;
  GtkWidget *retry;
  SolventAnswer *part_1;
  SolventAnswer *part_2;
  SolventAnswer *drawn;
  GtkWidget *saved;
  GtkWidget *panel, *details_tabs, *question_tabs;
  GtkStack *tabs;
  CrucibleChecker *checker;
  SolventExplainer *explainer;

  const CrucibleState *state;
};

G_DEFINE_FINAL_TYPE (CruciblePage, crucible_page, SOLVENT_TYPE_PAGE)

static const SolventExample examples[] = {
  { N_ ("Full-Size Map"), RESOURCES "/full-size.txt" },
  { N_ ("Worked Example"), RESOURCES "/worked-example.txt" },
  { N_ ("Short Last Run"), RESOURCES "/short-last-run.txt" },
  { N_ ("Winding Streets"), RESOURCES "/winding-streets.json" },
  { NULL, NULL },
};

static const SolventExplainerSetup explainer_setup = {
  .hint = N_ ("Type a number that was rejected, to see which classic mistakes give it."),
  .doubt = N_ ("One number proves little. Test My Solver tells more."),
  .ask = "crucible.ask-number",
  .choose = "crucible.choose-cause",
};

/* The tabs' names in the template, by CrucibleStateTab. */
static const char *const tab_names[CRUCIBLE_STATE_TABS] = { NULL, "table", "frontier", "checker",
                                                            "explainer" };

static void
show_answer (SolventAnswer *card,
             const CrucibleAnswer *answer,
             const char *failure,
             const char *detail)
{
  if (answer->route != NULL)
    solvent_answer_set_number (card, answer->route->heat_loss, detail);
  else
    solvent_answer_set_text (card, answer->solved ? _ ("No route") : failure, detail);
}

static void
show_answers (CruciblePage *self)
{
  const CrucibleAnswer *answers = crucible_state_get_solutions (self->state)->answers;
  const char *failure = crucible_state_get_failure (self->state);
  g_autofree char *detail = crucible_trip_spell_out (&answers[0].trip);

  show_answer (self->part_1, &answers[1], failure, NULL);
  show_answer (self->part_2, &answers[2], failure, NULL);
  show_answer (self->drawn, &answers[0], failure, detail);
  gtk_widget_set_visible (self->retry, failure != NULL);
}

/* These wait for the end of a drag, since they would move the map from under the pointer. */
static void
show_own_trip (CruciblePage *self)
{
  const CrucibleAnswer *answers = crucible_state_get_solutions (self->state)->answers;

  if (crucible_state_is_dragging (self->state))
    return;
  gtk_widget_set_visible (GTK_WIDGET (self->drawn),
                          !crucible_trip_equal (&answers[0].trip, &answers[1].trip) &&
                              !crucible_trip_equal (&answers[0].trip, &answers[2].trip));
  gtk_widget_set_visible (self->saved, crucible_state_get_document (self->state)->has_runs);
}

static void
show_panel (CruciblePage *self)
{
  CrucibleStateTab tab = crucible_state_get_display (self->state)->tab;
  gboolean asking = crucible_state_is_asking (self->state);

  if (tab != CRUCIBLE_STATE_TAB_NONE)
    gtk_stack_set_visible_child_name (self->tabs, tab_names[tab]);
  gtk_widget_set_visible (self->panel, tab != CRUCIBLE_STATE_TAB_NONE);
  gtk_widget_set_visible (self->details_tabs, !asking);
  gtk_widget_set_visible (self->question_tabs, asking);
  /* A reply names the answers itself, and needs their room. */
  gtk_widget_set_visible (self->answers, !asking);
  solvent_split_set_even (self->split, asking);
}

static void
on_changed (CruciblePage *self, SolventChanges changes)
{
  if (changes & (CRUCIBLE_CHANGED_SOLUTIONS | CRUCIBLE_CHANGED_TRIP | SOLVENT_CHANGED_WORK |
                 SOLVENT_CHANGED_PLACE))
    show_answers (self);
  show_own_trip (self);
  if (changes & SOLVENT_CHANGED_DOCUMENT)
    solvent_explainer_clear_field (self->explainer);
  if (changes & CRUCIBLE_CHANGED_REPLY)
    solvent_explainer_show (self->explainer,
                            crucible_state_get_reply (self->state, CRUCIBLE_QUESTION_EXPLAIN),
                            crucible_state_get_display (self->state)->cause);
  if (changes & CRUCIBLE_CHANGED_TAB)
    show_panel (self);
}

static void
bind_template (GtkWidgetClass *widget_class)
{
  g_type_ensure (CRUCIBLE_TYPE_BOARD);
  g_type_ensure (CRUCIBLE_TYPE_CHECKER);
  g_type_ensure (SOLVENT_TYPE_EXPLAINER);
  g_type_ensure (CRUCIBLE_TYPE_FRONTIER);
  g_type_ensure (CRUCIBLE_TYPE_TABLE);
  solvent_page_class_set_template (SOLVENT_PAGE_CLASS (widget_class), RESOURCES "/page.ui");
  gtk_widget_class_bind_template_child (widget_class, CruciblePage, split);
  gtk_widget_class_bind_template_child (widget_class, CruciblePage, answers);
  gtk_widget_class_bind_template_child (widget_class, CruciblePage, board);
  gtk_widget_class_bind_template_child (widget_class, CruciblePage, saved);
  gtk_widget_class_bind_template_child (widget_class, CruciblePage, job_bar);
  gtk_widget_class_bind_template_child (widget_class, CruciblePage, retry);
  gtk_widget_class_bind_template_child (widget_class, CruciblePage, part_1);
  gtk_widget_class_bind_template_child (widget_class, CruciblePage, part_2);
  gtk_widget_class_bind_template_child (widget_class, CruciblePage, drawn);
  gtk_widget_class_bind_template_child (widget_class, CruciblePage, panel);
  gtk_widget_class_bind_template_child (widget_class, CruciblePage, details_tabs);
  gtk_widget_class_bind_template_child (widget_class, CruciblePage, question_tabs);
  gtk_widget_class_bind_template_child (widget_class, CruciblePage, tabs);
  gtk_widget_class_bind_template_child (widget_class, CruciblePage, checker);
  gtk_widget_class_bind_template_child (widget_class, CruciblePage, explainer);
}

static void
crucible_page_class_init (CruciblePageClass *klass)
{
  SolventPageClass *page_class = SOLVENT_PAGE_CLASS (klass);

  page_class->kind = &crucible_kind;
  page_class->title = N_ ("Crucible");
  page_class->summary =
      N_ ("Advent of Code 2023, day 17: the best route, and why an answer was wrong");
  page_class->icon_name = "solvent-crucible-symbolic";
  page_class->rules = N_ (
      "Steer a crucible across the map, losing as little heat as you can. Entering a cell loses "
      "as much as its digit; the start costs nothing unless you come back to it.\n\n"
      "The crucible sets off in any direction and never reverses. It must move at least the "
      "minimum run in a straight line before it turns or stops at the goal, and at most the "
      "maximum run.\n\n"
      "Part 1 has runs of 1 to 3 and part 2 has runs of 4 to 10, both from the top left to the "
      "bottom right.");
  page_class->style = RESOURCES "/crucible.css";
  page_class->examples = examples;
  page_class->actions = crucible_actions;
  page_class->get_printable = crucible_drawing_get_printable;
  bind_template (GTK_WIDGET_CLASS (klass));
}

static void
crucible_page_init (CruciblePage *self)
{
  solvent_page_set_model (SOLVENT_PAGE (self), g_object_new (CRUCIBLE_TYPE_MODEL, NULL));
  gtk_widget_init_template (GTK_WIDGET (self));
  solvent_explainer_set_up (self->explainer, &explainer_setup, NULL);
  SOLVENT_WATCH (self, on_changed);
  solvent_watch_job (self->job_bar, CRUCIBLE_JOB_SOLVE, _ ("Solving…"));
  solvent_watch_job (self->job_bar, CRUCIBLE_JOB_CHECK, _ ("Checking…"));
  solvent_watch_job (self->job_bar, CRUCIBLE_JOB_EXPLAIN, _ ("Trying mistakes…"));
  solvent_page_set_board (SOLVENT_PAGE (self), GTK_WIDGET (crucible_board_get_view (self->board)));
}
