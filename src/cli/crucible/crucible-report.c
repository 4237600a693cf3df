#include "cli/crucible/crucible-report.h"

#include "cli/common/graphics.h"
#include "draw/crucible/export.h"
#include "draw/crucible/scene.h"

#include <glib/gi18n.h>

/* printf() pads by bytes, which would misalign a translation. */
static void
print_cell (const char *text)
{
  g_print ("%*s%s", (int) MAX (11 - g_utf8_strlen (text, -1), 1), "", text);
}

static void
print_route (const CrucibleRoute *route, const char *indent, gboolean trace)
{
  g_autofree char *moves = crucible_route_to_text (route);

  if (route->moves > 0 && !trace)
    g_print ("%s%s\n", indent, moves);
  for (guint step = 0; trace && step <= route->moves; step++)
    {
      for (int column = 0; column < CRUCIBLE_COLUMNS; column++)
        {
          g_autofree char *text = step == 0 ? g_strdup (crucible_route_column_title (column))
                                            : crucible_route_tabulate (route, step, column);

          print_cell (text);
        }
      g_print ("\n");
    }
}

static char *
describe_answer (const CliCrucibleRequest *request, int index)
{
  return crucible_route_describe (request->routes[index], &request->trips[index],
                                  request->document->map);
}

static void
print_explanation (const CliCrucibleRequest *request, int index)
{
  const SolventFinding *explanation = request->explanations[index];

  g_print ("%s\n", explanation->text);
  for (guint i = 0; i < explanation->causes->len; i++)
    {
      const SolventCause *cause = explanation->causes->pdata[i];

      g_print ("  %s\n", cause->description);
      if (cause->evidence != NULL)
        g_print ("    %s\n", cause->evidence);
      print_route (cause->detail, "    ", request->trace);
    }
}

static gboolean
is_rejected (const CliCrucibleRequest *request)
{
  for (int i = 0; i < request->count; i++)
    if (request->explanations[i] == NULL ||
        request->explanations[i]->verdict == SOLVENT_VERDICT_RIGHT)
      return FALSE;
  return TRUE;
}

void
cli_crucible_report_print (const CliCrucibleRequest *request)
{
  if (request->check != NULL)
    {
      g_autofree char *verdict = crucible_check_describe (request->check);

      g_print ("%s: %s\n", request->names[0], verdict);
      if (request->check->other_axes != CRUCIBLE_POINT_ANY_AXES)
        g_print (_ ("To check that route, add --axes %s\n"),
                 crucible_point_axes_get_id (request->check->other_axes));
      if (request->trace)
        print_route (request->check->route, "", TRUE);
      return;
    }

  for (int i = 0; i < request->count; i++)
    {
      g_autofree char *answer = describe_answer (request, i);

      if (request->explanations[i] != NULL)
        {
          print_explanation (request, i);
          continue;
        }
      g_print ("%s\n", answer);
      if (request->routes[i] != NULL)
        print_route (request->routes[i], "  ", request->trace);
    }
  if (is_rejected (request))
    g_print ("\n%s\n  solvent-cli test crucible -- %s\n",
             _ ("One number proves little. To find the bug, test your solver on small maps:"),
             _ ("COMMAND {}"));
}

GBytes *
cli_crucible_report_draw (const CliCrucibleRequest *request, DrawFormat format, GError **error)
{
  const CrucibleDocument *document = request->document;
  DrawCrucibleScene scene = { document->map, document->start, document->goal };
  int shown =
      request->count == CLI_CRUCIBLE_MOST_TRIPS ? CRUCIBLE_PARTS : 0; /* a saved map's own limits */
  g_autofree char *answer = NULL, *more = NULL, *title = NULL;

  for (int i = 0; i < request->count && more == NULL; i++)
    if (request->explanations[i] != NULL && request->explanations[i]->causes->len > 0)
      {
        const SolventCause *cause = request->explanations[i]->causes->pdata[0];

        CLI_GRAPHICS (draw_crucible_scene_show_cause) (&scene, request->explanations[i], cause);
        more = g_strdup_printf ("%s: %" G_GINT64_FORMAT, cause->description, request->answer);
        shown = i;
      }

  scene.route = request->routes[shown];
  if (request->check != NULL)
    {
      CLI_GRAPHICS (draw_crucible_scene_show_check) (&scene, request->check);
      more = g_strdup_printf ("%s: %u", scene.rival_label, scene.rival->heat_loss);
    }
  else if (more == NULL && request->count == CRUCIBLE_PARTS)
    {
      scene.route_label = request->names[0];
      scene.rival = request->routes[1];
      scene.rival_label = request->names[1];
      more = describe_answer (request, 1);
    }

  answer = describe_answer (request, shown);
  title = g_strjoin (" · ", answer, more, NULL);
  return cli_graphics_export (CLI_GRAPHICS (draw_crucible_export) (&scene, title), format, error);
}
