/* Not built yet. */
#include "arcade/arcade-page.h"

#include "arcade/document.h"

struct _SolventArcadePage
{
  SolventPage parent_instance;
};

G_DEFINE_FINAL_TYPE (SolventArcadePage, solvent_arcade_page, SOLVENT_TYPE_PAGE)

static const SolventExample examples[] = { { "Example", SOLVENT_RESOURCES "/arcade/example" },
                                           { NULL, NULL } };
static const SolventShortcut shortcuts[] = { { NULL, NULL } };

static void
solvent_arcade_page_class_init (SolventArcadePageClass *klass)
{
  SolventPageClass *page_class = SOLVENT_PAGE_CLASS (klass);

  page_class->kind = &arcade_kind;
  page_class->title = "Arcade";
  page_class->icon_name = "solvent-arcade-symbolic";
  page_class->rules = "Not built yet";
  page_class->examples = examples;
  page_class->shortcuts = shortcuts;
  gtk_widget_class_set_template_from_resource (GTK_WIDGET_CLASS (klass),
                                               SOLVENT_RESOURCES "/arcade/arcade-page.ui");
}

static void
solvent_arcade_page_init (SolventArcadePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
