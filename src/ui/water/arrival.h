/* A picture that arrives while a level is open: a later view of that level, or another one. Either
 * guess can be overruled. */
#pragma once

#include "ui/water/common/model.h"

/* For the page's class. The answer comes from a job, so all that may be a later view is taken. */
gboolean water_arrival_offer (SolventPage *page,
                              gconstpointer content,
                              const char *name,
                              SolventAdmitFunc admit,
                              GObject *owner);
SolventActivity water_arrival_get_activity (SolventPage *page);
/* The handler of an action. */
void water_arrival_overrule (GtkWidget *page, GVariant *unused);
