#include "rig.h"

#include <adwaita.h>

#include "i18n/cir-language.h"
#include "widgets/stage/cir-timeline.h"

static void
raise_flag (gboolean *flag)
{
  *flag = TRUE;
}

void
rig_init (void)
{
  /* This backend keeps accessible properties, and needs no bus. */
  g_setenv ("GTK_A11Y", "test", TRUE);
  gtk_disable_setlocale ();
  cir_language_init ();
  cir_language_set ("en");
  adw_init ();
}

Rig
rig_open (const char *source, int width, int height)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  Rig rig = { .session = cir_session_new (), .window = gtk_window_new () };

  rig.player = cir_session_get_player (rig.session);
  rig.view = cir_view_new (rig.session);
  rig.stage = g_object_new (CIR_TYPE_STAGE, "view", rig.view, NULL);
  rig.timeline = g_object_new (CIR_TYPE_TIMELINE, "view", rig.view, NULL);
  gtk_widget_set_vexpand (GTK_WIDGET (rig.stage), TRUE);
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (rig.stage));
  gtk_box_append (GTK_BOX (box), rig.timeline);
  gtk_window_set_child (GTK_WINDOW (rig.window), box);
  gtk_window_set_default_size (GTK_WINDOW (rig.window), width, height);
  gtk_window_present (GTK_WINDOW (rig.window));

  cir_session_load (rig.session, CIR_OWNER_DOCUMENT, NULL, source);
  rig_settle (&rig);
  return rig;
}

void
rig_close (Rig *rig)
{
  gtk_window_destroy (GTK_WINDOW (rig->window));
  g_object_unref (rig->view);
  g_object_unref (rig->session);
}

void
rig_settle (Rig *rig)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (rig->window);
  gboolean painted = FALSE;
  gulong handler;

  while (cir_session_is_busy (rig->session) || cir_stage_is_moving (rig->stage) ||
         gtk_widget_get_width (GTK_WIDGET (rig->stage)) == 0)
    g_main_context_iteration (NULL, TRUE);

  handler = g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (raise_flag), &painted);
  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
  while (!painted)
    g_main_context_iteration (NULL, TRUE);
  g_signal_handler_disconnect (clock, handler);
}

GtkWidget *
rig_find (Rig *rig, const char *prefix)
{
  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (rig->stage)); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      const char *name = cir_stage_item_get_item (CIR_STAGE_ITEM (child))->name;

      if (!g_str_has_prefix (name, prefix))
        continue;
      gtk_test_accessible_assert_property (child, GTK_ACCESSIBLE_PROPERTY_LABEL, name);
      return child;
    }
  return NULL;
}
