/* Joins another view of the open level to it, such as a screenshot taken after some moves, or after
 * undoing some. */
#pragma once

#include "core/base/budget.h"
#include "core/water/document/document.h"

typedef struct
{
  /* A copy of the open level that stands where the picture does, and knows the layers that the two
   * prove. It has the moves that lead there where they can be worked out, and otherwise resumes
   * from there. Owned. */
  WaterDocument *document;
  gboolean earlier; /* the picture is from before the open level's start, and is now the start */
  gboolean reached; /* moves were found that lead from the one to the other */
  gboolean sure; /* or else another level could well look like this, and the user is to be asked */
} WaterJoin;

/* A quick look at whether @picture could be one. */
gboolean water_later_picture_may_be (const WaterDocument *open, const WaterDocument *picture);

/* The solution that @open holds is the first guess at the moves made since. Fails where @picture
 * cannot be of that level, unless the user @insists. May run on any thread. */
WaterJoin *water_later_picture_join (const WaterDocument *open,
                                     const WaterDocument *picture,
                                     gboolean insists,
                                     SolventBudget *budget,
                                     GError **error);
void water_later_picture_free_join (WaterJoin *join);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WaterJoin, water_later_picture_free_join)
