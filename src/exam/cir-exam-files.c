#include "exam/cir-exam-files.h"

#include "exam/cir-exam-moodle.h"
#include "exam/cir-exam-paper.h"
#include "platform/cir-save.h"

static GBytes *
make_test (const CirExam *exam, CirExamFormat format, gboolean with_key, GError **error)
{
  char *xml;

  if (format == CIR_EXAM_PDF)
    return cir_exam_draw (exam, CIR_EXAM_PAPER_QUESTIONS | (with_key ? CIR_EXAM_PAPER_KEY : 0),
                          error);
  xml = cir_exam_dup_moodle (exam);
  return g_bytes_new_take (xml, strlen (xml));
}

static gboolean
save (const char *path, GBytes *bytes, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);

  if (cir_save_bytes (path, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), error))
    return TRUE;
  g_prefix_error (error, "%s: ", name);
  return FALSE;
}

gboolean
cir_exam_write (CirExamPlan *plan,
                CirExamFormat format,
                const char *path,
                const char *key_path,
                GCancellable *cancellable,
                GError **error)
{
  g_autoptr (CirExam) exam = cir_exam_new (plan, cancellable, error);
  g_autoptr (GBytes) test = exam != NULL ? make_test (exam, format, key_path == NULL, error) : NULL;
  g_autoptr (GBytes) key =
      test != NULL && key_path != NULL ? cir_exam_draw (exam, CIR_EXAM_PAPER_KEY, error) : NULL;

  if (test == NULL || (key_path != NULL && key == NULL) ||
      g_cancellable_set_error_if_cancelled (cancellable, error))
    return FALSE;

  /* A test with no key would be of no use. */
  return (key == NULL || save (key_path, key, error)) && save (path, test, error);
}
