/* Counts the findings while they are folded away, and opens them. Property: "workspace". */
#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define CIR_TYPE_FINDING_CHIP (cir_finding_chip_get_type ())
G_DECLARE_FINAL_TYPE (CirFindingChip, cir_finding_chip, CIR, FINDING_CHIP, GtkButton)

G_END_DECLS
