#include "trace/cir-page.h"

#include <json-glib/json-glib.h>
#include <math.h>
#include <string.h>

#include "trace/cir-transition.h"

/* An element and its `children` are two levels, and its deepest field, a keyframe, four more. */
#define MAX_NESTING (2 * CIR_PAGE_MAX_ELEMENTS + 4)
#define MAX_MOTIONS 64
#define MAX_KEYFRAMES 1024

/* Far beyond any length or time that shows, and small enough for products to stay finite. */
#define MAX_NUMBER 1e15

static const char *const property_names[] = {
  [CIR_CSS_NONE] = "",
  [CIR_CSS_OPACITY] = "opacity",
  [CIR_CSS_TRANSFORM] = "transform",
  [CIR_CSS_COLOR] = "color",
  [CIR_CSS_BACKGROUND_COLOR] = "background-color",
  [CIR_CSS_BORDER_COLOR] = "border-color",
  [CIR_CSS_BORDER_WIDTH] = "border-width",
  [CIR_CSS_BORDER_RADIUS] = "border-radius",
  [CIR_CSS_WIDTH] = "width",
  [CIR_CSS_HEIGHT] = "height",
  [CIR_CSS_LEFT] = "left",
  [CIR_CSS_TOP] = "top",
  [CIR_CSS_FONT_SIZE] = "font-size",
  [CIR_CSS_MARGIN_LEFT] = "margin-left",
  [CIR_CSS_MARGIN_TOP] = "margin-top",
  [CIR_CSS_MARGIN_BOTTOM] = "margin-bottom",
  [CIR_CSS_PADDING_LEFT] = "padding-left",
  [CIR_CSS_PADDING_TOP] = "padding-top",
  NULL,
};
static const char *const control_names[] = {
  "", "button", "field", "password", "checkbox", "radio", "select", "progress", "image", NULL,
};

/* Each is at the index of its bit. */
static const char *const trait_names[] = {
  "", "bold", "italic", "monospace", "underline", "struck", "centered", "invisible", NULL,
};

enum
{
  REVERSE = 1,
  ALTERNATE = 2,
};
static const char *const direction_names[] = {
  "normal",
  [REVERSE] = "reverse",
  [ALTERNATE] = "alternate",
  [ALTERNATE | REVERSE] = "alternate-reverse",
  NULL,
};

typedef struct
{
  CirPage *page;
  guint n_elements;
} Reader;

/* JSON-GLib recurses with no limit, aborts on half a surrogate pair, leaks a second value, and
 * takes comments and other quotes, in which a bracket could hide. The tracer writes none of those.
 */
static gboolean
is_safe_to_parse (const char *json)
{
  gboolean in_string = FALSE;
  int depth = 0;

  for (const char *c = json; *c != '\0' && depth <= MAX_NESTING; c++)
    {
      if (depth == 0 && c != json)
        return FALSE;
      if (*c == '"')
        in_string = !in_string;
      else if (in_string && *c == '\\')
        {
          c++;
          if (*c == '\0' || (*c == 'u' && strncmp (c, "u00", 3) != 0))
            return FALSE;
        }
      else if (in_string)
        continue;
      else if (*c == '{' || *c == '[')
        depth++;
      else if (*c == '}' || *c == ']')
        depth--;
      else if (strchr (",:+-.0123456789 truefalsenull", *c) == NULL)
        return FALSE;
    }
  return json[0] == '{' && depth == 0 && !in_string && g_utf8_validate (json, -1, NULL);
}

/* These take any node or NULL, and give 0, "" or NULL for one of the wrong type. */

static JsonNode *
get_member (JsonNode *node, const char *name)
{
  return node != NULL && JSON_NODE_HOLDS_OBJECT (node)
             ? json_object_get_member (json_node_get_object (node), name)
             : NULL;
}

static guint
count_items (JsonNode *node)
{
  return node != NULL && JSON_NODE_HOLDS_ARRAY (node)
             ? json_array_get_length (json_node_get_array (node))
             : 0;
}

static JsonNode *
get_item (JsonNode *node, guint index)
{
  return index < count_items (node) ? json_array_get_element (json_node_get_array (node), index)
                                    : NULL;
}

static gboolean
holds (JsonNode *node, GType type)
{
  return node != NULL && json_node_get_value_type (node) == type;
}

static gboolean
to_flag (JsonNode *node)
{
  return holds (node, G_TYPE_BOOLEAN) && json_node_get_boolean (node);
}

static double
to_number (JsonNode *node, double least, double most)
{
  double number =
      holds (node, G_TYPE_DOUBLE) || holds (node, G_TYPE_INT64) ? json_node_get_double (node) : 0;

  return fmin (fmax (number, least), most);
}

static const char *
to_string (JsonNode *node)
{
  const char *string = holds (node, G_TYPE_STRING) ? json_node_get_string (node) : NULL;

  return string != NULL ? string : "";
}

/* The host's own cut ends with an ellipsis, which is the one character more. */
static char *
dup_text (JsonNode *node)
{
  g_autofree char *valid = g_utf8_make_valid (to_string (node), -1);

  return g_utf8_substring (valid, 0, MIN (g_utf8_strlen (valid, -1), CIR_PAGE_MAX_TEXT + 1));
}

static void
read_numbers (JsonNode *list, guint first, double *numbers, guint count)
{
  for (guint i = 0; i < count; i++)
    numbers[i] = to_number (get_item (list, first + i), -MAX_NUMBER, MAX_NUMBER);
}

static void
read_values (CirElement *element, JsonNode *values)
{
  for (CirCssProperty property = CIR_CSS_NONE + 1; property_names[property] != NULL; property++)
    {
      JsonNode *list = get_member (values, property_names[property]);
      CirCssValue value = { .property = property };

      if (count_items (list) == 0)
        continue;
      read_numbers (list, 0, value.numbers, CIR_PAGE_MAX_NUMBERS);
      g_array_append_val (element->values, value);
    }
}

static void
read_motion (CirElement *element, JsonNode *node)
{
  JsonNode *frames = get_member (node, "frames");
  guint direction = cir_name_index (direction_names, to_string (get_member (node, "direction")));
  CirMotion motion = {
    .property = cir_name_index (property_names, to_string (get_member (node, "property"))),
    .start = to_number (get_member (node, "start"), -MAX_NUMBER, MAX_NUMBER),
    .duration = to_number (get_member (node, "duration"), 0, MAX_NUMBER),
    .iterations = to_number (get_member (node, "iterations"), 0, MAX_NUMBER),
    .reverse = (direction & REVERSE) != 0,
    .alternate = (direction & ALTERNATE) != 0,
  };

  if (motion.property == CIR_CSS_NONE || motion.duration == 0 || motion.iterations == 0 ||
      count_items (frames) < 2)
    return;

  read_numbers (get_member (node, "easing"), 0, motion.easing, G_N_ELEMENTS (motion.easing));
  motion.frames = g_array_new (FALSE, FALSE, sizeof (CirKeyframe));
  for (guint i = 0; i < MIN (count_items (frames), MAX_KEYFRAMES); i++)
    {
      CirKeyframe frame = { .offset = to_number (get_item (get_item (frames, i), 0), 0, 1) };

      read_numbers (get_item (frames, i), 1, frame.numbers, CIR_PAGE_MAX_NUMBERS);
      g_array_append_val (motion.frames, frame);
    }
  g_array_append_val (element->motions, motion);
}

static void
read_style (CirElement *element, JsonNode *node)
{
  JsonNode *traits = get_member (node, "traits");
  JsonNode *motions = get_member (node, "motions");

  for (guint i = 0; i < count_items (traits); i++)
    element->traits |= 1U << cir_name_index (trait_names, to_string (get_item (traits, i))) & ~1U;
  read_values (element, get_member (node, "values"));
  for (guint i = 0; i < count_items (motions) && element->motions->len < MAX_MOTIONS; i++)
    read_motion (element, get_item (motions, i));
}

static void
read_control (CirElement *element, JsonNode *node)
{
  JsonNode *options = get_member (node, "options");

  element->control = cir_name_index (control_names, to_string (get_member (node, "control")));
  element->text = dup_text (get_member (node, "text"));
  element->caption = dup_text (get_member (node, "caption"));
  element->placeholder = dup_text (get_member (node, "placeholder"));
  element->disabled = to_flag (get_member (node, "disabled"));
  element->checked = to_flag (get_member (node, "checked"));
  element->fraction = to_number (get_member (node, "fraction"), 0, 1);

  for (guint i = 0; i < MIN (count_items (options), CIR_PAGE_MAX_ELEMENTS); i++)
    {
      JsonNode *pair = get_item (options, i);
      CirPageOption option = { (guint) to_number (get_item (pair, 0), 0, G_MAXUINT),
                               dup_text (get_item (pair, 1)) };

      g_array_append_val (element->options, option);
    }
  element->selected =
      (int) to_number (get_member (node, "selected"), -1, element->options->len - 1.0);
}

static void
clear_motion (CirMotion *motion)
{
  g_array_unref (motion->frames);
}

static void
clear_option (CirPageOption *option)
{
  g_free (option->text);
}

static void
clear_child (CirPageChild *child)
{
  g_clear_pointer (&child->element, cir_element_unref);
  g_free (child->text);
}

static void
clear_element (CirElement *self)
{
  g_free (self->name);
  g_free (self->text);
  g_free (self->caption);
  g_free (self->placeholder);
  g_array_unref (self->values);
  g_array_unref (self->motions);
  g_array_unref (self->children);
  g_array_unref (self->options);
}

static GArray *
new_array (guint item_size, GDestroyNotify clear)
{
  GArray *array = g_array_new (FALSE, FALSE, item_size);

  g_array_set_clear_func (array, clear);
  return array;
}

/* Reads all but the children. */
static CirElement *
new_element (JsonNode *node)
{
  CirElement *element = g_rc_box_new0 (CirElement);

  element->node = (guint) to_number (get_member (node, "node"), 0, G_MAXUINT);
  element->name = dup_text (get_member (node, "name"));
  element->block = to_flag (get_member (node, "block"));
  element->focusable = to_flag (get_member (node, "focusable"));
  element->values = new_array (sizeof (CirCssValue), NULL);
  element->motions = new_array (sizeof (CirMotion), (GDestroyNotify) clear_motion);
  element->children = new_array (sizeof (CirPageChild), (GDestroyNotify) clear_child);
  element->options = new_array (sizeof (CirPageOption), (GDestroyNotify) clear_option);
  read_style (element, node);
  read_control (element, node);
  return element;
}

/* Returns: (nullable): NULL if @node is no element, or one too many */
static CirElement *
read_element (Reader *self, JsonNode *node)
{
  JsonNode *children = get_member (node, "children");
  gboolean after_text = FALSE;
  CirElement *element;

  if (!holds (node, JSON_TYPE_OBJECT))
    return NULL;
  if (++self->n_elements > CIR_PAGE_MAX_ELEMENTS)
    {
      self->page->cut = TRUE;
      return NULL;
    }

  element = new_element (node);
  self->page->moves |= element->motions->len > 0;

  /* The host joins texts that touch, so there are hardly more of them than of elements. */
  for (guint i = 0; element->control == CIR_CONTROL_NONE && i < count_items (children); i++)
    {
      JsonNode *item = get_item (children, i);
      CirPageChild child = { read_element (self, item), NULL };

      if (holds (item, G_TYPE_STRING) && !after_text)
        child.text = dup_text (item);
      if (child.element == NULL && child.text == NULL)
        continue;
      after_text = child.text != NULL;
      g_array_append_val (element->children, child);
    }
  return element;
}

CirPage *
cir_page_parse (const char *json)
{
  g_autoptr (JsonNode) root = is_safe_to_parse (json) ? json_from_string (json, NULL) : NULL;
  Reader reader = { .page = g_new0 (CirPage, 1) };

  reader.page->cut = to_flag (get_member (root, "cut"));
  reader.page->body = read_element (&reader, get_member (root, "body"));
  return reader.page;
}

void
cir_page_free (CirPage *self)
{
  g_clear_pointer (&self->body, cir_element_unref);
  g_free (self);
}

CirElement *
cir_element_new (void)
{
  return new_element (NULL);
}

CirElement *
cir_element_ref (CirElement *self)
{
  return g_rc_box_acquire (self);
}

void
cir_element_unref (CirElement *self)
{
  g_rc_box_release_full (self, (GDestroyNotify) clear_element);
}
