#include "export/web/cir-web-colors.h"

#define N_ROLES (sizeof (CirPalette) / sizeof (CirColor))
#define ROLE(field) (G_STRUCT_OFFSET (CirPalette, field) / sizeof (CirColor))

/* A role's number goes in these bits, which the eye does not miss. White has them all set. */
#define ROLE_BITS 0x030307
G_STATIC_ASSERT (N_ROLES < 127);

typedef union
{
  CirPalette palette;
  CirColor colors[N_ROLES];
} Roles;

static const Roles *
get_roles (void)
{
  static Roles roles;
  static gsize ready;

  if (g_once_init_enter (&ready))
    {
      roles.palette = *cir_palette_get (FALSE, FALSE);
      for (guint i = 0; i < N_ROLES; i++)
        roles.colors[i] =
            (roles.colors[i] & ~ROLE_BITS) | (i >> 5) << 16 | (i >> 3 & 3) << 8 | (i & 7);
      g_once_init_leave (&ready, TRUE);
    }
  return &roles;
}

static void
append_scheme (GString *css, const char *media, gboolean dark, gboolean high_contrast)
{
  Roles roles = { *cir_palette_get (dark, high_contrast) };

  g_string_append_printf (css, "@media %s{:root{", media);
  for (guint i = 0; i < N_ROLES; i++)
    g_string_append_printf (css, "--c%u:#%06x;", i, roles.colors[i]);
  g_string_append (css, "}}\n");
}

const CirPalette *
cir_web_colors_get_palette (void)
{
  return &get_roles ()->palette;
}

int
cir_web_colors_find_role (CirColor color)
{
  guint role = (color >> 16 & 3) << 5 | (color >> 8 & 3) << 3 | (color & 7);

  return role < N_ROLES && get_roles ()->colors[role] == color ? (int) role : -1;
}

void
cir_web_colors_append_css (GString *css)
{
  static const struct
  {
    const char *name;
    guint role;
  } names[] = {
    { "background", ROLE (background) },
    { "card", ROLE (card) },
    { "edge", ROLE (edge) },
    { "chip", ROLE (chip) },
    { "text", ROLE (text) },
    { "dim", ROLE (dim_text) },
    { "on-fill", ROLE (on_fill) },
    { "marked-line", ROLE (marked_line) },
    { "accent", ROLE (hues[CIR_HUE_STACK].fill) },
    { "accent-text", ROLE (hues[CIR_HUE_STACK].text) },
    { "accent-tint", ROLE (hues[CIR_HUE_STACK].tint) },
    { "right", ROLE (hues[CIR_HUE_API].text) },
    { "right-tint", ROLE (hues[CIR_HUE_API].tint) },
    { "wrong", ROLE (hues[CIR_HUE_ERROR].text) },
    { "wrong-tint", ROLE (hues[CIR_HUE_ERROR].tint) },
    { "warning", ROLE (hues[CIR_HUE_TASK].text) },
    { "yellow", ROLE (yellow) },
  };

  append_scheme (css, "all", FALSE, FALSE);
  append_scheme (css, "screen and (prefers-color-scheme:dark)", TRUE, FALSE);
  append_scheme (css, "(prefers-contrast:more)", FALSE, TRUE);
  append_scheme (css, "screen and (prefers-contrast:more) and (prefers-color-scheme:dark)", TRUE,
                 TRUE);

  g_string_append (css, ":root{");
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    g_string_append_printf (css, "--%s:var(--c%u);", names[i].name, names[i].role);
  g_string_append (css, "}\n");
  for (guint i = 0; i < N_ROLES; i++)
    g_string_append_printf (css, ".c%u{color:var(--c%u)}.g%u{background:var(--c%u)}", i, i, i, i);
}
