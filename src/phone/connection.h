/* One connection, for one request, with a deadline. libsoup speaks HTTP on it, but by itself would
 * take any number of connections, wait for ever, and read every body to its end. */
#pragma once

#include <libsoup/soup.h>

typedef struct _SolventConnection SolventConnection;
typedef void (*SolventConnectionFunc) (SolventConnection *connection, SoupServerMessage *message);

struct _SolventConnection
{
  /* The first may refuse the request. If it does not, the second responds. */
  SolventConnectionFunc got_headers, got_body;
  gpointer owner;
  GQueue *all;       /* it is in here until it has ended, and then frees itself */
  gint64 patience;   /* in microseconds: for the headers, for a pause, and for the response */
  gboolean is_known; /* its request was not refused */
  gboolean uploads;  /* it has a body that is still arriving */
  SoupServer *server;
  GSocket *socket;
  GSource *deadline;
};

/* Serves the next connection to @listener in the thread's default context. @fields has the first
 * five. Where there are too many, the oldest that is not known makes room. */
void solvent_connection_accept (GSocket *listener, const SolventConnection *fields);
void solvent_connection_free (SolventConnection *self);
/* Sends the response that @message has now, and reads no more. */
void solvent_connection_refuse (SolventConnection *self, SoupServerMessage *message);

/* A source that calls @func at the time that any thread gives to g_source_set_ready_time(). */
GSource *solvent_connection_new_alarm (GMainContext *context, GDestroyNotify func, gpointer data);
