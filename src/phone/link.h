/* The link that a phone opens: it takes pictures, and shows the reply to the last. It serves on a
 * thread of its own, so that nothing which comes over the network can hold up the window. */
#pragma once

#include "phone/reply.h"

typedef struct _SolventLink SolventLink;

typedef enum
{
  SOLVENT_LINK_NEW,
  SOLVENT_LINK_OVERDUE, /* no phone has come, and one should have by now */
  SOLVENT_LINK_VISITED,
  SOLVENT_LINK_EXPIRED, /* it no longer listens */
} SolventLinkPhase;

/* In seconds: for a connection, until it is overdue, and from the last request until it expires. */
typedef struct
{
  double patience, overdue, expiry;
} SolventLinkTimes;

#define SOLVENT_LINK_TIMES ((SolventLinkTimes){ 10, 30, 30 * 60 })

/* Listens at @address. Calls @changed in the main context for a new phase or picture. */
SolventLink *solvent_link_new (const char *address,
                               SolventLinkTimes times,
                               GDestroyNotify changed,
                               gpointer data,
                               GError **error);
void solvent_link_free (SolventLink *self);

const char *solvent_link_get_url (SolventLink *self);
/* Also gives a reference to the file of the last @picture to come, or NULL. */
SolventLinkPhase solvent_link_get_phase (SolventLink *self, GBytes **picture);
/* Takes @reply, and drops it unless @picture is still the last. */
void solvent_link_reply (SolventLink *self, GBytes *picture, SolventReply *reply);
