/* From 4.18, GTK drops the error when a call to the file chooser portal fails, and never answers
 * the app. This listens to the bus for that error. */
#pragma once

#include <gio/gio.h>

typedef struct _SolventPortalWatch SolventPortalWatch;
typedef void (*SolventPortalWatchFunc) (const GError *error, gpointer user_data);

/* Calls back on the UI thread, after GTK has seen the failure. @interface must be static. */
SolventPortalWatch *solvent_portal_watch_new (const char *interface,
                                              SolventPortalWatchFunc callback,
                                              gpointer user_data);
void solvent_portal_watch_free (SolventPortalWatch *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SolventPortalWatch, solvent_portal_watch_free)
