#include "ui/arcade/page.h"

#include "core/arcade/kind.h"
#include "core/arcade/page/status.h"
#include "core/intcode/machine/describe.h"
#include "draw/arcade/cabinet.h"
#include "draw/arcade/console.h"
#include "ui/arcade/actions.h"
#include "ui/arcade/cabinet.h"
#include "ui/arcade/console.h"
#include "ui/arcade/controls.h"
#include "ui/arcade/inspector.h"
#include "ui/arcade/keys.h"
#include "ui/arcade/model.h"
#include "ui/arcade/panes.h"
#include "ui/shell/page/watch.h"
#include "ui/widgets/answer.h"
#include "ui/widgets/compat.h"
#include "ui/widgets/explainer.h"

#include <glib/gi18n.h>

#define MOST_EVENTS_PRINTED 20000

struct _ArcadePage
{
  SolventPage parent_instance;

  GtkWidget *view;
  GtkRevealer *notice;
  GtkLabel *notice_text;
  GtkWidget *notice_rewind;
  GtkWidget *answers;
  SolventJobBar *job_bar;
  SolventAnswer *part_1;
  SolventAnswer *part_2;
  GtkWidget *explain;
  ArcadeCabinet *cabinet;
  ArcadeConsole *console;
  GtkWidget *tile_hint;
  GtkLabel *status;
  GtkWidget *explain_panel;
  SolventExplainer *explainer;
  GtkWidget *log_controls;
  SolventJobBar *explain_job_bar;
  GtkWidget *show_replay;
  ArcadeInspector *inspector;

  const ArcadeState *state;
};

G_DEFINE_FINAL_TYPE (ArcadePage, arcade_page, SOLVENT_TYPE_PAGE)

static const SolventExplainerSetup explainer_setup = {
  .hint =
      N_ ("Type a number that was rejected, or replay a log of your solver’s joystick or output."),
  .offers_parts = TRUE,
  .ask = "arcade.ask-number",
};

static const SolventExample examples[] = {
  { N_ ("Flask"), SOLVENT_RESOURCES "/arcade/flask.asm" },
  { N_ ("Fibonacci (Console)"), SOLVENT_RESOURCES "/arcade/fibonacci.asm" },
  { N_ ("Mirror (Text Console)"), SOLVENT_RESOURCES "/arcade/mirror.asm" },
  { NULL, NULL },
};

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
show_view (ArcadePage *self)
{
  gboolean console = arcade_state_is_console (self->state);
  gboolean inspecting = arcade_state_get_timeline (self->state)->inspecting;
  gboolean swapped = console != gtk_widget_get_visible (GTK_WIDGET (self->console));
  gboolean had_focus = gtk_widget_get_focus_child (self->view) != NULL;

  gtk_widget_set_visible (GTK_WIDGET (self->console), console);
  gtk_widget_set_visible (GTK_WIDGET (self->cabinet), !console);
  gtk_widget_set_visible (self->answers, !console);
  gtk_widget_set_visible (GTK_WIDGET (self->inspector), inspecting);
  gtk_widget_set_visible (self->explain, !console);
  gtk_widget_set_visible (self->tile_hint, inspecting && !console);
  gtk_widget_set_opacity (self->tile_hint, arcade_state_is_active (self->state) ? 0 : 1);
  solvent_page_set_board (SOLVENT_PAGE (self), console ? arcade_console_get_entry (self->console)
                                                       : GTK_WIDGET (self->cabinet));
  if (swapped && had_focus)
    solvent_page_focus (SOLVENT_PAGE (self));
}

static void
show_explainer (ArcadePage *self)
{
  gboolean wanted = arcade_state_is_explaining (self->state);

  if (wanted == gtk_widget_get_visible (self->explain_panel))
    return;
  if (!wanted && gtk_widget_get_focus_child (self->explain_panel) != NULL)
    solvent_page_focus (SOLVENT_PAGE (self));
  gtk_widget_set_visible (self->explain_panel, wanted);
  if (wanted)
    gtk_widget_grab_focus (GTK_WIDGET (self->explainer));
}

static void
show_question (ArcadePage *self, gboolean is_new_document)
{
  const SolventQuestion *question = arcade_state_get_question (self->state);
  const ArcadeReplay *replay = arcade_question_get_replay (question);

  if (is_new_document || (question != NULL && !arcade_question_is_number (question->topic)))
    solvent_explainer_clear_field (self->explainer);
  solvent_explainer_show (self->explainer, question, -1);
  gtk_widget_set_visible (self->show_replay,
                          replay != NULL && replay->verdict != ARCADE_REPLAY_SAME);
}

static void
show_text (ArcadePage *self)
{
  const ArcadeGame *game = arcade_state_get_game (self->state);
  g_autofree char *status = arcade_status_describe (self->state);
  g_autofree char *trouble = arcade_status_describe_trouble (self->state);
  g_autofree char *warning = intcode_describe_wrap (&game->machine);
  const char *notice = trouble != NULL ? trouble : warning;

  if (!arcade_state_is_active (self->state) && gtk_widget_get_mapped (GTK_WIDGET (self)) &&
      !g_str_equal (status, gtk_label_get_text (self->status)))
    solvent_compat_announce (GTK_WIDGET (self), status);
  gtk_label_set_text (self->status, status);

  gtk_revealer_set_reveal_child (self->notice, notice != NULL);
  if (notice == NULL)
    return;
  gtk_label_set_text (self->notice_text, notice);
  gtk_widget_set_visible (self->notice_rewind, trouble != NULL && game->frame > 0);
}

static void
on_changed (ArcadePage *self, SolventChanges changes)
{
  if (changes & ARCADE_CHANGED_ANSWERS)
    {
      show_part (self->part_1, arcade_state_get_answers (self->state), 0);
      show_part (self->part_2, arcade_state_get_answers (self->state), 1);
    }
  if (changes & ARCADE_CHANGED_QUESTION)
    show_question (self, (changes & SOLVENT_CHANGED_DOCUMENT) != 0);
  if (!(changes & ARCADE_CHANGED_TEXT))
    return;
  show_view (self);
  show_explainer (self);
  show_text (self);
}

static void
free_game (gpointer game)
{
  arcade_game_clear (game);
  g_free (game);
}

static DrawFigure *
draw_game (gconstpointer game, DrawFormat format)
{
  return draw_arcade_cabinet_export (game);
}

static DrawFigure *
draw_console (gconstpointer text, DrawFormat format)
{
  return draw_arcade_console_export (*(const char *) text != '\0' ? text : _ ("No output yet"));
}

static SolventPrintable *
arcade_page_get_printable (SolventPage *page)
{
  const ArcadeState *state = ARCADE_PAGE (page)->state;
  const ArcadeTimeline *timeline = arcade_state_get_timeline (state);
  char *progress = arcade_status_describe (state);
  ArcadeGame *game;

  if (arcade_state_is_console (state))
    return solvent_printable_new (draw_console,
                                  arcade_transcript_to_text (&timeline->transcript, &timeline->game,
                                                             timeline->document->ascii,
                                                             MOST_EVENTS_PRINTED, NULL),
                                  g_free, progress);
  game = g_new (ArcadeGame, 1);
  arcade_game_init_copy (game, &timeline->game);
  return solvent_printable_new (draw_game, game, free_game, progress);
}

static void
arcade_page_class_init (ArcadePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  SolventPageClass *page_class = SOLVENT_PAGE_CLASS (klass);

  page_class->kind = &arcade_kind;
  page_class->title = N_ ("Arcade");
  page_class->summary = N_ ("Advent of Code 2019, day 13: play, rewind and debug an Intcode game");
  page_class->icon_name = "solvent-arcade-symbolic";
  page_class->rules =
      N_ ("The input is a program for a small computer, Intcode. It draws a screen of walls, "
          "blocks, a paddle and a ball. Part 1 is how many blocks it draws.\n\n"
          "Given a coin, the program plays: each frame it reads the joystick, then moves the "
          "paddle and the ball. Keep the ball in play until the last block breaks. Part 2 is the "
          "score at that moment.");
  page_class->style = SOLVENT_RESOURCES "/arcade/arcade.css";
  page_class->examples = examples;
  page_class->actions = arcade_actions;
  page_class->get_printable = arcade_page_get_printable;

  g_type_ensure (ARCADE_TYPE_CABINET);
  g_type_ensure (ARCADE_TYPE_CONSOLE);
  g_type_ensure (ARCADE_TYPE_CONTROLS);
  g_type_ensure (SOLVENT_TYPE_EXPLAINER);
  g_type_ensure (ARCADE_TYPE_INSPECTOR);
  g_type_ensure (ARCADE_TYPE_PANES);
  solvent_page_class_set_template (page_class, SOLVENT_RESOURCES "/arcade/page.ui");
  gtk_widget_class_bind_template_child (widget_class, ArcadePage, view);
  gtk_widget_class_bind_template_child (widget_class, ArcadePage, notice);
  gtk_widget_class_bind_template_child (widget_class, ArcadePage, notice_text);
  gtk_widget_class_bind_template_child (widget_class, ArcadePage, notice_rewind);
  gtk_widget_class_bind_template_child (widget_class, ArcadePage, answers);
  gtk_widget_class_bind_template_child (widget_class, ArcadePage, job_bar);
  gtk_widget_class_bind_template_child (widget_class, ArcadePage, part_1);
  gtk_widget_class_bind_template_child (widget_class, ArcadePage, part_2);
  gtk_widget_class_bind_template_child (widget_class, ArcadePage, explain);
  gtk_widget_class_bind_template_child (widget_class, ArcadePage, cabinet);
  gtk_widget_class_bind_template_child (widget_class, ArcadePage, console);
  gtk_widget_class_bind_template_child (widget_class, ArcadePage, tile_hint);
  gtk_widget_class_bind_template_child (widget_class, ArcadePage, status);
  gtk_widget_class_bind_template_child (widget_class, ArcadePage, explain_panel);
  gtk_widget_class_bind_template_child (widget_class, ArcadePage, explainer);
  gtk_widget_class_bind_template_child (widget_class, ArcadePage, log_controls);
  gtk_widget_class_bind_template_child (widget_class, ArcadePage, explain_job_bar);
  gtk_widget_class_bind_template_child (widget_class, ArcadePage, show_replay);
  gtk_widget_class_bind_template_child (widget_class, ArcadePage, inspector);
}

static void
arcade_page_init (ArcadePage *self)
{
  SolventModel *model = arcade_model_new (GTK_WIDGET (self));

  solvent_page_set_model (SOLVENT_PAGE (self), model);
  gtk_widget_init_template (GTK_WIDGET (self));
  solvent_watch_job (self->job_bar, ARCADE_JOB_SOLVE, _ ("Solving…"));
  arcade_keys_attach (self->view);

  solvent_explainer_set_up (self->explainer, &explainer_setup, self->log_controls);
  solvent_watch_job (self->explain_job_bar, ARCADE_JOB_QUESTION, _ ("Looking for mistakes…"));

  /* The page hears of a change before its widgets do, so that its status is spoken first. */
  self->state = solvent_model_get_state (model);
  solvent_model_watch (model, SOLVENT_WATCHER (on_changed), self);
}
