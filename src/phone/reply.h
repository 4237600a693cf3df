/* What the phone is told about its last picture. Once made, any thread may use it. */
#pragma once

#include "draw/figure.h"

typedef enum
{
  SOLVENT_REPLY_WORKING, /* any cards are the best so far */
  SOLVENT_REPLY_LOOK,    /* the user is needed at the computer */
  SOLVENT_REPLY_DONE,
} SolventReplyStatus;

typedef struct
{
  SolventReplyStatus status;
  char *title, *detail;
  GPtrArray *cards;    /* a DrawFigure of the whole, and then one for each move */
  GPtrArray *captions; /* each of those in words */
  gpointer data;       /* what the cards borrow from, or NULL */
  GDestroyNotify free_data;
} SolventReply;

/* With no cards, until the caller adds some. */
SolventReply *solvent_reply_new (SolventReplyStatus status, const char *title, const char *detail);
/* Says to wait or, where it @needs_user, to look at the computer. */
SolventReply *solvent_reply_new_pending (gboolean needs_user);
/* It is counted by g_atomic_rc_box_acquire(). */
void solvent_reply_unref (SolventReply *self);
/* A PNG file, or NULL. */
GBytes *solvent_reply_draw_card (const SolventReply *self, guint index, gboolean dark);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SolventReply, solvent_reply_unref)
