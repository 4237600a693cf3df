/* The page's state is one ArcadePlayer. An action changes it, the frame clock lets its time pass,
 * and the widgets are then shown it afresh. */
#include "ui/arcade/page.h"

#include "core/arcade/status.h"
#include "core/intcode/describe.h"
#include "draw/arcade/cabinet.h"
#include "ui/arcade/answers.h"
#include "ui/arcade/cabinet.h"
#include "ui/arcade/commands.h"
#include "ui/arcade/console.h"
#include "ui/arcade/controls.h"
#include "ui/arcade/inspector.h"
#include "ui/arcade/keys.h"
#include "ui/shell/export.h"
#include "ui/widgets/compat.h"
#include "ui/widgets/toaster.h"

#include <glib/gi18n.h>

/* While the game runs, text changes no faster than it can be read. */
#define TEXT_INTERVAL (150 * G_TIME_SPAN_MILLISECOND)

struct _SolventArcadePage
{
  SolventPage parent_instance;

  GtkWidget *view;
  GtkRevealer *notice;
  GtkLabel *notice_text;
  GtkWidget *notice_rewind;
  SolventArcadeAnswers *answers;
  SolventArcadeCabinet *cabinet;
  SolventArcadeConsole *console;
  GtkLabel *status;
  SolventArcadeControls *controls;
  SolventArcadeInspector *inspector;

  ArcadePlayer *player; /* NULL until the first load */
  guint tick;
  gint64 tick_time;
  gint64 text_time;
  guint reported_changes;
};

G_DEFINE_FINAL_TYPE (SolventArcadePage, solvent_arcade_page, SOLVENT_TYPE_PAGE)

/* Each is also the action "arcade.NAME". */
enum
{
  PROP_AUTOPILOT = 1,
  PROP_INSPECTOR,
  PROP_ASCII,
  PROP_MODE,
  PROP_COUNT
};

static GParamSpec *properties[PROP_COUNT];

static const SolventExample examples[] = {
  { N_ ("Flask"), SOLVENT_RESOURCES "/arcade/flask.txt" },
  { N_ ("Fibonacci (Console)"), SOLVENT_RESOURCES "/arcade/fibonacci.txt" },
  { N_ ("Mirror (Text Console)"), SOLVENT_RESOURCES "/arcade/mirror.txt" },
  { NULL, NULL },
};

static const SolventShortcut shortcuts[] = {
  { N_ ("Play or pause"), "space F5" },
  { N_ ("Joystick left"), "Left a" },
  { N_ ("Joystick right"), "Right d" },
  { N_ ("Joystick at rest"), "Down s" },
  { N_ ("Rewind while held"), "r BackSpace" },
  { N_ ("Previous or next frame"), "comma period" },
  { N_ ("First or last frame"), "Home End" },
  { N_ ("Slower or faster"), "minus plus" },
  { N_ ("Autopilot"), "p" },
  { N_ ("Start again"), "n" },
  { N_ ("Inspector"), "F12" },
  { N_ ("Previous or next instruction"), "F7 F8" },
  { N_ ("Breakpoint on this instruction"), "F9" },
  { NULL, NULL },
};

static gboolean
is_console (SolventArcadePage *self)
{
  return self->player->session->game.wiring == ARCADE_WIRING_CONSOLE;
}

static GtkWidget *
get_main_widget (SolventArcadePage *self)
{
  return is_console (self) ? solvent_arcade_console_get_entry (self->console)
                           : GTK_WIDGET (self->cabinet);
}

static void
show_view (SolventArcadePage *self)
{
  gboolean console = is_console (self);
  gboolean swapped = console != gtk_widget_get_visible (GTK_WIDGET (self->console));
  gboolean had_focus = gtk_widget_get_focus_child (self->view) != NULL;

  gtk_widget_set_visible (GTK_WIDGET (self->console), console);
  gtk_widget_set_visible (GTK_WIDGET (self->cabinet), !console);
  gtk_widget_set_visible (GTK_WIDGET (self->answers), !console);
  solvent_page_set_board (SOLVENT_PAGE (self), get_main_widget (self));
  if (swapped && had_focus)
    gtk_widget_grab_focus (get_main_widget (self));

  solvent_arcade_answers_solve (self->answers,
                                console ? NULL : self->player->session->document->program);
  if (console)
    solvent_arcade_console_show (self->console, self->player);
}

static void
show_text (SolventArcadePage *self)
{
  const ArcadeGame *game = &self->player->session->game;
  g_autofree char *status = arcade_describe_status (self->player);
  g_autofree char *trouble = arcade_describe_trouble (self->player);
  g_autofree char *warning = intcode_describe_wrap (&game->machine);
  const char *notice = trouble != NULL ? trouble : warning;

  if (!arcade_player_is_active (self->player) && gtk_widget_get_mapped (GTK_WIDGET (self)) &&
      !g_str_equal (status, gtk_label_get_text (self->status)))
    solvent_announce (GTK_WIDGET (self), status);
  gtk_label_set_text (self->status, status);

  gtk_revealer_set_reveal_child (self->notice, notice != NULL);
  if (notice == NULL)
    return;
  gtk_label_set_text (self->notice_text, notice);
  gtk_widget_set_visible (self->notice_rewind, trouble != NULL && game->frame > 0);
}

static void
show_all (SolventArcadePage *self)
{
  ArcadePlayer *player = self->player;
  gboolean edited = player->changes != self->reported_changes;

  self->text_time = g_get_monotonic_time ();
  show_view (self);
  show_text (self);
  gtk_widget_set_visible (GTK_WIDGET (self->inspector), player->session->inspecting);
  if (player->session->inspecting)
    solvent_arcade_inspector_show (self->inspector, player);
  for (guint i = 1; i < PROP_COUNT; i++)
    g_object_notify_by_pspec (G_OBJECT (self), properties[i]);

  self->reported_changes = player->changes;
  solvent_page_changed (SOLVENT_PAGE (self), edited ? SOLVENT_CHANGE_EDIT : SOLVENT_CHANGE_VIEW);
}

static void
pass_time (SolventArcadePage *self, double seconds, gboolean show_everything)
{
  arcade_player_tick (self->player, seconds);
  solvent_arcade_cabinet_show (self->cabinet, self->player);
  solvent_arcade_controls_show (self->controls, self->player);
  if (show_everything || !arcade_player_is_active (self->player))
    show_all (self);
}

static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  SolventArcadePage *self = SOLVENT_ARCADE_PAGE (widget);
  gint64 now = gdk_frame_clock_get_frame_time (clock);

  pass_time (self, (double) MAX (now - self->tick_time, 0) / G_USEC_PER_SEC,
             now - self->text_time >= TEXT_INTERVAL);
  self->tick_time = now;
  if (!arcade_player_is_active (self->player))
    self->tick = 0;
  return self->tick != 0;
}

/* After anything is done to the player. */
static void
update (SolventArcadePage *self)
{
  pass_time (self, 0, TRUE);
  if (self->tick == 0 && arcade_player_is_active (self->player) &&
      gtk_widget_get_mapped (GTK_WIDGET (self)))
    {
      self->tick_time = g_get_monotonic_time ();
      self->tick = gtk_widget_add_tick_callback (GTK_WIDGET (self), on_tick, NULL, NULL);
    }
}

static void
on_command (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SolventArcadePage *self = SOLVENT_ARCADE_PAGE (widget);
  const ArcadeCommand *command = arcade_commands;

  if (self->player == NULL)
    return;
  while (!g_str_equal (command->action, action))
    command++;
  command->run (self->player, parameter);
  if (!command->unseen)
    update (self);
}

static void
on_focus_wanted (GtkWidget *widget, const char *action, GVariant *parameter)
{
  solvent_page_focus (SOLVENT_PAGE (widget));
}

static void
on_autopilot_played (SolventArcadePage *self, GArray *joystick)
{
  arcade_player_suggest (self->player, joystick);
  update (self);
}

static void
solvent_arcade_page_load (SolventPage *page, gpointer content)
{
  SolventArcadePage *self = SOLVENT_ARCADE_PAGE (page);

  if (self->player == NULL)
    {
      self->player = arcade_player_new (content);
      self->player->speed = arcade_speeds[ARCADE_DEFAULT_SPEED].speed;
      arcade_player_set_autopilot (self->player, TRUE);
    }
  else
    arcade_player_load (self->player, content);
  update (self);
}

static gpointer
solvent_arcade_page_snapshot (SolventPage *page)
{
  return arcade_player_snapshot (SOLVENT_ARCADE_PAGE (page)->player);
}

static void
solvent_arcade_page_undo (SolventPage *page)
{
  arcade_player_undo (SOLVENT_ARCADE_PAGE (page)->player);
  update (SOLVENT_ARCADE_PAGE (page));
}

static void
solvent_arcade_page_redo (SolventPage *page)
{
  arcade_player_redo (SOLVENT_ARCADE_PAGE (page)->player);
  update (SOLVENT_ARCADE_PAGE (page));
}

static void
free_game (gpointer game)
{
  arcade_game_clear (game);
  g_free (game);
}

static GBytes *
draw_game (gconstpointer game, DrawFormat format, GError **error)
{
  return draw_cabinet_export (game, format, error);
}

static void
solvent_arcade_page_export_picture (SolventPage *page)
{
  SolventArcadePage *self = SOLVENT_ARCADE_PAGE (page);
  ArcadeGame *game;

  if (is_console (self))
    {
      solvent_toaster_show (GTK_WIDGET (self), _ ("A console program has no screen to draw"));
      return;
    }
  game = g_new (ArcadeGame, 1);
  arcade_game_init_copy (game, &self->player->session->game);
  solvent_export_picture (page, draw_game, game, free_game);
}

static void
solvent_arcade_page_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  const ArcadePlayer *player = SOLVENT_ARCADE_PAGE (object)->player;

  if (player == NULL)
    g_param_value_set_default (spec, value);
  else if (id == PROP_MODE)
    g_value_set_int (value, player->session->game.wiring);
  else
    g_value_set_boolean (value, id == PROP_AUTOPILOT   ? player->autopilot_on
                                : id == PROP_INSPECTOR ? player->session->inspecting
                                                       : player->session->document->ascii);
}

static void
solvent_arcade_page_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  SolventArcadePage *self = SOLVENT_ARCADE_PAGE (object);
  ArcadePlayer *player = self->player;

  if (player == NULL)
    return;
  if (id == PROP_AUTOPILOT)
    arcade_player_set_autopilot (player, g_value_get_boolean (value));
  else if (id == PROP_INSPECTOR)
    arcade_session_set_inspecting (player->session, g_value_get_boolean (value));
  else if (id == PROP_ASCII)
    player->session->document->ascii = g_value_get_boolean (value);
  else if (g_value_get_int (value) != (int) player->session->game.wiring)
    arcade_player_restart (player, g_value_get_int (value));

  if (id == PROP_INSPECTOR && !player->session->inspecting)
    gtk_widget_grab_focus (get_main_widget (self));
  update (self);
}

static void
solvent_arcade_page_map (GtkWidget *widget)
{
  SolventArcadePage *self = SOLVENT_ARCADE_PAGE (widget);

  GTK_WIDGET_CLASS (solvent_arcade_page_parent_class)->map (widget);
  if (self->player != NULL && arcade_player_is_active (self->player))
    update (self);
}

/* A hidden game must not play on. A seek keeps its goal, and goes on when the page is back. */
static void
solvent_arcade_page_unmap (GtkWidget *widget)
{
  SolventArcadePage *self = SOLVENT_ARCADE_PAGE (widget);

  if (self->tick != 0)
    gtk_widget_remove_tick_callback (widget, self->tick);
  self->tick = 0;
  if (self->player != NULL && self->player->motion != ARCADE_PAUSED)
    {
      arcade_player_pause (self->player);
      pass_time (self, 0, TRUE);
    }
  GTK_WIDGET_CLASS (solvent_arcade_page_parent_class)->unmap (widget);
}

static void
solvent_arcade_page_finalize (GObject *object)
{
  g_clear_pointer (&SOLVENT_ARCADE_PAGE (object)->player, arcade_player_free);
  G_OBJECT_CLASS (solvent_arcade_page_parent_class)->finalize (object);
}

static void
install_actions (GtkWidgetClass *class)
{
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS | G_PARAM_EXPLICIT_NOTIFY;

  properties[PROP_AUTOPILOT] = g_param_spec_boolean ("autopilot", NULL, NULL, FALSE, flags);
  properties[PROP_INSPECTOR] = g_param_spec_boolean ("inspector", NULL, NULL, FALSE, flags);
  properties[PROP_ASCII] = g_param_spec_boolean ("ascii", NULL, NULL, FALSE, flags);
  properties[PROP_MODE] = g_param_spec_int ("mode", NULL, NULL, ARCADE_WIRING_DEMO,
                                            ARCADE_WIRING_CONSOLE, ARCADE_WIRING_PLAY, flags);
  g_object_class_install_properties (G_OBJECT_CLASS (class), PROP_COUNT, properties);
  gtk_widget_class_install_property_action (class, "arcade.autopilot", "autopilot");
  gtk_widget_class_install_property_action (class, "arcade.inspector", "inspector");
  gtk_widget_class_install_property_action (class, "arcade.ascii", "ascii");
  gtk_widget_class_install_property_action (class, "arcade.mode", "mode");

  gtk_widget_class_install_action (class, "arcade.focus", NULL, on_focus_wanted);
  for (const ArcadeCommand *command = arcade_commands; command->action != NULL; command++)
    gtk_widget_class_install_action (class, command->action, command->parameter_type, on_command);

  gtk_widget_class_add_binding_action (class, GDK_KEY_F5, 0, "arcade.play", NULL);
  gtk_widget_class_add_binding_action (class, GDK_KEY_F7, 0, "arcade.previous-step", NULL);
  gtk_widget_class_add_binding_action (class, GDK_KEY_F8, 0, "arcade.next-step", NULL);
  gtk_widget_class_add_binding_action (class, GDK_KEY_F9, 0, "arcade.breakpoint-here", NULL);
  gtk_widget_class_add_binding_action (class, GDK_KEY_F12, 0, "arcade.inspector", NULL);
}

static void
solvent_arcade_page_class_init (SolventArcadePageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  SolventPageClass *page_class = SOLVENT_PAGE_CLASS (klass);

  object_class->get_property = solvent_arcade_page_get_property;
  object_class->set_property = solvent_arcade_page_set_property;
  object_class->finalize = solvent_arcade_page_finalize;
  widget_class->map = solvent_arcade_page_map;
  widget_class->unmap = solvent_arcade_page_unmap;
  install_actions (widget_class);

  page_class->kind = &arcade_kind;
  page_class->title = N_ ("Arcade");
  page_class->icon_name = "solvent-arcade-symbolic";
  page_class->rules =
      N_ ("The input is a program for a small computer, Intcode. It draws a screen of walls, "
          "blocks, a paddle and a ball. Part 1 is how many blocks it draws.\n\n"
          "Given a coin, the program plays: each frame it reads the joystick, then moves the "
          "paddle and the ball. Keep the ball in play until the last block breaks. Part 2 is the "
          "score at that moment.");
  page_class->style = SOLVENT_RESOURCES "/arcade/arcade.css";
  page_class->examples = examples;
  page_class->shortcuts = shortcuts;
  page_class->load = solvent_arcade_page_load;
  page_class->snapshot = solvent_arcade_page_snapshot;
  page_class->undo = solvent_arcade_page_undo;
  page_class->redo = solvent_arcade_page_redo;
  page_class->export_picture = solvent_arcade_page_export_picture;

  g_type_ensure (SOLVENT_TYPE_ARCADE_ANSWERS);
  g_type_ensure (SOLVENT_TYPE_ARCADE_CABINET);
  g_type_ensure (SOLVENT_TYPE_ARCADE_CONSOLE);
  g_type_ensure (SOLVENT_TYPE_ARCADE_CONTROLS);
  g_type_ensure (SOLVENT_TYPE_ARCADE_INSPECTOR);
  gtk_widget_class_set_template_from_resource (widget_class, SOLVENT_RESOURCES "/arcade/page.ui");
  gtk_widget_class_bind_template_child (widget_class, SolventArcadePage, view);
  gtk_widget_class_bind_template_child (widget_class, SolventArcadePage, notice);
  gtk_widget_class_bind_template_child (widget_class, SolventArcadePage, notice_text);
  gtk_widget_class_bind_template_child (widget_class, SolventArcadePage, notice_rewind);
  gtk_widget_class_bind_template_child (widget_class, SolventArcadePage, answers);
  gtk_widget_class_bind_template_child (widget_class, SolventArcadePage, cabinet);
  gtk_widget_class_bind_template_child (widget_class, SolventArcadePage, console);
  gtk_widget_class_bind_template_child (widget_class, SolventArcadePage, status);
  gtk_widget_class_bind_template_child (widget_class, SolventArcadePage, controls);
  gtk_widget_class_bind_template_child (widget_class, SolventArcadePage, inspector);
  gtk_widget_class_bind_template_callback (widget_class, on_autopilot_played);
}

static void
solvent_arcade_page_init (SolventArcadePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  solvent_arcade_keys_attach (self->view, &self->player);
}
