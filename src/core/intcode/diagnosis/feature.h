/* A tiny program for each opcode, mode and edge of the machine. For Test My Solver. */
#pragma once

#include "core/diagnosis/test-suite.h"

typedef enum
{
  INTCODE_FEATURE_PIECE,    /* leaves its result in [r], and the base as it was */
  INTCODE_FEATURE_WHOLE,    /* a program by itself */
  INTCODE_FEATURE_ADVISORY, /* one that asks more than days 5 and 9 do; its name is a warning */
} IntcodeFeatureKind;

typedef struct
{
  SolventMistake name; /* given as the lead where this program fails */
  IntcodeFeatureKind kind;
  /* Assembly source, with "|" for a line break. No two pieces share a label. */
  const char *code;
  const char *data;
  gint64 input, second_input;
} IntcodeFeature;

#define INTCODE_FEATURES 40

/* Each relies only on the features before it, so the first to fail is the faulty one. */
extern const IntcodeFeature intcode_feature_list[INTCODE_FEATURES];
