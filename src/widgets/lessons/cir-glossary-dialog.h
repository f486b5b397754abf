/* The glossary, to read or search. It closes when one of its lessons is opened. */
#pragma once

#include <adwaita.h>

#include "lessons/cir-course.h"

G_BEGIN_DECLS

#define CIR_TYPE_GLOSSARY_DIALOG (cir_glossary_dialog_get_type ())
G_DECLARE_FINAL_TYPE (CirGlossaryDialog, cir_glossary_dialog, CIR, GLOSSARY_DIALOG, AdwWindow)

GtkWindow *cir_glossary_dialog_new (GtkWindow *parent, CirCourse *course, CirSession *session);

G_END_DECLS
