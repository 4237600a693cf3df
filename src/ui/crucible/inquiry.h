/* What the Check and Explain tabs share: a question that the user types about the map, answered on
 * a worker thread, and asked again whenever it, the map or the trip changes. The routes that answer
 * it are drawn only while the tab is shown. */
#pragma once

#include "ui/crucible/model.h"

#include <adwaita.h>

#define CRUCIBLE_TYPE_INQUIRY (crucible_inquiry_get_type ())
G_DECLARE_DERIVABLE_TYPE (CrucibleInquiry, crucible_inquiry, CRUCIBLE, INQUIRY, AdwBin)

typedef struct
{
  CrucibleMap *map;
  CrucibleTrip trip;
  char *text;
} CrucibleQuestion;

struct _CrucibleInquiryClass
{
  AdwBinClass parent_class;

  /* On a worker thread: answers a CrucibleQuestion. */
  gpointer (*answer) (gconstpointer question, SolventBudget *budget, GError **error);
  GDestroyNotify free_answer;
  /* Shows @answer, or else @problem, or else nothing. Both are borrowed until the next call. */
  void (*show) (CrucibleInquiry *self, gconstpointer answer, const char *problem);
  /* Fills in the routes to draw for @answer. Returns FALSE where there are none. */
  gboolean (*compare) (CrucibleInquiry *self, gconstpointer answer, CrucibleScene *scene);
};

/* Call it once, before it is shown. */
void crucible_inquiry_set_model (CrucibleInquiry *self, CrucibleModel *model);
SolventJob *crucible_inquiry_get_job (CrucibleInquiry *self);

/* For subclasses. Blank @text withdraws the question. */
void crucible_inquiry_ask (CrucibleInquiry *self, const char *text);
/* Has compare() called again. */
void crucible_inquiry_redraw (CrucibleInquiry *self);
