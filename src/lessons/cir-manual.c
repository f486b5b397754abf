#include "lessons/cir-manual.h"

#include <md4c.h>
#include <string.h>

#include "cir-help-resources.h"
#include "i18n/cir-language.h"

#define RESOURCES "/app/ciranda/Ciranda/help/"

typedef struct
{
  const char *page;
  const char *code_font;
  GPtrArray *blocks;
  GString *markup; /* since the last text was closed */
  GString *plain;
  GArray *lists; /* of guint: each open list's next number, or 0 for bullets */
  gboolean in_link;
} Reader;

static void
free_block (gpointer data)
{
  CirBlock *block = data;

  g_free (block->anchor);
  g_ptr_array_unref (block->texts);
  g_free (block);
}

static GBytes *
look_up (const char *page)
{
  g_autofree char *path = g_strconcat (RESOURCES, page, NULL);

  return g_resource_lookup_data (cir_help_files_get_resource (), path, 0, NULL);
}

static CirBlock *
get_last (Reader *reader)
{
  return reader->blocks->len > 0 ? reader->blocks->pdata[reader->blocks->len - 1] : NULL;
}

static char *
dup_anchor (const char *heading)
{
  GString *anchor = g_string_new (NULL);

  for (const char *c = heading; *c != '\0'; c = g_utf8_next_char (c))
    if (*c == ' ' || *c == '-')
      g_string_append_c (anchor, '-');
    else if (*c == '_' || g_unichar_isalnum (g_utf8_get_char (c)))
      g_string_append_unichar (anchor, g_unichar_tolower (g_utf8_get_char (c)));
  return g_string_free (anchor, FALSE);
}

static void
close_text (Reader *reader)
{
  CirBlock *block = get_last (reader);

  if (block->kind == CIR_BLOCK_HEADING)
    block->anchor = dup_anchor (reader->plain->str);
  g_strchomp (reader->markup->str);
  g_ptr_array_add (block->texts, block->kind == CIR_BLOCK_CODE
                                     ? g_strdup_printf ("<span face='%s' size='88%%'>%s</span>",
                                                        reader->code_font, reader->markup->str)
                                     : g_strdup (reader->markup->str));
  g_string_truncate (reader->markup, 0);
  g_string_truncate (reader->plain, 0);
}

/* An item's words come in a paragraph or bare, and end where any other block starts. */
static gboolean
is_item_open (Reader *reader)
{
  return get_last (reader) != NULL && get_last (reader)->kind == CIR_BLOCK_ITEM &&
         get_last (reader)->texts->len == 1;
}

static void
open_block (Reader *reader, CirBlockKind kind, guint size)
{
  CirBlock *block = g_new (CirBlock, 1);

  if (is_item_open (reader))
    close_text (reader);
  *block = (CirBlock){ kind, size, NULL, g_ptr_array_new_with_free_func (g_free) };
  g_ptr_array_add (reader->blocks, block);
}

static void
open_item (Reader *reader)
{
  guint *number = &g_array_index (reader->lists, guint, reader->lists->len - 1);

  open_block (reader, CIR_BLOCK_ITEM, reader->lists->len);
  g_ptr_array_add (get_last (reader)->texts,
                   *number != 0 ? g_strdup_printf ("%u.", (*number)++) : g_strdup ("•"));
}

static int
enter_block_cb (MD_BLOCKTYPE type, void *detail, void *data)
{
  Reader *reader = data;
  guint first = type == MD_BLOCK_OL ? ((MD_BLOCK_OL_DETAIL *) detail)->start : 0;

  if (type == MD_BLOCK_H)
    open_block (reader, CIR_BLOCK_HEADING, ((MD_BLOCK_H_DETAIL *) detail)->level);
  else if (type == MD_BLOCK_P && !is_item_open (reader))
    open_block (reader, CIR_BLOCK_PARAGRAPH, 0);
  else if (type == MD_BLOCK_CODE)
    open_block (reader, CIR_BLOCK_CODE, 0);
  else if (type == MD_BLOCK_TABLE)
    open_block (reader, CIR_BLOCK_TABLE, ((MD_BLOCK_TABLE_DETAIL *) detail)->col_count);
  else if (type == MD_BLOCK_UL || type == MD_BLOCK_OL)
    g_array_append_val (reader->lists, first);
  else if (type == MD_BLOCK_LI)
    open_item (reader);
  return 0;
}

static int
leave_block_cb (MD_BLOCKTYPE type, void *detail, void *data)
{
  Reader *reader = data;

  if (type == MD_BLOCK_UL || type == MD_BLOCK_OL)
    g_array_set_size (reader->lists, reader->lists->len - 1);
  else if (type == MD_BLOCK_H || type == MD_BLOCK_P || type == MD_BLOCK_CODE ||
           type == MD_BLOCK_TH || type == MD_BLOCK_TD ||
           (type == MD_BLOCK_LI && is_item_open (reader)))
    close_text (reader);
  return 0;
}

static void
open_link (Reader *reader, const MD_ATTRIBUTE *href)
{
  g_autofree char *written = g_strndup (href->text, href->size);
  g_autofree char *target = g_strconcat (*written == '#' ? reader->page : "", written, NULL);
  g_autofree char *page = g_strndup (target, strcspn (target, "#"));
  g_autofree char *escaped = g_markup_escape_text (target, -1);
  g_autoptr (GBytes) bytes = look_up (page);

  reader->in_link = bytes != NULL || g_str_has_prefix (target, "https://");
  if (reader->in_link)
    g_string_append_printf (reader->markup, "<a href=\"%s\">", escaped);
}

static int
enter_span_cb (MD_SPANTYPE type, void *detail, void *data)
{
  Reader *reader = data;

  if (type == MD_SPAN_A)
    open_link (reader, &((MD_SPAN_A_DETAIL *) detail)->href);
  else if (type == MD_SPAN_CODE)
    g_string_append_printf (reader->markup, "<span face='%s' size='88%%'>", reader->code_font);
  else
    g_string_append (reader->markup,
                     type == MD_SPAN_STRONG ? "<span weight='bold'>" : "<span style='italic'>");
  return 0;
}

static int
leave_span_cb (MD_SPANTYPE type, void *detail, void *data)
{
  Reader *reader = data;

  if (type != MD_SPAN_A)
    g_string_append (reader->markup, "</span>");
  else if (reader->in_link)
    g_string_append (reader->markup, "</a>");
  return 0;
}

static int
text_cb (MD_TEXTTYPE type, const MD_CHAR *text, MD_SIZE size, void *data)
{
  Reader *reader = data;
  g_autofree char *plain = type == MD_TEXT_SOFTBR ? g_strdup (" ") : g_strndup (text, size);
  g_autofree char *escaped = g_markup_escape_text (plain, -1);

  g_string_append (reader->markup, escaped);
  g_string_append (reader->plain, plain);

  /* md4c leaves a table's escaped bar as it is inside code. */
  if (type == MD_TEXT_CODE && get_last (reader)->kind == CIR_BLOCK_TABLE)
    g_string_replace (reader->markup, "\\|", "|", 0);
  return 0;
}

const char *
cir_manual_get_home (void)
{
  return g_str_equal (cir_language_get (), CIR_LANGUAGE_PORTUGUESE) ? "teaching.pt_BR.md"
                                                                    : "teaching.md";
}

GPtrArray *
cir_manual_read (const char *page, const char *code_font)
{
  static const MD_PARSER parser = {
    .flags = MD_FLAG_TABLES | MD_FLAG_NOHTML,
    .enter_block = enter_block_cb,
    .leave_block = leave_block_cb,
    .enter_span = enter_span_cb,
    .leave_span = leave_span_cb,
    .text = text_cb,
  };
  g_autoptr (GBytes) bytes = look_up (page);
  g_autoptr (GString) markup = g_string_new (NULL);
  g_autoptr (GString) plain = g_string_new (NULL);
  g_autoptr (GArray) lists = g_array_new (FALSE, FALSE, sizeof (guint));
  Reader reader = { page, code_font, NULL, markup, plain, lists, FALSE };

  if (bytes == NULL)
    return NULL;
  reader.blocks = g_ptr_array_new_with_free_func (free_block);
  md_parse (g_bytes_get_data (bytes, NULL), (MD_SIZE) g_bytes_get_size (bytes), &parser, &reader);
  return reader.blocks;
}
