#include "diagnostics/cir-libraries.h"

/* A learner's own variable may have one of these names, so each goes by how it is used. */
static const struct
{
  const char *name;
  const char *use;
  const char *module;
  gboolean is_member;
} imports[] = {
  { "fs", "(?:await\\s+fs\\.(?!promises)|fs\\.\\w+\\([^()]*\\)\\s*\\.then)", "fs/promises", FALSE },
  { "fs", "fs\\.", "fs", FALSE },
  { "fsPromises", "fsPromises\\.", "fs/promises", FALSE },
  { "path", "path\\.(?:join|resolve|basename|dirname|extname)\\b", "path", FALSE },
  { "os", "os\\.", "os", FALSE },
  { "http", "http\\.(?:createServer|request)\\b", "http", FALSE },
  { "https", "https\\.", "https", FALSE },
  { "util", "util\\.(?:promisify|callbackify|inspect|format)\\b", "util", FALSE },
  { "readline", "readline\\.createInterface\\b", "readline", FALSE },
  { "stream", "stream\\.(?:Readable|Writable|Transform|pipeline)\\b", "stream", FALSE },
  { "events", "events\\.(?:EventEmitter|once)\\b", "events", FALSE },
  { "EventEmitter", "EventEmitter\\b", "events", TRUE },
  { "promisify", "promisify\\(", "util", TRUE },
  { "Readable", "Readable\\b", "stream", TRUE },
  { "Writable", "Writable\\b", "stream", TRUE },
  { "Transform", "Transform\\b", "stream", TRUE },
  { "PassThrough", "PassThrough\\b", "stream", TRUE },
};

gboolean
cir_libraries_is_jquery (const char *source, const char *name)
{
  return g_str_equal (name, "jQuery") ||
         (g_str_equal (name, "$") &&
          g_regex_match_simple ("(?<![\\w$.])\\$\\s*(?:\\(|\\.\\w)", source, 0, 0));
}

char *
cir_libraries_dup_import (const char *source, const char *name, gboolean is_module)
{
  for (gsize i = 0; i < G_N_ELEMENTS (imports); i++)
    {
      g_autofree char *binding = NULL;

      if (!g_str_equal (name, imports[i].name) ||
          !g_regex_match_simple (imports[i].use, source, 0, 0))
        continue;
      binding = imports[i].is_member ? g_strdup_printf ("{ %s }", name) : g_strdup (name);
      return is_module
                 ? g_strdup_printf ("import %s from 'node:%s';", binding, imports[i].module)
                 : g_strdup_printf ("const %s = require('node:%s');", binding, imports[i].module);
    }
  return NULL;
}
