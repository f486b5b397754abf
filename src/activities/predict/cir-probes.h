/* The puzzles that are built to test named mistakes: each piece of one probes a mistake. */
#pragma once

#include "activities/predict/cir-puzzle-writer.h"
#include "activities/predict/cir-puzzle.h"

G_BEGIN_DECLS

/* Writes all but the last line. Returns: a bit for each CirMistake that it probes */
guint cir_probes_write (CirPuzzleWriter *writer, CirPuzzleSeries series, guint level);

/* Returns: the lowest level at which @series probes @mistake, or 0 if it never does */
guint cir_probes_get_level (CirPuzzleSeries series, CirMistake mistake);

G_END_DECLS
