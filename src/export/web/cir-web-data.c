#include "export/web/cir-web-data.h"

#include <gio/gio.h>

/* More than this is compressed, which older browsers cannot undo. */
#define MAX_PLAIN_BYTES 170000

typedef struct
{
  GHashTable *indexes; /* a row's JSON → its index */
  GString *rows;
} Table;

struct _CirWebData
{
  Table tables[CIR_WEB_N_TABLES];
};

static const char *const table_names[] = {
  "strings", "fonts",  "texts",  "marks", "drawings", "items",
  "motions", "routes", "scenes", "parts", "entries",  "verdicts",
};

G_STATIC_ASSERT (G_N_ELEMENTS (table_names) == CIR_WEB_N_TABLES);

static int
intern (Table *table, char *taken_row)
{
  g_autofree char *row = taken_row;
  gpointer index;

  if (!g_hash_table_lookup_extended (table->indexes, row, NULL, &index))
    {
      index = GUINT_TO_POINTER (g_hash_table_size (table->indexes));
      cir_web_list_add (table->rows, "%s", row);
      g_hash_table_insert (table->indexes, g_steal_pointer (&row), index);
    }
  return GPOINTER_TO_INT (index);
}

static char *
dup_packed (const GString *json)
{
  g_autoptr (GZlibCompressor) gzip = g_zlib_compressor_new (G_ZLIB_COMPRESSOR_FORMAT_GZIP, 9);
  g_autoptr (GOutputStream) memory = g_memory_output_stream_new_resizable ();
  g_autoptr (GOutputStream) stream = g_converter_output_stream_new (memory, G_CONVERTER (gzip));

  g_output_stream_write_all (stream, json->str, json->len, NULL, NULL, NULL);
  g_output_stream_close (stream, NULL, NULL);
  return g_base64_encode (g_memory_output_stream_get_data (G_MEMORY_OUTPUT_STREAM (memory)),
                          g_memory_output_stream_get_data_size (G_MEMORY_OUTPUT_STREAM (memory)));
}

CirWebData *
cir_web_data_new (void)
{
  CirWebData *self = g_new0 (CirWebData, 1);

  for (guint i = 0; i < CIR_WEB_N_TABLES; i++)
    self->tables[i] = (Table){ g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL),
                               g_string_new (NULL) };
  return self;
}

void
cir_web_data_free (CirWebData *self)
{
  for (guint i = 0; i < CIR_WEB_N_TABLES; i++)
    {
      g_hash_table_unref (self->tables[i].indexes);
      g_string_free (self->tables[i].rows, TRUE);
    }
  g_free (self);
}

int
cir_web_data_add (CirWebData *self, CirWebTable table, const char *format, ...)
{
  va_list arguments;
  char *row;

  va_start (arguments, format);
  row = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  return intern (&self->tables[table], row);
}

/* Inside a script element, `</` could end it and `<!` could keep it from ending. */
int
cir_web_data_add_string (CirWebData *self, const char *string)
{
  GString *json;

  if (string == NULL)
    return CIR_WEB_NONE;

  json = g_string_new ("\"");
  for (const char *at = string; *at != '\0'; at++)
    {
      gboolean follows_bracket = at > string && at[-1] == '<';

      if (*at == '"' || *at == '\\' || (*at == '/' && follows_bracket))
        g_string_append_printf (json, "\\%c", *at);
      else if (g_ascii_iscntrl (*at) || (*at == '!' && follows_bracket))
        g_string_append_printf (json, "\\u%04x", *at);
      else
        g_string_append_c (json, *at);
    }
  g_string_append_c (json, '"');
  return intern (&self->tables[CIR_WEB_STRINGS], g_string_free (json, FALSE));
}

void
cir_web_data_append_script (const CirWebData *self, const GString *members, GString *html)
{
  g_autoptr (GString) json = g_string_new ("{");
  g_autofree char *packed = NULL;

  g_string_append (json, members->str);
  for (guint i = 0; i < CIR_WEB_N_TABLES; i++)
    cir_web_list_add (json, "\"%s\":[%s]", table_names[i], self->tables[i].rows->str);
  g_string_append_c (json, '}');

  packed = json->len > MAX_PLAIN_BYTES ? dup_packed (json) : NULL;
  g_string_append_printf (html, "<script type=application/%s>%s</script>\n",
                          packed != NULL ? "gzip" : "json", packed != NULL ? packed : json->str);
}

void
cir_web_list_add (GString *list, const char *format, ...)
{
  va_list arguments;

  if (list->len > 0)
    g_string_append_c (list, ',');
  va_start (arguments, format);
  g_string_append_vprintf (list, format, arguments);
  va_end (arguments);
}
