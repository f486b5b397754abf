#include <math.h>
#include <string.h>

#include "fuzz.h"
#include "trace/cir-page.h"

static void
check_text (const char *text)
{
  g_assert_true (g_utf8_validate (text, -1, NULL));
  g_assert_cmpint (g_utf8_strlen (text, -1), <=, CIR_PAGE_MAX_TEXT + 1);
}

static void
check_values (const CirElement *element)
{
  static const double times[] = { -1, 0, 0.5, 150, 1000, 1e12 };

  for (CirCssProperty property = CIR_CSS_OPACITY; property <= CIR_CSS_PADDING_TOP; property++)
    for (gsize i = 0; i < G_N_ELEMENTS (times); i++)
      {
        double numbers[CIR_PAGE_MAX_NUMBERS] = { 0 };

        cir_element_get_value (element, property, (CirPageTime){ times[i], times[i] }, numbers);
        for (gsize j = 0; j < G_N_ELEMENTS (numbers); j++)
          g_assert_true (isfinite (numbers[j]));
      }
}

/* Returns: how many elements it is */
static guint
check_element (const CirElement *element)
{
  guint count = 1;

  check_text (element->name);
  check_text (element->text);
  check_text (element->caption);
  check_text (element->placeholder);
  check_values (element);
  g_assert_true (element->fraction >= 0 && element->fraction <= 1);
  g_assert_true (element->selected >= -1 && element->selected < (int) element->options->len);
  g_assert_true (element->control == CIR_CONTROL_NONE || element->children->len == 0);

  for (guint i = 0; i < element->options->len; i++)
    check_text (g_array_index (element->options, CirPageOption, i).text);
  for (guint i = 0; i < element->children->len; i++)
    {
      const CirPageChild *child = &g_array_index (element->children, CirPageChild, i);

      g_assert_true ((child->element == NULL) != (child->text == NULL));
      if (child->element != NULL)
        count += check_element (child->element);
      else
        check_text (child->text);
    }
  return count;
}

/* Any bytes give a page that keeps the promises of cir-page.h, at any time of its motions. */
int
LLVMFuzzerTestOneInput (const guint8 *bytes, gsize length)
{
  g_autofree char *json = g_strndup (length > 0 ? (const char *) bytes : "", length);
  g_autoptr (CirPage) page = cir_page_parse (json);

  if (page->body != NULL)
    g_assert_cmpuint (check_element (page->body), <=, CIR_PAGE_MAX_ELEMENTS);
  return 0;
}

void
fuzz_add_seeds (GPtrArray *seeds)
{
  static const char *const pages[] = {
    "{}",
    "{\"body\":{\"node\":3,\"name\":\"body\",\"block\":true,\"traits\":[\"bold\"],\"values\":{"
    "\"color\":[0,0,0,1],\"width\":[1e+308,null]},\"children\":[\"olá "
    "\\u0001\\\\\\\"\",{\"node\":4,"
    "\"children\":[\"b\"]}]},\"cut\":true}",
    "{\"body\":{\"motions\":[{\"property\":\"opacity\",\"start\":100,\"duration\":1000,"
    "\"iterations\":2.5,\"direction\":\"alternate-reverse\",\"easing\":[0.25,0.1,0.25,1],"
    "\"frames\":[[0,1,0],[0.5,-1e+300,0],[1,0,0]]}]}}",
    "{\"body\":{\"children\":[{\"control\":\"select\",\"options\":[[5,\"a\"],[6,\"b\"]],"
    "\"selected\":1,\"caption\":\"c\"},{\"control\":\"progress\",\"fraction\":0.5},{\"control\":"
    "\"field\",\"text\":\"t\",\"placeholder\":\"p\",\"disabled\":false}]}}",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (pages); i++)
    g_ptr_array_add (seeds, g_bytes_new_static (pages[i], strlen (pages[i])));
}
