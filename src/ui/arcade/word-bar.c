#include "ui/arcade/word-bar.h"

#include "core/arcade/page/state.h"
#include "core/intcode/machine/numbers.h"
#include "ui/shell/page/watch.h"
#include "ui/widgets/compat.h"
#include "ui/widgets/toaster.h"

#include <glib/gi18n.h>

struct _ArcadeWordBar
{
  AdwBin parent_instance;

  GtkEditable *address;
  GtkEditable *value;
  GtkEditable *name;

  const ArcadeState *state;
  gint64 shown_value;
  char *shown_name;
  gboolean showing; /* the widgets are being updated, so ignore their signals */
};

G_DEFINE_FINAL_TYPE (ArcadeWordBar, arcade_word_bar, ADW_TYPE_BIN)

static guint go_to_signal;

static const IntcodeNames *
get_names (ArcadeWordBar *self)
{
  return arcade_state_get_timeline (self->state)->document->names;
}

static char *
get_text (GtkEditable *entry)
{
  return g_strstrip (g_strdup (gtk_editable_get_text (entry)));
}

/* Returns an empty range if the text is not an address or a range. */
static ArcadeStateChoice
read_address (ArcadeWordBar *self, GError **error)
{
  g_autofree char *text = get_text (self->address);
  ArcadeStateChoice typed = { 0 };

  return intcode_names_read_range (get_names (self), text, &typed.first, &typed.count, error)
             ? typed
             : (ArcadeStateChoice){ 0 };
}

static void
show_address (ArcadeWordBar *self, gboolean force)
{
  ArcadeStateChoice choice = arcade_state_get_choice (self->state),
                    typed = read_address (self, NULL);
  g_autoptr (GString) text = g_string_new (NULL);

  if (!force && typed.first == choice.first && typed.count == choice.count)
    return;
  if (choice.count > 0)
    g_string_append_printf (text, "%zu", choice.first);
  if (choice.count > 1)
    g_string_append_printf (text, "..%zu", choice.first + choice.count - 1);
  self->showing = TRUE;
  gtk_editable_set_text (self->address, text->str);
  self->showing = FALSE;
}

/* What the user is typing stays until the word itself changes. */
static void
show_word (ArcadeWordBar *self, gboolean force)
{
  ArcadeStateChoice choice = arcade_state_get_choice (self->state);
  gint64 value = intcode_machine_read (&arcade_state_get_game (self->state)->machine, choice.first);
  const char *name = choice.count == 1 ? intcode_names_get (get_names (self), choice.first) : NULL;
  g_autofree char *text = intcode_numbers_to_text (&value, choice.count == 1);

  if (force || value != self->shown_value)
    gtk_editable_set_text (self->value, text);
  if (force || g_strcmp0 (name, self->shown_name) != 0)
    gtk_editable_set_text (self->name, name != NULL ? name : "");
  self->shown_value = value;
  g_free (self->shown_name);
  self->shown_name = g_strdup (name);

  gtk_entry_set_placeholder_text (GTK_ENTRY (self->value),
                                  choice.count > 1 ? _ ("Fill with") : _ ("Value"));
  solvent_compat_set_sensitive (GTK_WIDGET (self->value),
                                choice.count > 0 && !arcade_state_is_active (self->state));
  solvent_compat_set_sensitive (GTK_WIDGET (self->name), choice.count == 1);
}

static void
on_changed (ArcadeWordBar *self, SolventChanges changes)
{
  if (changes & (ARCADE_CHANGED_CHOICE | SOLVENT_CHANGED_DOCUMENT))
    show_address (self, (changes & SOLVENT_CHANGED_DOCUMENT) != 0);
  if (changes & (ARCADE_CHANGED_CHOICE | ARCADE_CHANGED_TEXT))
    show_word (self, (changes & ARCADE_CHANGED_CHOICE) != 0);
}

static void
on_address_typed (ArcadeWordBar *self)
{
  ArcadeStateChoice typed = read_address (self, NULL);

  if (typed.count == 0 && *gtk_editable_get_text (self->address) != '\0')
    gtk_widget_add_css_class (GTK_WIDGET (self->address), "error");
  else
    gtk_widget_remove_css_class (GTK_WIDGET (self->address), "error");
  if (!self->showing)
    gtk_widget_activate_action (GTK_WIDGET (self), "arcade.choose", "(uu)", (guint) typed.first,
                                (guint) typed.count);
}

static void
on_address_entered (ArcadeWordBar *self)
{
  g_autoptr (GError) error = NULL;
  ArcadeStateChoice typed = read_address (self, &error);

  if (typed.count > 0)
    g_signal_emit (self, go_to_signal, 0, (guint) typed.first);
  else if (*gtk_editable_get_text (self->address) == '\0')
    g_signal_emit (self, go_to_signal, 0, (guint) arcade_state_get_game (self->state)->machine.ip);
  else
    solvent_toaster_show (GTK_WIDGET (self), error->message);
}

static void
on_value_entered (ArcadeWordBar *self)
{
  ArcadeStateChoice choice = arcade_state_get_choice (self->state);
  g_autofree char *text = get_text (self->value);
  g_autofree char *problem = NULL;
  gint64 value;

  if (!g_ascii_string_to_signed (text, 10, G_MININT64, G_MAXINT64, &value, NULL))
    problem = g_strdup (_ ("A value must be a whole number that fits in 64 bits"));
  else if (choice.count > ARCADE_MAX_EDITS)
    problem = g_strdup_printf (_ ("At most %d words can be filled"), ARCADE_MAX_EDITS);
  else
    gtk_widget_activate_action (GTK_WIDGET (self), "arcade.fill", "(uux)", (guint) choice.first,
                                (guint) choice.count, value);
  if (problem != NULL)
    solvent_toaster_show (GTK_WIDGET (self), problem);
}

static void
on_name_entered (ArcadeWordBar *self)
{
  guint address = arcade_state_get_choice (self->state).first;
  g_autofree char *name = get_text (self->name);
  g_autoptr (GError) error = NULL;
  g_autoptr (IntcodeNames) names = intcode_names_rename (get_names (self), address, name, &error);

  if (names != NULL)
    gtk_widget_activate_action (GTK_WIDGET (self), "arcade.name", "(us)", address, name);
  else
    solvent_toaster_show (GTK_WIDGET (self), error->message);
}

static void
arcade_word_bar_finalize (GObject *object)
{
  g_free (ARCADE_WORD_BAR (object)->shown_name);
  G_OBJECT_CLASS (arcade_word_bar_parent_class)->finalize (object);
}

static void
arcade_word_bar_class_init (ArcadeWordBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = arcade_word_bar_finalize;
  go_to_signal = g_signal_new ("go-to", ARCADE_TYPE_WORD_BAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SOLVENT_RESOURCES "/arcade/word-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, ArcadeWordBar, address);
  gtk_widget_class_bind_template_child (widget_class, ArcadeWordBar, value);
  gtk_widget_class_bind_template_child (widget_class, ArcadeWordBar, name);
  gtk_widget_class_bind_template_callback (widget_class, on_address_typed);
  gtk_widget_class_bind_template_callback (widget_class, on_address_entered);
  gtk_widget_class_bind_template_callback (widget_class, on_value_entered);
  gtk_widget_class_bind_template_callback (widget_class, on_name_entered);
}

static void
arcade_word_bar_init (ArcadeWordBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  SOLVENT_WATCH (self, on_changed);
}
