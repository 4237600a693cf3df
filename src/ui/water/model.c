#include "ui/water/model.h"

#include "core/water/edit.h"
#include "core/water/play.h"
#include "core/water/solver/hidden.h"
#include "core/water/wording.h"
#include "ui/shell/replace.h"
#include "ui/widgets/settings.h"
#include "ui/widgets/theme.h"

#define HISTORY_BYTES ((gsize) 64 << 20)

G_DEFINE_FINAL_TYPE (SolventWaterModel, solvent_water_model, G_TYPE_OBJECT)

static guint changed_signal;

void
water_model_watch (SolventWaterModel *self, GCallback update, gpointer widget)
{
  g_signal_connect_object (self, "changed", update, widget, G_CONNECT_SWAPPED);
}

DrawWaterStyle
water_model_get_style (SolventWaterModel *self)
{
  DrawTheme theme = solvent_theme_get ();
  DrawWaterStyle style = draw_water_style (&theme, &self->shown, &self->document->palette);

  style.symbols |= self->symbols;
  return style;
}

gboolean
water_model_shows_start (SolventWaterModel *self)
{
  const WaterDocument *document = self->document;

  return document->mode == WATER_MODE_EDIT ||
         (document->mode == WATER_MODE_FOLLOW && document->n_pours == 0 && self->step == 0);
}

static void
play_steps (SolventWaterModel *self, WaterDocument *document)
{
  for (guint i = 0; i < self->step; i++)
    water_play_pour (document, self->moves->moves[i]);
}

static void
find_question (SolventWaterModel *self)
{
  const WaterPlan *plan = self->adviser.plan;
  WaterQuestion *question = &self->question;
  g_autoptr (WaterDocument) followed = NULL;

  *question = (WaterQuestion){ FALSE };
  if (self->document->mode == WATER_MODE_EDIT)
    return;

  question->open =
      water_hidden_find_exposed (&self->shown, &question->slot.bottle, &question->slot.layer);
  if (!question->open && self->moves != NULL && self->moves->status == WATER_STATUS_REVEAL &&
      self->step == self->moves->n_moves)
    *question = (WaterQuestion){ TRUE, { plan->bottle, plan->layer } };
  if (!question->open)
    return;

  followed = water_document_copy (self->document);
  play_steps (self, followed);
  question->candidates = water_hidden_get_candidates (&self->shown);
  question->carriable = water_play_get_carriable (followed, question->slot.bottle);
  if (!water_model_can_answer (self, question->carriable))
    question->carriable = WATER_EMPTY;
}

static void
find_moves (SolventWaterModel *self)
{
  WaterDocument *document = self->document;
  WaterAdviser *adviser = &self->adviser;
  WaterSlot uncovered;

  /* A step that was saved counts along the final plan, which is the same every time. */
  if (adviser->plan != NULL && !adviser->following &&
      (solvent_job_is_running (adviser->plan_job) || adviser->cancelled) && self->moves == NULL)
    document->step = 0;
  water_adviser_set_following (adviser, adviser->plan != NULL && document->step > 0);

  self->moves = NULL;
  if (adviser->plan != NULL && !water_adviser_is_lost (adviser) &&
      adviser->plan->solution->status != WATER_STATUS_LIMIT &&
      !water_hidden_find_exposed (&self->position, &uncovered.bottle, &uncovered.layer))
    self->moves = adviser->plan->solution;

  self->step = self->moves != NULL && document->mode == WATER_MODE_FOLLOW
                   ? MIN (document->step, self->moves->n_moves)
                   : 0;
  self->marked = NULL;
  if (self->moves != NULL && self->step < self->moves->n_moves &&
      (document->mode == WATER_MODE_FOLLOW || self->wants_hint))
    self->marked = &self->moves->moves[self->step];
}

static void
deduce (WaterDocument *document)
{
  WaterSlot uncovered;

  /* Even a forced colour is asked for, while the last pour may have carried it along. */
  if (!water_play_find_uncovered (document, &uncovered.bottle, &uncovered.layer) ||
      water_play_get_carriable (document, uncovered.bottle) == WATER_EMPTY)
    water_play_deduce (document);
}

void
water_model_refresh (SolventWaterModel *self)
{
  WaterDocument *document = self->document;
  WaterLevel *level, expected = self->before_motion;

  if (document == NULL)
    return;

  level = &document->level;
  self->symbols = g_settings_get_boolean (solvent_settings_get (), "water-symbols") ||
                  water_palette_has_lookalikes (&document->palette);
  water_counts_take (&self->counts, level);
  if (!self->counts.valid)
    document->mode = WATER_MODE_EDIT;
  if (document->mode != WATER_MODE_EDIT)
    deduce (document);
  water_play_get_position (document, &self->position);
  water_adviser_consider (&self->adviser, self->counts.valid ? document : NULL);
  find_moves (self);

  self->shown = document->mode == WATER_MODE_EDIT ? *level : self->position;
  for (guint i = 0; i < self->step; i++)
    water_level_pour (&self->shown, self->moves->moves[i]);
  find_question (self);
  self->lost = water_adviser_is_lost (&self->adviser) && !self->question.open &&
               (document->mode != WATER_MODE_PLAY || self->wants_hint ||
                g_settings_get_boolean (solvent_settings_get (), "water-warn-unwinnable"));

  if (!water_play_apply (&expected, self->motion) ||
      memcmp (&expected, &self->shown, sizeof expected) != 0)
    self->motion.amount = 0;
  self->cursor.bottle = MIN (self->cursor.bottle, level->n_bottles - 1);
  self->cursor.layer = MIN (self->cursor.layer, level->bottles[self->cursor.bottle].capacity - 1u);
  if (self->brush != WATER_HIDDEN)
    self->brush = MIN (self->brush, document->palette.n_colours);

  g_signal_emit (self, changed_signal, 0);
}

static void
put_down (SolventWaterModel *self)
{
  self->held = -1;
  self->wants_hint = FALSE;
  g_clear_pointer (&self->refusal, g_free);
}

void
water_model_commit (SolventWaterModel *self)
{

  put_down (self);
  solvent_undo_push (self->history, water_document_copy (self->document), sizeof (WaterDocument));
  water_model_refresh (self);
  solvent_page_changed (self->page, SOLVENT_CHANGE_EDIT);
}

static void
take_document (SolventWaterModel *self, WaterDocument *document)
{
  g_clear_pointer (&self->document, water_document_free);
  self->document = document;
  self->moves = NULL;
  put_down (self);
}

void
water_model_load (SolventWaterModel *self, WaterDocument *document)
{
  take_document (self, document);
  self->cursor = (WaterSlot){ 0 };
  self->brush = 1;
  self->wants_picture = TRUE;
  (self->replacing ? solvent_undo_push : solvent_undo_reset) (
      self->history, water_document_copy (document), sizeof *document);
  water_adviser_consider (&self->adviser, NULL);
  water_model_refresh (self);
}

void
water_model_replace (SolventWaterModel *self, WaterDocument *document, const char *name)
{
  /* By way of the page, so that Save does not write the new level over the old one's file. */
  self->replacing = TRUE;
  solvent_replace_with_new (self->page, document, name);
  self->replacing = FALSE;
}

static void
restore (SolventWaterModel *self, const WaterDocument *state)
{
  WaterDocument *document = water_document_copy (state);
  const WaterLevel *before = &self->document->level;

  /* The cursor goes to what changed, so that typing can go on from there. */
  for (guint i = MIN (before->n_bottles, state->level.n_bottles); i-- > 0;)
    for (guint j = WATER_MAX_LAYERS; j-- > 0;)
      if (before->bottles[i].layers[j] != state->level.bottles[i].layers[j])
        self->cursor = (WaterSlot){ i, j };

  document->mode = self->document->mode;
  take_document (self, document);
  water_model_refresh (self);
  solvent_page_changed (self->page, SOLVENT_CHANGE_EDIT);
}

void
water_model_undo (SolventWaterModel *self)
{
  restore (self, solvent_undo_back (self->history));
}

void
water_model_redo (SolventWaterModel *self)
{
  restore (self, solvent_undo_forward (self->history));
}

void
water_model_set_mode (SolventWaterModel *self, WaterMode mode)
{
  self->document->mode = mode;
  put_down (self);
  water_model_refresh (self);
  solvent_page_changed (self->page, SOLVENT_CHANGE_VIEW);
}

void
water_model_set_cursor (SolventWaterModel *self, WaterSlot slot)
{
  self->cursor = slot;
  water_model_refresh (self);
}

void
water_model_advance_cursor (SolventWaterModel *self, gboolean forward)
{
  const WaterLevel *level = &self->document->level;
  WaterSlot slot = self->cursor;

  if (forward && slot.layer + 1 < level->bottles[slot.bottle].capacity)
    slot.layer++;
  else if (forward && slot.bottle + 1 < level->n_bottles)
    slot = (WaterSlot){ slot.bottle + 1, 0 };
  else if (!forward && slot.layer > 0)
    slot.layer--;
  else if (!forward && slot.bottle > 0)
    slot = (WaterSlot){ slot.bottle - 1, MAX (level->bottles[slot.bottle - 1].height, 1) - 1 };
  water_model_set_cursor (self, slot);
}

void
water_model_paint (SolventWaterModel *self, WaterSlot slot, WaterColour colour)
{
  water_edit_set_layer (self->document, slot.bottle, slot.layer, colour);
  self->cursor = slot;
  water_model_commit (self);
}

void
water_model_type (SolventWaterModel *self, WaterColour colour)
{
  self->brush = colour;
  water_model_paint (self, self->cursor, colour);
  if (colour != WATER_EMPTY)
    water_model_advance_cursor (self, TRUE);
}

static void
begin_motion (SolventWaterModel *self, WaterMove move)
{
  self->before_motion = self->shown;
  self->motion = (WaterPour){ move, water_level_measure_pour (&self->shown, move) };
}

void
water_model_set_step (SolventWaterModel *self, guint step)
{
  if (step == self->step + 1 && self->marked != NULL)
    begin_motion (self, *self->marked);
  self->document->step = step;
  water_model_refresh (self);
  solvent_page_changed (self->page, SOLVENT_CHANGE_VIEW);
}

void
water_model_keep_steps (SolventWaterModel *self)
{
  if (self->step > 0)
    {
      play_steps (self, self->document);
      water_model_commit (self);
    }
}

gboolean
water_model_can_answer (SolventWaterModel *self, WaterColour colour)
{
  return self->question.open && colour != WATER_EMPTY && colour <= WATER_MAX_COLOURS &&
         (self->question.candidates >> (self->counts.layers[colour] > 0 ? colour : 0) & 1);
}

/* The steps go into the history first, so that undoing an answer leads back to the question. */
void
water_model_answer (SolventWaterModel *self, WaterColour colour)
{
  WaterSlot slot = self->question.slot;

  if (!water_model_can_answer (self, colour))
    {
      gtk_widget_error_bell (GTK_WIDGET (self->page));
      return;
    }
  water_model_keep_steps (self);
  water_play_learn (self->document, slot.bottle, slot.layer, colour);
  water_model_commit (self);
}

void
water_model_answer_carried (SolventWaterModel *self)
{
  guint bottle = self->question.slot.bottle;

  if (self->question.carriable == WATER_EMPTY)
    return;
  water_model_keep_steps (self);
  water_play_learn_carried (self->document, bottle);
  water_model_commit (self);
}

void
water_model_pick (SolventWaterModel *self, guint bottle)
{
  WaterMove move = { self->held, bottle };
  gboolean can_lift = self->shown.bottles[bottle].height > 0 && !self->question.open;

  g_clear_pointer (&self->refusal, g_free);
  self->cursor.bottle = bottle;
  if (self->held < 0 || self->held == (int) bottle)
    self->held = self->held < 0 && can_lift ? (int) bottle : -1;
  else if (water_play_pour (self->document, move) > 0)
    {
      begin_motion (self, move);
      water_model_commit (self);
      return;
    }
  else
    {
      self->refusal = water_describe_refusal (&self->shown, move);
      self->held = -1;
    }
  water_model_refresh (self);
}

static void
on_advice (gpointer owner)
{
  water_model_refresh (owner);
}

SolventWaterModel *
solvent_water_model_new (SolventPage *page)
{
  SolventWaterModel *self = g_object_new (SOLVENT_TYPE_WATER_MODEL, NULL);

  self->page = page;
  return self;
}

static void
solvent_water_model_finalize (GObject *object)
{
  SolventWaterModel *self = SOLVENT_WATER_MODEL (object);

  take_document (self, NULL);
  solvent_undo_free (self->history);
  G_OBJECT_CLASS (solvent_water_model_parent_class)->finalize (object);
}

static void
solvent_water_model_dispose (GObject *object)
{
  SolventWaterModel *self = SOLVENT_WATER_MODEL (object);

  self->moves = NULL;
  self->marked = NULL;
  water_adviser_clear (&self->adviser);
  G_OBJECT_CLASS (solvent_water_model_parent_class)->dispose (object);
}

static void
solvent_water_model_class_init (SolventWaterModelClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = solvent_water_model_dispose;
  G_OBJECT_CLASS (klass)->finalize = solvent_water_model_finalize;
  changed_signal = g_signal_new ("changed", SOLVENT_TYPE_WATER_MODEL, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
solvent_water_model_init (SolventWaterModel *self)
{
  self->history = solvent_undo_new ((GDestroyNotify) water_document_free, HISTORY_BYTES);
  water_adviser_init (&self->adviser, on_advice, self);
  g_signal_connect_object (solvent_settings_get (), "changed", G_CALLBACK (water_model_refresh),
                           self, G_CONNECT_SWAPPED);
}
