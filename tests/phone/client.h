/* A link on loopback, and a client that writes its requests by hand, so that they can be wrong. */
#pragma once

#include "phone/link.h"

#include <gio/gio.h>

/* No test waits for these, unless it shortens one. */
#define TEST_LONG_TIMES ((SolventLinkTimes){ 600, 600, 6000 })
#define TEST_PICTURE "\x89PNG\r\n\x1a\n and the rest of it"
#define TEST_NOT_FOUND "HTTP/1.1 404 Not Found\r\nConnection: close\r\nContent-Length: 0\r\n\r\n"

typedef struct
{
  SolventLink *link;
  char *host, *path;
  guint n_changes;
} TestLink;

TestLink *test_link_new (SolventLinkTimes times);
void test_link_free (TestLink *self);
SolventLinkPhase test_link_get_phase (TestLink *self);
void test_link_assert_no_picture (TestLink *self);

/* Connects and sends @request, with the link's own in place of HOST and /SECRET/. NULL where
 * nothing listens. */
GSocket *test_link_open (TestLink *self, const char *request);
/* All that comes until the other end closes. As a string, it ends at the first zero byte. */
char *test_link_read (GSocket *socket);
/* Both of those. */
char *test_link_ask (TestLink *self, const char *request);
/* Asks for @name below the secret. */
char *test_link_get (TestLink *self, const char *name);
/* The request with which the page's form sends @file. */
char *test_link_write_post (const char *file);
char *test_link_post (TestLink *self, const char *file);

#define assert_status(taken, status)                                                               \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *whole = (taken);                                                              \
    g_autofree char *status_line = g_strndup (whole, strlen ("HTTP/1.1 200"));                     \
    g_assert_cmpstr (status_line, ==, "HTTP/1.1 " #status);                                        \
  }                                                                                                \
  G_STMT_END

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TestLink, test_link_free)
