/* What a later view of a level proves about its hidden layers. */
#pragma once

#include "core/water/document/document.h"
#include "core/water/planner/retrace.h"

typedef struct
{
  /* From the start to the later view, both as the game shows them. */
  WaterRetraceTask task;
  guint n_open;      /* layers that have been uncovered since, and whose colour is not proved */
  guint n_witnesses; /* layers that were known, and are seen where they cannot have moved from */
  gboolean reached;  /* some way to the later view was found */
} WaterHiddenProof;

/* Lays the later position @now, in the colours of @document, over its start, and gives it the
 * start's bottles and rules. FALSE where they differ in shape. */
gboolean water_hidden_proof_align (WaterHiddenProof *self,
                                   const WaterDocument *document,
                                   const WaterLevel *now);
/* Adds what is @known of the layers that the later position hides. FALSE where the start differs.
 */
gboolean water_hidden_proof_remember (WaterHiddenProof *self, const WaterLevel *known);
/* Settles what it can. FALSE where the later view cannot have come from that start. */
gboolean water_hidden_proof_weigh (WaterHiddenProof *self, SolventBudget *budget);

/* Writes the proved layers into the start of @document, but for those of the @unsure colours. */
void
water_hidden_proof_record (const WaterHiddenProof *self, WaterDocument *document, guint64 unsure);
/* The later position, with what the start of @document knows of the layers that it still hides. */
void water_hidden_proof_get_position (const WaterHiddenProof *self,
                                      const WaterDocument *document,
                                      WaterLevel *position);
