/* The names of runtimes and of forms, and what a file's extension says. */
#include "snippet/cir-snippet.h"

gboolean
cir_runtime_from_name (const char *name, CirRuntime *runtime)
{
  g_autofree char *lower = g_ascii_strdown (name, -1);
  gboolean is_node = g_strv_contains ((const char *[]){ "node", "nodejs", "node.js", NULL }, lower);

  *runtime = is_node ? CIR_RUNTIME_NODE : CIR_RUNTIME_BROWSER;
  return is_node || g_str_equal (lower, "browser");
}

gboolean
cir_name_has_extension (const char *name, const char *extension)
{
  g_autofree char *lower = g_ascii_strdown (name != NULL ? name : "", -1);

  return g_str_has_suffix (lower, extension);
}

CirForm
cir_form_from_name (const char *name)
{
  if (cir_name_has_extension (name, ".html") || cir_name_has_extension (name, ".htm"))
    return CIR_FORM_PAGE;
  if (cir_name_has_extension (name, ".mjs"))
    return CIR_FORM_MODULE;
  return cir_name_has_extension (name, ".cjs") ? CIR_FORM_COMMONJS : CIR_FORM_ANY;
}

const char *
cir_form_get_name (CirForm form, CirRuntime runtime)
{
  if (form == CIR_FORM_PAGE && runtime == CIR_RUNTIME_BROWSER)
    return "page";
  if (form == CIR_FORM_COMMONJS && runtime == CIR_RUNTIME_NODE)
    return "commonjs";
  return form == CIR_FORM_MODULE ? "module" : "";
}
