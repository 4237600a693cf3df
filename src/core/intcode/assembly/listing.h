/* A live machine's memory as lines of assembly, one of which starts at its instruction pointer. */
#pragma once

#include "core/intcode/assembly/flow.h"
#include "core/intcode/machine/machine.h"

typedef enum
{
  INTCODE_LISTING_LABEL,
  INTCODE_LISTING_CODE,
  INTCODE_LISTING_DATA, /* one word */
} IntcodeListingKind;

typedef struct
{
  guint address;
  IntcodeListingKind kind;
} IntcodeListingLine;

/* It holds only until the machine or the names change. */
typedef struct
{
  IntcodeFlow flow;
  GArray *lines; /* as far as the flow goes. After that, each word is a line. */
  gsize ip;
} IntcodeListing;

/* Code that no jump leads to is looked for in the first @guessed words. */
void intcode_listing_init (IntcodeListing *self,
                           const IntcodeMachine *machine,
                           const IntcodeNames *names,
                           gsize guessed);
void intcode_listing_clear (IntcodeListing *self);

IntcodeListingLine intcode_listing_get (const IntcodeListing *self, gsize index);
/* The index of the code or the data that holds @address. */
gsize intcode_listing_find (const IntcodeListing *self, gsize address);

/* Appends @line to @code, and what its operands now come to, to @operands. */
void intcode_listing_describe (const IntcodeListing *self,
                               const IntcodeMachine *machine,
                               const IntcodeNames *names,
                               IntcodeListingLine line,
                               GString *code,
                               GString *operands);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (IntcodeListing, intcode_listing_clear)
