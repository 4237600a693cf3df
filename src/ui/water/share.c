#include "ui/water/share.h"

#include "core/water/rules/rules.h"
#include "core/water/text/export.h"
#include "core/water/wording/wording.h"
#include "draw/water/sheet.h"
#include "ui/shell/storage/export.h"
#include "ui/water/common/model.h"
#include "ui/water/common/style.h"
#include "ui/widgets/toaster.h"

#include <glib/gi18n.h>

static const WaterScene *
scene_of (gpointer page)
{
  return water_state_get_scene (
      water_model_get_state (WATER_MODEL (solvent_page_get_model (page))));
}

void
water_share_copy_level (GtkWidget *page, GVariant *unused)
{
  const WaterDocument *document = scene_of (page)->document;
  g_autofree char *text = water_export_text (&document->level, &document->palette);

  solvent_toaster_copy (page, text);
}

void
water_share_copy_moves (GtkWidget *page, GVariant *unused)
{
  const WaterScene *scene = scene_of (page);
  g_autofree char *text =
      water_wording_moves (&scene->position, &scene->document->palette, scene->moves);

  solvent_toaster_copy (page, text);
}

static GBytes *
produce_json (gconstpointer data, GError **error)
{
  const WaterDocument *document = data;
  char *text = water_export_json (&document->level, &document->palette);

  return g_bytes_new_take (text, strlen (text));
}

void
water_share_json (GtkWidget *page, GVariant *unused)
{
  solvent_export_data (SOLVENT_PAGE (page), ".json", produce_json,
                       water_document_copy (scene_of (page)->document),
                       (GDestroyNotify) water_document_free);
}

typedef struct
{
  WaterDocument *document;
  WaterSolution *solution; /* or NULL */
  gboolean symbols;
} Sheet;

static void
sheet_free (gpointer data)
{
  Sheet *sheet = data;

  water_document_free (sheet->document);
  g_clear_pointer (&sheet->solution, water_solution_free);
  g_free (sheet);
}

static DrawFigure *
produce_picture (gconstpointer data, DrawFormat format)
{
  const Sheet *sheet = data;

  return draw_water_sheet (sheet->document, sheet->solution, sheet->symbols, format);
}

static char *
describe_progress (const WaterScene *scene)
{
  guint made = scene->document->played.n_pours + scene->step;

  if (scene->document->mode == WATER_MODE_EDIT)
    return g_strdup (_ ("Being edited"));
  if (water_rules_is_sorted (&scene->shown))
    return g_strdup_printf (ngettext ("Sorted in %u move", "Sorted in %u moves", made), made);
  if (scene->document->mode == WATER_MODE_FOLLOW && scene->moves != NULL &&
      scene->moves->status == WATER_STATUS_SOLVED)
    return g_strdup_printf (_ ("Moves made: %u of %u"), made,
                            scene->document->played.n_pours + scene->moves->n_moves);
  if (scene->lost && water_document_has_note (scene->document, WATER_NOTE_NO_EMPTY_BOTTLE))
    return g_strdup (_ ("No empty bottle"));
  if (scene->document->played.resumed.is_set)
    return g_strdup (_ ("Under way"));
  if (made > 0)
    return g_strdup_printf (_ ("Moves made: %u"), made);
  return g_strdup (scene->lost ? _ ("No solution") : _ ("Not started"));
}

SolventPrintable *
water_share_get_printable (SolventPage *page)
{
  const WaterScene *scene = scene_of (page);
  Sheet sheet = {
    water_document_copy (scene->document),
    scene->moves != NULL ? water_solution_copy (scene->moves) : NULL,
    water_style_get (scene).symbols,
  };

  return solvent_printable_new (produce_picture, g_memdup2 (&sheet, sizeof sheet), sheet_free,
                                describe_progress (scene));
}
