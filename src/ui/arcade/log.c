#include "ui/arcade/log.h"

/* As much as a text view can be given afresh several times a second. */
#define NUMBERS_SHOWN 3000
#define CHARACTERS_SHOWN 20000
#define SHOWN_WHILE_ACTIVE 1000

struct _ArcadeLog
{
  AdwBin parent_instance;

  GtkTextView *view;
  char *text;
  guint scroll_source;
};

G_DEFINE_FINAL_TYPE (ArcadeLog, arcade_log, ADW_TYPE_BIN)

static GtkAdjustment *
get_position (ArcadeLog *self)
{
  return gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->view));
}

static gboolean
on_scroll_due (gpointer data)
{
  ArcadeLog *self = data;

  self->scroll_source = 0;
  gtk_adjustment_set_value (get_position (self), gtk_adjustment_get_upper (get_position (self)));
  return G_SOURCE_REMOVE;
}

/* A text view learns its height bit by bit, so this also runs whenever that changes. The view is
 * then part way through setting its own position, and would undo a scroll made at once. */
static void
scroll_to_end (ArcadeLog *self)
{
  if (self->scroll_source == 0)
    self->scroll_source = g_idle_add_full (G_PRIORITY_HIGH_IDLE, on_scroll_due, self, NULL);
}

/* Without the tag, a word that is wrapped gets a hyphen that the program never printed. */
static void
set_text (GtkTextBuffer *buffer, const char *text, const GString *typed)
{
  GtkTextIter start, end;

  gtk_text_buffer_get_bounds (buffer, &start, &end);
  gtk_text_buffer_delete (buffer, &start, &end);
  for (gsize first = 0, i = 1; i <= typed->len; i++)
    if (i == typed->len || typed->str[i] != typed->str[first])
      {
        gtk_text_buffer_insert_with_tags_by_name (buffer, &start, text + first, (int) (i - first),
                                                  "verbatim", typed->str[first] ? "typed" : NULL,
                                                  NULL);
        first = i;
      }
}

void
arcade_log_show (ArcadeLog *self, const ArcadeState *state)
{
  const ArcadeTimeline *timeline = arcade_state_get_timeline (state);
  gboolean ascii = timeline->document->ascii && arcade_state_is_console (state);
  guint count = arcade_state_is_active (state) ? SHOWN_WHILE_ACTIVE
                : ascii                        ? CHARACTERS_SHOWN
                                               : NUMBERS_SHOWN;
  g_autoptr (GString) typed = g_string_new (NULL);
  g_autofree char *text =
      arcade_transcript_to_text (&timeline->transcript, &timeline->game, ascii, count, typed);

  if (g_strcmp0 (text, self->text) == 0)
    return;
  set_text (gtk_text_view_get_buffer (self->view), text, typed);
  scroll_to_end (self);
  g_free (self->text);
  self->text = g_steal_pointer (&text);
}

static void
arcade_log_finalize (GObject *object)
{
  ArcadeLog *self = ARCADE_LOG (object);

  g_clear_handle_id (&self->scroll_source, g_source_remove);
  g_free (self->text);
  G_OBJECT_CLASS (arcade_log_parent_class)->finalize (object);
}

static void
arcade_log_class_init (ArcadeLogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = arcade_log_finalize;
  gtk_widget_class_set_css_name (widget_class, "log");
  gtk_widget_class_set_template_from_resource (widget_class, SOLVENT_RESOURCES "/arcade/log.ui");
  gtk_widget_class_bind_template_child (widget_class, ArcadeLog, view);
}

static void
arcade_log_init (ArcadeLog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_object (get_position (self), "changed", G_CALLBACK (scroll_to_end), self,
                           G_CONNECT_SWAPPED);
}
