#include "runner/html/cir-html.h"

#include <json-glib/json-glib.h>
#include <libxml/HTMLparser.h>

/* Events are used rather than libxml2's tree, which gives `disabled` the value "disabled". */

static JsonArray *
get_tokens (void *parser)
{
  return ((htmlParserCtxt *) parser)->_private;
}

static void
add_text (JsonArray *array, const xmlChar *text, gssize length)
{
  g_autofree char *valid = g_utf8_make_valid (text != NULL ? (const char *) text : "", length);

  json_array_add_string_element (array, valid);
}

static JsonObject *
add_token (void *parser, const char *kind, const xmlChar *text)
{
  g_autofree char *valid = g_utf8_make_valid ((const char *) text, -1);
  JsonObject *token = json_object_new ();

  json_object_set_string_member (token, kind, valid);
  json_array_add_object_element (get_tokens (parser), token);
  return token;
}

static gboolean
is_wrapper (const xmlChar *tag)
{
  static const char *const wrappers[] = { "html", "head", "body", NULL };

  return g_strv_contains (wrappers, (const char *) tag);
}

static void
open_cb (void *parser, const xmlChar *tag, const xmlChar **names_and_values)
{
  gboolean is_body = g_str_equal (tag, "body");
  JsonArray *attributes;

  if (is_wrapper (tag) && !is_body)
    return;

  attributes = json_array_new ();
  for (const xmlChar **at = names_and_values; at != NULL && at[0] != NULL; at += 2)
    {
      JsonArray *pair = json_array_new ();

      add_text (pair, at[0], -1);
      add_text (pair, at[1], -1);
      json_array_add_array_element (attributes, pair);
    }
  json_object_set_array_member (add_token (parser, is_body ? "body" : "open", tag), "attributes",
                                attributes);
}

static void
close_cb (void *parser, const xmlChar *tag)
{
  if (!is_wrapper (tag))
    add_token (parser, "close", tag);
}

static void
text_cb (void *parser, const xmlChar *text, int length)
{
  add_text (get_tokens (parser), text, length);
}

static void
comment_cb (void *parser, const xmlChar *text)
{
  add_token (parser, "comment", text);
}

char *
cir_html_parse (const char *markup)
{
  /* libxml2 drops the attributes of a second body. */
  gboolean has_body = g_regex_match_simple ("<body\\s", markup, G_REGEX_CASELESS, 0);
  g_autofree char *page = g_strconcat (has_body ? "" : "<body>", markup, NULL);
  g_autoptr (JsonNode) root = json_node_new (JSON_NODE_ARRAY);
  htmlParserCtxt *parser = htmlNewParserCtxt ();

  json_node_take_array (root, json_array_new ());
  parser->_private = json_node_get_array (root);
  *parser->sax = (htmlSAXHandler){
    .startElement = open_cb,
    .endElement = close_cb,
    .characters = text_cb,
    .ignorableWhitespace = text_cb,
    .cdataBlock = text_cb,
    .comment = comment_cb,
  };
  htmlCtxtReadMemory (parser, page, (int) strlen (page), NULL, "UTF-8",
                      HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING | HTML_PARSE_NONET |
                          HTML_PARSE_IGNORE_ENC);
  htmlFreeParserCtxt (parser);

  return json_to_string (root, FALSE);
}
