/* What the solver's two hash tables share. Private to the solver. */
#pragma once

#include <glib.h>
#include <sys/mman.h>

static inline guint64
water_table_hash_word (guint64 hash, guint64 word)
{
  return (hash ^ hash >> 29 ^ word) * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);
}

static inline guint32
water_table_hash_finish (guint64 hash)
{
  return water_table_hash_word (hash, hash >> 32) >> 32;
}

/* Asks for huge pages: with small ones, a large table spends its time on faults and the TLB. */
static inline void
water_table_advise (gpointer memory, gsize bytes)
{
#ifdef MADV_HUGEPAGE
  const gsize page = 4096, huge_page = 2 << 20;
  gsize offset = (guintptr) memory % page;

  if (bytes >= huge_page)
    madvise ((char *) memory - offset, bytes + offset, MADV_HUGEPAGE);
#endif
}
