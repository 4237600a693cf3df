#include "ui/shell/opener.h"

#include "core/base/file.h"
#include "core/base/text.h"
#include "core/document/document.h"
#include "picture/picture.h"
#include "ui/shell/recent.h"
#include "ui/shell/replace.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/job-bar.h"

#include <glib/gi18n.h>

/* One input on its way in. It comes from one of the first four. */
typedef struct
{
  GFile *file;
  GInputStream *stream;
  GdkTexture *texture;
  GBytes *bytes;
  char *name;
  const SolventKind *only_kind; /* NULL for any */
} Input;

typedef struct
{
  GPtrArray *documents; /* every valid SolventDocument, likeliest first */
  char *checksum;       /* of the bytes, where they are a saved file */
} Readings;

struct _SolventOpener
{
  AdwBin parent_instance;

  SolventJobBar *job_bar;
  GtkWidget *notice;
  GtkLabel *notice_text;
  GtkBox *notice_buttons;

  AdwViewStack *stack; /* NULL until started */
  SolventJob *reader;
  GQueue waiting;
  Input *current;
  Readings *readings; /* of the current input, or NULL */
  guint chosen;       /* the reading that waits for the page's edits to be settled */
  gboolean settling;
};

G_DEFINE_FINAL_TYPE (SolventOpener, solvent_opener, ADW_TYPE_BIN)

static void read_next (SolventOpener *self);

static void
input_clear (gpointer data)
{
  Input *input = data;

  g_clear_object (&input->file);
  g_clear_object (&input->stream);
  g_clear_object (&input->texture);
  g_clear_pointer (&input->bytes, g_bytes_unref);
  g_free (input->name);
}

static void
input_unref (gpointer input)
{
  g_rc_box_release_full (input, input_clear);
}

static GBytes *
fetch (const Input *input, GCancellable *cancellable, GError **error)
{
  if (input->file != NULL)
    return solvent_file_read (input->file, cancellable, error);
  if (input->stream != NULL)
    return solvent_file_read_stream (input->stream, cancellable, error);
  if (input->texture != NULL)
    return gdk_texture_save_to_png_bytes (input->texture);
  return g_bytes_ref (input->bytes);
}

static void
readings_free (gpointer data)
{
  g_autofree Readings *readings = data;

  g_ptr_array_unref (readings->documents);
  g_free (readings->checksum);
}

static gpointer
read_input (gconstpointer input, SolventBudget *budget, GError **error)
{
  g_autoptr (GBytes) bytes = fetch (input, solvent_budget_get_cancellable (budget), error);
  Readings readings = { NULL };

  if (bytes != NULL)
    readings.documents = solvent_document_read_any (bytes, solvent_picture_decode, error);
  if (readings.documents == NULL)
    return NULL;
  if (((SolventDocument *) readings.documents->pdata[0])->saved)
    readings.checksum = solvent_file_checksum (bytes);
  return g_memdup2 (&readings, sizeof readings);
}

static SolventPage *
page_for (SolventOpener *self, const SolventDocument *document)
{
  return SOLVENT_PAGE (adw_view_stack_get_child_by_name (self->stack, document->kind->id));
}

static void
offer_other_readings (SolventOpener *self, const SolventDocument *opened)
{
  /* Translators: "a Crucible map" or the like. */
  g_autofree char *text = g_strdup_printf (_ ("Opened as %s, but it can be read in another way."),
                                           _ (opened->kind->noun));
  GPtrArray *readings = self->readings->documents;
  GtkWidget *button;

  while ((button = gtk_widget_get_first_child (GTK_WIDGET (self->notice_buttons))) != NULL)
    gtk_box_remove (self->notice_buttons, button);

  for (guint i = 0; i < readings->len && self->current->only_kind == NULL; i++)
    {
      const SolventDocument *other = readings->pdata[i];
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

  self->settling = FALSE;
  if (self->stack == NULL) /* the window was closed meanwhile */
    return;

  if (done)
    {
      SolventDocument *document = self->readings->documents->pdata[self->chosen];

      g_clear_pointer (&document->content, document->kind->free);
      if (self->current->file != NULL)
        solvent_recent_add (self->current->file);
      offer_other_readings (self, document);
    }
  read_next (self);
}

static void
choose_reading (SolventOpener *self, guint index)
{
  const SolventDocument *document = self->readings->documents->pdata[index];
  SolventPage *page = page_for (self, document);
  SolventPageClass *class = SOLVENT_PAGE_GET_CLASS (page);
  SolventOrigin origin = {
    .name = self->current->name,
    .file = document->saved ? self->current->file : NULL,
    .checksum = self->readings->checksum,
  };

  self->chosen = index;
  self->settling = TRUE;
  adw_view_stack_set_visible_child (self->stack, GTK_WIDGET (page));
  if (!document->saved && self->current->only_kind == NULL && class->take_later_view != NULL &&
      class->take_later_view (page, document->content, origin.name))
    on_replaced (TRUE, g_object_ref (self));
  else
    solvent_replace_with (page, document->kind->copy (document->content), &origin, on_replaced,
                          g_object_ref (self));
}

static void
on_unseen_answered (const char *response, gpointer data)
{
  g_autoptr (GtkWidget) self = data;

  if (g_str_equal (response, "open"))
    gtk_widget_activate_action (self, "win.open", NULL);
}

/* In a sandbox, a path that was dropped or remembered may well be right, and yet lead nowhere. */
static void
report_unseen (SolventOpener *self, const char *heading)
{
  const SolventResponse responses[] = {
    { "close", _ ("_Close"), ADW_RESPONSE_DEFAULT },
    { "open", _ ("_Open…"), ADW_RESPONSE_SUGGESTED },
    { NULL },
  };

  solvent_dialog_ask (GTK_WIDGET (self), heading,
                      _ ("The file is gone, or Solvent has not been given access to it. If it is "
                         "still there, choose it with File > Open."),
                      responses, on_unseen_answered, g_object_ref (self));
}

static void
report_failure (SolventOpener *self, const GError *error)
{
  const Input *input = self->current;
  g_autofree char *heading = g_strdup_printf (_ ("Could Not Open “%s”"), input->name);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND) && input->file != NULL)
    {
      solvent_recent_remove (input->file);
      report_unseen (self, heading);
    }
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    solvent_dialog_show_error (GTK_WIDGET (self), heading, error);
}

static void
on_read (gpointer owner, gpointer readings, const GError *error)
{
  SolventOpener *self = owner;
  const Input *input = self->current;

  if (readings != NULL)
    {
      guint index = 0;

      self->readings = readings;
      for (guint i = 0; i < self->readings->documents->len; i++)
        if (((SolventDocument *) self->readings->documents->pdata[i])->kind == input->only_kind)
          index = i;
      choose_reading (self, index);
      return;
    }

  report_failure (self, error);
  read_next (self);
}

static void
read_next (SolventOpener *self)
{
  if (self->stack == NULL || self->settling || g_queue_is_empty (&self->waiting))
    return;

  gtk_widget_set_visible (self->notice, FALSE);
  g_clear_pointer (&self->current, input_unref);
  g_clear_pointer (&self->readings, readings_free);
  self->current = g_queue_pop_head (&self->waiting);
  solvent_job_start (self->reader, g_rc_box_acquire (self->current));
}

static void
enqueue (SolventOpener *self, Input fields, const char *name)
{
  fields.name = solvent_text_printable (name);
  g_queue_push_tail (&self->waiting, g_rc_box_dup (sizeof fields, &fields));
}

static void
open_one (SolventOpener *self, Input fields, const char *name)
{
  g_queue_clear_full (&self->waiting, input_unref);
  enqueue (self, fields, name);
  read_next (self);
}

void
solvent_opener_open_files (SolventOpener *self, GFile *const *files, guint n_files)
{
  g_queue_clear_full (&self->waiting, input_unref);
  for (guint i = 0; i < n_files; i++)
    {
      g_autofree char *name = g_file_get_basename (files[i]);

      enqueue (self, (Input){ .file = g_object_ref (files[i]) }, name != NULL ? name : "");
    }
  read_next (self);
}

void
solvent_opener_open_bytes (SolventOpener *self, GBytes *bytes, const char *name)
{
  open_one (self, (Input){ .bytes = g_bytes_ref (bytes) }, name);
}

void
solvent_opener_open_stream (SolventOpener *self, GInputStream *stream, const char *name)
{
  open_one (self, (Input){ .stream = g_object_ref (stream) }, name);
}

void
solvent_opener_open_texture (SolventOpener *self, GdkTexture *texture, const char *name)
{
  open_one (self, (Input){ .texture = g_object_ref (texture) }, name);
}

void
solvent_opener_open_example (SolventOpener *self,
                             const SolventKind *kind,
                             const SolventExample *example)
{
  GBytes *bytes = g_resources_lookup_data (example->resource, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

  g_return_if_fail (bytes != NULL);
  open_one (self, (Input){ .bytes = bytes, .only_kind = kind }, _ (example->title));
}

void
solvent_opener_start (SolventOpener *self, AdwViewStack *stack)
{
  self->stack = stack;
  read_next (self);
}

static void
on_choose (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SolventOpener *self = SOLVENT_OPENER (widget);
  GPtrArray *readings = self->readings != NULL ? self->readings->documents : NULL;
  guint index = g_variant_get_uint32 (parameter);

  if (!self->settling && readings != NULL && index < readings->len &&
      ((SolventDocument *) readings->pdata[index])->content != NULL)
    choose_reading (self, index);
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

  self->stack = NULL;
  g_clear_object (&self->reader);
  g_clear_pointer (&self->current, input_unref);
  g_clear_pointer (&self->readings, readings_free);
  g_queue_clear_full (&self->waiting, input_unref);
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
    .free_input = input_unref,
    .free_result = readings_free,
    .may_hang = TRUE,
  };

  gtk_widget_init_template (GTK_WIDGET (self));
  self->reader = solvent_job_new (&work, self);
  solvent_job_bar_watch (self->job_bar, self->reader, _ ("Opening…"));
}
