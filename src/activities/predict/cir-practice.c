#include "activities/predict/cir-practice.h"

#include "activities/predict/cir-probes.h"

/* While a mistake lasts, one puzzle in so many still looks for others. */
#define EXPLORE_EVERY 4
#define N_CANDIDATES 12
#define MAX_COUNT 9999

struct _CirPractice
{
  GObject parent_instance;

  CirProgress *progress;
  CirDice dice;
  guint n_drilled; /* puzzles in a row about a mistake that was made */
};

G_DEFINE_FINAL_TYPE (CirPractice, cir_practice, G_TYPE_OBJECT)

enum
{
  PROP_LEVEL = 1,
  PROP_NODE,
  PROP_TYPED,
  N_PROPERTIES
};

static GParamSpec *properties[N_PROPERTIES];
static guint changed_signal;

/* Every stored value is a count, in the bookmark "practice/@group/@name". 0 is not stored. */
static guint
load (CirPractice *self, const char *group, const char *name, guint max)
{
  g_autofree char *key = g_strjoin ("/", "practice", group, name, NULL);
  const char *text = cir_progress_get_bookmark (self->progress, key);
  guint64 count = 0;

  if (text != NULL)
    g_ascii_string_to_unsigned (text, 10, 0, max, &count, NULL);
  return (guint) count;
}

static void
store (CirPractice *self, const char *group, const char *name, guint count)
{
  g_autofree char *key = g_strjoin ("/", "practice", group, name, NULL);
  g_autofree char *text = count > 0 ? g_strdup_printf ("%u", MIN (count, MAX_COUNT)) : NULL;

  cir_progress_set_bookmark (self->progress, key, text);
}

static guint
get_option (CirPractice *self, guint id)
{
  return load (self, "option", properties[id]->name, id == PROP_LEVEL ? CIR_PUZZLE_N_LEVELS : 1);
}

static void
set_option (CirPractice *self, guint id, guint value)
{
  if (get_option (self, id) == value)
    return;
  store (self, "option", properties[id]->name, value);
  g_object_notify_by_pspec (G_OBJECT (self), properties[id]);
}

static void
set_standing (CirPractice *self, CirMistake mistake, CirStanding standing)
{
  store (self, "made", cir_mistake_get_id (mistake), standing.n_made);
  store (self, "streak", cir_mistake_get_id (mistake), standing.streak);
}

static CirPuzzleSeries
get_series (CirPractice *self)
{
  return get_option (self, PROP_NODE) ? CIR_PUZZLE_NODE : CIR_PUZZLE_BROWSER;
}

static gboolean
lasts (CirStanding standing)
{
  return standing.n_made > 0 && standing.streak < CIR_PRACTICE_MASTERY;
}

/* Returns: of the mistakes that last, or of the others, the one least often avoided, easiest first
 */
static CirMistake
find_weakest (CirPractice *self, gboolean lasting)
{
  CirMistake weakest = CIR_MISTAKE_NONE;
  guint lowest = G_MAXUINT;

  for (CirMistake mistake = CIR_MISTAKE_NONE + 1; mistake < CIR_N_MISTAKES; mistake++)
    {
      CirStanding standing = cir_practice_get_standing (self, mistake);
      guint level = cir_probes_get_level (get_series (self), mistake);
      guint rank = standing.streak * CIR_PUZZLE_N_LEVELS + level;

      if (level > 0 && lasts (standing) == lasting && rank < lowest)
        {
          weakest = mistake;
          lowest = rank;
        }
    }
  return weakest;
}

/* Returns: how much is left to learn about the mistakes with those bits */
static guint
weigh (CirPractice *self, guint mistakes)
{
  guint weight = 0;

  for (CirMistake mistake = CIR_MISTAKE_NONE + 1; mistake < CIR_N_MISTAKES; mistake++)
    if ((mistakes & 1U << mistake) != 0)
      {
        guint streak = cir_practice_get_standing (self, mistake).streak;

        weight += streak == 0 ? 2 * CIR_PRACTICE_MASTERY : streak < CIR_PRACTICE_MASTERY;
      }
  return weight;
}

/* A mistake gets harder puzzles as it is avoided. */
static guint
pick_about (CirPractice *self, CirMistake mistake)
{
  guint level = MIN (cir_probes_get_level (get_series (self), mistake) +
                         cir_practice_get_standing (self, mistake).streak / 2,
                     CIR_PUZZLE_N_LEVELS);
  guint best = 0;
  guint best_weight = 0;

  for (guint n_found = 0; n_found < N_CANDIDATES;)
    {
      guint number = cir_puzzle_pick_number (&self->dice, get_series (self), level);
      guint probed = cir_puzzle_list_probed (number);

      if ((probed & 1U << mistake) == 0)
        continue;
      if (n_found++ == 0 || weigh (self, probed) > best_weight)
        {
          best = number;
          best_weight = weigh (self, probed);
        }
    }
  return best;
}

static void
cir_practice_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_LEVEL)
    g_value_set_uint (value, get_option (CIR_PRACTICE (object), id));
  else
    g_value_set_boolean (value, get_option (CIR_PRACTICE (object), id) != 0);
}

static void
cir_practice_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  set_option (CIR_PRACTICE (object), id,
              id == PROP_LEVEL ? g_value_get_uint (value) : (guint) g_value_get_boolean (value));
}

static void
cir_practice_finalize (GObject *object)
{
  g_object_unref (CIR_PRACTICE (object)->progress);

  G_OBJECT_CLASS (cir_practice_parent_class)->finalize (object);
}

static void
cir_practice_class_init (CirPracticeClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamFlags flags = G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS;

  object_class->get_property = cir_practice_get_property;
  object_class->set_property = cir_practice_set_property;
  object_class->finalize = cir_practice_finalize;

  properties[PROP_LEVEL] =
      g_param_spec_uint ("level", NULL, NULL, 0, CIR_PUZZLE_N_LEVELS, CIR_PRACTICE_ADAPTIVE, flags);
  properties[PROP_NODE] = g_param_spec_boolean ("node", NULL, NULL, FALSE, flags);
  properties[PROP_TYPED] = g_param_spec_boolean ("typed", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, N_PROPERTIES, properties);

  changed_signal = g_signal_new ("changed", CIR_TYPE_PRACTICE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
cir_practice_init (CirPractice *self)
{
}

CirPractice *
cir_practice_new (CirProgress *progress, guint32 seed)
{
  CirPractice *self = g_object_new (CIR_TYPE_PRACTICE, NULL);

  self->progress = g_object_ref (progress);
  self->dice.state = seed;
  return self;
}

gboolean
cir_practice_is_typed (CirPractice *self)
{
  return get_option (self, PROP_TYPED) != 0;
}

gboolean
cir_practice_covers (CirPractice *self, CirMistake mistake)
{
  return cir_probes_get_level (get_series (self), mistake) > 0;
}

CirStanding
cir_practice_get_standing (CirPractice *self, CirMistake mistake)
{
  return (CirStanding){ load (self, "made", cir_mistake_get_id (mistake), MAX_COUNT),
                        load (self, "streak", cir_mistake_get_id (mistake), MAX_COUNT) };
}

void
cir_practice_record (CirPractice *self, const CirQuestion *question, const CirOrder *guess)
{
  CirSlip slip = { .mistake = CIR_MISTAKE_NONE };
  guint n_right = cir_question_count_right (question, guess);

  cir_question_find_slip (question, guess, &slip);
  for (CirMistake mistake = CIR_MISTAKE_NONE + 1; mistake < CIR_N_MISTAKES; mistake++)
    {
      CirStanding standing = cir_practice_get_standing (self, mistake);

      if (mistake == slip.mistake)
        standing = (CirStanding){ standing.n_made + 1, 0 };
      else if (n_right >
               cir_question_count_right (question, cir_question_get_belief (question, mistake)))
        standing.streak++;
      set_standing (self, mistake, standing);
    }
  g_signal_emit (self, changed_signal, 0);
}

void
cir_practice_forget (CirPractice *self)
{
  for (CirMistake mistake = CIR_MISTAKE_NONE + 1; mistake < CIR_N_MISTAKES; mistake++)
    set_standing (self, mistake, (CirStanding){ 0 });
  g_signal_emit (self, changed_signal, 0);
}

guint
cir_practice_pick (CirPractice *self)
{
  guint level = get_option (self, PROP_LEVEL);
  CirMistake lasting = find_weakest (self, TRUE);
  CirMistake other = find_weakest (self, FALSE);

  if (level != CIR_PRACTICE_ADAPTIVE)
    return cir_puzzle_pick_number (
        &self->dice, get_option (self, PROP_NODE) ? CIR_PUZZLE_NODE : CIR_PUZZLE_PLAIN, level);

  if (lasting != CIR_MISTAKE_NONE &&
      (++self->n_drilled < EXPLORE_EVERY || other == CIR_MISTAKE_NONE))
    return pick_about (self, lasting);
  self->n_drilled = 0;
  return pick_about (self, other);
}

gboolean
cir_practice_fits (CirPractice *self, guint puzzle)
{
  CirPuzzleSeries series = cir_puzzle_get_series (puzzle);
  guint level = get_option (self, PROP_LEVEL);

  return level == CIR_PRACTICE_ADAPTIVE
             ? series == get_series (self)
             : level == cir_puzzle_get_level (puzzle) &&
                   (series == CIR_PUZZLE_NODE) == (get_series (self) == CIR_PUZZLE_NODE);
}

void
cir_practice_follow (CirPractice *self, guint puzzle)
{
  g_object_freeze_notify (G_OBJECT (self));
  set_option (self, PROP_NODE, cir_puzzle_get_series (puzzle) == CIR_PUZZLE_NODE);
  if (!cir_practice_fits (self, puzzle))
    set_option (self, PROP_LEVEL, cir_puzzle_get_level (puzzle));
  g_object_thaw_notify (G_OBJECT (self));
}
