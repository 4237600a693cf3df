#include "ui/arcade/inspector.h"

#include "core/intcode/describe.h"
#include "ui/arcade/code.h"
#include "ui/arcade/log.h"
#include "ui/arcade/memory.h"
#include "ui/arcade/rows.h"
#include "ui/shell/page.h"
#include "ui/widgets/toaster.h"

#include <glib/gi18n.h>

#define MARKS_LISTED 12

struct _SolventArcadeInspector
{
  AdwBin parent_instance;

  GtkButton *run;
  GtkLabel *registers;
  GtkLabel *next;
  SolventArcadeCode *code;
  SolventArcadeMemory *memory;
  GtkLabel *writes;
  GtkEditable *address;
  GtkEditable *value;
  GtkWidget *address_actions;
  GtkWidget *marks_row;
  GtkLabel *marks;
  SolventArcadeLog *log;

  const ArcadePlayer *player;
  gssize chosen; /* what the address entry holds, or -1 */
  gint64 shown_value;
};

G_DEFINE_FINAL_TYPE (SolventArcadeInspector, solvent_arcade_inspector, ADW_TYPE_BIN)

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
describe_writes (const ArcadeSession *session)
{
  g_autoptr (GString) list = g_string_new (NULL);

  for (int i = 0; i < ARCADE_RECENT_WRITES && session->recent_writes[i] >= 0; i++)
    g_string_append_printf (list, i > 0 ? ", %zd" : "%zd", session->recent_writes[i]);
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
show_value (SolventArcadeInspector *self, gboolean afresh)
{
  gint64 value = intcode_machine_read (&self->player->session->game.machine, self->chosen);
  g_autofree char *text = intcode_numbers_to_text (&value, self->chosen >= 0);

  if (afresh || value != self->shown_value)
    gtk_editable_set_text (self->value, text);
  self->shown_value = value;
  gtk_widget_set_sensitive (self->address_actions, self->chosen >= 0);
  gtk_widget_set_sensitive (GTK_WIDGET (self->value),
                            self->chosen >= 0 && !arcade_player_is_active (self->player));
}

void
solvent_arcade_inspector_show (SolventArcadeInspector *self, const ArcadePlayer *player)
{
  const ArcadeSession *session = player->session;
  const IntcodeMachine *machine = &session->game.machine;
  g_autoptr (GString) marks = g_string_new (NULL);

  self->player = player;
  gtk_button_set_label (self->run, arcade_player_is_active (player) ? _ ("Pause") : _ ("Run"));
  set_label (self->registers,
             g_strdup_printf (_ ("Pointer %lld · Base %lld · Count %lld"), (long long) machine->ip,
                              (long long) machine->base, (long long) machine->steps));
  set_label (self->next, describe_next (&session->game));
  solvent_arcade_rows_set_class (self->next, "error", session->game.state == ARCADE_FAULTED);
  set_label (self->writes, describe_writes (session));

  append_marks (marks, _ ("Breakpoints:"), session->document->breakpoints);
  append_marks (marks, _ ("Watchpoints:"), session->document->watchpoints);
  gtk_label_set_text (self->marks, marks->str);
  gtk_widget_set_visible (self->marks_row, marks->len > 0);

  solvent_arcade_code_show (self->code, player);
  solvent_arcade_memory_show (self->memory, player);
  solvent_arcade_log_show (self->log, player);
  show_value (self, FALSE);
}

static gboolean
read_entry (GtkEditable *entry, gint64 min, gint64 max, gint64 *number)
{
  g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (entry)));

  return g_ascii_string_to_signed (text, 10, min, max, number, NULL);
}

static void
on_address_changed (SolventArcadeInspector *self)
{
  gint64 address;

  self->chosen = read_entry (self->address, 0, INTCODE_ADDRESS_LIMIT - 1, &address) ? address : -1;
  solvent_arcade_rows_set_class (
      self->address, "error", self->chosen < 0 && *gtk_editable_get_text (self->address) != '\0');
  solvent_arcade_memory_choose (self->memory, self->chosen);
  show_value (self, TRUE);
}

static void
on_address_entered (SolventArcadeInspector *self)
{
  if (self->chosen >= 0)
    solvent_arcade_code_go_to (self->code, self->chosen);
}

static void
on_word_chosen (SolventArcadeInspector *self, guint address)
{
  g_autofree char *text = g_strdup_printf ("%u", address);

  gtk_editable_set_text (self->address, text);
  gtk_widget_grab_focus (GTK_WIDGET (self->value));
}

static void
on_value_entered (SolventArcadeInspector *self)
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
on_break_clicked (SolventArcadeInspector *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "arcade.breakpoint", "u", (guint) self->chosen);
}

static void
on_watch_clicked (SolventArcadeInspector *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "arcade.watchpoint", "u", (guint) self->chosen);
}

static void
solvent_arcade_inspector_class_init (SolventArcadeInspectorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (SOLVENT_TYPE_ARCADE_CODE);
  g_type_ensure (SOLVENT_TYPE_ARCADE_LOG);
  g_type_ensure (SOLVENT_TYPE_ARCADE_MEMORY);
  gtk_widget_class_set_css_name (widget_class, "inspector");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SOLVENT_RESOURCES "/arcade/inspector.ui");
  gtk_widget_class_bind_template_child (widget_class, SolventArcadeInspector, run);
  gtk_widget_class_bind_template_child (widget_class, SolventArcadeInspector, registers);
  gtk_widget_class_bind_template_child (widget_class, SolventArcadeInspector, next);
  gtk_widget_class_bind_template_child (widget_class, SolventArcadeInspector, code);
  gtk_widget_class_bind_template_child (widget_class, SolventArcadeInspector, memory);
  gtk_widget_class_bind_template_child (widget_class, SolventArcadeInspector, writes);
  gtk_widget_class_bind_template_child (widget_class, SolventArcadeInspector, address);
  gtk_widget_class_bind_template_child (widget_class, SolventArcadeInspector, value);
  gtk_widget_class_bind_template_child (widget_class, SolventArcadeInspector, address_actions);
  gtk_widget_class_bind_template_child (widget_class, SolventArcadeInspector, marks_row);
  gtk_widget_class_bind_template_child (widget_class, SolventArcadeInspector, marks);
  gtk_widget_class_bind_template_child (widget_class, SolventArcadeInspector, log);
  gtk_widget_class_bind_template_callback (widget_class, on_address_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_address_entered);
  gtk_widget_class_bind_template_callback (widget_class, on_word_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_value_entered);
  gtk_widget_class_bind_template_callback (widget_class, on_break_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_watch_clicked);
}

static void
solvent_arcade_inspector_init (SolventArcadeInspector *self)
{
  self->chosen = -1;
  gtk_widget_init_template (GTK_WIDGET (self));
}
