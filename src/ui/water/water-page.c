/* Not built yet. */
#include "water/water-page.h"

#include "water/document.h"

struct _SolventWaterPage
{
  SolventPage parent_instance;
};

G_DEFINE_FINAL_TYPE (SolventWaterPage, solvent_water_page, SOLVENT_TYPE_PAGE)

static const SolventExample examples[] = { { "Example", SOLVENT_RESOURCES "/water/example" },
                                           { NULL, NULL } };
static const SolventShortcut shortcuts[] = { { NULL, NULL } };

static void
solvent_water_page_class_init (SolventWaterPageClass *klass)
{
  SolventPageClass *page_class = SOLVENT_PAGE_CLASS (klass);

  page_class->kind = &water_kind;
  page_class->title = "Water Sort";
  page_class->icon_name = "solvent-water-symbolic";
  page_class->rules = "Not built yet";
  page_class->examples = examples;
  page_class->shortcuts = shortcuts;
  gtk_widget_class_set_template_from_resource (GTK_WIDGET_CLASS (klass),
                                               SOLVENT_RESOURCES "/water/water-page.ui");
}

static void
solvent_water_page_init (SolventWaterPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
