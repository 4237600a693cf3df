/* Not built yet. */
#include "crucible/crucible-page.h"

#include "crucible/document.h"

struct _SolventCruciblePage
{
  SolventPage parent_instance;
};

G_DEFINE_FINAL_TYPE (SolventCruciblePage, solvent_crucible_page, SOLVENT_TYPE_PAGE)

static const SolventExample examples[] = { { "Example", SOLVENT_RESOURCES "/crucible/example" },
                                           { NULL, NULL } };
static const SolventShortcut shortcuts[] = { { NULL, NULL } };

static void
solvent_crucible_page_class_init (SolventCruciblePageClass *klass)
{
  SolventPageClass *page_class = SOLVENT_PAGE_CLASS (klass);

  page_class->kind = &crucible_kind;
  page_class->title = "Crucible";
  page_class->icon_name = "solvent-crucible-symbolic";
  page_class->rules = "Not built yet";
  page_class->examples = examples;
  page_class->shortcuts = shortcuts;
  gtk_widget_class_set_template_from_resource (GTK_WIDGET_CLASS (klass),
                                               SOLVENT_RESOURCES "/crucible/crucible-page.ui");
}

static void
solvent_crucible_page_init (SolventCruciblePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
