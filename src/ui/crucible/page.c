/* Joins the model to its widgets, shows the answers, and speaks for them all to the window. */
#include "ui/crucible/page.h"

#include "core/crucible/formats/map-text.h"
#include "ui/crucible/board.h"
#include "ui/crucible/checker.h"
#include "ui/crucible/explainer.h"
#include "ui/crucible/frontier.h"
#include "ui/crucible/new-map.h"
#include "ui/crucible/run-limits.h"
#include "ui/crucible/table.h"
#include "ui/shell/export.h"
#include "ui/shell/old-actions.h"
#include "ui/widgets/answer.h"
#include "ui/widgets/job-bar.h"
#include "ui/widgets/toaster.h"

#include <glib/gi18n.h>

#define RESOURCES SOLVENT_RESOURCES "/crucible"

struct _SolventCruciblePage
{
  SolventPage parent_instance;

  CrucibleBoard *board;
  SolventJobBar *job_bar;
  GtkWidget *retry;
  SolventAnswer *part_1;
  SolventAnswer *part_2;
  SolventAnswer *drawn;
  CrucibleLimits *limits;
  GtkWidget *switcher;
  GtkStack *tabs;
  CrucibleTable *table;
  CrucibleFrontier *frontier;
  CrucibleInquiry *checker;
  CrucibleInquiry *explainer;

  CrucibleModel *model;
};

G_DEFINE_FINAL_TYPE (SolventCruciblePage, solvent_crucible_page, SOLVENT_TYPE_PAGE)

static const SolventExample examples[] = {
  { N_ ("Full-Size Map"), RESOURCES "/full-size.txt" },
  { N_ ("Worked Example"), RESOURCES "/worked-example.txt" },
  { N_ ("Short Last Run"), RESOURCES "/short-last-run.txt" },
  { N_ ("Winding Streets"), RESOURCES "/winding-streets.json" },
  { NULL, NULL },
};

static const SolventShortcut shortcuts[] = {
  { N_ ("Move the cursor"), "Left Right Up Down" },
  { N_ ("Move the cursor ten cells"), "<Shift>Left <Shift>Right" },
  { N_ ("Move the cursor to the start or the goal"), "Home End" },
  { N_ ("Set a cell’s loss"), "0…9" },
  { N_ ("Put the start or the goal here"), "s g" },
  { N_ ("Switch between Move and Paint"), "p" },
  { N_ ("Zoom in or out"), "plus minus" },
  { N_ ("Fit the map"), "f" },
  { N_ ("Pan"), "<Control>Left <Control>Right" },
  { N_ ("Play or pause"), "space" },
  { N_ ("Previous or next step"), "comma period" },
  { N_ ("Show the least loss to every cell"), "o" },
  { N_ ("Copy the route"), "<Control>c" },
  { N_ ("Check my route"), "<Control>k" },
  { N_ ("Explain my answer"), "<Control>j" },
  { N_ ("New map"), "<Control>n" },
  { NULL, NULL },
};

static const CrucibleState *
state_of (SolventCruciblePage *self)
{
  return crucible_model_get_state (self->model);
}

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

static char *
describe_drawn (const CrucibleState *state)
{
  g_autofree char *text = crucible_trip_spell_out (&state->survey->answers[0].trip);

  return g_strjoin ("\n", text,
                    state->document->has_runs ? _ ("These limits were saved with the map") : NULL,
                    NULL);
}

static void
on_solved (SolventCruciblePage *self)
{
  const CrucibleState *state = state_of (self);
  const CrucibleAnswer *answers = state->survey->answers;
  g_autofree char *detail = describe_drawn (state);

  show_answer (self->part_1, &answers[1], state->failure, NULL);
  show_answer (self->part_2, &answers[2], state->failure, NULL);
  show_answer (self->drawn, &answers[0], state->failure, detail);
  gtk_widget_set_visible (self->retry, state->failure != NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "crucible.copy-route",
                                 answers[0].route != NULL);
}

static void
show_history (SolventCruciblePage *self)
{
}

static void
on_edited (SolventCruciblePage *self)
{
  show_history (self);
  solvent_page_changed (SOLVENT_PAGE (self), SOLVENT_CHANGE_EDIT);
}

static void
page_load (SolventPage *page, gpointer content)
{
  SolventCruciblePage *self = SOLVENT_CRUCIBLE_PAGE (page);
  CrucibleDocument *document = content;

  /* Work that comes back after a restart follows the preference as it did, unless it was saved. */
  if (document->follows_preference && solvent_page_get_origin (page).file == NULL)
    document->has_runs = FALSE;
  crucible_model_load (self->model, document);
  show_history (self);
}

static gpointer
page_snapshot (SolventPage *page)
{
  return crucible_model_snapshot (SOLVENT_CRUCIBLE_PAGE (page)->model);
}

static void
page_undo (SolventPage *page)
{
  crucible_model_undo (SOLVENT_CRUCIBLE_PAGE (page)->model);
}

static void
page_redo (SolventPage *page)
{
  crucible_model_redo (SOLVENT_CRUCIBLE_PAGE (page)->model);
}

typedef struct
{
  CrucibleScene *scene;
  char *title;
} Picture;

static GBytes *
picture_draw (gconstpointer data, DrawFormat format, GError **error)
{
  const Picture *self = data;

  return crucible_draw_export (self->scene, self->title, format, error);
}

static void
picture_free (gpointer data)
{
  Picture *self = data;

  crucible_scene_free (self->scene);
  g_free (self->title);
  g_free (self);
}

static void
page_export_picture (SolventPage *page)
{
  SolventCruciblePage *self = SOLVENT_CRUCIBLE_PAGE (page);
  const CrucibleState *state = state_of (self);
  const CrucibleAnswer *answer = &state->survey->answers[0];
  CrucibleScene scene = crucible_model_get_scene (self->model);
  Picture picture = { crucible_scene_copy (&scene) };

  /* The routes that explain an answer may be for other limits than those in force. */
  if (answer->solved && state->display.comparison == NULL)
    picture.title = crucible_route_describe (answer->route, &answer->trip, scene.map);
  else
    picture.title = g_strdup (solvent_page_get_origin (page).name);
  solvent_export_picture (page, picture_draw, g_memdup2 (&picture, sizeof picture), picture_free);
}

static void
action_copy_route (GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_autofree char *text =
      crucible_route_to_text (state_of (SOLVENT_CRUCIBLE_PAGE (widget))->survey->answers[0].route);

  solvent_toaster_copy (widget, text);
}

static void
action_copy_map (GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_autofree char *text =
      crucible_map_to_text (state_of (SOLVENT_CRUCIBLE_PAGE (widget))->document->map);

  solvent_toaster_copy (widget, text);
}

static void
action_reset_ends (GtkWidget *widget, const char *name, GVariant *parameter)
{
  SolventCruciblePage *self = SOLVENT_CRUCIBLE_PAGE (widget);
  CrucibleTrip across =
      crucible_trip_across (state_of (self)->document->map, state_of (self)->trip.runs);

  crucible_model_set_ends (self->model, across.start, across.goal);
  crucible_model_commit (self->model);
}

static void
action_new_map (GtkWidget *widget, const char *name, GVariant *parameter)
{
  crucible_new_map_present (widget, SOLVENT_CRUCIBLE_PAGE (widget)->model);
}

static void
action_solve (GtkWidget *widget, const char *name, GVariant *parameter)
{
  crucible_model_solve (SOLVENT_CRUCIBLE_PAGE (widget)->model);
}

static void
action_inquire (GtkWidget *widget, const char *name, GVariant *parameter)
{
  SolventCruciblePage *self = SOLVENT_CRUCIBLE_PAGE (widget);
  GtkWidget *tab =
      GTK_WIDGET (g_str_equal (name, "crucible.check") ? self->checker : self->explainer);

  gtk_stack_set_visible_child (self->tabs, tab);
  gtk_widget_grab_focus (tab);
}

static void
install_actions (GtkWidgetClass *widget_class)
{
  static const OldAction actions[] = {
    { "crucible.check", action_inquire, "<Control>k" },
    { "crucible.explain", action_inquire, "<Control>j" },
    { "crucible.copy-route", action_copy_route, "<Control>c" },
    { "crucible.copy-map", action_copy_map },
    { "crucible.new-map", action_new_map, "<Control>n" },
    { "crucible.reset-ends", action_reset_ends },
    { "crucible.solve", action_solve },
  };

  solvent_install_actions (widget_class, actions, G_N_ELEMENTS (actions));
}

static void
bind_template (GtkWidgetClass *widget_class)
{
  g_type_ensure (CRUCIBLE_TYPE_BOARD);
  g_type_ensure (CRUCIBLE_TYPE_CHECKER);
  g_type_ensure (CRUCIBLE_TYPE_EXPLAINER);
  g_type_ensure (CRUCIBLE_TYPE_FRONTIER);
  g_type_ensure (CRUCIBLE_TYPE_LIMITS);
  g_type_ensure (CRUCIBLE_TYPE_TABLE);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCES "/page.ui");
  gtk_widget_class_bind_template_child (widget_class, SolventCruciblePage, board);
  gtk_widget_class_bind_template_child (widget_class, SolventCruciblePage, job_bar);
  gtk_widget_class_bind_template_child (widget_class, SolventCruciblePage, retry);
  gtk_widget_class_bind_template_child (widget_class, SolventCruciblePage, part_1);
  gtk_widget_class_bind_template_child (widget_class, SolventCruciblePage, part_2);
  gtk_widget_class_bind_template_child (widget_class, SolventCruciblePage, drawn);
  gtk_widget_class_bind_template_child (widget_class, SolventCruciblePage, limits);
  gtk_widget_class_bind_template_child (widget_class, SolventCruciblePage, switcher);
  gtk_widget_class_bind_template_child (widget_class, SolventCruciblePage, tabs);
  gtk_widget_class_bind_template_child (widget_class, SolventCruciblePage, table);
  gtk_widget_class_bind_template_child (widget_class, SolventCruciblePage, frontier);
  gtk_widget_class_bind_template_child (widget_class, SolventCruciblePage, checker);
  gtk_widget_class_bind_template_child (widget_class, SolventCruciblePage, explainer);
}

static void
solvent_crucible_page_dispose (GObject *object)
{
  g_clear_object (&SOLVENT_CRUCIBLE_PAGE (object)->model);
  G_OBJECT_CLASS (solvent_crucible_page_parent_class)->dispose (object);
}

static void
solvent_crucible_page_class_init (SolventCruciblePageClass *klass)
{
  SolventPageClass *page_class = SOLVENT_PAGE_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = solvent_crucible_page_dispose;
  page_class->kind = &crucible_kind;
  page_class->title = N_ ("Crucible");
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
  page_class->shortcuts = shortcuts;
  page_class->load = page_load;
  page_class->snapshot = page_snapshot;
  page_class->undo = page_undo;
  page_class->redo = page_redo;
  page_class->export_picture = page_export_picture;
  install_actions (GTK_WIDGET_CLASS (klass));
  bind_template (GTK_WIDGET_CLASS (klass));
}

static void
solvent_crucible_page_init (SolventCruciblePage *self)
{
  CrucibleModel *model = self->model = g_object_new (CRUCIBLE_TYPE_MODEL, NULL);

  gtk_widget_init_template (GTK_WIDGET (self));
  /* The switcher asks for 100 px a tab, which would not fit a narrow window. */
  for (GtkWidget *tab = gtk_widget_get_first_child (self->switcher); tab != NULL;
       tab = gtk_widget_get_next_sibling (tab))
    gtk_widget_set_size_request (tab, -1, -1);

  crucible_board_set_model (self->board, model);
  crucible_limits_set_model (self->limits, model);
  crucible_table_set_model (self->table, model);
  crucible_frontier_set_model (self->frontier, model);
  crucible_inquiry_set_model (self->checker, model);
  crucible_inquiry_set_model (self->explainer, model);
  g_signal_connect_object (model, "solved", G_CALLBACK (on_solved), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (model, "edited", G_CALLBACK (on_edited), self, G_CONNECT_SWAPPED);

  solvent_job_bar_watch (self->job_bar, crucible_model_get_job (model), _ ("Solving…"));
  solvent_job_bar_watch (self->job_bar, crucible_inquiry_get_job (self->checker), _ ("Checking…"));
  solvent_job_bar_watch (self->job_bar, crucible_inquiry_get_job (self->explainer),
                         _ ("Trying mistakes…"));
  solvent_page_set_board (SOLVENT_PAGE (self), crucible_board_get_view (self->board));
}
