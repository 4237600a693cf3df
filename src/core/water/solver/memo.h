/* A table from short keys to small numbers. Keys are compared whole. Private to the solver. */
#pragma once

#include "core/base/budget.h"

/* A key leaves the low bits of its first word zero, for the value. */
#define WATER_MEMO_VALUE_BITS 8
#define WATER_MEMO_MAX_VALUE ((1 << WATER_MEMO_VALUE_BITS) - 2)
#define WATER_MEMO_MAX_WORDS 6

typedef struct
{
  SolventBudget *budget;
  guint n_words; /* in a key */
  guint64 *slots;
  gsize n_slots;
  gsize length;
  gboolean full; /* it could not grow, and takes no more keys */
} WaterMemo;

void water_memo_init (WaterMemo *self, guint n_words, SolventBudget *budget);
void water_memo_clear (WaterMemo *self);

/* -1 where the key is not there. */
int water_memo_get (const WaterMemo *self, const guint64 *key);
void water_memo_set (WaterMemo *self, const guint64 *key, guint value);
