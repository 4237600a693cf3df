#include "ui/water/actions.h"

#include "core/water/edit.h"
#include "core/water/formats/export.h"
#include "core/water/play.h"
#include "core/water/wording.h"
#include "draw/water/sheet.h"
#include "ui/shell/export.h"
#include "ui/shell/old-actions.h"
#include "ui/water/page.h"
#include "ui/widgets/toaster.h"

#include <glib/gi18n.h>

static void
show_edit (SolventWaterModel *model)
{
  water_model_set_mode (model, WATER_MODE_EDIT);
}

static void
show_follow (SolventWaterModel *model)
{
  water_model_set_mode (model, WATER_MODE_FOLLOW);
}

static void
show_play (SolventWaterModel *model)
{
  water_model_set_mode (model, WATER_MODE_PLAY);
}

/* The same bottles, since the next level is often like the last, but the standard colours. */
static void
enter_level (SolventWaterModel *model)
{
  WaterDocument *document = water_document_copy (model->document);

  water_edit_clear (document);
  document->palette = (WaterPalette){ 0 };
  water_edit_stock_palette (document);
  water_model_replace (model, document, _ ("New Level"));
}

static void
clear (SolventWaterModel *model)
{
  water_edit_clear (model->document);
  model->cursor = (WaterSlot){ 0 };
  water_model_commit (model);
}

static void
deal (SolventWaterModel *model)
{
  solvent_water_page_ask_for_deal (SOLVENT_WATER_PAGE (model->page));
}

static void
flip (SolventWaterModel *model)
{
  water_edit_flip (model->document);
  water_model_commit (model);
}

static void
confirm (SolventWaterModel *model)
{
  memset (model->document->doubtful, 0, sizeof model->document->doubtful);
  water_model_commit (model);
}

static void
restart (SolventWaterModel *model)
{
  water_play_rewind (model->document, 0);
  water_model_commit (model);
}

static void
go_back (SolventWaterModel *model)
{
  water_play_rewind (model->document, model->adviser.winnable.index);
  water_model_commit (model);
}

static void
add_bottles (SolventWaterModel *model)
{
  water_edit_set_n_bottles (model->document,
                            model->shown.n_bottles + MAX (model->adviser.extra.count, 1));
  water_model_commit (model);
}

static void
hint (SolventWaterModel *model)
{
  model->wants_hint = TRUE;
  model->held = -1;
  if (model->adviser.cancelled && model->adviser.plan == NULL)
    water_adviser_consider (&model->adviser, NULL);
  water_model_refresh (model);
}

static void
solve_again (SolventWaterModel *model)
{
  model->document->step = 0;
  water_adviser_consider (&model->adviser, NULL);
  water_model_refresh (model);
}

static void
play_from_here (SolventWaterModel *model)
{
  water_model_keep_steps (model);
  show_play (model);
}

static void
toggle_picture (SolventWaterModel *model)
{
  model->wants_picture = !model->wants_picture;
  water_model_refresh (model);
}

static void
copy_level (SolventWaterModel *model)
{
  g_autofree char *text = water_export_text (&model->document->level, &model->document->palette);

  solvent_toaster_copy (GTK_WIDGET (model->page), text);
}

static void
copy_moves (SolventWaterModel *model)
{
  g_autofree char *text =
      water_list_moves (&model->position, &model->document->palette, model->moves);

  solvent_toaster_copy (GTK_WIDGET (model->page), text);
}

static GBytes *
produce_json (gconstpointer data, GError **error)
{
  const WaterDocument *document = data;
  char *text = water_export_json (&document->level, &document->palette);

  return g_bytes_new_take (text, strlen (text));
}

static void
export_json (SolventWaterModel *model)
{
  solvent_export_data (model->page, ".json", produce_json, water_document_copy (model->document),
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

static GBytes *
produce_picture (gconstpointer data, DrawFormat format, GError **error)
{
  const Sheet *sheet = data;

  return draw_water_sheet (format, sheet->document, sheet->solution, sheet->symbols, error);
}

void
water_actions_export_picture (SolventWaterModel *model)
{
  Sheet sheet = {
    water_document_copy (model->document),
    model->moves != NULL ? water_adviser_copy_solution (model->moves) : NULL,
    water_model_get_style (model).symbols,
  };

  solvent_export_picture (model->page, produce_picture, g_memdup2 (&sheet, sizeof sheet),
                          sheet_free);
}

static const struct
{
  const char *name;
  void (*run) (SolventWaterModel *model);
  const char *keys;
} actions[] = {
  { "water.edit", show_edit, "<Control>1" },
  { "water.follow", show_follow, "<Control>2" },
  { "water.play", show_play, "<Control>3" },
  { "water.enter", enter_level, "<Control>n" },
  { "water.deal", deal, "<Control><Shift>n" },
  { "water.copy-level", copy_level, "<Control>c" },
  { "water.copy-moves", copy_moves, "<Control><Shift>c" },
  { "water.restart", restart, "<Control>r" },
  { "water.flip", flip },
  { "water.clear", clear },
  { "water.confirm", confirm },
  { "water.go-back", go_back },
  { "water.add-bottles", add_bottles },
  { "water.hint", hint },
  { "water.solve-again", solve_again },
  { "water.carried", water_model_answer_carried },
  { "water.play-from-here", play_from_here },
  { "water.toggle-picture", toggle_picture },
  { "water.export-json", export_json },
};

static void
activate (GtkWidget *page, const char *name, GVariant *parameter)
{
  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    if (g_str_equal (actions[i].name, name))
      actions[i].run (solvent_water_page_get_model (SOLVENT_WATER_PAGE (page)));

  /* The button may have just gone away, and the keys for every mode are on the board. */
  if (!g_str_equal (name, "water.deal"))
    solvent_page_focus (SOLVENT_PAGE (page));
}

void
water_actions_install (GtkWidgetClass *page_class)
{
  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    solvent_install_actions (page_class, &(OldAction){ actions[i].name, activate, actions[i].keys },
                             1);
}

void
water_actions_update (SolventWaterModel *model)
{
  GtkWidget *page = GTK_WIDGET (model->page);
  const WaterDocument *document = model->document;
  const WaterAdviser *adviser = &model->adviser;
  gboolean editing = document->mode == WATER_MODE_EDIT,
           sorted = water_level_is_sorted (&model->shown);
  const struct
  {
    const char *name;
    gboolean enabled;
  } states[] = {
    { "water.follow", model->counts.valid },
    { "water.play", model->counts.valid },
    { "water.copy-moves", model->moves != NULL && model->moves->n_moves > 0 },
    { "water.restart", document->n_pours > 0 && !editing },
    { "water.clear", editing && model->counts.total > 0 },
    { "water.confirm", model->counts.valid && water_model_shows_start (model) &&
                           water_document_count_doubtful (document) > 0 },
    { "water.go-back", model->lost && !editing && adviser->winnable.index >= 0 },
    { "water.add-bottles", model->lost && model->shown.n_bottles < WATER_MAX_BOTTLES &&
                               (adviser->extra.status == WATER_STATUS_SOLVED ||
                                (adviser->extra.status == WATER_STATUS_LIMIT &&
                                 !solvent_job_is_running (adviser->review_job))) },
    { "water.hint",
      document->mode == WATER_MODE_PLAY && !model->lost && !model->question.open && !sorted },
    { "water.solve-again", adviser->cancelled && document->mode != WATER_MODE_PLAY },
    { "water.carried", model->question.carriable != WATER_EMPTY },
    { "water.play-from-here", model->step > 0 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (states); i++)
    gtk_widget_action_set_enabled (page, states[i].name, states[i].enabled);
}
