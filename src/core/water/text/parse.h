/* One way to understand a text as a level, and the cost by which such ways are ranked.
 *
 * NULL stands everywhere for a text that is not understood. */
#pragma once

#include "core/water/document/document.h"
#include "core/water/text/header.h"

/* A parse costs the sum of its layout, its guesses and the oddities of its level. */
enum
{
  /* A layout costs nothing where brackets mark each bottle. The dearer it is, the more like a real
   * level its result has to be: see rate.h. */
  WATER_COST_UNMARKED = 1,    /* the obvious way to cut plain text */
  WATER_COST_ALTERNATIVE = 2, /* one way among several; also, a line that is left out */
  WATER_COST_FAR_FETCHED = 6, /* almost any text can be cut so */
  WATER_COST_DEAREST_LAYOUT = 11,

  /* Guesses and oddities. */
  WATER_COST_UNUSUAL = 4,
  WATER_COST_UNLIKELY = 6,
  WATER_COST_LAST_RESORT = 11, /* only just better than a level with no room */
  WATER_COST_NO_ROOM = 12,
  WATER_COST_ABSURD = 40,
};

/* What one stage hands to the next. A stage changes only its own copy. */
typedef struct
{
  WaterContext *context;
  WaterHeader header;
  int cost; /* of the layout so far */
} WaterAttempt;

typedef enum
{
  WATER_FIT_FLAWED,     /* the layout is clear, but it gives no level: see the flaw */
  WATER_FIT_MISCOUNTED, /* the layout is clear, but the colours do not add up */
  WATER_FIT_VALID,
} WaterFit;

typedef struct
{
  WaterContext *context;
  WaterFit fit;
  int cost;
  char *flaw;           /* why it is flawed, or that another parse is as good; otherwise NULL */
  const char *position; /* of the flaw, or else of the first bottle */

  WaterLevel level;
  guint n_colours;
  const WaterWord *colours[WATER_MAX_COLOURS + 1]; /* from 1 */
  guint16 n_layers[WATER_MAX_COLOURS + 1];         /* of each */
  guint n_hidden;
  gboolean top_first;
  WaterHeader header;
  WaterAssumptions notes;

  gboolean shows_order;  /* bottles that are part full show which end is the top */
  gboolean is_bare;      /* a bottle a line, or bottles between ";", with nothing around them */
  gboolean joins_cases;  /* it takes "a" and "A" for one colour */
  gboolean is_padded;    /* the capacities were spelled out, not inferred */
  gboolean is_regular;   /* its bottles are of one size and hold several layers, with clean names */
  gboolean has_typo;     /* it is plainly written, and miscounted only as by one wrong layer */
  guint n_wrong;         /* colours; at least 1 unless the counts add up */
  guint n_floating;      /* bottles with a colour above a gap */
  guint n_stray_numbers; /* those of the header that count nothing in the level */
  guint n_lines;         /* that list its bottles, in plain text */
  const char *family;    /* in a tree, the stem of the key that it stands under */
  gboolean is_list_item; /* in a tree, it is one of several in a list, with no key of its own */
} WaterParse;

/* A flawed parse with no level. Takes @flaw, which may be NULL for now. */
WaterParse *water_parse_new (WaterContext *context, char *flaw, const char *position, int cost);
void water_parse_free (WaterParse *self);
/* An array that owns its parses. */
GPtrArray *water_parse_list_new (void);
guint water_parse_list_count (GPtrArray *list, gboolean (*matches) (const WaterParse *parse));

gboolean water_parse_is_valid (const WaterParse *self);
/* Valid, with colours to sort. Many a text that is no level is valid by chance, but not so. */
gboolean water_parse_is_puzzle (const WaterParse *self);
/* So like a level, but for a typo at most, that no further layout needs to be tried. */
gboolean water_parse_is_settled (const WaterParse *self);
guint water_parse_count_empty_bottles (const WaterParse *self);

/* Adds @cost to @other, keeps the better of that and @best, and frees the worse. A valid parse is
 * better, and then a cheaper one. Where two different levels tie, the one that is kept has a flaw
 * that says so. */
void water_parse_offer (WaterParse **best, WaterParse *other, int cost);

/* Fails where the parse has a flaw. The counts may be wrong, and see clues.h for the order. */
WaterDocument *water_parse_to_document (const WaterParse *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WaterParse, water_parse_free)
