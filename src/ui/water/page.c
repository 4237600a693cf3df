#include "ui/water/page.h"

#include "core/water/kind.h"
#include "core/water/page/state.h"
#include "phone/water-reply.h"
#include "ui/shell/page/watch.h"
#include "ui/water/actions.h"
#include "ui/water/board/board-view.h"
#include "ui/water/board/choice-card.h"
#include "ui/water/common/model.h"
#include "ui/water/dialogs/check-dialog.h"
#include "ui/water/editor/edit-bar.h"
#include "ui/water/editor/stage.h"
#include "ui/water/panels/answer-card.h"
#include "ui/water/panels/button-bar.h"
#include "ui/water/panels/headline-view.h"
#include "ui/water/panels/hidden-panel.h"
#include "ui/water/panels/move-list.h"
#include "ui/water/panels/notices.h"
#include "ui/water/panels/rescue-view.h"
#include "ui/water/panels/step-bar.h"
#include "ui/water/picture/picture-view.h"
#include "ui/water/share.h"
#include "ui/widgets/job-bar.h"
#include "ui/widgets/keyboard.h"
#include "ui/widgets/settings.h"

#include <glib/gi18n.h>

struct _WaterPage
{
  SolventPage parent_instance;

  const WaterState *state;

  GtkWidget *picture_toggle;
  GtkWidget *table, *board, *picture, *choice_card, *buttons;
  WaterStepBar *step_bar;
  SolventJobBar *job_bar;
  GtkWidget *panel, *rescue, *move_list;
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
update_controls (WaterPage *self)
{
  const WaterScene *scene = water_state_get_scene (self->state);

  gtk_widget_set_visible (self->picture_toggle, water_scene_offers_picture (scene));
  gtk_widget_set_visible (solvent_page_get_frame (SOLVENT_PAGE (self)).tools,
                          scene->correction->tool == WATER_TOOL_NONE);
}

/* The board has the page to itself, unless there is a reason for the panel. A player who is lost
 * among hidden layers needs it to say how many undos are left. */
static void
update_panel (WaterPage *self)
{
  const WaterScene *scene = water_state_get_scene (self->state);
  WaterMode mode = scene->document->mode;
  gboolean rescuing = water_scene_can_go_back (scene);
  gboolean listing =
      mode == WATER_MODE_FOLLOW && !rescuing &&
      (scene->lost ? water_retry_has_habits (scene->document)
                   : g_settings_get_boolean (solvent_settings_get (), WATER_STEP_BAR_LIST_KEY));

  gtk_widget_set_visible (self->rescue, rescuing);
  gtk_widget_set_visible (self->move_list, listing);
  gtk_widget_set_visible (self->panel, rescuing || listing);
}

/* The card takes the board's place, and with it the keyboard. */
static void
update_stage (WaterPage *self)
{
  gboolean choosing = water_scene_is_choosing (water_state_get_scene (self->state));
  GtkWidget *shown = choosing ? self->choice_card : self->table;
  GtkWidget *hidden = choosing ? self->table : self->choice_card;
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
  update_controls (self);
  update_panel (self);
}

static gboolean
on_place_answers (WaterPage *self, WaterAnswerCard *card, GdkRectangle *place)
{
  *place = water_answer_card_find_place (card, WATER_BOARD_VIEW (self->board));
  return TRUE;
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
  gtk_widget_class_bind_template_child (class, WaterPage, picture_toggle);
  gtk_widget_class_bind_template_child (class, WaterPage, table);
  gtk_widget_class_bind_template_child (class, WaterPage, board);
  gtk_widget_class_bind_template_child (class, WaterPage, choice_card);
  gtk_widget_class_bind_template_child (class, WaterPage, buttons);
  gtk_widget_class_bind_template_child (class, WaterPage, step_bar);
  gtk_widget_class_bind_template_child (class, WaterPage, job_bar);
  gtk_widget_class_bind_template_child (class, WaterPage, panel);
  gtk_widget_class_bind_template_child (class, WaterPage, picture);
  gtk_widget_class_bind_template_child (class, WaterPage, rescue);
  gtk_widget_class_bind_template_child (class, WaterPage, move_list);
  gtk_widget_class_bind_template_callback (class, on_key);
  gtk_widget_class_bind_template_callback (class, on_place_answers);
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

  g_type_ensure (WATER_TYPE_ANSWER_CARD);
  g_type_ensure (WATER_TYPE_BOARD_VIEW);
  g_type_ensure (WATER_TYPE_BUTTON_BAR);
  g_type_ensure (WATER_TYPE_CHOICE_CARD);
  g_type_ensure (WATER_TYPE_EDIT_BAR);
  g_type_ensure (WATER_TYPE_HEADLINE_VIEW);
  g_type_ensure (WATER_TYPE_HIDDEN_PANEL);
  g_type_ensure (WATER_TYPE_MOVE_LIST);
  g_type_ensure (WATER_TYPE_NOTICES);
  g_type_ensure (WATER_TYPE_PICTURE_VIEW);
  g_type_ensure (WATER_TYPE_RESCUE_VIEW);
  g_type_ensure (WATER_TYPE_STAGE);
  g_type_ensure (WATER_TYPE_STEP_BAR);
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
  g_signal_connect_object (solvent_settings_get (), "changed::" WATER_STEP_BAR_LIST_KEY,
                           G_CALLBACK (update_panel), self, G_CONNECT_SWAPPED);
  water_button_bar_fill (WATER_BUTTON_BAR (self->buttons), FALSE);
  SOLVENT_WATCH (self, update);
  solvent_page_set_board (SOLVENT_PAGE (self), self->board);
}
