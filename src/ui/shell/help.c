#include "ui/shell/help.h"

#include "ui/widgets/compat.h"

#include <glib/gi18n.h>

static const SolventShortcut general_shortcuts[] = {
  { N_ ("Open a file"), "<Control>o" },
  { N_ ("Paste an input or a screenshot"), "<Control>v" },
  { N_ ("Save"), "<Control>s" },
  { N_ ("Save as"), "<Control><Shift>s" },
  { N_ ("Export a picture"), "<Control>e" },
  { N_ ("Undo"), "<Control>z" },
  { N_ ("Redo"), "<Control><Shift>z" },
  { N_ ("Go to a puzzle"), "<Alt>1 <Alt>2 <Alt>3" },
  { N_ ("Rules of this puzzle"), "F1" },
  { N_ ("Main menu"), "F10" },
  { N_ ("Preferences"), "<Control>comma" },
  { N_ ("Keyboard shortcuts"), "<Control>question" },
  { N_ ("Quit"), "<Control>q" },
  { NULL, NULL },
};

static GtkWidget *
shortcut_row_new (const SolventShortcut *shortcut)
{
  GtkWidget *row =
      g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title", _ (shortcut->title), NULL);
  GtkWidget *keys = g_object_new (GTK_TYPE_BOX, "spacing", 6, "valign", GTK_ALIGN_CENTER, NULL);
  g_auto (GStrv) alternatives = g_strsplit (shortcut->keys, " ", -1);

  for (char **accelerator = alternatives; *accelerator != NULL; accelerator++)
    {
      GdkModifierType modifiers;
      guint key;
      g_autofree char *text = gtk_accelerator_parse (*accelerator, &key, &modifiers)
                                  ? gtk_accelerator_get_label (key, modifiers)
                                  : g_strdup (*accelerator);
      GtkWidget *label = gtk_label_new (text);

      gtk_widget_add_css_class (label, "key");
      gtk_box_append (GTK_BOX (keys), label);
    }
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), keys);
  return row;
}

static void
add_group (AdwPreferencesPage *sheet, const char *title, const SolventShortcut *shortcuts)
{
  AdwPreferencesGroup *group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", title, NULL);

  for (const SolventShortcut *shortcut = shortcuts; shortcut->title != NULL; shortcut++)
    adw_preferences_group_add (group, shortcut_row_new (shortcut));
  adw_preferences_page_add (sheet, group);
}

static void
add_page_group (AdwPreferencesPage *sheet, SolventPage *page)
{
  SolventPageClass *class = SOLVENT_PAGE_GET_CLASS (page);

  add_group (sheet, _ (class->title), class->shortcuts);
}

void
solvent_help_show_shortcuts (SolventPage *current, GPtrArray *pages)
{
  AdwPreferencesPage *sheet = ADW_PREFERENCES_PAGE (adw_preferences_page_new ());

  add_page_group (sheet, current);
  add_group (sheet, _ ("General"), general_shortcuts);
  for (guint i = 0; i < pages->len; i++)
    if (pages->pdata[i] != current)
      add_page_group (sheet, pages->pdata[i]);
  solvent_present_dialog (GTK_WIDGET (current), _ ("Keyboard Shortcuts"), GTK_WIDGET (sheet), 520,
                          620);
}

void
solvent_help_show_rules (SolventPage *page)
{
  SolventPageClass *class = SOLVENT_PAGE_GET_CLASS (page);
  GtkWidget *text = g_object_new (GTK_TYPE_LABEL, "label", _ (class->rules), "wrap", TRUE, "xalign",
                                  0.0, "yalign", 0.0, "margin-start", 24, "margin-end", 24,
                                  "margin-top", 6, "margin-bottom", 24, NULL);
  GtkWidget *scroller = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", text, "hscrollbar-policy",
                                      GTK_POLICY_NEVER, "propagate-natural-height", TRUE, NULL);

  gtk_widget_add_css_class (text, "body");
  solvent_present_dialog (GTK_WIDGET (page), _ (class->title), scroller, 460, -1);
}

void
solvent_help_show_about (GtkWidget *parent)
{
  solvent_show_about (
      parent, _ ("Solves, explains and plays three puzzles."),
      _ ("Crucible and Arcade are puzzles from Advent of Code. The level format and "
         "the lower bound for Water Sort come from octo/watersort."));
}
