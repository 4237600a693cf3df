#include "ui/shell/window.h"

#include "ui/shell/dialogs/help.h"
#include "ui/shell/dialogs/history-dialog.h"
#include "ui/shell/dialogs/preferences.h"
#include "ui/shell/input/capture.h"
#include "ui/shell/input/folder-watch.h"
#include "ui/shell/input/opener.h"
#include "ui/shell/input/paste-drop.h"
#include "ui/shell/input/screenshot-banner.h"
#include "ui/shell/navigation/fold.h"
#include "ui/shell/navigation/header.h"
#include "ui/shell/navigation/sidebar.h"
#include "ui/shell/navigation/tab-bar.h"
#include "ui/shell/page/action-slots.h"
#include "ui/shell/phone/from-phone.h"
#include "ui/shell/storage/export.h"
#include "ui/shell/storage/print.h"
#include "ui/shell/storage/saver.h"
#include "ui/widgets/answer.h"
#include "ui/widgets/compat.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/job-bar.h"
#include "ui/widgets/pair.h"
#include "ui/widgets/settings.h"
#include "ui/widgets/split.h"
#include "ui/widgets/stepper.h"
#include "ui/widgets/text-view.h"
#include "ui/widgets/toaster.h"
#include "ui/widgets/wrap.h"

#include <glib/gi18n.h>

struct _SolventWindow
{
  AdwApplicationWindow parent_instance;

  GtkWidget *toaster;
  SolventPageStack *page_stack;
  SolventHeader *header;
  SolventSidebar *sidebar;
  SolventTabBar *tab_bar;
  SolventOpener *opener;
  SolventFromPhone *from_phone;
  SolventScreenshotBanner *screenshot_banner;

  SolventActionTable *actions; /* NULL once disposed */
  SolventFolderWatch *folder_watch;
  gboolean closing;
};

G_DEFINE_FINAL_TYPE (SolventWindow, solvent_window, ADW_TYPE_APPLICATION_WINDOW)

typedef SolventWindow ActionState;

/* NULL while the welcome is shown. */
static SolventPage *
current_page (gconstpointer window)
{
  return solvent_page_stack_get_current (((const SolventWindow *) window)->page_stack);
}

static void
show_page (SolventWindow *self, SolventPage *page)
{
  SolventOrigin origin = solvent_page_get_origin (page);
  const char *puzzle = _ (SOLVENT_PAGE_GET_CLASS (page)->title);
  g_autofree char *called = solvent_undo_dup_title (solvent_page_get_undo (page));
  g_autofree char *name = g_strconcat (origin.modified ? "• " : "", called, NULL);
  g_autofree char *title = g_strdup_printf ("%s – %s", name, puzzle);
  guint index = 0;

  solvent_header_show_page (self->header, page, name);
  if (g_strcmp0 (gtk_window_get_title (GTK_WINDOW (self)), title) != 0)
    gtk_window_set_title (GTK_WINDOW (self), title);
  g_ptr_array_find (solvent_page_stack_get_pages (self->page_stack), page, &index);
  solvent_sidebar_select (self->sidebar, index);
  solvent_tab_bar_select (self->tab_bar, index);
}

static void
show_status (SolventWindow *self)
{
  if (self->actions == NULL)
    return;
  if (current_page (self) != NULL)
    show_page (self, current_page (self));
  solvent_action_table_update (self->actions);
  solvent_screenshot_banner_update (self->screenshot_banner, current_page (self));
}

static void
on_restored (SolventWindow *self)
{
  gtk_window_present (GTK_WINDOW (self));
  solvent_compat_introduce_window (GTK_WINDOW (self));
  show_status (self);
  if (current_page (self) != NULL)
    solvent_page_focus (current_page (self));
  solvent_opener_start (self->opener, self->page_stack);
}

void
solvent_window_open (SolventWindow *self, GFile *const *files, guint n_files)
{
  if (solvent_page_stack_is_restored (self->page_stack))
    gtk_window_present (GTK_WINDOW (self));
  if (n_files > 0)
    solvent_opener_open_files (self->opener, files, n_files);
}

static void
on_file_chosen (GFile *file, gpointer data)
{
  g_autoptr (SolventWindow) self = data;

  if (file != NULL && self->actions != NULL)
    solvent_opener_open_files (self->opener, &file, 1);
}

static void
action_open (GtkWidget *widget)
{
  solvent_dialog_choose_file (widget, _ ("Open"), NULL, on_file_chosen, g_object_ref (widget));
}

static void
action_open_uri (GtkWidget *widget, GVariant *parameter)
{
  g_autoptr (GFile) file = g_file_new_for_uri (g_variant_get_string (parameter, NULL));

  solvent_window_open (SOLVENT_WINDOW (widget), &file, 1);
}

static void
action_open_example (GtkWidget *widget, GVariant *parameter)
{
  SolventWindow *self = SOLVENT_WINDOW (widget);
  GPtrArray *pages = solvent_page_stack_get_pages (self->page_stack);

  for (guint i = 0; i < pages->len; i++)
    {
      SolventPageClass *class = SOLVENT_PAGE_GET_CLASS (pages->pdata[i]);

      for (const SolventExample *example = class->examples; example->title != NULL; example++)
        if (g_str_equal (example->resource, g_variant_get_string (parameter, NULL)))
          solvent_opener_open_example (self->opener, class->kind, example);
    }
}

static SolventOpener *
opener_of (GtkWidget *window)
{
  return SOLVENT_WINDOW (window)->opener;
}

static void
action_from_phone (GtkWidget *widget)
{
  SolventWindow *self = SOLVENT_WINDOW (widget);

  solvent_from_phone_present (self->from_phone, self->opener,
                              solvent_page_stack_get_pages (self->page_stack));
}

static void
action_history (GtkWidget *widget)
{
  solvent_history_dialog_present (SOLVENT_WINDOW (widget)->page_stack,
                                  SOLVENT_WINDOW (widget)->opener);
}

static gboolean
has_page (const SolventWindow *window)
{
  return current_page (window) != NULL;
}

static gboolean
can_undo (const SolventWindow *window)
{
  return has_page (window) &&
         solvent_undo_can_go_back (solvent_page_get_undo (current_page (window)));
}

static gboolean
can_redo (const SolventWindow *window)
{
  return has_page (window) &&
         solvent_undo_can_go_forward (solvent_page_get_undo (current_page (window)));
}

static void
action_page (GtkWidget *widget, GVariant *parameter)
{
  SolventWindow *self = SOLVENT_WINDOW (widget);
  GPtrArray *pages = solvent_page_stack_get_pages (self->page_stack);
  guint index = g_variant_get_uint32 (parameter);

  if (index >= pages->len)
    return;
  solvent_page_stack_show (self->page_stack, pages->pdata[index]);
  solvent_page_focus (pages->pdata[index]);
}

static void
action_preferences (GtkWidget *widget)
{
  solvent_dialog_present (widget, _ ("Preferences"), g_object_new (SOLVENT_TYPE_PREFERENCES, NULL),
                          480, 680);
}

static void
action_toast (GtkWidget *widget, GVariant *parameter)
{
  solvent_toaster_show (SOLVENT_WINDOW (widget)->toaster, g_variant_get_string (parameter, NULL));
}

static void action_shortcuts (GtkWidget *widget);

/* These keys are not the application's accelerators, so that a text field has them first. */
static const SolventAction actions[] = {
  { "win.open", "<Control>o", N_ ("Open a file"), RUN (action_open) },
  { "win.open-uri", .run = action_open_uri, .parameter_type = "s" },
  { "win.open-example", .run = action_open_example, .parameter_type = "s" },
  { "win.paste", "<Control>v", N_ ("Paste an input or a screenshot"),
    RUN_ON (opener_of, solvent_paste_drop_paste) },
  { "win.capture", "<Control><Shift>o", N_ ("Capture from the screen"),
    RUN_ON (opener_of, solvent_capture) },
  { "win.from-phone", RUN (action_from_phone) },
  { "win.history", "<Control>h", N_ ("History"), RUN (action_history) },
  { "win.save", "<Control>s", N_ ("Save"), RUN_ON (current_page, solvent_saver_save),
    ENABLED (has_page) },
  { "win.save-as", "<Control><Shift>s", N_ ("Save as"),
    RUN_ON (current_page, solvent_saver_save_as), ENABLED (has_page) },
  { "win.export", "<Control>e", N_ ("Export a picture"),
    RUN_ON (current_page, solvent_export_picture), ENABLED (has_page) },
  { "win.export-pdf", "<Control><Shift>e", N_ ("Export a PDF"),
    RUN_ON (current_page, solvent_export_pdf), ENABLED (has_page) },
  { "win.print", "<Control>p", N_ ("Print"), RUN_ON (current_page, solvent_print),
    ENABLED (has_page) },
  { "win.undo", "<Control>z", N_ ("Undo"), RUN_ON (current_page, solvent_page_undo),
    ENABLED (can_undo) },
  { "win.redo", "<Control><Shift>z|<Control>y", N_ ("Redo"),
    RUN_ON (current_page, solvent_page_redo), ENABLED (can_redo) },
  { "win.page", .run = action_page, .parameter_type = "u" },
  { "win.page(uint32 0)", "<Alt>1", N_ ("Go to a puzzle") },
  { "win.page(uint32 1)", "<Alt>2" },
  { "win.page(uint32 2)", "<Alt>3" },
  { "win.rules", "F1", N_ ("Rules of this puzzle"), RUN_ON (current_page, solvent_help_show_rules),
    ENABLED (has_page) },
  { NULL, "F10", N_ ("Main menu") },
  { "win.preferences", "<Control>comma", N_ ("Preferences"), RUN (action_preferences) },
  { "win.shortcuts", "<Control>question", N_ ("Keyboard shortcuts"), RUN (action_shortcuts) },
  { "win.about", RUN (solvent_dialog_show_about) },
  { "win.toast", .run = action_toast, .parameter_type = "s" },
  { NULL, "<Control>q", N_ ("Quit") },
  { "window.close", "<Control>w" },
  { NULL },
};

static void
action_shortcuts (GtkWidget *widget)
{
  solvent_help_show_shortcuts (SOLVENT_WINDOW (widget)->page_stack, actions);
}

static void
on_flushed (gboolean flushed, gpointer data)
{
  g_autoptr (SolventWindow) self = data;

  self->closing = flushed;
  if (flushed)
    gtk_window_destroy (GTK_WINDOW (self));
}

/* Autosave restores the work at the next start, so closing only waits until it is on disk. */
static gboolean
solvent_window_close_request (GtkWindow *window)
{
  SolventWindow *self = SOLVENT_WINDOW (window);

  if (!self->closing)
    {
      self->closing = TRUE;
      solvent_page_stack_flush (self->page_stack, on_flushed, g_object_ref (self));
    }
  return GDK_EVENT_STOP;
}

static void
solvent_window_dispose (GObject *object)
{
  SolventWindow *self = SOLVENT_WINDOW (object);

  g_clear_object (&self->folder_watch);
  g_clear_pointer (&self->actions, solvent_action_table_free);
  G_OBJECT_CLASS (solvent_window_parent_class)->dispose (object);
}

static void
solvent_window_class_init (SolventWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = solvent_window_dispose;
  GTK_WINDOW_CLASS (klass)->close_request = solvent_window_close_request;

  /* For this template and the pages'. */
  g_type_ensure (SOLVENT_TYPE_ANSWER);
  g_type_ensure (SOLVENT_TYPE_PAGE_STACK);
  g_type_ensure (SOLVENT_TYPE_FOLD);
  g_type_ensure (SOLVENT_TYPE_FROM_PHONE);
  g_type_ensure (SOLVENT_TYPE_SCREENSHOT_BANNER);
  g_type_ensure (SOLVENT_TYPE_HEADER);
  g_type_ensure (SOLVENT_TYPE_JOB_BAR);
  g_type_ensure (SOLVENT_TYPE_OPENER);
  g_type_ensure (SOLVENT_TYPE_PAIR);
  g_type_ensure (SOLVENT_TYPE_SIDEBAR);
  g_type_ensure (SOLVENT_TYPE_TAB_BAR);
  g_type_ensure (SOLVENT_TYPE_SPLIT);
  g_type_ensure (SOLVENT_TYPE_STEPPER);
  g_type_ensure (SOLVENT_TYPE_TEXT_VIEW);
  g_type_ensure (SOLVENT_TYPE_TOASTER);
  g_type_ensure (SOLVENT_TYPE_WRAP);

  gtk_widget_class_set_template_from_resource (widget_class, SOLVENT_RESOURCES "/window.ui");
  gtk_widget_class_bind_template_child (widget_class, SolventWindow, toaster);
  gtk_widget_class_bind_template_child (widget_class, SolventWindow, page_stack);
  gtk_widget_class_bind_template_child (widget_class, SolventWindow, screenshot_banner);
  gtk_widget_class_bind_template_child (widget_class, SolventWindow, header);
  gtk_widget_class_bind_template_child (widget_class, SolventWindow, sidebar);
  gtk_widget_class_bind_template_child (widget_class, SolventWindow, tab_bar);
  gtk_widget_class_bind_template_child (widget_class, SolventWindow, opener);
  gtk_widget_class_bind_template_child (widget_class, SolventWindow, from_phone);
  gtk_widget_class_bind_template_callback (widget_class, on_restored);
  gtk_widget_class_bind_template_callback (widget_class, show_status);
}

static void
solvent_window_init (SolventWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->actions = solvent_action_table_new (GTK_WIDGET (self), actions, NULL);
  self->folder_watch = solvent_folder_watch_new (self->opener, self->page_stack);
  gtk_widget_add_controller (GTK_WIDGET (self), solvent_paste_drop_new_target (self->opener));
}

static void
bind_settings (SolventWindow *self)
{
  GSettings *settings = solvent_settings_get ();
  GSettingsBindFlags once = G_SETTINGS_BIND_SET | G_SETTINGS_BIND_GET |
                            G_SETTINGS_BIND_GET_NO_CHANGES | G_SETTINGS_BIND_NO_SENSITIVITY;

  g_settings_bind (settings, "window-width", self, "default-width", once);
  g_settings_bind (settings, "window-height", self, "default-height", once);
  g_settings_bind (settings, "window-maximized", self, "maximized", once);
}

SolventWindow *
solvent_window_new (GtkApplication *application, const GType *page_types)
{
  SolventWindow *self = g_object_new (SOLVENT_TYPE_WINDOW, "application", application, NULL);
  GPtrArray *pages = solvent_page_stack_get_pages (self->page_stack);

  solvent_page_stack_fill (self->page_stack, page_types);
  for (guint i = 0; i < pages->len; i++)
    {
      const SolventPageClass *class = SOLVENT_PAGE_GET_CLASS (pages->pdata[i]);

      solvent_sidebar_append (self->sidebar, _ (class->title), class->icon_name);
      solvent_tab_bar_append (self->tab_bar, _ (class->title), class->icon_name);
      solvent_header_add_page (self->header, pages->pdata[i]);
    }
  bind_settings (self);
  return self;
}
