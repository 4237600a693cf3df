#include "ui/shell/input/opener.h"

#include "ui/shell/storage/recent.h"
#include "ui/shell/storage/replace.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/job-bar.h"

#include <glib/gi18n.h>

struct _SolventOpener
{
  AdwBin parent_instance;

  GtkBox *strips;
  SolventJobBar *job_bar;
  GtkWidget *notice;
  GtkLabel *notice_text;
  GtkBox *notice_buttons;

  SolventPageStack *page_stack; /* weak; NULL until started */
  SolventJob *reader;
  GQueue waiting;
  SolventInput *current;
  SolventInputResult *result; /* of the current input, or NULL */
  guint chosen;               /* which of its documents is to be opened */
  gboolean replacing;         /* the page may be asking about unsaved work */
};

G_DEFINE_FINAL_TYPE (SolventOpener, solvent_opener, ADW_TYPE_BIN)

static void read_next (SolventOpener *self);

static gpointer
read_input (gconstpointer input, SolventBudget *budget, GError **error)
{
  return solvent_input_read (input, budget, error);
}

static SolventPage *
page_for (SolventOpener *self, const SolventDocument *document)
{
  return solvent_page_stack_find (self->page_stack, document->kind);
}

static void
offer_other_documents (SolventOpener *self, const SolventDocument *opened)
{
  /* Translators: "a Crucible map" or the like. */
  g_autofree char *text = g_strdup_printf (_ ("Opened as %s, but it can be read in another way."),
                                           _ (opened->kind->noun));
  GPtrArray *documents = self->result->documents;
  GtkWidget *button;

  while ((button = gtk_widget_get_first_child (GTK_WIDGET (self->notice_buttons))) != NULL)
    gtk_box_remove (self->notice_buttons, button);

  for (guint i = 0; i < documents->len && self->current->only_kind == NULL; i++)
    {
      const SolventDocument *other = documents->pdata[i];
      g_autofree char *label = NULL;

      if (other->content == NULL)
        continue;
      /* Translators: the name of a puzzle. */
      label = g_strdup_printf (_ ("Open in %s"),
                               _ (SOLVENT_PAGE_GET_CLASS (page_for (self, other))->title));
      button = gtk_button_new_with_label (label);
      gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "u", i);
      gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "opener.choose");
      gtk_box_append (self->notice_buttons, button);
    }
  gtk_label_set_text (self->notice_text, text);
  gtk_widget_set_visible (self->notice, button != NULL);
}

static void
on_replaced (gboolean done, gpointer data)
{
  g_autoptr (SolventOpener) self = data;

  self->replacing = FALSE;
  if (self->page_stack == NULL) /* the window was closed meanwhile */
    return;

  if (done)
    {
      SolventDocument *document = self->result->documents->pdata[self->chosen];

      g_clear_pointer (&document->content, document->kind->free);
      if (self->current->file != NULL && !self->current->unlisted)
        solvent_recent_add (self->current->file);
      offer_other_documents (self, document);
    }
  read_next (self);
}

static void
open_document (SolventOpener *self, guint index)
{
  const SolventDocument *document = self->result->documents->pdata[index];
  SolventPage *page = page_for (self, document);
  SolventPageClass *class = SOLVENT_PAGE_GET_CLASS (page);
  SolventOrigin origin = {
    .name = self->current->name,
    .file = document->saved ? self->current->file : NULL,
    .checksum = self->result->checksum,
  };

  if (self->result->session != NULL)
    origin = self->result->session->origin;
  self->chosen = index;
  self->replacing = TRUE;
  solvent_page_stack_show (self->page_stack, page);
  if (!document->saved && self->current->only_kind == NULL && class->take_later_view != NULL &&
      class->take_later_view (page, document->content, origin.name, NULL, NULL))
    on_replaced (TRUE, g_object_ref (self));
  else
    solvent_replace_with (page, class->kind->copy (document->content), &origin, on_replaced,
                          g_object_ref (self));
}

static void
on_missing_answered (const char *response, gpointer data)
{
  g_autoptr (GtkWidget) self = data;

  if (g_str_equal (response, "open"))
    gtk_widget_activate_action (self, "win.open", NULL);
}

/* In a sandbox, a file that exists is "not found" until the user picks it in the file chooser. */
static void
report_missing (SolventOpener *self, const char *heading)
{
  const SolventResponse responses[] = {
    { "close", _ ("_Close"), ADW_RESPONSE_DEFAULT },
    { "open", _ ("_Open…"), ADW_RESPONSE_SUGGESTED },
    { NULL },
  };

  solvent_dialog_ask (GTK_WIDGET (self), heading,
                      _ ("The file is gone, or Solvent has not been given access to it. If it is "
                         "still there, choose it with File > Open."),
                      responses, on_missing_answered, g_object_ref (self));
}

static void
report_failure (SolventOpener *self, const GError *error)
{
  const SolventInput *input = self->current;
  g_autofree char *heading = g_strdup_printf (_ ("Could Not Open “%s”"), input->name);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND) && input->file != NULL &&
      !input->unlisted)
    {
      solvent_recent_remove (input->file);
      report_missing (self, heading);
    }
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    solvent_dialog_show_error (GTK_WIDGET (self), heading, error);
}

/* The text is about the document that was shown when it was pasted. */
static void
hand_over_text (SolventOpener *self)
{
  SolventPage *page = self->page_stack != NULL ? page_for (self, self->current->shown) : NULL;

  g_clear_pointer (&self->result, solvent_input_result_free);
  if (page != NULL && page == solvent_page_stack_get_current (self->page_stack))
    SOLVENT_PAGE_GET_CLASS (page)->take_text (page, self->current->text);
}

static void
on_read (gpointer owner, gpointer result, const GError *error)
{
  SolventOpener *self = owner;
  const SolventInput *input = self->current;

  self->result = result;
  if (result != NULL && self->result->documents == NULL)
    hand_over_text (self);
  else if (result != NULL)
    {
      guint index = 0;

      for (guint i = 0; i < self->result->documents->len; i++)
        if (((SolventDocument *) self->result->documents->pdata[i])->kind == input->only_kind)
          index = i;
      if (self->page_stack != NULL)
        open_document (self, index);
      return;
    }
  else
    report_failure (self, error);
  read_next (self);
}

static void
read_next (SolventOpener *self)
{
  if (self->page_stack == NULL || self->replacing || g_queue_is_empty (&self->waiting))
    return;

  gtk_widget_set_visible (self->notice, FALSE);
  g_clear_pointer (&self->current, solvent_input_unref);
  g_clear_pointer (&self->result, solvent_input_result_free);
  self->current = g_queue_pop_head (&self->waiting);
  solvent_job_start (self->reader, solvent_input_ref (self->current));
}

static void
forget_waiting (SolventOpener *self)
{
  g_queue_clear_full (&self->waiting, (GDestroyNotify) solvent_input_unref);
}

void
solvent_opener_open (SolventOpener *self, SolventInput *input)
{
  forget_waiting (self);
  g_queue_push_tail (&self->waiting, input);
  read_next (self);
}

void
solvent_opener_open_text (SolventOpener *self, const char *text, const char *name)
{
  SolventPage *page =
      self->page_stack != NULL ? solvent_page_stack_get_current (self->page_stack) : NULL;
  const SolventKind *kind = page != NULL ? SOLVENT_PAGE_GET_CLASS (page)->kind : NULL;
  SolventInput input = { .text = g_strdup (text) };

  if (kind != NULL && kind->is_about != NULL)
    input.shown = g_memdup2 (&(SolventDocument){ kind, solvent_page_snapshot (page) },
                             sizeof (SolventDocument));
  solvent_opener_open (self, solvent_input_new (input, name));
}

gboolean
solvent_opener_is_busy (SolventOpener *self)
{
  return self->replacing || solvent_job_is_running (self->reader) ||
         !g_queue_is_empty (&self->waiting);
}

SolventNotice *
solvent_opener_add_notice (SolventOpener *self, const char *button_label)
{
  SolventNotice *notice = solvent_notice_new (button_label);

  gtk_box_append (self->strips, GTK_WIDGET (notice));
  return notice;
}

void
solvent_opener_open_files (SolventOpener *self, GFile *const *files, guint n_files)
{
  forget_waiting (self);
  for (guint i = 0; i < n_files; i++)
    {
      g_autofree char *name = g_file_get_basename (files[i]);

      g_queue_push_tail (&self->waiting,
                         solvent_input_new ((SolventInput){ .file = g_object_ref (files[i]) },
                                            name != NULL ? name : ""));
    }
  read_next (self);
}

void
solvent_opener_open_example (SolventOpener *self,
                             const SolventKind *kind,
                             const SolventExample *example)
{
  GBytes *bytes = g_resources_lookup_data (example->resource, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

  g_return_if_fail (bytes != NULL);
  solvent_opener_open (self, solvent_input_new ((SolventInput){ .bytes = bytes, .only_kind = kind },
                                                _ (example->title)));
}

void
solvent_opener_start (SolventOpener *self, SolventPageStack *page_stack)
{
  g_set_weak_pointer (&self->page_stack, page_stack);
  read_next (self);
}

static void
on_choose (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SolventOpener *self = SOLVENT_OPENER (widget);
  GPtrArray *documents = self->result != NULL ? self->result->documents : NULL;
  guint index = g_variant_get_uint32 (parameter);

  if (!self->replacing && documents != NULL && index < documents->len &&
      ((SolventDocument *) documents->pdata[index])->content != NULL)
    open_document (self, index);
}

static void
on_dismiss (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gtk_widget_set_visible (SOLVENT_OPENER (widget)->notice, FALSE);
}

static void
solvent_opener_dispose (GObject *object)
{
  SolventOpener *self = SOLVENT_OPENER (object);

  g_clear_weak_pointer (&self->page_stack);
  g_clear_object (&self->reader);
  g_clear_pointer (&self->current, solvent_input_unref);
  g_clear_pointer (&self->result, solvent_input_result_free);
  forget_waiting (self);
  G_OBJECT_CLASS (solvent_opener_parent_class)->dispose (object);
}

static void
solvent_opener_class_init (SolventOpenerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = solvent_opener_dispose;
  gtk_widget_class_install_action (widget_class, "opener.choose", "u", on_choose);
  gtk_widget_class_install_action (widget_class, "opener.dismiss", NULL, on_dismiss);
  gtk_widget_class_set_template_from_resource (widget_class, SOLVENT_RESOURCES "/opener.ui");
  gtk_widget_class_bind_template_child (widget_class, SolventOpener, strips);
  gtk_widget_class_bind_template_child (widget_class, SolventOpener, job_bar);
  gtk_widget_class_bind_template_child (widget_class, SolventOpener, notice);
  gtk_widget_class_bind_template_child (widget_class, SolventOpener, notice_text);
  gtk_widget_class_bind_template_child (widget_class, SolventOpener, notice_buttons);
}

static void
solvent_opener_init (SolventOpener *self)
{
  static const SolventWork work = {
    .run = read_input,
    .done = on_read,
    .free_input = (GDestroyNotify) solvent_input_unref,
    .free_result = (GDestroyNotify) solvent_input_result_free,
    .may_hang = TRUE,
  };

  gtk_widget_init_template (GTK_WIDGET (self));
  self->reader = solvent_job_new (&work, self);
  solvent_job_bar_watch (self->job_bar, self->reader, _ ("Opening…"));
}
