#include "ui/water/page.h"

#include "core/water/kind.h"
#include "core/water/page/headline.h"
#include "core/water/page/summary.h"
#include "phone/water-reply.h"
#include "ui/shell/page/watch.h"
#include "ui/water/actions.h"
#include "ui/water/board/board-view.h"
#include "ui/water/board/choice-card.h"
#include "ui/water/board/palette-view.h"
#include "ui/water/board/stage.h"
#include "ui/water/common/chip.h"
#include "ui/water/common/model.h"
#include "ui/water/dialogs/check-dialog.h"
#include "ui/water/panels/button-bar.h"
#include "ui/water/panels/edit-panel.h"
#include "ui/water/panels/hidden-panel.h"
#include "ui/water/panels/move-list.h"
#include "ui/water/panels/notices.h"
#include "ui/water/panels/obstacle-panel.h"
#include "ui/water/panels/rescue-view.h"
#include "ui/water/picture/correction-bar.h"
#include "ui/water/picture/picture-view.h"
#include "ui/water/share.h"
#include "ui/widgets/answer.h"
#include "ui/widgets/compat.h"
#include "ui/widgets/job-bar.h"
#include "ui/widgets/keyboard.h"
#include "ui/widgets/settings.h"
#include "ui/widgets/split.h"
#include "ui/widgets/stepper.h"

#include <glib/gi18n.h>

struct _WaterPage
{
  SolventPage parent_instance;

  const WaterState *state;

  SolventSplit *split;
  GtkWidget *picture_toggle;
  SolventJobBar *job_bar;
  GtkWidget *headline, *chip;
  GtkLabel *title, *detail;
  GtkWidget *stage, *board, *choice_card;
  GtkWidget *controls, *panel;
  GtkWidget *buttons;
  SolventStepper *stepper;

  GtkWidget *settings, *answers, *palette, *obstacle_panel, *edit_panel, *play_panel, *follow_panel;
  SolventAnswer *solution, *made, *fewest;
  GtkButton *next_level;
};

G_DEFINE_FINAL_TYPE (WaterPage, water_page, SOLVENT_TYPE_PAGE)

static const SolventExample examples[] = {
  { N_ ("Ten Colours"), SOLVENT_RESOURCES "/water/examples/water/ten-colours.json" },
  { N_ ("Ball Sort"), SOLVENT_RESOURCES "/water/examples/water/balls.txt" },
  { N_ ("Bottles That Drain"), SOLVENT_RESOURCES "/water/examples/water/drain.txt" },
  { N_ ("Bottles of Many Sizes"), SOLVENT_RESOURCES "/water/examples/water/mixed-sizes.txt" },
  { N_ ("Hidden Layers"), SOLVENT_RESOURCES "/water/examples/water/hidden-layers.txt" },
  { N_ ("One Bottle Short"), SOLVENT_RESOURCES "/water/examples/water/one-bottle-short.txt" },
  { N_ ("Curtain"), SOLVENT_RESOURCES "/water/examples/water/curtain.json" },
  { N_ ("Fixed Bottle"), SOLVENT_RESOURCES "/water/examples/water/fixed.txt" },
  { N_ ("Wrapped Bottle"), SOLVENT_RESOURCES "/water/examples/water/wrapped.txt" },
  { N_ ("Key and Box"), SOLVENT_RESOURCES "/water/examples/water/box.txt" },
  { N_ ("Numbered Bag"), SOLVENT_RESOURCES "/water/examples/water/bag.txt" },
  { N_ ("Ice"), SOLVENT_RESOURCES "/water/examples/water/ice.txt" },
  { N_ ("Colour Tag"), SOLVENT_RESOURCES "/water/examples/water/tag.txt" },
  { N_ ("Nuts on Bolts"), SOLVENT_RESOURCES "/water/examples/water/nuts.json" },
  { NULL, NULL },
};

static void
update_headline (WaterPage *self)
{
  static const char *const tones[] = { [WATER_TONE_QUIET] = "dim-label",
                                       [WATER_TONE_GOOD] = "success",
                                       [WATER_TONE_WARNING] = "warning",
                                       [WATER_TONE_BAD] = "error" };
  const WaterScene *scene = water_state_get_scene (self->state);
  g_auto (WaterHeadline) headline = water_headline_make (scene);
  g_autofree char *spoken = g_strdup_printf ("%s\n%s", headline.title, headline.detail);
  g_autoptr (PangoAttrList) size = pango_attr_list_new ();
  gboolean news = !g_str_equal (gtk_label_get_text (self->title), headline.title) ||
                  !g_str_equal (gtk_label_get_text (self->detail), headline.detail);

  pango_attr_list_insert (size, pango_attr_scale_new (headline.large ? 2.2 : 1.35));
  gtk_label_set_attributes (self->title, size);
  gtk_widget_set_visible (self->chip, headline.colour != WATER_EMPTY);
  water_chip_show (self->chip, scene, headline.colour);
  gtk_widget_set_css_classes (GTK_WIDGET (self->title),
                              (const char *[]){ "water-title", tones[headline.tone], NULL });
  if (!news)
    return;

  gtk_label_set_text (self->title, headline.title);
  gtk_label_set_text (self->detail, headline.detail);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->headline), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  spoken, -1);
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    solvent_compat_announce (GTK_WIDGET (self), spoken);
}

static void
show_length (SolventAnswer *answer, WaterSummaryLength length)
{
  if (length.n_moves >= 0)
    solvent_answer_set_number (answer, length.n_moves, length.remark);
  else
    solvent_answer_set_text (answer, length.text, length.remark);
  g_free (length.remark);
}

static void
update_answers (WaterPage *self)
{
  const WaterScene *scene = water_state_get_scene (self->state);
  g_autofree char *hints = water_summary_count_hints (scene);

  show_length (self->solution, water_summary_get_solution (scene));
  show_length (self->fewest, water_summary_get_fewest (scene));
  solvent_answer_set_number (self->made, scene->document->played.n_pours, hints);
}

static void
update_controls (WaterPage *self, SolventChanges changes)
{
  const WaterScene *scene = water_state_get_scene (self->state);
  gboolean steps = scene->document->mode == WATER_MODE_FOLLOW && !scene->lost &&
                   scene->checked < 0 && !water_scene_can_go_back (scene);

  gtk_widget_set_visible (self->picture_toggle, water_scene_offers_picture (scene));
  gtk_widget_set_visible (solvent_page_get_frame (SOLVENT_PAGE (self)).tools,
                          scene->correction->tool == WATER_TOOL_NONE);
  gtk_widget_set_visible (self->controls, !water_scene_is_correcting (scene));

  gtk_widget_set_hexpand (self->buttons, !steps);
  gtk_widget_set_visible (GTK_WIDGET (self->stepper), steps);
  if ((changes & WATER_CHANGED_MOVES) ||
      solvent_stepper_get_position (self->stepper) != scene->step)
    solvent_stepper_reset (self->stepper, scene->step,
                           scene->moves != NULL ? scene->moves->n_moves : 0);
}

static void
update_panel (WaterPage *self)
{
  const WaterScene *scene = water_state_get_scene (self->state);
  WaterMode mode = scene->document->mode;
  gboolean asking = scene->question.open, editing = mode == WATER_MODE_EDIT;
  gboolean listing = mode == WATER_MODE_FOLLOW && !asking && !water_scene_can_go_back (scene);
  gboolean checking =
      water_scene_get_view (scene) == WATER_SCENE_VIEW_PICTURE && scene->editor->placing < 0;
  g_autofree char *next = g_strdup_printf (
      _ ("Play Level %u"), g_settings_get_uint (solvent_settings_get (), "water-next-level"));

  /* In a narrow window, a picture that is being checked needs the room more than the editor. */
  gtk_widget_set_visible (self->panel, scene->correction->tool == WATER_TOOL_NONE &&
                                           !water_scene_is_choosing (scene));
  solvent_split_set_manner (self->split, editing && !checking ? SOLVENT_SPLIT_UNDERNEATH
                                         : asking             ? SOLVENT_SPLIT_RAISED
                                                              : SOLVENT_SPLIT_LOWERED);
  gtk_widget_set_visible (self->settings, !listing);
  gtk_widget_set_visible (self->palette, editing || asking);
  gtk_widget_set_visible (self->obstacle_panel, editing);
  gtk_widget_set_visible (self->edit_panel, editing);
  gtk_widget_set_visible (self->play_panel, mode == WATER_MODE_PLAY);
  gtk_widget_set_visible (self->follow_panel, listing);
  gtk_button_set_label (self->next_level, next);
  gtk_widget_set_visible (GTK_WIDGET (self->next_level), scene->document->deal.number == 0);
}

/* The card takes the board's place, and with it the keyboard. */
static void
update_stage (WaterPage *self)
{
  gboolean choosing = water_scene_is_choosing (water_state_get_scene (self->state));
  GtkWidget *shown = choosing ? self->choice_card : self->stage;
  GtkWidget *hidden = choosing ? self->stage : self->choice_card;
  GtkWidget *board = choosing ? self->choice_card : self->board;

  gtk_widget_set_visible (shown, TRUE);
  solvent_page_set_board (SOLVENT_PAGE (self), board);
  if (gtk_widget_get_state_flags (hidden) & GTK_STATE_FLAG_FOCUS_WITHIN)
    gtk_widget_grab_focus (board);
  gtk_widget_set_visible (hidden, FALSE);
}

static void
update (WaterPage *self, SolventChanges changes)
{
  update_stage (self);
  update_headline (self);
  update_answers (self);
  update_controls (self, changes);
  update_panel (self);
}

static void
apply_pace (SolventStepper *stepper)
{
  solvent_stepper_set_rate (
      stepper, 1.0 / g_settings_get_uint (solvent_settings_get (), "water-step-seconds"));
}

static void
on_stepped (WaterPage *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "water.step", "u",
                              solvent_stepper_get_position (self->stepper));
}

/* The character that the key press offers as a colour's key, or 0. */
static gunichar
get_typed (WaterPage *self, GdkModifierType modifiers, GtkEventControllerKey *keys)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));
  gunichar typed = gdk_keyval_to_unicode (solvent_keyboard_get_key (keys));

  if (!g_unichar_isgraph (typed) ||
      !water_scene_takes_colour_keys (water_state_get_scene (self->state)) ||
      (modifiers & gtk_accelerator_get_default_mod_mask () & ~GDK_SHIFT_MASK) || focus == NULL ||
      GTK_IS_EDITABLE (focus) || gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER) != NULL)
    return 0;
  return typed;
}

/* Which keys stand for colours depends on the level, so the table of actions cannot hold them. They
 * go ahead of its keys. */
static gboolean
on_key (WaterPage *self,
        guint keyval,
        guint code,
        GdkModifierType modifiers,
        GtkEventControllerKey *keys)
{
  WaterPalette palette = water_state_get_scene (self->state)->document->palette;
  gunichar typed = get_typed (self, modifiers, keys);

  return water_palette_take_key (&palette, typed) != WATER_EMPTY &&
         gtk_widget_activate_action (GTK_WIDGET (self), "water.type-key", "u", typed);
}

/* A key that nothing has used is typed all the same, to be refused. Dropped in silence, it would
 * shift every later layer. */
static gboolean
on_unused_key (WaterPage *self,
               guint keyval,
               guint code,
               GdkModifierType modifiers,
               GtkEventControllerKey *keys)
{
  gunichar typed = get_typed (self, modifiers, keys);

  return typed != 0 && gtk_widget_activate_action (GTK_WIDGET (self), "water.type-key", "u", typed);
}

static gboolean
take_later_view (SolventPage *page,
                 gconstpointer picture,
                 const char *name,
                 SolventAdmitFunc admit,
                 GObject *owner)
{
  return water_model_offer_picture (WATER_MODEL (solvent_page_get_model (page)), picture, name,
                                    admit, owner);
}

static SolventActivity
get_activity (SolventPage *page)
{
  return water_scene_get_activity (water_state_get_scene (WATER_PAGE (page)->state),
                                   solvent_page_get_origin (page).modified);
}

static SolventReply *
get_reply (SolventPage *page, GBytes *picture)
{
  return solvent_water_reply (WATER_PAGE (page)->state, picture);
}

static void
bind_template (GtkWidgetClass *class)
{
  solvent_page_class_set_template (SOLVENT_PAGE_CLASS (class), SOLVENT_RESOURCES "/water/page.ui");
  gtk_widget_class_bind_template_child (class, WaterPage, split);
  gtk_widget_class_bind_template_child (class, WaterPage, picture_toggle);
  gtk_widget_class_bind_template_child (class, WaterPage, job_bar);
  gtk_widget_class_bind_template_child (class, WaterPage, headline);
  gtk_widget_class_bind_template_child (class, WaterPage, chip);
  gtk_widget_class_bind_template_child (class, WaterPage, title);
  gtk_widget_class_bind_template_child (class, WaterPage, detail);
  gtk_widget_class_bind_template_child (class, WaterPage, controls);
  gtk_widget_class_bind_template_child (class, WaterPage, panel);
  gtk_widget_class_bind_template_child (class, WaterPage, stage);
  gtk_widget_class_bind_template_child (class, WaterPage, board);
  gtk_widget_class_bind_template_child (class, WaterPage, choice_card);
  gtk_widget_class_bind_template_child (class, WaterPage, buttons);
  gtk_widget_class_bind_template_child (class, WaterPage, stepper);
  gtk_widget_class_bind_template_child (class, WaterPage, settings);
  gtk_widget_class_bind_template_child (class, WaterPage, answers);
  gtk_widget_class_bind_template_child (class, WaterPage, obstacle_panel);
  gtk_widget_class_bind_template_child (class, WaterPage, next_level);
  gtk_widget_class_bind_template_child (class, WaterPage, palette);
  gtk_widget_class_bind_template_child (class, WaterPage, edit_panel);
  gtk_widget_class_bind_template_child (class, WaterPage, play_panel);
  gtk_widget_class_bind_template_child (class, WaterPage, follow_panel);
  gtk_widget_class_bind_template_child (class, WaterPage, solution);
  gtk_widget_class_bind_template_child (class, WaterPage, made);
  gtk_widget_class_bind_template_child (class, WaterPage, fewest);
  gtk_widget_class_bind_template_callback (class, on_key);
  gtk_widget_class_bind_template_callback (class, on_stepped);
  gtk_widget_class_bind_template_callback (class, on_unused_key);
}

static void
water_page_class_init (WaterPageClass *klass)
{
  SolventPageClass *page_class = SOLVENT_PAGE_CLASS (klass);

  page_class->kind = &water_kind;
  page_class->title = N_ ("Water Sort");
  page_class->summary = N_ ("Stuck on a level? Get the shortest solution from a screenshot");
  page_class->icon_name = "solvent-water-symbolic";
  page_class->rules = N_ (
      "Sort the colours, so that every bottle is either empty or full of one colour. Where "
      "every colour can have a bottle of exactly its size, each must end in one bottle.\n\n"
      "A move pours the top colour of one bottle into another that is empty, or that has the "
      "same colour on top and some room. As much pours as fits. With balls, one ball moves at "
      "a time; bottles that drain pour from the bottom.\n\n"
      "Obstacles keep some bottles out of play. A curtain is closed until its colour is finished, "
      "which is when that colour fills a bottle. A wrapped bottle is closed until a neighbour is "
      "finished, a numbered bag until so many colours are, and a box until nothing lies on its "
      "key. "
      "Nothing comes out of a fixed bottle, nor out of ice until a bottle in it is finished. Only "
      "one colour goes into a bottle with a colour tag. In a level with obstacles, a finished "
      "bottle "
      "is corked for good.\n\n"
      "To get unstuck, paste a screenshot of the game or enter the level under Edit, then "
      "Follow the moves. Where the game hides layers, Solvent asks for each as it shows.");
  page_class->style = SOLVENT_RESOURCES "/water/water.css";
  page_class->examples = examples;
  page_class->actions = water_actions;
  page_class->take_later_view = take_later_view;
  page_class->get_activity = get_activity;
  page_class->get_reply = get_reply;
  page_class->take_text = water_check_dialog_offer;
  page_class->get_printable = water_share_get_printable;

  g_type_ensure (WATER_TYPE_BOARD_VIEW);
  g_type_ensure (WATER_TYPE_BUTTON_BAR);
  g_type_ensure (WATER_TYPE_CHIP);
  g_type_ensure (WATER_TYPE_CHOICE_CARD);
  g_type_ensure (WATER_TYPE_EDIT_PANEL);
  g_type_ensure (WATER_TYPE_CORRECTION_BAR);
  g_type_ensure (WATER_TYPE_HIDDEN_PANEL);
  g_type_ensure (WATER_TYPE_MOVE_LIST);
  g_type_ensure (WATER_TYPE_NOTICES);
  g_type_ensure (WATER_TYPE_OBSTACLE_PANEL);
  g_type_ensure (WATER_TYPE_PALETTE_VIEW);
  g_type_ensure (WATER_TYPE_PICTURE_VIEW);
  g_type_ensure (WATER_TYPE_RESCUE_VIEW);
  g_type_ensure (WATER_TYPE_STAGE);
  bind_template (GTK_WIDGET_CLASS (klass));
}

static void
water_page_init (WaterPage *self)
{
  solvent_page_set_model (SOLVENT_PAGE (self),
                          SOLVENT_MODEL (water_model_new (SOLVENT_PAGE (self))));
  gtk_widget_init_template (GTK_WIDGET (self));

  solvent_watch_job (self->job_bar, WATER_MODEL_JOB_DEAL, _ ("Dealing…"));
  solvent_watch_job (self->job_bar, WATER_MODEL_JOB_PLAN, _ ("Solving…"));
  solvent_watch_job (self->job_bar, WATER_MODEL_JOB_REVIEW, _ ("Looking further…"));
  solvent_watch_job (self->job_bar, WATER_MODEL_JOB_READ, _ ("Reading…"));
  g_signal_connect_object (solvent_settings_get (), "changed::water-step-seconds",
                           G_CALLBACK (apply_pace), self->stepper, G_CONNECT_SWAPPED);
  apply_pace (self->stepper);
  water_button_bar_fill (WATER_BUTTON_BAR (self->buttons), FALSE);
  water_button_bar_fill (WATER_BUTTON_BAR (self->answers), TRUE);
  SOLVENT_WATCH (self, update);
  solvent_page_set_board (SOLVENT_PAGE (self), self->board);
}
