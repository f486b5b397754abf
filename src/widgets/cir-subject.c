#include "widgets/cir-subject.h"

typedef void (*ShowFunc) (GObject *widget, GObject *subject);

/* On a widget, its subject; on the property, its ShowFunc. */
static GQuark subject_quark (void);
G_DEFINE_QUARK (cir_subject, subject)

static void
bound_cb (GObject *widget, GParamSpec *pspec)
{
  ShowFunc show = (ShowFunc) g_param_spec_get_qdata (pspec, subject_quark ());

  g_signal_handlers_disconnect_by_func (widget, bound_cb, NULL);
  show (widget, g_object_get_qdata (widget, subject_quark ()));
}

static void
get_subject (GObject *widget, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_object (value, g_object_get_qdata (widget, subject_quark ()));
}

static void
set_subject (GObject *widget, guint id, const GValue *value, GParamSpec *pspec)
{
  g_autofree char *signal = g_strconcat ("notify::", pspec->name, NULL);
  GObject *known = g_object_get_qdata (widget, subject_quark ());

  if (g_value_get_object (value) == known)
    return;
  g_return_if_fail (known == NULL);

  g_object_set_qdata_full (widget, subject_quark (), g_value_dup_object (value), g_object_unref);
  /* After the template's bindings, which listen to the same signal. */
  g_signal_connect_after (widget, signal, G_CALLBACK (bound_cb), NULL);
  g_object_notify_by_pspec (widget, pspec);
}

void
cir_widget_class_install_subject_full (GtkWidgetClass *klass,
                                       const char *name,
                                       GType type,
                                       GCallback show)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamSpec *pspec = g_param_spec_object (
      name, NULL, NULL, type, G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS);

  g_param_spec_set_qdata (pspec, subject_quark (), (gpointer) show);
  object_class->get_property = get_subject;
  object_class->set_property = set_subject;
  g_object_class_install_property (object_class, 1, pspec);
}
