#include "ui/arcade/console.h"

#include "ui/arcade/log.h"
#include "ui/shell/page.h"
#include "ui/widgets/toaster.h"

#include <glib/gi18n.h>

struct _SolventArcadeConsole
{
  AdwBin parent_instance;

  SolventArcadeLog *log;
  GtkEntry *entry;

  gboolean ascii;
  gboolean ended;
};

G_DEFINE_FINAL_TYPE (SolventArcadeConsole, solvent_arcade_console, ADW_TYPE_BIN)

void
solvent_arcade_console_show (SolventArcadeConsole *self, const ArcadePlayer *player)
{
  ArcadeState state = player->session->game.state;

  self->ascii = player->session->document->ascii;
  self->ended = state == ARCADE_HALTED || state == ARCADE_FAULTED;
  gtk_entry_set_placeholder_text (self->entry, self->ascii ? _ ("A line of text")
                                                           : _ ("Numbers, such as 1,2,3"));
  solvent_arcade_log_show (self->log, player);
}

GtkWidget *
solvent_arcade_console_get_entry (SolventArcadeConsole *self)
{
  return GTK_WIDGET (self->entry);
}

static void
on_send (SolventArcadeConsole *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) inputs =
      intcode_input_parse (gtk_editable_get_text (GTK_EDITABLE (self->entry)), self->ascii, &error);

  if (inputs == NULL)
    solvent_toaster_show (GTK_WIDGET (self), error->message);
  else if (self->ended)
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
solvent_arcade_console_class_init (SolventArcadeConsoleClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (SOLVENT_TYPE_ARCADE_LOG);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SOLVENT_RESOURCES "/arcade/console.ui");
  gtk_widget_class_bind_template_child (widget_class, SolventArcadeConsole, log);
  gtk_widget_class_bind_template_child (widget_class, SolventArcadeConsole, entry);
  gtk_widget_class_bind_template_callback (widget_class, on_send);
}

static void
solvent_arcade_console_init (SolventArcadeConsole *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
