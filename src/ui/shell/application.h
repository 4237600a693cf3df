/* The application, which has one window: a second launch hands its files to the first. */
#pragma once

#include <adwaita.h>

#define SOLVENT_TYPE_APPLICATION (solvent_application_get_type ())
G_DECLARE_FINAL_TYPE (SolventApplication, solvent_application, SOLVENT, APPLICATION, AdwApplication)

/* @page_types are SolventPages in the sidebar's order, end in G_TYPE_INVALID, and must outlast it.
 */
SolventApplication *solvent_application_new (const GType *page_types);
