#include "ui/arcade/console.h"

#include "core/arcade/page/state.h"
#include "core/intcode/machine/numbers.h"
#include "ui/arcade/log.h"
#include "ui/shell/page/watch.h"
#include "ui/widgets/toaster.h"

#include <glib/gi18n.h>

struct _ArcadeConsole
{
  AdwBin parent_instance;

  ArcadeLog *log;
  GtkEntry *entry;

  const ArcadeState *state;
  char *draft; /* what was being typed, while an earlier line is shown */
};

G_DEFINE_FINAL_TYPE (ArcadeConsole, arcade_console, ADW_TYPE_BIN)

static gboolean
is_ascii (ArcadeConsole *self)
{
  return arcade_state_get_timeline (self->state)->document->ascii;
}

static void
show_recalled (ArcadeConsole *self)
{
  GtkEditable *entry = GTK_EDITABLE (self->entry);
  const char *line = arcade_state_get_earlier_line (self->state);

  if (self->draft == NULL)
    self->draft = g_strdup (gtk_editable_get_text (entry));
  gtk_editable_set_text (entry, line != NULL ? line : self->draft);
  gtk_editable_set_position (entry, -1);
}

static void
on_changed (ArcadeConsole *self, SolventChanges changes)
{
  if (changes & ARCADE_CHANGED_EARLIER_LINE)
    show_recalled (self);
  if (arcade_state_get_earlier_line (self->state) == NULL)
    g_clear_pointer (&self->draft, g_free);
  if (!(changes & ARCADE_CHANGED_TEXT) || !arcade_state_is_console (self->state))
    return;
  gtk_entry_set_placeholder_text (self->entry, is_ascii (self) ? _ ("A line of text")
                                                               : _ ("Numbers, such as 1,2,3"));
  arcade_log_show (self->log, self->state);
}

GtkWidget *
arcade_console_get_entry (ArcadeConsole *self)
{
  return GTK_WIDGET (self->entry);
}

static void
on_send (ArcadeConsole *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) inputs = intcode_numbers_parse_input (
      gtk_editable_get_text (GTK_EDITABLE (self->entry)), is_ascii (self), &error);

  if (inputs == NULL)
    solvent_toaster_show (GTK_WIDGET (self), error->message);
  else if (arcade_state_has_ended (self->state))
    solvent_toaster_show (GTK_WIDGET (self), _ ("The program has ended. Rewind, or start again"));
  else if (inputs->len > 0)
    {
      gtk_widget_activate_action_variant (GTK_WIDGET (self), "arcade.send",
                                          g_variant_new_fixed_array (G_VARIANT_TYPE_INT64,
                                                                     inputs->data, inputs->len,
                                                                     sizeof (gint64)));
      gtk_editable_set_text (GTK_EDITABLE (self->entry), "");
    }
}

static void
arcade_console_finalize (GObject *object)
{
  g_free (ARCADE_CONSOLE (object)->draft);
  G_OBJECT_CLASS (arcade_console_parent_class)->finalize (object);
}

static void
arcade_console_class_init (ArcadeConsoleClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = arcade_console_finalize;
  g_type_ensure (ARCADE_TYPE_LOG);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SOLVENT_RESOURCES "/arcade/console.ui");
  gtk_widget_class_bind_template_child (widget_class, ArcadeConsole, log);
  gtk_widget_class_bind_template_child (widget_class, ArcadeConsole, entry);
  gtk_widget_class_bind_template_callback (widget_class, on_send);
}

static void
arcade_console_init (ArcadeConsole *self)
{
  GtkWidget *text;

  gtk_widget_init_template (GTK_WIDGET (self));

  /* Undo is for the page. An entry takes its keys even with "enable-undo" off. */
  text = GTK_WIDGET (gtk_editable_get_delegate (GTK_EDITABLE (self->entry)));
  gtk_widget_action_set_enabled (text, "text.undo", FALSE);
  gtk_widget_action_set_enabled (text, "text.redo", FALSE);
  SOLVENT_WATCH (self, on_changed);
}
