/* The simple moves of which a trail is made, and the loop that makes them. */
#pragma once

#include "core/intcode/machine.h"

typedef enum
{
  INTCODE_MOVE_COPY, /* to = a */
  INTCODE_MOVE_ADD,  /* to = a + b, as for the next three */
  INTCODE_MOVE_MULTIPLY,
  INTCODE_MOVE_LESS_THAN,
  INTCODE_MOVE_EQUALS,
  INTCODE_MOVE_ADD_ON, /* an add whose a is what the move before, which is arithmetic, wrote */
  INTCODE_MOVE_FETCH,  /* to = the word at a + value */
  INTCODE_MOVE_PUT,    /* the word at a + value = b */
  INTCODE_MOVE_INPUT,  /* to = the input */
  INTCODE_MOVE_OUTPUT, /* of a */
  INTCODE_MOVE_EXPECT, /* goes to the other unless a == value */
  INTCODE_MOVE_EXPECT_NONZERO,
  INTCODE_MOVE_JOIN, /* goes to the other */
  INTCODE_MOVE_END,
  INTCODE_MOVE_KINDS,
} IntcodeMoveKind;

typedef struct _IntcodeMove IntcodeMove;
struct _IntcodeMove
{
  IntcodeMoveKind kind;
  const gint64 *a, *b;
  gint64 *to;
  gint64 value;
  IntcodeMove *other; /* NULL until it is needed */
  guint pair;         /* this kind and the next move's */

  /* The machine before the move's instruction. Only differences between clocks mean anything. */
  guint ip;
  guint clock;
  gint64 base;
};

static inline gboolean
intcode_move_is_arithmetic (const IntcodeMove *self)
{
  return self->kind == INTCODE_MOVE_ADD || self->kind == INTCODE_MOVE_MULTIPLY ||
         self->kind == INTCODE_MOVE_ADD_ON;
}

/* Moves lie in an array, so @self must have one before it, and one after. */
void intcode_move_set_kind (IntcodeMove *self, IntcodeMoveKind kind);

/* Makes the moves from @self on, where @machine stands. Returns the first that cannot be made, or a
 * join once @last_step has passed, and leaves @machine on that move's instruction. A put cannot
 * write to a word for which @trusted is set. */
IntcodeMove *intcode_move_follow (IntcodeMove *self,
                                  IntcodeMachine *machine,
                                  const guint8 *trusted,
                                  guint64 last_step,
                                  IntcodeOutput *output);
