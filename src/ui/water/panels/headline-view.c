#include "ui/water/panels/headline-view.h"

#include "core/water/page/headline.h"
#include "core/water/page/state.h"
#include "ui/shell/page/watch.h"
#include "ui/water/common/chip.h"
#include "ui/widgets/compat.h"

#define MOVE_SCALE 1.9

struct _WaterHeadlineView
{
  GtkBox parent_instance;

  GtkWidget *chip;
  GtkLabel *title, *detail;

  const WaterState *state;
  char *spoken;
};

G_DEFINE_FINAL_TYPE (WaterHeadlineView, water_headline_view, GTK_TYPE_BOX)

static void
update (WaterHeadlineView *self, SolventChanges changes)
{
  static const char *const tones[] = { [WATER_TONE_QUIET] = "dim-label",
                                       [WATER_TONE_GOOD] = "success",
                                       [WATER_TONE_WARNING] = "warning",
                                       [WATER_TONE_BAD] = "error" };
  const WaterScene *scene = water_state_get_scene (self->state);
  g_auto (WaterHeadline) headline = water_headline_make (scene);
  g_autoptr (PangoAttrList) size = pango_attr_list_new ();

  gtk_widget_set_visible (self->chip, headline.colour != WATER_EMPTY);
  water_chip_show (self->chip, scene, headline.colour);
  gtk_label_set_text (self->title, headline.title);
  gtk_label_set_text (self->detail, headline.detail);
  gtk_widget_set_css_classes (GTK_WIDGET (self->title),
                              (const char *[]){ "water-title", tones[headline.tone], NULL });
  /* Not a style class: GTK 4.8 can miss a change of font that comes while the page is hidden. */
  pango_attr_list_insert (size, pango_attr_scale_new (headline.large ? MOVE_SCALE : 1));
  gtk_label_set_attributes (self->title, size);
  gtk_widget_set_css_classes (
      GTK_WIDGET (self->detail),
      (const char *[]){ scene->document->mode == WATER_MODE_EDIT ? "water-detail" : NULL, NULL });
  if (g_strcmp0 (self->spoken, headline.spoken) == 0)
    return;

  g_free (self->spoken);
  self->spoken = g_steal_pointer (&headline.spoken);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  self->spoken, -1);
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    solvent_compat_announce (GTK_WIDGET (self), self->spoken);
}

static void
water_headline_view_finalize (GObject *object)
{
  g_free (WATER_HEADLINE_VIEW (object)->spoken);
  G_OBJECT_CLASS (water_headline_view_parent_class)->finalize (object);
}

static void
water_headline_view_class_init (WaterHeadlineViewClass *klass)
{
  GtkWidgetClass *class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = water_headline_view_finalize;
  g_type_ensure (WATER_TYPE_CHIP);
  gtk_widget_class_set_accessible_role (class, GTK_ACCESSIBLE_ROLE_STATUS);
  gtk_widget_class_set_template_from_resource (class, SOLVENT_RESOURCES "/water/headline-view.ui");
  gtk_widget_class_bind_template_child (class, WaterHeadlineView, chip);
  gtk_widget_class_bind_template_child (class, WaterHeadlineView, title);
  gtk_widget_class_bind_template_child (class, WaterHeadlineView, detail);
}

static void
water_headline_view_init (WaterHeadlineView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  SOLVENT_WATCH (self, update);
}
