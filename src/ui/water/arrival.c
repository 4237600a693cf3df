#include "ui/water/arrival.h"

#include "core/water/document/play.h"
#include "core/water/later/later-picture.h"
#include "ui/shell/storage/replace.h"
#include "ui/widgets/toaster.h"

#include <glib/gi18n.h>

/* The last picture that arrived. The page owns it. */
typedef struct
{
  SolventPage *page;
  SolventJob *job;
  WaterDocument *picture;
  char *name;
  gboolean insists;
  SolventAdmitFunc admit; /* or NULL */
  GObject *admit_owner;   /* weak */
  SolventVersion before;  /* of the level that it was compared with */
} Arrival;

typedef struct
{
  WaterDocument *open, *later;
  gboolean insists;
} Request;

static void
request_free (gpointer data)
{
  Request *request = data;

  water_document_free (request->open);
  water_document_free (request->later);
  g_free (request);
}

static gpointer
run (gconstpointer data, SolventBudget *budget, GError **error)
{
  const Request *request = data;

  return water_later_picture_take (request->open, request->later, request->insists, budget, error);
}

static WaterState *
state_of (SolventPage *page)
{
  SolventModel *model = solvent_page_get_model (page);

  return solvent_model_get_state (model);
}

static Arrival *
arrival_of (gpointer page)
{
  return g_object_get_data (page, "water-arrival");
}

static gboolean
is_unchanged (const Arrival *self)
{
  SolventVersion now = solvent_undo_get_version (solvent_page_get_undo (self->page));

  return now.document == self->before.document && now.edit == self->before.edit;
}

static void
compare (Arrival *self)
{
  const WaterScene *scene = water_state_get_scene (state_of (self->page));
  Request request = { water_document_copy (scene->document), water_document_copy (self->picture),
                      self->insists };

  if (scene->moves != NULL)
    water_play_follow (request.open, scene->moves->moves, scene->moves->n_moves, scene->step);
  else
    request.open->played.n_solution = 0;
  self->before = solvent_undo_get_version (solvent_page_get_undo (self->page));
  solvent_job_start (self->job, g_memdup2 (&request, sizeof request));
}

static void
on_opened (gboolean opened, gpointer data)
{
  g_autoptr (SolventPage) page = data;

  if (opened && !arrival_of (page)->insists)
    solvent_model_announce (solvent_page_get_model (page),
                            water_state_note_arrival (state_of (page), WATER_SCENE_ARRIVAL_OTHER));
}

static void
open_as_another (Arrival *self)
{
  solvent_replace_with (self->page, water_document_copy (self->picture),
                        &(SolventOrigin){ self->name }, on_opened, g_object_ref (self->page));
}

/* Asks once: what the user overrules afterwards needs no leave. */
static gboolean
is_admitted (Arrival *self, gboolean is_later_view)
{
  SolventAdmitFunc admit = self->admit;

  self->admit = NULL;
  return admit == NULL || (self->admit_owner != NULL && admit (is_later_view, self->admit_owner));
}

static void
on_compared (gpointer page, gpointer result, const GError *error)
{
  g_autoptr (WaterDocument) taken = result;
  Arrival *self = arrival_of (page);

  if (!is_unchanged (self))
    compare (self);
  else if (!is_admitted (self, taken != NULL))
    return;
  else if (taken != NULL)
    solvent_model_announce (solvent_page_get_model (page),
                            water_state_take_later (state_of (page), g_steal_pointer (&taken)));
  else
    {
      if (self->insists)
        solvent_toaster_show (page, _ ("Its colours do not fit the earlier level"));
      open_as_another (self);
    }
}

static void
arrival_free (gpointer data)
{
  Arrival *self = data;

  g_object_unref (self->job);
  g_clear_weak_pointer (&self->admit_owner);
  g_clear_pointer (&self->picture, water_document_free);
  g_free (self->name);
  g_free (self);
}

static void
on_page_destroyed (Arrival *self)
{
  solvent_job_abandon (self->job);
}

static Arrival *
arrival_new (SolventPage *page)
{
  static const SolventWork comparing = { run, on_compared, NULL, request_free,
                                         (GDestroyNotify) water_document_free };
  Arrival *self = g_new0 (Arrival, 1);

  self->page = page;
  self->job = solvent_job_new (&comparing, page);
  g_object_set_data_full (G_OBJECT (page), "water-arrival", self, arrival_free);
  g_signal_connect_swapped (page, "destroy", G_CALLBACK (on_page_destroyed), self);
  return self;
}

/* Nobody has that level on a phone. */
static gboolean
shows_first_example (SolventPage *page)
{
  SolventOrigin origin = solvent_page_get_origin (page);

  return origin.entry == NULL &&
         g_str_equal (origin.name, _ (SOLVENT_PAGE_GET_CLASS (page)->examples[0].title));
}

gboolean
water_arrival_offer (SolventPage *page,
                     gconstpointer content,
                     const char *name,
                     SolventAdmitFunc admit,
                     GObject *owner)
{
  const WaterDocument *picture = content;
  Arrival *self = arrival_of (page) != NULL ? arrival_of (page) : arrival_new (page);

  solvent_job_abandon (self->job);
  if (picture->picture.pixels == NULL || picture->picture.unread || shows_first_example (page) ||
      !water_later_picture_may_be (water_state_get_scene (state_of (page))->document, picture))
    return FALSE;

  g_clear_pointer (&self->picture, water_document_free);
  g_free (self->name);
  self->picture = water_document_copy (picture);
  self->name = g_strdup (name);
  self->insists = FALSE;
  self->admit = admit;
  g_set_weak_pointer (&self->admit_owner, owner);
  /* The guess at the picture before this one can no longer be overruled. */
  solvent_model_announce (solvent_page_get_model (page),
                          water_state_note_arrival (state_of (page), WATER_SCENE_ARRIVAL_NONE));
  self->before = solvent_undo_get_version (solvent_page_get_undo (page));

  /* A misreading proves nothing about the open level until it has been corrected. */
  if (!picture->picture.misread)
    compare (self);
  else if (is_admitted (self, FALSE))
    open_as_another (self);
  return TRUE;
}

SolventActivity
water_arrival_get_activity (SolventPage *page)
{
  return water_scene_get_activity (water_state_get_scene (state_of (page)),
                                   solvent_page_get_origin (page).modified);
}

void
water_arrival_overrule (GtkWidget *page, GVariant *unused)
{
  Arrival *self = arrival_of (page);
  const WaterScene *scene = water_state_get_scene (state_of (self->page));
  gboolean is_later = scene->arrival == WATER_SCENE_ARRIVAL_OTHER;

  /* With whatever the user has corrected in it. */
  if (is_later)
    {
      water_document_free (self->picture);
      self->picture = water_document_copy (scene->document);
    }
  while (!is_unchanged (self) && solvent_undo_can_go_back (solvent_page_get_undo (self->page)))
    solvent_page_undo (self->page);

  self->insists = TRUE;
  if (is_later)
    compare (self);
  else
    open_as_another (self);
}
