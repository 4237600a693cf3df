#include "ui/shell/window.h"

#include "ui/shell/export.h"
#include "ui/shell/help.h"
#include "ui/shell/keeper.h"
#include "ui/shell/opener.h"
#include "ui/shell/preferences.h"
#include "ui/shell/print.h"
#include "ui/shell/recent.h"
#include "ui/shell/saver.h"
#include "ui/shell/sidebar.h"
#include "ui/shell/tab-bar.h"
#include "ui/shell/transfer.h"
#include "ui/widgets/answer.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/fold.h"
#include "ui/widgets/job-bar.h"
#include "ui/widgets/settings.h"
#include "ui/widgets/split.h"
#include "ui/widgets/stepper.h"
#include "ui/widgets/text-view.h"
#include "ui/widgets/toaster.h"

#include <glib/gi18n.h>

struct _SolventWindow
{
  AdwApplicationWindow parent_instance;

  GtkWidget *toaster;
  AdwViewStack *stack;
  AdwWindowTitle *title;
  SolventSidebar *sidebar;
  SolventTabBar *tab_bar;
  SolventOpener *opener;
  GMenu *recent_menu;
  GMenu *examples_menu;

  GPtrArray *pages;   /* in the sidebar's order; the stack owns them */
  GPtrArray *keepers; /* one for each page */
  guint n_restoring;
  SolventActionTable *actions;
  gboolean closing;
  guint n_settled; /* pages that need not hold up closing */
};

G_DEFINE_FINAL_TYPE (SolventWindow, solvent_window, ADW_TYPE_APPLICATION_WINDOW)

static SolventPage *
current_page (gconstpointer window)
{
  return SOLVENT_PAGE (adw_view_stack_get_visible_child (((const SolventWindow *) window)->stack));
}

static void
show_status (SolventWindow *self)
{
  SolventPage *page = self->pages != NULL ? current_page (self) : NULL;
  SolventOrigin origin;
  const char *puzzle;
  g_autofree char *name = NULL;
  g_autofree char *title = NULL;
  guint index = 0;

  if (page == NULL || self->n_restoring > 0)
    return;
  origin = solvent_page_get_origin (page);
  puzzle = _ (SOLVENT_PAGE_GET_CLASS (page)->title);
  name = g_strconcat (origin.modified ? "• " : "", origin.name, NULL);
  title = g_strdup_printf ("%s – %s", name, puzzle);

  adw_window_title_set_title (self->title, puzzle);
  adw_window_title_set_subtitle (self->title, name);
  if (g_strcmp0 (gtk_window_get_title (GTK_WINDOW (self)), title) != 0)
    gtk_window_set_title (GTK_WINDOW (self), title);
  solvent_action_table_update (self->actions);

  /* GTK 4.8 would let a screen reader wander into the pages that are not shown. */
  for (guint i = 0; i < self->pages->len; i++)
    gtk_accessible_update_state (self->pages->pdata[i], GTK_ACCESSIBLE_STATE_HIDDEN,
                                 self->pages->pdata[i] != page, -1);
  g_ptr_array_find (self->pages, page, &index);
  solvent_sidebar_select (self->sidebar, index);
  solvent_tab_bar_select (self->tab_bar, index);
}

static void
on_restored (SolventWindow *self)
{
  if (--self->n_restoring > 0)
    return;
  show_status (self);
  gtk_window_present (GTK_WINDOW (self));
  solvent_page_focus (current_page (self));
  solvent_opener_start (self->opener, self->stack);
}

static void
add_to_examples (SolventWindow *self, const SolventPageClass *class)
{
  g_autoptr (GMenu) section = g_menu_new ();

  for (const SolventExample *example = class->examples; example->title != NULL; example++)
    {
      g_autoptr (GMenuItem) item = g_menu_item_new (_ (example->title), NULL);

      g_menu_item_set_action_and_target (item, "win.open-example", "s", example->resource);
      g_menu_append_item (section, item);
    }
  g_menu_append_section (self->examples_menu, _ (class->title), G_MENU_MODEL (section));
}

static void
add_page (SolventWindow *self, GType type)
{
  SolventPage *page = g_object_new (type, "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, NULL);
  SolventPageClass *class = SOLVENT_PAGE_GET_CLASS (page);
  SolventKeeper *keeper = solvent_keeper_new (page);

  if (class->style != NULL)
    {
      g_autoptr (GtkCssProvider) style = gtk_css_provider_new ();

      gtk_css_provider_load_from_resource (style, class->style);
      gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                                  GTK_STYLE_PROVIDER (style),
                                                  GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
    }
  gtk_accessible_update_property (GTK_ACCESSIBLE (page), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ (class->title), -1);
  g_ptr_array_add (self->pages, page);
  g_ptr_array_add (self->keepers, keeper);
  self->n_restoring++;
  solvent_sidebar_append (self->sidebar, _ (class->title), class->icon_name);
  solvent_tab_bar_append (self->tab_bar, _ (class->title), class->icon_name);
  add_to_examples (self, class);
  adw_view_stack_add_titled (self->stack, GTK_WIDGET (page), class->kind->id, _ (class->title));
  g_signal_connect_object (page, "changed", G_CALLBACK (show_status), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (keeper, "restored", G_CALLBACK (on_restored), self, G_CONNECT_SWAPPED);
}

void
solvent_window_open (SolventWindow *self, GFile *const *files, guint n_files)
{
  if (self->n_restoring == 0)
    gtk_window_present (GTK_WINDOW (self));
  if (n_files > 0)
    solvent_opener_open_files (self->opener, files, n_files);
}

static void
on_file_chosen (GFile *file, gpointer data)
{
  g_autoptr (SolventWindow) self = data;

  if (file != NULL && self->pages != NULL)
    solvent_opener_open_files (self->opener, &file, 1);
}

static void
action_open (GtkWidget *widget, GVariant *parameter)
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

  for (guint i = 0; i < self->pages->len; i++)
    {
      SolventPageClass *class = SOLVENT_PAGE_GET_CLASS (self->pages->pdata[i]);

      for (const SolventExample *example = class->examples; example->title != NULL; example++)
        if (g_str_equal (example->resource, g_variant_get_string (parameter, NULL)))
          solvent_opener_open_example (self->opener, class->kind, example);
    }
}

static void
action_paste (GtkWidget *widget, GVariant *parameter)
{
  solvent_transfer_paste (SOLVENT_WINDOW (widget)->opener);
}

static void
action_save (GtkWidget *widget, GVariant *parameter)
{
  solvent_saver_save (current_page (widget));
}

static void
action_save_as (GtkWidget *widget, GVariant *parameter)
{
  solvent_saver_save_as (current_page (widget));
}

static void
action_export (GtkWidget *widget, GVariant *parameter)
{
  solvent_export_picture (current_page (widget));
}

static void
action_export_pdf (GtkWidget *widget, GVariant *parameter)
{
  solvent_export_pdf (current_page (widget));
}

static void
action_print (GtkWidget *widget, GVariant *parameter)
{
  solvent_print (current_page (widget));
}

static gboolean
can_undo (gconstpointer window)
{
  return solvent_undo_can_go_back (solvent_page_get_undo (current_page (window)));
}

static gboolean
can_redo (gconstpointer window)
{
  return solvent_undo_can_go_forward (solvent_page_get_undo (current_page (window)));
}

static void
action_undo (GtkWidget *widget, GVariant *parameter)
{
  solvent_page_undo (current_page (widget));
}

static void
action_redo (GtkWidget *widget, GVariant *parameter)
{
  solvent_page_redo (current_page (widget));
}

static void
action_page (GtkWidget *widget, GVariant *parameter)
{
  SolventWindow *self = SOLVENT_WINDOW (widget);
  guint index = g_variant_get_uint32 (parameter);

  if (index >= self->pages->len)
    return;
  adw_view_stack_set_visible_child (self->stack, self->pages->pdata[index]);
  solvent_page_focus (self->pages->pdata[index]);
}

static void
action_preferences (GtkWidget *widget, GVariant *parameter)
{
  solvent_dialog_present (widget, _ ("Preferences"), g_object_new (SOLVENT_TYPE_PREFERENCES, NULL),
                          480, 340);
}

static void
action_rules (GtkWidget *widget, GVariant *parameter)
{
  solvent_help_show_rules (current_page (widget));
}

static void
action_about (GtkWidget *widget, GVariant *parameter)
{
  solvent_help_show_about (widget);
}

static void
action_toast (GtkWidget *widget, GVariant *parameter)
{
  solvent_toaster_show (SOLVENT_WINDOW (widget)->toaster, g_variant_get_string (parameter, NULL));
}

static void action_shortcuts (GtkWidget *widget, GVariant *parameter);

/* These keys are not the application's accelerators, so that a text field has them first. */
static const SolventAction actions[] = {
  { "win.open", "<Control>o", N_ ("Open a file"), .run = action_open },
  { "win.open-uri", .run = action_open_uri, .parameter_type = "s" },
  { "win.open-example", .run = action_open_example, .parameter_type = "s" },
  { "win.paste", "<Control>v", N_ ("Paste an input or a screenshot"), .run = action_paste },
  { "win.save", "<Control>s", N_ ("Save"), .run = action_save },
  { "win.save-as", "<Control><Shift>s", N_ ("Save as"), .run = action_save_as },
  { "win.export", "<Control>e", N_ ("Export a picture"), .run = action_export },
  { "win.export-pdf", "<Control><Shift>e", N_ ("Export a PDF"), .run = action_export_pdf },
  { "win.print", "<Control>p", N_ ("Print"), .run = action_print },
  { "win.undo", "<Control>z", N_ ("Undo"), .run = action_undo, .enabled = can_undo },
  { "win.redo", "<Control><Shift>z|<Control>y", N_ ("Redo"), .run = action_redo,
    .enabled = can_redo },
  { "win.page", .run = action_page, .parameter_type = "u" },
  { "win.page(uint32 0)", "<Alt>1", N_ ("Go to a puzzle") },
  { "win.page(uint32 1)", "<Alt>2" },
  { "win.page(uint32 2)", "<Alt>3" },
  { "win.rules", "F1", N_ ("Rules of this puzzle"), .run = action_rules },
  { NULL, "F10", N_ ("Main menu") },
  { "win.preferences", "<Control>comma", N_ ("Preferences"), .run = action_preferences },
  { "win.shortcuts", "<Control>question", N_ ("Keyboard shortcuts"), .run = action_shortcuts },
  { "win.about", .run = action_about },
  { "win.toast", .run = action_toast, .parameter_type = "s" },
  { NULL, "<Control>q", N_ ("Quit") },
  { "window.close", "<Control>w" },
  { NULL },
};

static void
action_shortcuts (GtkWidget *widget, GVariant *parameter)
{
  solvent_help_show_shortcuts (current_page (widget), actions, SOLVENT_WINDOW (widget)->pages);
}

static void
on_settled_for_closing (gboolean settled, gpointer data)
{
  g_autoptr (SolventWindow) self = data;

  self->n_settled = settled ? self->n_settled + 1 : 0;
  self->closing = settled;
  if (settled && self->n_settled < self->keepers->len)
    solvent_keeper_settle (self->keepers->pdata[self->n_settled], on_settled_for_closing,
                           g_object_ref (self));
  else if (settled)
    gtk_window_destroy (GTK_WINDOW (self));
}

/* Work comes back at the next start, so the window stays only until each page's is on disk. */
static gboolean
solvent_window_close_request (GtkWindow *window)
{
  SolventWindow *self = SOLVENT_WINDOW (window);

  if (!self->closing)
    {
      self->closing = TRUE;
      solvent_keeper_settle (self->keepers->pdata[0], on_settled_for_closing, g_object_ref (self));
    }
  return GDK_EVENT_STOP;
}

static void
solvent_window_dispose (GObject *object)
{
  SolventWindow *self = SOLVENT_WINDOW (object);

  if (self->pages != NULL)
    g_settings_unbind (self->stack, "visible-child-name");
  for (guint i = 0; self->keepers != NULL && i < self->keepers->len; i++)
    g_object_run_dispose (self->keepers->pdata[i]);
  g_clear_pointer (&self->keepers, g_ptr_array_unref);
  g_clear_pointer (&self->pages, g_ptr_array_unref);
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
  g_type_ensure (SOLVENT_TYPE_FOLD);
  g_type_ensure (SOLVENT_TYPE_JOB_BAR);
  g_type_ensure (SOLVENT_TYPE_OPENER);
  g_type_ensure (SOLVENT_TYPE_SIDEBAR);
  g_type_ensure (SOLVENT_TYPE_TAB_BAR);
  g_type_ensure (SOLVENT_TYPE_SPLIT);
  g_type_ensure (SOLVENT_TYPE_STEPPER);
  g_type_ensure (SOLVENT_TYPE_TEXT_VIEW);
  g_type_ensure (SOLVENT_TYPE_TOASTER);

  gtk_widget_class_set_template_from_resource (widget_class, SOLVENT_RESOURCES "/window.ui");
  gtk_widget_class_bind_template_child (widget_class, SolventWindow, toaster);
  gtk_widget_class_bind_template_child (widget_class, SolventWindow, stack);
  gtk_widget_class_bind_template_child (widget_class, SolventWindow, title);
  gtk_widget_class_bind_template_child (widget_class, SolventWindow, sidebar);
  gtk_widget_class_bind_template_child (widget_class, SolventWindow, tab_bar);
  gtk_widget_class_bind_template_child (widget_class, SolventWindow, opener);
  gtk_widget_class_bind_template_child (widget_class, SolventWindow, recent_menu);
  gtk_widget_class_bind_template_child (widget_class, SolventWindow, examples_menu);
  gtk_widget_class_bind_template_callback (widget_class, show_status);
}

static void
solvent_window_init (SolventWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->pages = g_ptr_array_new ();
  self->keepers = g_ptr_array_new_with_free_func (g_object_unref);
  self->actions = solvent_action_table_new (GTK_WIDGET (self), actions, NULL);
  solvent_recent_bind_menu (self->recent_menu);
  gtk_widget_add_controller (GTK_WIDGET (self), solvent_transfer_drop_target_new (self->opener));
}

static void
bind_settings (SolventWindow *self)
{
  GSettings *settings = solvent_settings_get ();
  g_autofree char *last_page = g_settings_get_string (settings, "page");
  GSettingsBindFlags set = G_SETTINGS_BIND_SET | G_SETTINGS_BIND_NO_SENSITIVITY;
  GSettingsBindFlags once = set | G_SETTINGS_BIND_GET | G_SETTINGS_BIND_GET_NO_CHANGES;

  if (adw_view_stack_get_child_by_name (self->stack, last_page) != NULL)
    adw_view_stack_set_visible_child_name (self->stack, last_page);
  g_settings_bind (settings, "page", self->stack, "visible-child-name", set);
  g_settings_bind (settings, "window-width", self, "default-width", once);
  g_settings_bind (settings, "window-height", self, "default-height", once);
  g_settings_bind (settings, "window-maximized", self, "maximized", once);
}

SolventWindow *
solvent_window_new (GtkApplication *application, const GType *page_types)
{
  SolventWindow *self = g_object_new (SOLVENT_TYPE_WINDOW, "application", application, NULL);

  for (const GType *type = page_types; *type != G_TYPE_INVALID; type++)
    add_page (self, *type);
  bind_settings (self);
  return self;
}
