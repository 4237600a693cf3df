#include "ui/arcade/inspector.h"

#include "core/intcode/describe.h"
#include "core/intcode/numbers.h"
#include "ui/arcade/code.h"
#include "ui/arcade/log.h"
#include "ui/arcade/memory.h"
#include "ui/arcade/rows.h"
#include "ui/widgets/compat.h"
#include "ui/widgets/toaster.h"

#include <glib/gi18n.h>

#define MARKS_LISTED 12

struct _ArcadeInspector
{
  AdwBin parent_instance;

  GtkButton *run;
  GtkLabel *registers;
  GtkLabel *next;
  ArcadeCode *code;
  ArcadeMemory *memory;
  GtkLabel *writes;
  GtkEditable *address;
  GtkEditable *value;
  GtkWidget *address_actions;
  GtkWidget *marks_row;
  GtkLabel *marks;
  ArcadeLog *log;

  const ArcadeState *state;
  gssize chosen; /* what the address entry holds, or -1 */
  gint64 shown_value;
};

G_DEFINE_FINAL_TYPE (ArcadeInspector, arcade_inspector, ADW_TYPE_BIN)

static void
set_label (GtkLabel *label, char *owned_text)
{
  g_autofree char *text = owned_text;

  gtk_label_set_text (label, text);
}

static char *
describe_next (const ArcadeGame *game)
{
  g_autoptr (GString) effect = g_string_new (NULL);
  g_autoptr (GError) fault = NULL;
  IntcodeStep step;

  if (game->state == ARCADE_FAULTED && !arcade_game_fail_with_fault (game, &fault))
    return g_strdup (fault->message);
  switch (intcode_machine_peek (&game->machine, &step))
    {
    case INTCODE_RUNNING:
      intcode_describe_effect (&step, effect);
      return g_strdup_printf (_ ("Next: %s"), effect->str);
    case INTCODE_NEEDS_INPUT:
      return g_strdup_printf (_ ("Next: input to address %lld"), (long long) step.written);
    default:
      return g_strdup (_ ("Halted"));
    }
}

static char *
describe_writes (const ArcadeTimeline *timeline)
{
  g_autoptr (GString) list = g_string_new (NULL);

  for (int i = 0; i < ARCADE_RECENT_WRITES && timeline->recent_writes[i] >= 0; i++)
    g_string_append_printf (list, i > 0 ? ", %zd" : "%zd", timeline->recent_writes[i]);
  return list->len > 0 ? g_strdup_printf (_ ("Latest writes: %s"), list->str) : NULL;
}

static void
append_marks (GString *text, const char *heading, GArray *marks)
{
  if (marks->len > 0)
    g_string_append_printf (text, text->len > 0 ? "\n%s" : "%s", heading);
  for (guint i = 0; i < MIN (marks->len, MARKS_LISTED); i++)
    g_string_append_printf (text, i > 0 ? ", %u" : " %u", g_array_index (marks, guint, i));
  if (marks->len > MARKS_LISTED)
    g_string_append (text, ", …");
}

/* What the user is typing stays until the word itself changes. */
static void
show_value (ArcadeInspector *self, gboolean afresh)
{
  gint64 value = intcode_machine_read (&arcade_state_get_game (self->state)->machine, self->chosen);
  g_autofree char *text = intcode_numbers_to_text (&value, self->chosen >= 0);

  if (afresh || value != self->shown_value)
    gtk_editable_set_text (self->value, text);
  self->shown_value = value;
  gtk_widget_set_sensitive (self->address_actions, self->chosen >= 0);
  solvent_compat_set_sensitive (GTK_WIDGET (self->value),
                                self->chosen >= 0 && !arcade_state_is_active (self->state));
}

static void
show (ArcadeInspector *self)
{
  const ArcadeState *state = self->state;
  const ArcadeTimeline *timeline = arcade_state_get_timeline (state);
  const IntcodeMachine *machine = &timeline->game.machine;
  g_autoptr (GString) marks = g_string_new (NULL);

  gtk_button_set_label (self->run, arcade_state_is_active (state) ? _ ("Pause") : _ ("Run"));
  set_label (self->registers,
             g_strdup_printf (_ ("Pointer %lld · Base %lld · Count %lld"), (long long) machine->ip,
                              (long long) machine->base, (long long) machine->steps));
  set_label (self->next, describe_next (&timeline->game));
  arcade_rows_set_class (self->next, "error", timeline->game.state == ARCADE_FAULTED);
  set_label (self->writes, describe_writes (timeline));

  append_marks (marks, _ ("Breakpoints:"), timeline->document->breakpoints);
  append_marks (marks, _ ("Watchpoints:"), timeline->document->watchpoints);
  gtk_label_set_text (self->marks, marks->str);
  gtk_widget_set_visible (self->marks_row, marks->len > 0);

  arcade_code_show (self->code, state);
  arcade_memory_show (self->memory, state);
  arcade_log_show (self->log, state);
  show_value (self, FALSE);
}

static void
on_changed (ArcadeInspector *self, SolventChanges changes)
{
  if ((changes & ARCADE_CHANGED_TEXT) && arcade_state_get_timeline (self->state)->inspecting)
    show (self);
}

void
arcade_inspector_watch (ArcadeInspector *self, ArcadeModel *model)
{
  self->state = arcade_model_get_state (model);
  solvent_model_watch (SOLVENT_MODEL (model), SOLVENT_WATCHER (on_changed), self);
}

static gboolean
read_entry (GtkEditable *entry, gint64 min, gint64 max, gint64 *number)
{
  g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (entry)));

  return g_ascii_string_to_signed (text, 10, min, max, number, NULL);
}

static void
on_address_changed (ArcadeInspector *self)
{
  gint64 address;

  self->chosen = read_entry (self->address, 0, INTCODE_ADDRESS_LIMIT - 1, &address) ? address : -1;
  arcade_rows_set_class (self->address, "error",
                         self->chosen < 0 && *gtk_editable_get_text (self->address) != '\0');
  arcade_memory_choose (self->memory, self->chosen);
  show_value (self, TRUE);
}

static void
on_address_entered (ArcadeInspector *self)
{
  if (self->chosen >= 0)
    arcade_code_go_to (self->code, self->chosen);
}

static void
on_word_chosen (ArcadeInspector *self, guint address)
{
  g_autofree char *text = g_strdup_printf ("%u", address);

  gtk_editable_set_text (self->address, text);
  gtk_widget_grab_focus (GTK_WIDGET (self->value));
}

static void
on_value_entered (ArcadeInspector *self)
{
  gint64 value;

  if (read_entry (self->value, G_MININT64, G_MAXINT64, &value))
    gtk_widget_activate_action (GTK_WIDGET (self), "arcade.write", "(ux)", (guint) self->chosen,
                                value);
  else
    solvent_toaster_show (GTK_WIDGET (self),
                          _ ("A value must be a whole number that fits in 64 bits"));
}

static void
on_break_clicked (ArcadeInspector *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "arcade.breakpoint", "u", (guint) self->chosen);
}

static void
on_watch_clicked (ArcadeInspector *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "arcade.watchpoint", "u", (guint) self->chosen);
}

static void
arcade_inspector_class_init (ArcadeInspectorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (ARCADE_TYPE_CODE);
  g_type_ensure (ARCADE_TYPE_LOG);
  g_type_ensure (ARCADE_TYPE_MEMORY);
  gtk_widget_class_set_css_name (widget_class, "inspector");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SOLVENT_RESOURCES "/arcade/inspector.ui");
  gtk_widget_class_bind_template_child (widget_class, ArcadeInspector, run);
  gtk_widget_class_bind_template_child (widget_class, ArcadeInspector, registers);
  gtk_widget_class_bind_template_child (widget_class, ArcadeInspector, next);
  gtk_widget_class_bind_template_child (widget_class, ArcadeInspector, code);
  gtk_widget_class_bind_template_child (widget_class, ArcadeInspector, memory);
  gtk_widget_class_bind_template_child (widget_class, ArcadeInspector, writes);
  gtk_widget_class_bind_template_child (widget_class, ArcadeInspector, address);
  gtk_widget_class_bind_template_child (widget_class, ArcadeInspector, value);
  gtk_widget_class_bind_template_child (widget_class, ArcadeInspector, address_actions);
  gtk_widget_class_bind_template_child (widget_class, ArcadeInspector, marks_row);
  gtk_widget_class_bind_template_child (widget_class, ArcadeInspector, marks);
  gtk_widget_class_bind_template_child (widget_class, ArcadeInspector, log);
  gtk_widget_class_bind_template_callback (widget_class, on_address_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_address_entered);
  gtk_widget_class_bind_template_callback (widget_class, on_word_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_value_entered);
  gtk_widget_class_bind_template_callback (widget_class, on_break_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_watch_clicked);
}

static void
arcade_inspector_init (ArcadeInspector *self)
{
  self->chosen = -1;
  gtk_widget_init_template (GTK_WIDGET (self));
}
