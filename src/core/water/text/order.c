/* Prose is boiled down to the words for ends, which are then taken in pairs: "the last element is
 * the top" is "last top". A "top to bottom" may also be about the bottles on the screen, or about
 * what a program does, so the other words have to agree that it is about layers. */
#include "core/water/text/order.h"

#include "core/water/text/vocabulary.h"

#define MAX_PROSE_BYTES 400

typedef enum
{
  END_NONE,
  END_TOP,
  END_BOTTOM,
  END_FIRST,
  END_LAST,
} End;

static const char *const end_words[] = {
  [END_TOP] = "top topmost oben",
  [END_BOTTOM] = "bottom bottommost unten",
  [END_FIRST] = "first 0 left leftmost zuerst",
  [END_LAST] = "last right rightmost zuletzt",
};

#define COPULAS "is are means being at on = :"
#define FILLERS                                                                                     \
  "the to from von nach - > → _ most one element item entry value index layer color colour ball " \
  "letter character char listed comes"
#define OF_LAYERS "each every layer layers color colors colour colours ball balls contents within"
#define OF_THE_SCREEN "numbered numbering arranged rows screen reading"
#define OF_A_PROGRAM                                                                               \
  "print prints draw draws render iterate loop scan check display fill pour pours"

typedef struct
{
  WaterOrder named;  /* by "top first" or "the last is the top" */
  gboolean downward; /* "top to bottom" */
  gboolean upward;
  gboolean has_end;
  gboolean of_layers;
  gboolean of_bottles;
  gboolean of_screen;
  gboolean is_doubtful; /* it has a "not", or tells what a program does */
} Remark;

WaterOrder
water_order_combine (WaterOrder one, WaterOrder other)
{
  return water_order_is_stated (one) && water_order_is_stated (other) && one != other
             ? WATER_ORDER_UNCLEAR
             : MAX (one, other);
}

static End
classify (const SolventToken *token, End before)
{
  if (before == END_TOP && solvent_lexer_is_among (token, "down"))
    return END_BOTTOM;
  if (before == END_BOTTOM && solvent_lexer_is_among (token, "up"))
    return END_TOP;
  for (End end = END_TOP; end <= END_LAST; end++)
    if (solvent_lexer_is_among (token, end_words[end]))
      return end;
  return END_NONE;
}

/* @is_clause says that the two ends are joined as in "left is top", and not as in "top left". */
static void
take_pair (Remark *self, End one, End other, gboolean is_clause)
{
  End height = MIN (one, other), place = MAX (one, other);

  if (place <= END_BOTTOM)
    {
      self->downward |= one < other;
      self->upward |= one > other;
    }
  else if (height >= END_FIRST || !is_clause)
    self->of_screen = TRUE;
  else
    {
      WaterOrder order = (height == END_TOP) == (place == END_FIRST) ? WATER_ORDER_TOP_FIRST
                                                                     : WATER_ORDER_BOTTOM_FIRST;

      self->is_doubtful |= self->named != WATER_ORDER_UNSTATED && self->named != order;
      self->named = order;
    }
}

static void
remark_init (Remark *self, const char *prose)
{
  SolventLexer lexer = solvent_lexer_start (prose, SOLVENT_LEXER_CAMEL_CASE);
  const SolventToken *token = &lexer.token;
  gboolean is_clause = FALSE;
  End before = END_NONE;

  *self = (Remark){ 0 };
  while (solvent_lexer_next (&lexer))
    {
      End end = classify (token, before);

      self->has_end |= end == END_TOP || end == END_BOTTOM;
      self->of_layers |= solvent_lexer_is_among (token, OF_LAYERS);
      self->of_bottles |= water_vocabulary_token_means (token, WATER_MEANING_BOTTLES);
      self->of_screen |= solvent_lexer_is_among (token, OF_THE_SCREEN);
      self->is_doubtful |= solvent_lexer_is_among (token, "not nicht " OF_A_PROGRAM);
      if (end != END_NONE && before != END_NONE)
        {
          take_pair (self, before, end,
                     is_clause || solvent_lexer_is_among (token, "first last zuerst zuletzt"));
          before = END_NONE;
        }
      else if (solvent_lexer_is_among (token, COPULAS))
        is_clause = TRUE;
      else if (!solvent_lexer_is_among (token, FILLERS))
        before = end, is_clause = FALSE;
    }
}

WaterOrder
water_order_read (const char *prose)
{
  Remark remark;

  if (strnlen (prose, MAX_PROSE_BYTES) == MAX_PROSE_BYTES)
    return WATER_ORDER_UNSTATED;
  remark_init (&remark, prose);
  if (!remark.has_end)
    return WATER_ORDER_UNSTATED;
  if (remark.is_doubtful)
    return WATER_ORDER_UNCLEAR;
  if (remark.named != WATER_ORDER_UNSTATED)
    return remark.named;

  /* Nobody counts the bottles on a screen from the bottom up. */
  if (remark.upward)
    return !remark.downward || remark.of_screen ? WATER_ORDER_BOTTOM_FIRST : WATER_ORDER_UNCLEAR;
  if (remark.of_screen && remark.of_bottles && !remark.of_layers)
    return WATER_ORDER_UNSTATED;
  if (!remark.downward)
    return WATER_ORDER_UNCLEAR;
  return remark.of_screen || (remark.of_bottles && !remark.of_layers) ? WATER_ORDER_LIKELY_TOP_FIRST
                                                                      : WATER_ORDER_TOP_FIRST;
}
