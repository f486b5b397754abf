#include "session/cir-folder-watch.h"

#include "common/cir-listen.h"

#define MAX_MONITORS 64

struct _CirFolderWatch
{
  GObject parent_instance;

  CirFolder *folder;
  GPtrArray *monitors;
};

G_DEFINE_FINAL_TYPE (CirFolderWatch, cir_folder_watch, G_TYPE_OBJECT)

static guint changed_signal;

static void
file_changed_cb (CirFolderWatch *self, GFile *file, GFile *other, GFileMonitorEvent event)
{
  if ((event == G_FILE_MONITOR_EVENT_CHANGES_DONE_HINT || event == G_FILE_MONITOR_EVENT_DELETED) &&
      cir_folder_has_changed (self->folder))
    g_signal_emit (self, changed_signal, 0);
}

static void
cir_folder_watch_finalize (GObject *object)
{
  CirFolderWatch *self = CIR_FOLDER_WATCH (object);

  g_ptr_array_unref (self->monitors);
  g_object_unref (self->folder);

  G_OBJECT_CLASS (cir_folder_watch_parent_class)->finalize (object);
}

static void
cir_folder_watch_class_init (CirFolderWatchClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = cir_folder_watch_finalize;

  changed_signal = g_signal_new ("changed", CIR_TYPE_FOLDER_WATCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
cir_folder_watch_init (CirFolderWatch *self)
{
  self->monitors = g_ptr_array_new_with_free_func (g_object_unref);
}

CirFolderWatch *
cir_folder_watch_new (CirFolder *folder)
{
  CirFolderWatch *self = g_object_new (CIR_TYPE_FOLDER_WATCH, NULL);
  g_auto (GStrv) paths = cir_folder_dup_paths (folder);

  self->folder = g_object_ref (folder);
  for (guint i = 0; paths[i] != NULL && i < MAX_MONITORS; i++)
    {
      g_autoptr (GFile) file = g_file_new_for_path (paths[i]);
      GFileMonitor *monitor = g_file_monitor (file, G_FILE_MONITOR_NONE, NULL, NULL);

      if (monitor == NULL)
        continue;
      g_ptr_array_add (self->monitors, monitor);
      cir_listen (monitor, "changed", file_changed_cb, self);
    }
  return self;
}
