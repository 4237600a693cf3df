/* Reading a picture again, with the user's help. */
#pragma once

#include "core/base/budget.h"
#include "core/water/document/document.h"

/* A plain value, about the whole picture. */
typedef struct
{
  int degrees;  /* to turn it by, clockwise */
  WaterBox box; /* or else this, which lies in it: around all the bottles, or around one */
} WaterReread;

/* A blank level that keeps a reference to @picture, in which no level was found. */
WaterDocument *water_reread_new_unread (SolventPixels *picture);

typedef struct _WaterRereadRequest WaterRereadRequest;

/* Keeps a copy of @reread, and a reference to the whole of @picture. */
WaterRereadRequest *water_reread_request_new (const WaterReread *reread, SolventPixels *picture);
void water_reread_request_free (WaterRereadRequest *self);

/* A new document, which is unread if there is still no level to be found. It fails only once
 * @budget, which may be NULL, is spent. It is thread-safe. */
WaterDocument *
water_reread (const WaterRereadRequest *request, SolventBudget *budget, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WaterRereadRequest, water_reread_request_free)
