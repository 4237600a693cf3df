#include "ui/arcade/inspector.h"

#include "core/intcode/machine/describe.h"
#include "core/intcode/machine/search.h"
#include "ui/arcade/code.h"
#include "ui/arcade/log.h"
#include "ui/arcade/memory.h"
#include "ui/arcade/model.h"
#include "ui/arcade/word-bar.h"
#include "ui/shell/page/watch.h"
#include "ui/widgets/compat.h"

#include <glib/gi18n.h>

#define MARKS_LISTED 12

struct _ArcadeInspector
{
  AdwBin parent_instance;

  GtkButton *run;
  SolventJobBar *job_bar;
  GtkWidget *finding_row;
  GtkLabel *finding;
  GtkLabel *registers;
  GtkLabel *next;
  ArcadeRows *code;
  GtkEditable *search;
  GtkLabel *matches;
  ArcadeRows *memory;
  GtkWidget *log_pane;
  ArcadeLog *log;
  GtkLabel *writes;
  ArcadeWordBar *word_bar;
  GtkWidget *marks_row;
  GtkLabel *marks;

  const ArcadeState *state;
};

G_DEFINE_FINAL_TYPE (ArcadeInspector, arcade_inspector, ADW_TYPE_BIN)

/* Takes @owned_text. */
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

  if (game->phase == ARCADE_FAULTED && !arcade_game_fail_with_fault (game, &fault))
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
append_marks (GString *text, const char *heading, GArray *marks, const IntcodeNames *names)
{
  if (marks->len > 0)
    g_string_append_printf (text, text->len > 0 ? "\n%s" : "%s", heading);
  for (guint i = 0; i < MIN (marks->len, MARKS_LISTED); i++)
    {
      g_autofree char *place = intcode_names_describe (names, g_array_index (marks, guint, i));

      g_string_append_printf (text, i > 0 ? ", %s" : " %s", place);
    }
  if (marks->len > MARKS_LISTED)
    g_string_append (text, ", …");
}

static void
show_search_back (ArcadeInspector *self)
{
  const ArcadeSearchBack *search_back = arcade_state_get_search_back (self->state);
  gboolean done = search_back != NULL && search_back->outcome != ARCADE_SEARCH_BACK_UNDER_WAY;

  /* The last result stays during the next search, or the panes would jump. */
  if (search_back == NULL || done)
    gtk_widget_set_visible (self->finding_row, done);
  if (!done)
    return;
  set_label (self->finding, arcade_search_back_describe (
                                search_back, arcade_state_get_timeline (self->state)->document));
  solvent_compat_announce (GTK_WIDGET (self), gtk_label_get_text (self->finding));
  if (search_back->outcome == ARCADE_SEARCH_BACK_INSTRUCTION)
    arcade_rows_reveal (self->code, search_back->ip);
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
  (timeline->game.phase == ARCADE_FAULTED
       ? gtk_widget_add_css_class
       : gtk_widget_remove_css_class) (GTK_WIDGET (self->next), "error");
  set_label (self->writes, describe_writes (timeline));

  append_marks (marks, _ ("Breakpoints:"), timeline->document->breakpoints,
                timeline->document->names);
  append_marks (marks, _ ("Watchpoints:"), timeline->document->watchpoints,
                timeline->document->names);
  gtk_label_set_text (self->marks, marks->str);
  gtk_widget_set_visible (self->marks_row, marks->len > 0);

  /* In console mode, the page itself shows the log. */
  gtk_widget_set_visible (self->log_pane, !arcade_state_is_console (state));
  if (!arcade_state_is_console (state))
    arcade_log_show (self->log, state);
}

static void
on_changed (ArcadeInspector *self, SolventChanges changes)
{
  if ((changes & ARCADE_CHANGED_TEXT) && arcade_state_get_timeline (self->state)->inspecting)
    show (self);
  if (changes & ARCADE_CHANGED_SEARCH_BACK)
    show_search_back (self);
  if (changes & (ARCADE_CHANGED_CHOICE | ARCADE_CHANGED_GAME))
    gtk_label_set_text (self->matches, "");
}

static void
search (ArcadeInspector *self, gboolean backward)
{
  ArcadeStateChoice choice = arcade_state_get_choice (self->state);
  g_autoptr (GError) error = NULL;
  IntcodeSearch found;

  if (intcode_search (&found, &arcade_state_get_game (self->state)->machine,
                      gtk_editable_get_text (self->search),
                      choice.count > 0 ? (gssize) choice.first : -1, backward, &error))
    {
      gtk_widget_activate_action (GTK_WIDGET (self), "arcade.choose", "(uu)", (guint) found.address,
                                  (guint) found.length);
      arcade_rows_reveal (self->memory, found.address);
      /* Translators: which of the matches in memory this is. */
      set_label (self->matches, g_strdup_printf (_ ("%lld of %lld"), (long long) found.place,
                                                 (long long) found.total));
    }
  else
    gtk_label_set_text (self->matches, error->message);
  solvent_compat_announce (GTK_WIDGET (self), gtk_label_get_text (self->matches));
}

static void
on_next_match (ArcadeInspector *self)
{
  search (self, FALSE);
}

static void
on_previous_match (ArcadeInspector *self)
{
  search (self, TRUE);
}

static void
on_search_typed (ArcadeInspector *self)
{
  gtk_label_set_text (self->matches, "");
}

static void
on_go_to (ArcadeInspector *self, guint address)
{
  arcade_rows_reveal (self->code, address);
}

static void
arcade_inspector_class_init (ArcadeInspectorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (ARCADE_TYPE_CODE);
  g_type_ensure (ARCADE_TYPE_LOG);
  g_type_ensure (ARCADE_TYPE_MEMORY);
  g_type_ensure (ARCADE_TYPE_WORD_BAR);
  gtk_widget_class_set_css_name (widget_class, "inspector");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SOLVENT_RESOURCES "/arcade/inspector.ui");
  gtk_widget_class_bind_template_child (widget_class, ArcadeInspector, run);
  gtk_widget_class_bind_template_child (widget_class, ArcadeInspector, job_bar);
  gtk_widget_class_bind_template_child (widget_class, ArcadeInspector, finding_row);
  gtk_widget_class_bind_template_child (widget_class, ArcadeInspector, finding);
  gtk_widget_class_bind_template_child (widget_class, ArcadeInspector, registers);
  gtk_widget_class_bind_template_child (widget_class, ArcadeInspector, next);
  gtk_widget_class_bind_template_child (widget_class, ArcadeInspector, code);
  gtk_widget_class_bind_template_child (widget_class, ArcadeInspector, search);
  gtk_widget_class_bind_template_child (widget_class, ArcadeInspector, matches);
  gtk_widget_class_bind_template_child (widget_class, ArcadeInspector, memory);
  gtk_widget_class_bind_template_child (widget_class, ArcadeInspector, log_pane);
  gtk_widget_class_bind_template_child (widget_class, ArcadeInspector, log);
  gtk_widget_class_bind_template_child (widget_class, ArcadeInspector, writes);
  gtk_widget_class_bind_template_child (widget_class, ArcadeInspector, word_bar);
  gtk_widget_class_bind_template_child (widget_class, ArcadeInspector, marks_row);
  gtk_widget_class_bind_template_child (widget_class, ArcadeInspector, marks);
  gtk_widget_class_bind_template_callback (widget_class, on_next_match);
  gtk_widget_class_bind_template_callback (widget_class, on_previous_match);
  gtk_widget_class_bind_template_callback (widget_class, on_search_typed);
  gtk_widget_class_bind_template_callback (widget_class, on_go_to);
}

static void
arcade_inspector_init (ArcadeInspector *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  SOLVENT_WATCH (self, on_changed);
  solvent_watch_job (self->job_bar, ARCADE_JOB_SEARCH_BACK, _ ("Looking back…"));
}
