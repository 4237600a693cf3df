#include "ui/water/headline.h"

#include "core/water/play.h"
#include "core/water/wording.h"

#include <glib/gi18n.h>

void
water_headline_clear (WaterHeadline *self)
{
  g_free (self->title);
  g_free (self->detail);
}

static WaterHeadline
say (const char *title, const char *detail, const char *style)
{
  return (WaterHeadline){ g_strdup (title), g_strdup (detail), WATER_EMPTY, FALSE, style };
}

static void
add_sentence (WaterHeadline *headline, const char *sentence)
{
  g_autofree char *before = headline->detail;

  headline->detail = g_strdup_printf ("%s. %s", before, sentence);
}

/* NULL where there is nothing to check. */
static char *
describe_doubts (SolventWaterModel *model)
{
  guint count = water_document_count_doubtful (model->document);

  if (!water_model_shows_start (model))
    return NULL;
  if (count == 0 && model->document->picture != NULL && model->document->mode != WATER_MODE_EDIT)
    return g_strdup (_ ("Click a layer if it was misread"));
  if (count == 0)
    return NULL;
  return g_strdup_printf (ngettext ("%u marked layer is in doubt: click it to correct it",
                                    "%u marked layers are in doubt: click one to correct it",
                                    count),
                          count);
}

static WaterHeadline
for_invalid (SolventWaterModel *model)
{
  const WaterDocument *document = model->document;
  g_autoptr (GError) error = NULL;

  if (document->picture == NULL && !water_counts_show_mistake (&model->counts, &document->level))
    return say (_ ("Fill in the bottles"),
                _ ("Type each colour’s key, from the bottom up, or choose a colour and click or "
                   "drag over the layers"),
                NULL);

  water_counts_check (&document->level, &document->palette, &error);
  return say (_ ("The colours do not add up"), error->message, "error");
}

static WaterHeadline
for_waiting (SolventWaterModel *model)
{
  if (model->adviser.cancelled)
    return say (_ ("Stopped"), _ ("The search was cancelled before it found an answer"), NULL);
  if (model->adviser.plan != NULL)
    return say (_ ("No answer"),
                _ ("The search ran out of memory. The level may or may not have a solution"), NULL);
  return say (_ ("Solving…"), "", "dim-label");
}

static WaterHeadline
for_loss (SolventWaterModel *model)
{
  const WaterAdviser *adviser = &model->adviser;
  g_autofree char *remedy = water_describe_extra (&adviser->extra);
  WaterHeadline headline;

  if (!adviser->plan->restart)
    headline = say (_ ("No solution"), _ ("No order of moves sorts this level"), "error");
  else if (adviser->winnable.index >= 0)
    {
      guint back = model->document->n_pours - adviser->winnable.index;

      headline = say (_ ("This can no longer be won"), NULL, "warning");
      headline.detail = g_strdup_printf (
          ngettext ("It could be won %u move ago", "It could be won %u moves ago", back), back);
    }
  else
    headline = say (_ ("This can no longer be won"),
                    model->counts.hidden > 0
                        ? _ ("Restart the level, here and in the game. The colours that you have "
                             "uncovered are remembered")
                        : _ ("Restarting is the way forward"),
                    "warning");
  if (remedy != NULL)
    add_sentence (&headline, remedy);
  return headline;
}

static WaterHeadline
for_edit (SolventWaterModel *model)
{
  g_autofree char *doubts = describe_doubts (model);
  WaterHeadline headline;

  if (!model->counts.valid)
    return for_invalid (model);
  if (model->lost)
    headline = for_loss (model);
  else if (model->adviser.plan == NULL ||
           model->adviser.plan->solution->status == WATER_STATUS_LIMIT)
    return for_waiting (model);
  else
    {
      headline = say (_ ("The level is ready"), NULL, "success");
      headline.detail = water_describe_verdict (model->adviser.plan->solution);
    }
  if (model->document->n_pours > 0)
    add_sentence (&headline,
                  _ ("The editor shows the start, but this answer counts from the moves played"));
  if (doubts != NULL)
    add_sentence (&headline, doubts);
  return headline;
}

static WaterHeadline
for_question (SolventWaterModel *model)
{
  WaterHeadline headline = { .colour = WATER_HIDDEN };

  headline.title =
      g_strdup_printf (_ ("What showed in bottle %u?"), model->question.slot.bottle + 1);
  headline.detail = g_strdup (_ ("Choose the colour, or type its key"));
  if (model->question.carriable != WATER_EMPTY)
    add_sentence (&headline, _ ("If that layer went along with the pour, press It Poured Along"));
  return headline;
}

static WaterHeadline
for_move (SolventWaterModel *model)
{
  WaterMove move = *model->marked;
  g_autofree char *words = water_describe_move (&model->shown, &model->document->palette, move);
  g_autofree char *doubts = describe_doubts (model);
  WaterHeadline headline = {
    g_strdup_printf ("%u → %u", move.from + 1, move.to + 1),
    model->wants_hint
        ? g_strdup_printf (_ ("Hint: %s"), words)
        : g_strdup_printf (_ ("Step %u of %u: %s"), model->step + 1, model->moves->n_moves, words),
    water_level_pouring_colour (&model->shown, move.from),
    TRUE,
  };

  if (water_play_carries_covered (model->document, model->moves->moves, model->step, move))
    add_sentence (&headline, _ ("Pour again if the game leaves a hidden layer behind"));
  if (doubts != NULL)
    add_sentence (&headline, doubts);
  return headline;
}

static WaterHeadline
for_sorted (SolventWaterModel *model)
{
  const WaterSolution *par = model->adviser.par;
  guint count = model->document->n_pours + model->step;
  WaterHeadline headline = say (_ ("Sorted!"), NULL, "success");

  headline.detail = g_strdup_printf (ngettext ("In %u move", "In %u moves", count), count);
  if (par != NULL && par->status == WATER_STATUS_SOLVED && par->shortest)
    {
      g_autofree char *fewest = g_strdup_printf (_ ("The fewest possible is %u"), par->n_moves);

      add_sentence (&headline, count == par->n_moves ? _ ("It cannot be done in fewer") : fewest);
    }
  return headline;
}

static WaterHeadline
for_turn (SolventWaterModel *model)
{
  WaterHeadline headline = { .title =
                                 g_strdup_printf (_ ("Move %u"), model->document->n_pours + 1) };

  if (model->refusal != NULL)
    headline.detail = g_strdup (model->refusal);
  else if (model->held >= 0)
    {
      headline.detail = g_strdup_printf (_ ("Choose where bottle %d should go"), model->held + 1);
      headline.colour = water_level_pouring_colour (&model->shown, model->held);
    }
  else
    headline.detail = g_strdup (_ ("Choose a bottle to pour from"));
  return headline;
}

WaterHeadline
water_headline_make (SolventWaterModel *model)
{
  if (model->document->mode == WATER_MODE_EDIT)
    return for_edit (model);
  if (model->question.open)
    return for_question (model);
  if (water_level_is_sorted (&model->shown))
    return for_sorted (model);
  if (model->lost)
    return for_loss (model);
  if (model->marked != NULL)
    return for_move (model);
  if (model->document->mode == WATER_MODE_PLAY && !model->wants_hint)
    return for_turn (model);
  return for_waiting (model);
}
