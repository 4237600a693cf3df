#include "ui/arcade/cabinet.h"

#include "core/arcade/page/state.h"
#include "draw/arcade/cabinet.h"
#include "ui/shell/page/watch.h"
#include "ui/widgets/theme.h"

#include <adwaita.h>
#include <glib/gi18n.h>
#include <math.h>

#define LEAST_HEIGHT 130
#define STEP_GLIDE_SECONDS 0.08
/* A longer move is a jump in time, and is not smoothed. */
#define LONGEST_GLIDE 2

typedef struct
{
  double ball_x, ball_y, paddle_x;
} Places;

struct _ArcadeCabinet
{
  GtkWidget parent_instance;

  const ArcadeState *state;

  GdkTexture *back; /* the cached layer of all that does not move */
  guint64 back_key;

  Places places; /* where the ball and the paddle were when last shown */
  Places lag;    /* how far the drawing trailed them when the glide began */
  gint64 glide_start;
  double glide_seconds;
  guint glide_tick;

  double pointer_x, pointer_y;
};

G_DEFINE_FINAL_TYPE (ArcadeCabinet, arcade_cabinet, GTK_TYPE_WIDGET)

/* The share of the glide that remains, from 1 down to 0. */
static double
get_glide_left (ArcadeCabinet *self)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (self));
  double seconds;

  if (self->glide_tick == 0 || clock == NULL)
    return 0;
  seconds = (double) (gdk_frame_clock_get_frame_time (clock) - self->glide_start) / G_USEC_PER_SEC;
  return CLAMP (1 - seconds / self->glide_seconds, 0, 1);
}

static gboolean
on_glide (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  ArcadeCabinet *self = ARCADE_CABINET (widget);

  gtk_widget_queue_draw (widget);
  if (get_glide_left (self) == 0)
    self->glide_tick = 0;
  return self->glide_tick != 0;
}

static void
glide_to (ArcadeCabinet *self, Places places)
{
  GtkWidget *widget = GTK_WIDGET (self);
  Places moved = { places.ball_x - self->places.ball_x, places.ball_y - self->places.ball_y,
                   places.paddle_x - self->places.paddle_x };
  double distance = fmax (fabs (moved.paddle_x), fmax (fabs (moved.ball_x), fabs (moved.ball_y)));
  double speed = arcade_speed_get_rate (arcade_state_get_speed (self->state));
  double left = get_glide_left (self);
  gboolean timed = arcade_state_get_motion (self->state) == ARCADE_PLAYING && speed > 0;

  if (distance == 0)
    return;
  self->places = places;
  self->lag =
      (Places){ moved.ball_x + left * self->lag.ball_x, moved.ball_y + left * self->lag.ball_y,
                moved.paddle_x + left * self->lag.paddle_x };
  if (distance > LONGEST_GLIDE || (timed && speed > 60) || !gtk_widget_get_mapped (widget) ||
      !adw_get_enable_animations (widget))
    {
      self->lag = (Places){ 0 };
      return;
    }

  self->glide_seconds = timed ? 1 / speed : STEP_GLIDE_SECONDS;
  self->glide_start = gdk_frame_clock_get_frame_time (gtk_widget_get_frame_clock (widget));
  if (self->glide_tick == 0)
    self->glide_tick = gtk_widget_add_tick_callback (widget, on_glide, NULL, NULL);
}

/* While the game is being inspected, a click asks who drew a tile. */
static gboolean
is_for_picking (ArcadeCabinet *self)
{
  return arcade_state_get_timeline (self->state)->inspecting &&
         !arcade_state_is_active (self->state);
}

static void
on_changed (ArcadeCabinet *self, SolventChanges changes)
{
  const ArcadeScreen *screen = &arcade_state_get_game (self->state)->screen;

  if (!(changes & (ARCADE_CHANGED_GAME | ARCADE_CHANGED_SETTINGS | ARCADE_CHANGED_SEARCH_BACK)))
    return;
  glide_to (self,
            (Places){ screen->ball.x, screen->ball.y, arcade_screen_get_paddle_column (screen) });
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static DrawArcadeCabinetLayout
get_layout (ArcadeCabinet *self)
{
  return draw_arcade_cabinet_layout (&arcade_state_get_game (self->state)->screen,
                                     gtk_widget_get_width (GTK_WIDGET (self)),
                                     gtk_widget_get_height (GTK_WIDGET (self)));
}

/* A hash of all that the back layer shows. */
static guint64
get_back_key (GtkWidget *widget, const DrawTheme *theme, const DrawArcadeCabinet *cabinet)
{
  const guint64 prime = 0x100000001b3;
  const ArcadeScreen *screen = cabinet->screen;
  const gint64 facts[] = { gtk_widget_get_width (widget),
                           gtk_widget_get_height (widget),
                           gtk_widget_get_scale_factor (widget),
                           theme->high_contrast,
                           cabinet->score,
                           screen->width,
                           screen->height };
  guint64 key = 1;

  for (gsize i = 0; i < G_N_ELEMENTS (facts); i++)
    key = (key ^ facts[i]) * prime;
  for (int y = 0; y < screen->height; y++)
    for (const guint8 *tile = screen->tiles + y * screen->stride, *end = tile + screen->width;
         tile < end; tile++)
      key = (key ^ (*tile <= ARCADE_BLOCK ? *tile : ARCADE_EMPTY)) * prime;
  return key;
}

static GdkTexture *
render_back (const DrawTheme *theme,
             const DrawArcadeCabinet *cabinet,
             const DrawArcadeCabinetLayout *layout,
             const graphene_rect_t *box,
             int scale)
{
  int width = box->size.width * scale, height = box->size.height * scale;
  int stride = cairo_format_stride_for_width (CAIRO_FORMAT_ARGB32, width);
  guint8 *pixels = g_malloc0_n (height, stride);
  g_autoptr (GBytes) bytes = g_bytes_new_take (pixels, (gsize) height * stride);
  cairo_surface_t *surface =
      cairo_image_surface_create_for_data (pixels, CAIRO_FORMAT_ARGB32, width, height, stride);
  cairo_t *cr = cairo_create (surface);

  cairo_scale (cr, scale, scale);
  cairo_translate (cr, -box->origin.x, -box->origin.y);
  draw_arcade_cabinet_back (cr, theme, cabinet, layout);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return gdk_memory_texture_new (width, height, GDK_MEMORY_DEFAULT, bytes, stride);
}

static char *
make_subtitle (const ArcadeGame *game)
{
  long long score = arcade_game_get_score (game);

  if (game->phase == ARCADE_WON || game->frame == 0)
    return g_strdup_printf (_ ("Score %lld"), score);
  return g_strdup_printf (_ ("Score %lld · Hold R to rewind"), score);
}

/* A search back stops just before the tile is drawn, so only this outline shows where it is. */
static void
outline_target_tile (cairo_t *cr,
                     const ArcadeSearchBack *search_back,
                     const DrawArcadeCabinetLayout *layout)
{
  if (search_back == NULL || search_back->target != ARCADE_SEARCH_BACK_TILE ||
      search_back->tile.x < 0)
    return;
  cairo_rectangle (cr, layout->screen.x + search_back->tile.x * layout->tile - 1,
                   layout->screen.y + search_back->tile.y * layout->tile - 1, layout->tile + 2,
                   layout->tile + 2);
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_set_line_width (cr, 2);
  cairo_stroke (cr);
}

static void
arcade_cabinet_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  ArcadeCabinet *self = ARCADE_CABINET (widget);
  DrawTheme theme = solvent_theme_get ();
  double left = get_glide_left (self);
  g_autofree char *subtitle = NULL;
  DrawArcadeCabinetLayout layout;
  DrawArcadeCabinet cabinet;
  graphene_rect_t box;
  guint64 key;
  cairo_t *cr;

  if (gtk_widget_get_width (widget) < LEAST_HEIGHT)
    return;
  layout = get_layout (self);
  cabinet = draw_arcade_cabinet_for_game (arcade_state_get_game (self->state));
  cabinet.subtitle = subtitle = make_subtitle (arcade_state_get_game (self->state));
  if (arcade_state_get_game (self->state)->wiring == ARCADE_WIRING_PLAY &&
      !arcade_state_is_active (self->state))
    {
      cabinet.hints[0] = _ ("Space plays · Hold R to rewind");
      cabinet.hints[1] = is_for_picking (self) ? _ ("Steer with ← →")
                                               : _ ("Steer with ← → or click to use the pointer");
    }
  cabinet.ball_lag_x = left * self->lag.ball_x;
  cabinet.ball_lag_y = left * self->lag.ball_y;
  cabinet.paddle_lag_x = left * self->lag.paddle_x;
  box = GRAPHENE_RECT_INIT (layout.body.x, layout.body.y, ceil (layout.body.width),
                            ceil (layout.body.height));

  key = get_back_key (widget, &theme, &cabinet);
  if (self->back == NULL || key != self->back_key)
    {
      g_clear_object (&self->back);
      self->back =
          render_back (&theme, &cabinet, &layout, &box, gtk_widget_get_scale_factor (widget));
      self->back_key = key;
    }
  gtk_snapshot_append_texture (snapshot, self->back, &box);
  cr = gtk_snapshot_append_cairo (snapshot, &box);
  draw_arcade_cabinet_front (cr, &theme, &cabinet, &layout);
  outline_target_tile (cr, arcade_state_get_search_back (self->state), &layout);
  cairo_destroy (cr);
}

static void
point_at (ArcadeCabinet *self, double x)
{
  DrawArcadeCabinetLayout layout = get_layout (self);

  gtk_widget_activate_action (
      GTK_WIDGET (self), "arcade.point", "i",
      (int) CLAMP ((x - layout.screen.x) / layout.tile, 0, ARCADE_MAX_SIDE));
}

/* GTK also reports a pointer that is at rest, which must not take the joystick from the keys. */
static void
on_motion (ArcadeCabinet *self, double x, double y)
{
  if (fabs (x - self->pointer_x) + fabs (y - self->pointer_y) >= 1)
    {
      self->pointer_x = x;
      self->pointer_y = y;
      point_at (self, x);
    }
}

static void
on_leave (GtkWidget *widget)
{
  gtk_widget_activate_action (widget, "arcade.point", "i", -1);
}

static gboolean
is_inside (const cairo_rectangle_t *box, double x, double y)
{
  return x >= box->x && x < box->x + box->width && y >= box->y && y < box->y + box->height;
}

static void
pick (ArcadeCabinet *self, double x, double y)
{
  DrawArcadeCabinetLayout layout = get_layout (self);
  GtkWidget *widget = GTK_WIDGET (self);

  if (is_inside (&layout.scoreboard, x, y))
    gtk_widget_activate_action (widget, "arcade.find-tile", "(ii)", -1, 0);
  else if (is_inside (&layout.screen, x, y))
    gtk_widget_activate_action (widget, "arcade.find-tile", "(ii)",
                                (int) ((x - layout.screen.x) / layout.tile),
                                (int) ((y - layout.screen.y) / layout.tile));
}

/* A touch has to stay down to steer, so it never pauses. */
static void
on_pressed (ArcadeCabinet *self, int presses, double x, double y, GtkGesture *gesture)
{
  gboolean touch = gtk_gesture_single_get_current_sequence (GTK_GESTURE_SINGLE (gesture)) != NULL;

  if (is_for_picking (self))
    {
      pick (self, x, y);
      return;
    }
  point_at (self, x);
  gtk_widget_activate_action (GTK_WIDGET (self), "arcade.press", "b", !touch);
}

static void
arcade_cabinet_finalize (GObject *object)
{
  g_clear_object (&ARCADE_CABINET (object)->back);
  G_OBJECT_CLASS (arcade_cabinet_parent_class)->finalize (object);
}

static void
arcade_cabinet_class_init (ArcadeCabinetClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = arcade_cabinet_finalize;
  widget_class->snapshot = arcade_cabinet_snapshot;
  gtk_widget_class_set_css_name (widget_class, "cabinet");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
arcade_cabinet_init (ArcadeCabinet *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkGesture *click = gtk_gesture_click_new ();

  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_leave), self);
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (on_pressed), self);
  gtk_widget_add_controller (widget, motion);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (click));
  gtk_widget_set_focusable (widget, TRUE);
  gtk_widget_set_size_request (widget, -1, LEAST_HEIGHT);
  solvent_theme_follow (widget);
  SOLVENT_WATCH (self, on_changed);
}
