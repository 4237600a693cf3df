#include "ui/shell/application.h"

#include "ui/shell/storage/writer.h"
#include "ui/shell/window.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/theme.h"

#include <glib-unix.h>
#include <glib/gi18n.h>
#include <stdlib.h>

struct _SolventApplication
{
  AdwApplication parent_instance;

  const GType *page_types;
  GtkWindow *window; /* NULL from when it is closed, though a dialog may keep it alive */
};

G_DEFINE_FINAL_TYPE (SolventApplication, solvent_application, ADW_TYPE_APPLICATION)

SolventApplication *
solvent_application_new (const GType *page_types)
{
  SolventApplication *self =
      g_object_new (SOLVENT_TYPE_APPLICATION, "application-id", SOLVENT_APP_ID, "flags",
                    G_APPLICATION_HANDLES_OPEN, NULL);

  self->page_types = page_types;
  return self;
}

static void
solvent_application_open (GApplication *application, GFile **files, int n_files, const char *hint)
{
  SolventApplication *self = SOLVENT_APPLICATION (application);

  if (self->window == NULL)
    self->window = GTK_WINDOW (solvent_window_new (GTK_APPLICATION (self), self->page_types));
  solvent_window_open (SOLVENT_WINDOW (self->window), files, n_files);
}

static void
solvent_application_activate (GApplication *application)
{
  solvent_application_open (application, NULL, 0, "");
}

/* Closing the window is what writes the last of the work. */
static gboolean
quit (gpointer data)
{
  SolventApplication *self = data;

  if (self->window != NULL && gtk_widget_get_realized (GTK_WIDGET (self->window)))
    solvent_dialog_close_window (ADW_APPLICATION_WINDOW (self->window));
  else
    g_application_quit (G_APPLICATION (self));
  return G_SOURCE_REMOVE;
}

static void
action_quit (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  quit (self);
}

static void
solvent_application_startup (GApplication *application)
{
  static const GActionEntry actions[] = { { "quit", action_quit } };

  G_APPLICATION_CLASS (solvent_application_parent_class)->startup (application);
  solvent_theme_init ();
  g_set_application_name ("Solvent");
  gtk_window_set_default_icon_name (SOLVENT_APP_ID);
  g_object_set (gtk_settings_get_default (), "gtk-label-select-on-focus", FALSE, NULL);
  g_action_map_add_action_entries (G_ACTION_MAP (application), actions, G_N_ELEMENTS (actions),
                                   application);
  gtk_application_set_accels_for_action (GTK_APPLICATION (application), "app.quit",
                                         (const char *[]){ "<Control>q", NULL });
  g_unix_signal_add (SIGTERM, quit, application);
  g_unix_signal_add (SIGINT, quit, application);
}

static void
solvent_application_shutdown (GApplication *application)
{
  solvent_writer_drain ();
  G_APPLICATION_CLASS (solvent_application_parent_class)->shutdown (application);
}

/* GTK waits for the print dialog in a main loop of its own, which it offers no way to end. So
 * g_application_run() cannot return, and its last steps are taken here. The desktop closes the
 * dialog of a program that has ended. */
static gboolean
exit_from_inner_loop (gpointer application)
{
  if (g_main_depth () > 1)
    {
      g_signal_emit_by_name (application, "shutdown");
      g_settings_sync ();
      exit (EXIT_SUCCESS);
    }
  return G_SOURCE_REMOVE;
}

static void
solvent_application_window_removed (GtkApplication *application, GtkWindow *window)
{
  SolventApplication *self = SOLVENT_APPLICATION (application);

  GTK_APPLICATION_CLASS (solvent_application_parent_class)->window_removed (application, window);
  if (window != self->window)
    return;
  self->window = NULL;
  g_idle_add_full (G_PRIORITY_HIGH, exit_from_inner_loop, self, NULL);
}

static int
solvent_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  if (!g_variant_dict_contains (options, "version"))
    return -1;
  g_print ("solvent %s\n", SOLVENT_VERSION);
  return 0;
}

static void
solvent_application_class_init (SolventApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  application_class->activate = solvent_application_activate;
  application_class->handle_local_options = solvent_application_handle_local_options;
  application_class->open = solvent_application_open;
  application_class->shutdown = solvent_application_shutdown;
  application_class->startup = solvent_application_startup;
  GTK_APPLICATION_CLASS (klass)->window_removed = solvent_application_window_removed;
}

static void
solvent_application_init (SolventApplication *self)
{
  g_application_add_main_option (G_APPLICATION (self), "version", 0, G_OPTION_FLAG_NONE,
                                 G_OPTION_ARG_NONE, _ ("Show the version"), NULL);
  g_application_set_option_context_parameter_string (G_APPLICATION (self), _ ("[FILE]"));
}
