/* The one property through which a template hands a widget the object that it shows. */
#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Installs the property @name, which can be set once. The widget holds the object until it is
 * finalized. @show is called with the widget and the object, after the children that are bound to
 * the property have theirs. The class can have no other properties. */
#define cir_widget_class_install_subject(klass, name, type, show)                                  \
  cir_widget_class_install_subject_full (klass, name, type, G_CALLBACK (show))

void cir_widget_class_install_subject_full (GtkWidgetClass *klass,
                                            const char *name,
                                            GType type,
                                            GCallback show);

G_END_DECLS
