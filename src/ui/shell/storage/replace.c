#include "ui/shell/storage/replace.h"

#include "core/document/session.h"

#include <glib/gi18n.h>

typedef struct
{
  SolventPage *page;
  SolventSession *session;
  SolventDoneFunc callback;
  gpointer user_data;
} Replacement;

static void
on_answered (gboolean may_replace, gpointer data)
{
  g_autofree Replacement *self = data;
  g_autoptr (SolventPage) page = self->page;
  g_autoptr (SolventSession) session = self->session;
  gboolean done = may_replace && gtk_widget_get_root (GTK_WIDGET (page)) != NULL;

  if (done)
    {
      solvent_page_load (page, g_steal_pointer (&session->content), &session->origin);
      solvent_page_focus (page);
    }
  if (self->callback != NULL)
    self->callback (done, self->user_data);
}

/* What replacing the document would lose, for the question; or NULL. */
static char *
describe_loss (SolventPage *page)
{
  SolventOrigin origin = solvent_page_get_origin (page);

  if (origin.modified && (origin.entry == NULL || !solvent_page_is_autosaved (page)))
    return g_strdup_printf (_ ("“%s” has changes that will be lost unless you save them."),
                            origin.name);
  if (origin.modified && origin.file != NULL)
    return g_strdup_printf (_ ("“%s” has changes that are not in its file."), origin.name);
  return NULL;
}

void
solvent_replace_with (SolventPage *page,
                      gpointer content,
                      const SolventOrigin *origin,
                      SolventDoneFunc callback,
                      gpointer user_data)
{
  Replacement *self = g_new (Replacement, 1);
  g_autofree char *body = describe_loss (page);

  *self = (Replacement){
    g_object_ref (page),
    solvent_session_new (SOLVENT_PAGE_GET_CLASS (page)->kind, content, origin),
    callback,
    user_data,
  };
  if (origin->entry == NULL && solvent_session_is_worth_keeping (self->session))
    self->session->origin.entry = g_uuid_string_random ();
  if (body != NULL)
    solvent_saver_ask (page, body, on_answered, self);
  else
    on_answered (TRUE, self);
}

void
solvent_replace_with_new (SolventPage *page, gpointer content, const char *name)
{
  solvent_replace_with (page, content, &(SolventOrigin){ name }, NULL, NULL);
}

gboolean
solvent_replace_would_ask (SolventPage *page)
{
  g_autofree char *loss = describe_loss (page);

  return loss != NULL;
}
