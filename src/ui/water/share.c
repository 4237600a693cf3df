#include "ui/water/share.h"

#include "core/water/page/state.h"
#include "core/water/page/summary.h"
#include "core/water/text/export.h"
#include "core/water/wording/wording.h"
#include "draw/water/sheet.h"
#include "ui/shell/storage/export.h"
#include "ui/water/common/style.h"
#include "ui/widgets/toaster.h"

#include <glib/gi18n.h>

static const WaterScene *
scene_of (gpointer page)
{
  return water_state_get_scene (solvent_page_get_state (page));
}

void
water_share_copy_level (GtkWidget *page)
{
  const WaterDocument *document = scene_of (page)->document;
  g_autofree char *text = water_export_text (&document->level, &document->palette);

  solvent_toaster_copy (page, text);
}

void
water_share_copy_moves (GtkWidget *page)
{
  const WaterScene *scene = scene_of (page);
  g_autofree char *text = water_wording_moves (&scene->position, &scene->document->palette,
                                               scene->moves, scene->document->played.n_pours);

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
water_share_json (GtkWidget *page)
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

  return draw_water_sheet (sheet->document, sheet->solution, sheet->document->played.n_pours,
                           sheet->symbols, format);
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
                                water_summary_describe_progress (scene));
}
