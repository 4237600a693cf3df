#include "ui/crucible/drawing.h"

#include "draw/crucible/export.h"

#include <glib/gi18n.h>

typedef struct
{
  DrawCrucibleScene *scene;
  char *title;
} Printable;

static void
add_routes (DrawCrucibleScene *scene, const CrucibleState *state)
{
  const CrucibleStateDisplay *display = crucible_state_get_display (state);
  const SolventQuestion *reply = crucible_state_get_comparison (state);
  const SolventFinding *finding = NULL;
  const SolventCause *cause = solvent_question_get_cause (reply, display->cause, &finding);

  scene->rival_step = display->rival_step;
  if (reply == NULL)
    {
      scene->route = crucible_state_get_solutions (state)->answers[0].route;
      scene->step = display->step;
    }
  else if (cause != NULL)
    draw_crucible_scene_show_cause (scene, finding, cause);
  else
    draw_crucible_scene_show_check (scene, crucible_question_get_check (reply));
}

DrawCrucibleScene
crucible_drawing_get_scene (const CrucibleState *state)
{
  const CrucibleDocument *document = crucible_state_get_document (state);
  const CrucibleStateDisplay *display = crucible_state_get_display (state);
  const CrucibleSolutions *solutions = crucible_state_get_solutions (state);
  DrawCrucibleScene scene = {
    .map = document->map,
    .start = document->start,
    .goal = document->goal,
    .costs = solutions->costs,
    .highest_cost = solutions->highest_cost,
    .show_costs = display->show_costs,
    .show_frontier = display->tab == CRUCIBLE_STATE_TAB_SEARCH &&
                     display->frontier != CRUCIBLE_STATE_SEARCH_OVER,
    .frontier = display->frontier,
  };

  add_routes (&scene, state);
  /* The search knows no route until it reaches the goal. */
  if (scene.show_frontier && scene.route != NULL && scene.frontier < scene.route->heat_loss)
    scene.route = NULL;
  return scene;
}

static DrawFigure *
draw_printable (gconstpointer data, DrawFormat format)
{
  const Printable *self = data;

  return draw_crucible_export (self->scene, self->title);
}

static void
free_printable (gpointer data)
{
  Printable *self = data;

  draw_crucible_scene_free (self->scene);
  g_free (self->title);
  g_free (self);
}

static char *
describe_progress (const CrucibleState *state)
{
  const CrucibleMap *map = crucible_state_get_document (state)->map;
  const CrucibleAnswer *answers = crucible_state_get_solutions (state)->answers;
  GString *text = g_string_new (NULL);

  g_string_printf (text, _ ("%d by %d cells"), map->width, map->height);
  for (int part = 1; part <= CRUCIBLE_PARTS; part++)
    if (answers[part].solved)
      {
        g_autofree char *answer =
            crucible_route_describe (answers[part].route, &answers[part].trip, map);

        g_string_append_printf (text, " · %s", answer);
      }
  return g_string_free (text, FALSE);
}

SolventPrintable *
crucible_drawing_get_printable (SolventPage *page)
{
  const CrucibleState *state = solvent_page_get_state (page);
  const CrucibleAnswer *answer = &crucible_state_get_solutions (state)->answers[0];
  DrawCrucibleScene scene = crucible_drawing_get_scene (state);
  Printable self = { draw_crucible_scene_copy (&scene) };

  /* The routes that explain an answer may be for other limits than those in force. */
  if (answer->solved && crucible_state_get_comparison (state) == NULL)
    self.title = crucible_route_describe (answer->route, &answer->trip, scene.map);
  else
    self.title = g_strdup (solvent_page_get_origin (page).name);
  return solvent_printable_new (draw_printable, g_memdup2 (&self, sizeof self), free_printable,
                                describe_progress (state));
}
