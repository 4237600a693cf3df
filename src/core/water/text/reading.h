/* One way to understand a text as a level, and how far it can be believed.
 *
 * NULL stands everywhere for a text that is not understood. */
#pragma once

#include "core/water/document/document.h"

typedef enum
{
  WATER_FIT_FLAWED,     /* the shape is sure, but it gives no level: see the flaw */
  WATER_FIT_MISCOUNTED, /* the shape is sure, but the colours do not add up */
  WATER_FIT_VALID,
} WaterFit;

typedef struct
{
  WaterFit fit;
  /* The sum of all that had to be assumed, and of all that is odd about the level. A plain level,
   * plainly written, has 0 or less. */
  int doubt;
  char *flaw;           /* why it is flawed, or that a rival is as good; otherwise NULL */
  const char *position; /* of the flaw, or else of the first bottle */
  GRefString *text;     /* which holds that position; NULL until the reader is done */
  char *family;         /* the key that the level stands under, without its number; or NULL */
  gboolean is_inner;    /* it is an item of a longer list, with no key of its own */
  gboolean is_usual;    /* its bottles are of one size, and hold several layers, with clean names */
  gboolean has_slip;    /* it is plainly written, and miscounted only as by one wrong layer */
  guint n_lines;        /* that list its bottles, in plain text */
  guint n_stray_numbers; /* those of the header that count nothing in the level */

  WaterLevel level;
  GStrv names; /* of the colours, in order */
  gboolean top_first;
  WaterAssumptions notes;
} WaterReading;

/* Takes @flaw. */
WaterReading *water_reading_new_flawed (char *flaw, const char *position, int doubt);
void water_reading_free (WaterReading *self);
/* An array that owns its readings. */
GPtrArray *water_reading_list_new (void);

gboolean water_reading_is_valid (const WaterReading *self);
/* So like a level, but for a slip at most, that the text should not be cut in any other way. */
gboolean water_reading_is_settled (const WaterReading *self);
/* Valid, with colours to sort. Many a text that is no level is valid by chance, but not so. */
gboolean water_reading_is_puzzle (const WaterReading *self);
guint water_reading_count_empty_bottles (const WaterReading *self);

/* Adds @doubt to @other, keeps the better of that and @best, and frees the worse. Where two
 * different levels are equally good, the one that is kept has a flaw that says so. */
void water_reading_offer (WaterReading **best, WaterReading *other, int doubt);

/* Fails where the reading has a flaw. The counts may be wrong. */
WaterDocument *water_reading_to_document (const WaterReading *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WaterReading, water_reading_free)
