/* The tokens of a level's text, without its comments. */
#pragma once

#include "core/water/text/header.h"

/* Which comments are left out. */
typedef enum
{
  WATER_COMMENTS_NONE,
  WATER_COMMENTS_SURE, /* blocks, and whole lines that start with "# " or "//" */
  WATER_COMMENTS_ALL,  /* also those in which "#" may be a colour or an empty slot */
} WaterComments;

/* A GArray of SolventToken, which point into @text. An unknown rule sets the context's error.
 *
 * The rule and the order that comments state go into @header, and @has_unsure is set where
 * WATER_COMMENTS_SURE would have left out less. Both may be NULL with WATER_COMMENTS_NONE. */
GArray *water_tokens_new (WaterContext *context,
                          const char *text,
                          WaterComments comments,
                          WaterHeader *header,
                          gboolean *has_unsure);
