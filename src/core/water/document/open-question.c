#include "core/water/document/open-question.h"

#include "core/water/document/edit.h"

static gboolean
is_same_upside_down (const WaterLevel *level)
{
  for (const WaterBottle *bottle = level->bottles; bottle < level->bottles + level->n_bottles;
       bottle++)
    for (guint i = 0; i < bottle->height / 2U; i++)
      if (bottle->layers[i] != bottle->layers[bottle->height - 1 - i])
        return FALSE;
  for (const WaterObstacle *obstacle = level->obstacles;
       obstacle < level->obstacles + level->n_obstacles; obstacle++)
    if (obstacle->until == WATER_UNTIL_KEY &&
        2 * obstacle->key_layer + 1 != level->bottles[obstacle->key_bottle].height)
      return FALSE;
  return TRUE;
}

gboolean
water_open_question_is_open (const WaterDocument *document, WaterOpenQuestion question)
{
  switch (question)
    {
    case WATER_OPEN_QUESTION_UNREAD:
      return document->picture.unread;
    case WATER_OPEN_QUESTION_MISREAD:
      return document->picture.misread;
    case WATER_OPEN_QUESTION_COVER:
      return document->picture.unknown_covers != 0;
    case WATER_OPEN_QUESTION_DOUBT:
      return water_document_count_doubtful (document) > 0;
    case WATER_OPEN_QUESTION_ORDER:
      return document->unknown_order && !is_same_upside_down (&document->level);
    case WATER_OPEN_QUESTION_RULE:
      return document->unknown_rule;
    default:
      return FALSE;
    }
}

WaterOpenQuestion
water_open_question_find (const WaterDocument *document)
{
  for (WaterOpenQuestion question = 0; question < WATER_N_OPEN_QUESTIONS; question++)
    if (water_open_question_is_open (document, question))
      return question;
  return WATER_OPEN_QUESTION_NONE;
}

WaterOpenQuestion
water_open_question_find_blocking (const WaterDocument *document)
{
  WaterOpenQuestion question = water_open_question_find (document);

  return question == WATER_OPEN_QUESTION_RULE ? WATER_OPEN_QUESTION_NONE : question;
}

guint
water_open_question_find_cover (const WaterDocument *document)
{
  return __builtin_ctzll (document->picture.unknown_covers);
}

void
water_open_question_confirm_reading (WaterDocument *document)
{
  memset (document->picture.doubtful, 0, sizeof document->picture.doubtful);
  document->picture.misread = FALSE;
}

void
water_open_question_assume_order (WaterDocument *document)
{
  if (water_open_question_is_open (document, WATER_OPEN_QUESTION_ORDER))
    water_assumptions_add (&document->text.assumptions, WATER_NOTE_BOTTOM_FIRST);
  document->unknown_order = FALSE;
}

void
water_open_question_answer_order (WaterDocument *document, gboolean top_first)
{
  if (top_first != document->text.listed_top_first)
    water_edit_flip (document);
  water_assumptions_remove (&document->text.assumptions, WATER_NOTE_BOTTOM_FIRST);
  document->unknown_order = FALSE;
}
