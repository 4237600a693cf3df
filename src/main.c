#include "core/base/i18n.h"
#include "ui/arcade/page.h"
#include "ui/crucible/page.h"
#include "ui/shell/application.h"
#include "ui/water/page.h"

int
main (int argc, char **argv)
{
  const GType page_types[] = {
    crucible_page_get_type (),
    arcade_page_get_type (),
    water_page_get_type (),
    G_TYPE_INVALID,
  };
  g_autoptr (SolventApplication) application = NULL;

  solvent_i18n_init ();
  application = solvent_application_new (page_types);
  return g_application_run (G_APPLICATION (application), argc, argv);
}
