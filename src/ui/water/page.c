/* Water Sort: a level to edit, a solution to follow, or a game to play. */
#include "ui/water/page.h"

#include "core/water/wording.h"
#include "ui/water/actions.h"
#include "ui/water/board-view.h"
#include "ui/water/chip.h"
#include "ui/water/deal-form.h"
#include "ui/water/edit-panel.h"
#include "ui/water/headline.h"
#include "ui/water/keys.h"
#include "ui/water/move-list.h"
#include "ui/water/palette-view.h"
#include "ui/water/picture-view.h"
#include "ui/widgets/answer.h"
#include "ui/widgets/compat.h"
#include "ui/widgets/job-bar.h"
#include "ui/widgets/settings.h"

#include <glib/gi18n.h>

#define STEPS_PER_SECOND 0.7

struct _SolventWaterPage
{
  SolventPage parent_instance;

  SolventWaterModel *model;
  WaterRecipe recipe;
  SolventJob *deal_job;
  guint stepper_serial;

  GtkToggleButton *edit_toggle, *follow_toggle, *play_toggle, *picture_toggle;
  SolventJobBar *job_bar;
  GtkWidget *headline, *chip;
  GtkLabel *title, *detail;
  GtkWidget *picture, *board;
  GtkWidget *buttons, *edit_buttons;
  GtkLabel *add_label;
  SolventStepper *stepper;

  GtkWidget *settings, *palette_title, *palette, *edit_panel, *play_panel, *follow_panel,
      *move_list;
  SolventAnswer *solution, *made, *fewest;
};

G_DEFINE_FINAL_TYPE (SolventWaterPage, solvent_water_page, SOLVENT_TYPE_PAGE)

static const SolventExample examples[] = {
  { N_ ("Ten Colours"), SOLVENT_RESOURCES "/water/examples/water/ten-colours.json" },
  { N_ ("Ball Sort"), SOLVENT_RESOURCES "/water/examples/water/balls.txt" },
  { N_ ("Bottles That Drain"), SOLVENT_RESOURCES "/water/examples/water/drain.txt" },
  { N_ ("Bottles of Many Sizes"), SOLVENT_RESOURCES "/water/examples/water/mixed-sizes.txt" },
  { N_ ("Hidden Layers"), SOLVENT_RESOURCES "/water/examples/water/hidden-layers.txt" },
  { N_ ("One Bottle Short"), SOLVENT_RESOURCES "/water/examples/water/one-bottle-short.txt" },
  { NULL, NULL },
};

SolventWaterModel *
solvent_water_page_get_model (SolventWaterPage *self)
{
  return self->model;
}

static void
update_headline (SolventWaterPage *self)
{
  g_auto (WaterHeadline) headline = water_headline_make (self->model);
  g_autofree char *spoken = g_strdup_printf ("%s\n%s", headline.title, headline.detail);
  g_autoptr (PangoAttrList) size = pango_attr_list_new ();
  gboolean news = !g_str_equal (gtk_label_get_text (self->title), headline.title) ||
                  !g_str_equal (gtk_label_get_text (self->detail), headline.detail);

  pango_attr_list_insert (size, pango_attr_scale_new (headline.large ? 2.6 : 1.35));
  gtk_label_set_attributes (self->title, size);
  gtk_widget_set_visible (self->chip, headline.colour != WATER_EMPTY);
  solvent_water_chip_show (self->chip, self->model, headline.colour);
  gtk_widget_set_css_classes (GTK_WIDGET (self->title),
                              (const char *[]){ "water-title", headline.style, NULL });
  if (!news)
    return;

  gtk_label_set_text (self->title, headline.title);
  gtk_label_set_text (self->detail, headline.detail);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->headline), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  spoken, -1);
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    solvent_announce (GTK_WIDGET (self), spoken);
}

/* @solution is NULL where there is none yet. */
static void
show_length (SolventAnswer *answer, const WaterSolution *solution, const char *remark)
{
  g_autofree char *bound = NULL;

  if (solution == NULL)
    solvent_answer_set_text (answer, NULL, remark);
  else if (solution->status == WATER_STATUS_UNSOLVABLE)
    solvent_answer_set_text (answer, _ ("No solution"), remark);
  else if (solution->status == WATER_STATUS_LIMIT)
    solvent_answer_set_text (answer, _ ("Not known"), remark);
  else if (solution->status == WATER_STATUS_REVEAL)
    solvent_answer_set_number (answer, solution->n_moves, _ ("To uncover the next hidden layer"));
  else
    {
      g_autofree char *verdict =
          solution->shortest ? g_strdup (_ ("Proved shortest")) : water_describe_verdict (solution);

      bound = g_strjoin (". ", verdict, remark, NULL);
      solvent_answer_set_number (answer, solution->n_moves, bound);
    }
}

static void
update_answers (SolventWaterPage *self)
{
  const SolventWaterModel *model = self->model;
  const WaterAdviser *adviser = &model->adviser;
  guint played = model->document->n_pours;
  g_autofree char *remark = NULL;

  if (adviser->better != NULL)
    remark = g_strdup_printf (ngettext ("Go back to the first step for a solution in %u move",
                                        "Go back to the first step for a solution in %u moves",
                                        adviser->better->n_moves),
                              adviser->better->n_moves);
  else if (played > 0)
    remark = g_strdup_printf (
        ngettext ("After the %u move played", "After the %u moves played", played), played);

  if (model->question.open && model->moves == NULL)
    solvent_answer_set_text (self->solution, _ ("A colour is needed"), remark);
  else if (water_adviser_is_lost (adviser))
    solvent_answer_set_text (self->solution, _ ("No solution"), remark);
  else if (adviser->plan == NULL && adviser->cancelled)
    solvent_answer_set_text (self->solution, _ ("Cancelled"), remark);
  else
    show_length (self->solution, adviser->plan != NULL ? adviser->plan->solution : NULL, remark);

  solvent_answer_set_number (self->made, played, NULL);
  if (model->counts.hidden > 0)
    solvent_answer_set_text (self->fewest, _ ("Not known"), _ ("Layers are hidden"));
  else
    show_length (self->fewest, adviser->par, NULL);
}

static void
update_controls (SolventWaterPage *self)
{
  SolventWaterModel *model = self->model;
  WaterMode mode = model->document->mode;
  gboolean has_picture = model->document->picture != NULL && water_model_shows_start (model);
  gboolean steps = mode == WATER_MODE_FOLLOW && !model->lost;
  guint extra = MAX (model->adviser.extra.count, 1);
  g_autofree char *add =
      g_strdup_printf (ngettext ("Add %u Bottle", "Add %u Bottles", extra), extra);
  gboolean any_button = mode != WATER_MODE_FOLLOW;

  gtk_toggle_button_set_active (self->edit_toggle, mode == WATER_MODE_EDIT);
  gtk_toggle_button_set_active (self->follow_toggle, mode == WATER_MODE_FOLLOW);
  gtk_toggle_button_set_active (self->play_toggle, mode == WATER_MODE_PLAY);
  gtk_toggle_button_set_active (self->picture_toggle, model->wants_picture);
  gtk_widget_set_visible (GTK_WIDGET (self->picture_toggle), has_picture);
  gtk_widget_set_visible (self->picture, has_picture && model->wants_picture);

  gtk_label_set_text (self->add_label, add);
  gtk_widget_set_visible (self->edit_buttons, mode == WATER_MODE_EDIT);
  for (GtkWidget *button = gtk_widget_get_next_sibling (self->edit_buttons); button != NULL;
       button = gtk_widget_get_next_sibling (button))
    {
      gtk_widget_set_visible (button, gtk_widget_get_sensitive (button));
      any_button |= gtk_widget_get_sensitive (button);
    }
  gtk_widget_set_visible (self->buttons, any_button);

  gtk_widget_set_visible (GTK_WIDGET (self->stepper), steps);
  if (self->stepper_serial != model->adviser.serial ||
      solvent_stepper_get_position (self->stepper) != model->step)
    solvent_stepper_reset (self->stepper, model->step,
                           model->moves != NULL ? model->moves->n_moves : 0);
  self->stepper_serial = model->adviser.serial;

  gtk_widget_set_visible (self->settings, mode != WATER_MODE_FOLLOW || model->question.open);
  gtk_widget_set_visible (self->palette_title, model->question.open);
  gtk_widget_set_visible (self->palette, mode == WATER_MODE_EDIT || model->question.open);
  gtk_widget_set_visible (self->edit_panel, mode == WATER_MODE_EDIT);
  gtk_widget_set_visible (self->play_panel, mode == WATER_MODE_PLAY);
  gtk_widget_set_visible (self->follow_panel, mode == WATER_MODE_FOLLOW && !model->question.open);
}

static void
update (SolventWaterPage *self)
{
  water_actions_update (self->model);
  update_headline (self);
  update_answers (self);
  update_controls (self);
}

static void
on_stepped (SolventWaterPage *self)
{
  water_model_set_step (self->model, solvent_stepper_get_position (self->stepper));
}

static void
on_chosen (SolventWaterPage *self, guint colour)
{
  SolventWaterModel *model = self->model;

  if (model->question.open)
    water_model_answer (model, colour);
  else
    {
      model->brush = colour;
      water_model_refresh (model);
    }
  gtk_widget_grab_focus (self->board);
}

static gboolean
on_key (SolventWaterPage *self, guint key, guint code, GdkModifierType modifiers)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));

  if ((modifiers & gtk_accelerator_get_default_mod_mask () & ~GDK_SHIFT_MASK) || focus == NULL ||
      GTK_IS_EDITABLE (focus) || gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER) != NULL)
    return GDK_EVENT_PROPAGATE;

  return water_keys_handle (self->model, self->stepper, key,
                            focus == self->board || gtk_widget_is_ancestor (focus, self->board) ||
                                gtk_widget_is_ancestor (focus, self->move_list) ||
                                GTK_IS_RANGE (focus));
}

static gpointer
run_deal (gconstpointer recipe, SolventBudget *budget, GError **error)
{
  WaterLevel level;

  return water_generate (recipe, &level, budget, error) ? water_document_new (&level) : NULL;
}

static void
on_dealt (gpointer owner, gpointer result, const GError *error)
{
  SolventWaterPage *self = owner;
  WaterDocument *document = result;
  g_autofree char *name =
      g_strdup_printf (_ ("Level from Seed %lld"), (long long) self->recipe.seed);

  if (document != NULL)
    {
      document->mode = WATER_MODE_PLAY;
      water_model_replace (self->model, document, name);
      gtk_widget_grab_focus (self->board);
    }
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    solvent_show_error (owner, _ ("Could Not Deal a Level"), error);
}

void
solvent_water_page_ask_for_deal (SolventWaterPage *self)
{
  self->recipe.rule = self->model->document->level.rule;
  solvent_water_deal_form_present (GTK_WIDGET (self), &self->recipe, self->deal_job);
}

static void
solvent_water_page_load (SolventPage *page, gpointer content)
{
  solvent_job_abandon (SOLVENT_WATER_PAGE (page)->deal_job);
  water_model_load (SOLVENT_WATER_PAGE (page)->model, content);
}

static gpointer
solvent_water_page_snapshot (SolventPage *page)
{
  return water_document_copy (SOLVENT_WATER_PAGE (page)->model->document);
}

static void
solvent_water_page_undo (SolventPage *page)
{
  water_model_undo (SOLVENT_WATER_PAGE (page)->model);
}

static void
solvent_water_page_redo (SolventPage *page)
{
  water_model_redo (SOLVENT_WATER_PAGE (page)->model);
}

static void
solvent_water_page_export_picture (SolventPage *page)
{
  water_actions_export_picture (SOLVENT_WATER_PAGE (page)->model);
}

static void
solvent_water_page_dispose (GObject *object)
{
  SolventWaterPage *self = SOLVENT_WATER_PAGE (object);

  if (self->deal_job != NULL)
    solvent_job_abandon (self->deal_job);
  g_clear_object (&self->deal_job);

  /* The widgets go first, since they borrow the model. */
  G_OBJECT_CLASS (solvent_water_page_parent_class)->dispose (object);
  g_clear_object (&self->model);
}

static void
bind_template (GtkWidgetClass *class)
{
  gtk_widget_class_set_template_from_resource (class, SOLVENT_RESOURCES "/water/page.ui");
  gtk_widget_class_bind_template_child (class, SolventWaterPage, edit_toggle);
  gtk_widget_class_bind_template_child (class, SolventWaterPage, follow_toggle);
  gtk_widget_class_bind_template_child (class, SolventWaterPage, play_toggle);
  gtk_widget_class_bind_template_child (class, SolventWaterPage, picture_toggle);
  gtk_widget_class_bind_template_child (class, SolventWaterPage, job_bar);
  gtk_widget_class_bind_template_child (class, SolventWaterPage, headline);
  gtk_widget_class_bind_template_child (class, SolventWaterPage, chip);
  gtk_widget_class_bind_template_child (class, SolventWaterPage, title);
  gtk_widget_class_bind_template_child (class, SolventWaterPage, detail);
  gtk_widget_class_bind_template_child (class, SolventWaterPage, picture);
  gtk_widget_class_bind_template_child (class, SolventWaterPage, board);
  gtk_widget_class_bind_template_child (class, SolventWaterPage, buttons);
  gtk_widget_class_bind_template_child (class, SolventWaterPage, edit_buttons);
  gtk_widget_class_bind_template_child (class, SolventWaterPage, add_label);
  gtk_widget_class_bind_template_child (class, SolventWaterPage, stepper);
  gtk_widget_class_bind_template_child (class, SolventWaterPage, settings);
  gtk_widget_class_bind_template_child (class, SolventWaterPage, palette_title);
  gtk_widget_class_bind_template_child (class, SolventWaterPage, palette);
  gtk_widget_class_bind_template_child (class, SolventWaterPage, edit_panel);
  gtk_widget_class_bind_template_child (class, SolventWaterPage, play_panel);
  gtk_widget_class_bind_template_child (class, SolventWaterPage, follow_panel);
  gtk_widget_class_bind_template_child (class, SolventWaterPage, move_list);
  gtk_widget_class_bind_template_child (class, SolventWaterPage, solution);
  gtk_widget_class_bind_template_child (class, SolventWaterPage, made);
  gtk_widget_class_bind_template_child (class, SolventWaterPage, fewest);
  gtk_widget_class_bind_template_callback (class, on_chosen);
  gtk_widget_class_bind_template_callback (class, on_key);
  gtk_widget_class_bind_template_callback (class, on_stepped);
}

static void
solvent_water_page_class_init (SolventWaterPageClass *klass)
{
  SolventPageClass *page_class = SOLVENT_PAGE_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = solvent_water_page_dispose;
  page_class->kind = &water_kind;
  page_class->title = N_ ("Water Sort");
  page_class->icon_name = "solvent-water-symbolic";
  page_class->rules =
      N_ ("Sort the colours, so that every bottle is either empty or full of one colour.\n\n"
          "A move pours the top colour of one bottle into another that is empty, or that has the "
          "same colour on top and some room. As much pours as fits. With balls, one ball moves at "
          "a time; bottles that drain pour from the bottom.\n\n"
          "To get unstuck, paste a screenshot of the game or enter the level under Edit, then "
          "Follow the moves. Where the game hides layers, Solvent asks for each as it shows.");
  page_class->style = SOLVENT_RESOURCES "/water/water.css";
  page_class->examples = examples;
  page_class->shortcuts = water_shortcuts;
  page_class->load = solvent_water_page_load;
  page_class->snapshot = solvent_water_page_snapshot;
  page_class->undo = solvent_water_page_undo;
  page_class->redo = solvent_water_page_redo;
  page_class->export_picture = solvent_water_page_export_picture;

  g_type_ensure (SOLVENT_TYPE_WATER_BOARD);
  g_type_ensure (SOLVENT_TYPE_WATER_CHIP);
  g_type_ensure (SOLVENT_TYPE_WATER_EDIT_PANEL);
  g_type_ensure (SOLVENT_TYPE_WATER_MOVE_LIST);
  g_type_ensure (SOLVENT_TYPE_WATER_PALETTE);
  g_type_ensure (SOLVENT_TYPE_WATER_PICTURE);
  bind_template (GTK_WIDGET_CLASS (klass));
  water_actions_install (GTK_WIDGET_CLASS (klass));
}

static void
solvent_water_page_init (SolventWaterPage *self)
{
  static const SolventWork dealing = { run_deal, on_dealt, NULL, g_free,
                                       (GDestroyNotify) water_document_free };
  g_autoptr (GSimpleActionGroup) preferences = g_simple_action_group_new ();
  SolventWaterModel *model = self->model = solvent_water_model_new (SOLVENT_PAGE (self));

  for (const char *const *key =
           (const char *const[]){ "water-symbols", "water-warn-unwinnable", NULL };
       *key != NULL; key++)
    {
      g_autoptr (GAction) action = g_settings_create_action (solvent_settings_get (), *key);

      g_action_map_add_action (G_ACTION_MAP (preferences), action);
    }
  gtk_widget_insert_action_group (GTK_WIDGET (self), "settings", G_ACTION_GROUP (preferences));
  gtk_widget_init_template (GTK_WIDGET (self));

  self->recipe = (WaterRecipe){ WATER_RULE_WATER, 9, 4, 2, WATER_DIFFICULTY_MEDIUM };
  self->deal_job = solvent_job_new (&dealing, self);
  solvent_job_bar_watch (self->job_bar, self->deal_job, _ ("Dealing…"));
  solvent_job_bar_watch (self->job_bar, model->adviser.plan_job, _ ("Solving…"));
  solvent_job_bar_watch (self->job_bar, model->adviser.review_job, _ ("Looking further…"));
  solvent_stepper_set_rate (self->stepper, STEPS_PER_SECOND);

  solvent_water_board_bind (SOLVENT_WATER_BOARD (self->board), model);
  solvent_water_picture_bind (SOLVENT_WATER_PICTURE (self->picture), model);
  solvent_water_palette_bind (SOLVENT_WATER_PALETTE (self->palette), model, FALSE);
  solvent_water_edit_panel_bind (SOLVENT_WATER_EDIT_PANEL (self->edit_panel), model);
  solvent_water_move_list_bind (SOLVENT_WATER_MOVE_LIST (self->move_list), model);
  water_model_watch (model, G_CALLBACK (update), self);
  solvent_page_set_board (SOLVENT_PAGE (self), self->board);
}
