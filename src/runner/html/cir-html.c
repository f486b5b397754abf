#include "runner/html/cir-html.h"

#include <gumbo.h>
#include <json-glib/json-glib.h>

/* Past this depth, Chromium too makes an element a sibling of its parent. */
#define MAX_DEPTH 512

typedef struct
{
  const char *markup;
  guint *offsets; /* (nullable): for each byte, the UTF-16 units before it */
  JsonArray *tokens;
  guint depth;
} Writer;

/* All is freed at once, because Gumbo's own way recurses as deep as the markup nests. */
static void *
allocate (void *blocks, size_t size)
{
  void *block = g_malloc (MAX (size, 1));

  g_ptr_array_add (blocks, block);
  return block;
}

static void
keep (void *blocks, void *block)
{
}

static guint *
count_units (const char *markup)
{
  gsize length = strlen (markup);
  guint *offsets = g_new0 (guint, length + 1);

  for (gsize i = 0; i < length; i++)
    {
      guint8 byte = markup[i];

      offsets[i + 1] = offsets[i] + ((byte & 0xc0) != 0x80) + (byte >= 0xf0);
    }
  return offsets;
}

static guint
offset_of (const Writer *self, const char *at)
{
  return self->offsets[at - self->markup];
}

static char *
dup_tag (const GumboElement *element)
{
  const char *known = gumbo_normalized_tagname (element->tag);
  GumboStringPiece name = { known, strlen (known) };
  const char *in_svg;

  if (element->tag == GUMBO_TAG_UNKNOWN && element->original_tag.length > 0)
    {
      /* An ignored `</>` may come first. */
      name.data = element->original_tag.data;
      while (g_str_has_prefix (name.data, "</>"))
        name.data += strlen ("</>");
      name.data++;
      name.length = strcspn (name.data, " \t\r\n\f/>");
    }
  in_svg =
      element->tag_namespace == GUMBO_NAMESPACE_SVG ? gumbo_normalize_svg_tagname (&name) : NULL;
  return in_svg != NULL ? g_strdup (in_svg) : g_ascii_strdown (name.data, (gssize) name.length);
}

static JsonArray *
describe_attribute (const Writer *self, const GumboAttribute *attribute)
{
  static const char *const prefixes[] = {
    [GUMBO_ATTR_NAMESPACE_NONE] = "",
    [GUMBO_ATTR_NAMESPACE_XLINK] = "xlink:",
    [GUMBO_ATTR_NAMESPACE_XML] = "xml:",
    [GUMBO_ATTR_NAMESPACE_XMLNS] = "xmlns:",
  };
  g_autofree char *name = g_strconcat (
      g_str_equal (attribute->name, "xmlns") ? "" : prefixes[attribute->attr_namespace],
      attribute->name, NULL);
  const GumboStringPiece *value = &attribute->original_value;
  JsonArray *parts = json_array_new ();

  json_array_add_string_element (parts, name);
  json_array_add_string_element (parts, attribute->value);
  if (self->offsets != NULL && value->length >= 2 && attribute->value[0] != '\0')
    {
      gboolean is_quoted = value->data[0] == '"' || value->data[0] == '\'';

      json_array_add_int_element (parts, offset_of (self, value->data + is_quoted));
      json_array_add_int_element (parts, offset_of (self, value->data + value->length - is_quoted));
    }
  return parts;
}

static void
write_start (Writer *self, const GumboElement *element)
{
  g_autofree char *tag = dup_tag (element);
  JsonObject *token = json_object_new ();
  JsonArray *attributes = json_array_new ();

  for (guint i = 0; i < element->attributes.length; i++)
    json_array_add_array_element (attributes,
                                  describe_attribute (self, element->attributes.data[i]));
  json_object_set_string_member (token, "open", tag);
  json_object_set_array_member (token, "attributes", attributes);
  if (element->tag_namespace == GUMBO_NAMESPACE_SVG)
    json_object_set_boolean_member (token, "foreign", TRUE);

  /* A script that is never closed does not run. */
  if (self->offsets != NULL && element->tag == GUMBO_TAG_SCRIPT &&
      element->original_end_tag.length > 0)
    {
      json_object_set_int_member (
          token, "start",
          offset_of (self, element->original_tag.data + element->original_tag.length));
      json_object_set_int_member (token, "end", offset_of (self, element->original_end_tag.data));
    }
  json_array_add_object_element (self->tokens, token);
}

static gboolean
is_element (const GumboNode *node)
{
  return node->type == GUMBO_NODE_ELEMENT || node->type == GUMBO_NODE_TEMPLATE;
}

static void
enter (Writer *self, const GumboNode *node)
{
  if (is_element (node))
    {
      write_start (self, &node->v.element);
      if (++self->depth > MAX_DEPTH)
        json_array_add_null_element (self->tokens);
    }
  else if (node->type == GUMBO_NODE_COMMENT)
    {
      JsonObject *token = json_object_new ();

      json_object_set_string_member (token, "comment", node->v.text.text);
      json_array_add_object_element (self->tokens, token);
    }
  else
    json_array_add_string_element (self->tokens, node->v.text.text);
}

static void
leave (Writer *self, const GumboNode *node)
{
  if (is_element (node) && self->depth-- <= MAX_DEPTH)
    json_array_add_null_element (self->tokens);
}

/* Gumbo parses as a browser with scripts turned off, and so makes nodes of a `noscript`. */
static const GumboVector *
get_children (const GumboNode *node)
{
  return is_element (node) && node->v.element.tag != GUMBO_TAG_NOSCRIPT ? &node->v.element.children
                                                                        : &kGumboEmptyVector;
}

static void
write_children (Writer *self, const GumboNode *top)
{
  g_autoptr (GArray) above = g_array_new (FALSE, FALSE, sizeof (guint));
  const GumboNode *parent = top;
  guint next = 0;

  while (parent != top || next < get_children (top)->length)
    if (next < get_children (parent)->length)
      {
        parent = get_children (parent)->data[next++];
        enter (self, parent);
        g_array_append_val (above, next);
        next = 0;
      }
    else
      {
        leave (self, parent);
        parent = parent->parent;
        next = g_array_index (above, guint, above->len - 1);
        g_array_set_size (above, above->len - 1);
      }
}

static char *
parse_in (const char *markup, const char *context)
{
  g_autoptr (GPtrArray) blocks = g_ptr_array_new_with_free_func (g_free);
  g_autofree guint *offsets = context == NULL ? count_units (markup) : NULL;
  g_autoptr (JsonNode) root = json_node_new (JSON_NODE_ARRAY);
  Writer writer = { markup, offsets, json_array_new (), 0 };
  GumboOptions options = kGumboDefaultOptions;
  const GumboOutput *output;

  options.allocator = allocate;
  options.deallocator = keep;
  options.userdata = blocks;
  options.max_errors = 0;
  if (context != NULL)
    {
      options.fragment_context = gumbo_tag_enum (context);
      options.fragment_namespace =
          g_str_equal (context, "svg") ? GUMBO_NAMESPACE_SVG : GUMBO_NAMESPACE_HTML;
    }
  output = gumbo_parse_with_options (&options, markup, strlen (markup));

  json_node_take_array (root, writer.tokens);
  if (context == NULL)
    enter (&writer, output->root);
  write_children (&writer, output->root);
  return json_to_string (root, FALSE);
}

char *
cir_html_parse (const char *context_and_markup)
{
  gsize length = strcspn (context_and_markup, "\n");
  g_autofree char *context = length > 0 ? g_strndup (context_and_markup, length) : NULL;

  return parse_in (context_and_markup + length + (context_and_markup[length] != '\0'), context);
}
