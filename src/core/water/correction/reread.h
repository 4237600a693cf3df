/* Reading a picture again, with the user's help. */
#pragma once

#include "core/water/document/document.h"

typedef enum
{
  WATER_REREAD_TURNED,
  WATER_REREAD_CROPPED,
  WATER_REREAD_FROM_BOTTLE,
  WATER_REREAD_FROM_ROWS,
} WaterRereadWay;

/* A plain value. Its boxes lie in the picture. */
typedef struct
{
  WaterRereadWay way;
  double degrees;      /* to turn by, clockwise */
  WaterBox box;        /* to crop to, or around one bottle */
  WaterRowMarks marks; /* at least one row */
} WaterReread;

/* A blank level that keeps a reference to @picture, in which no level was found. */
WaterDocument *water_reread_new_unread (SolventPixels *picture);

typedef struct _WaterRereadRequest WaterRereadRequest;

/* Keeps a copy of @reread, and a reference to @picture. */
WaterRereadRequest *water_reread_request_new (const WaterReread *reread, SolventPixels *picture);
void water_reread_request_free (WaterRereadRequest *self);

/* A new document, which is unread if there is still no level to be found. It may take a second or
 * two, and is thread-safe. */
WaterDocument *water_reread (const WaterRereadRequest *request);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WaterRereadRequest, water_reread_request_free)
