// The loop in C, with objects laid out as the plain arguments that cir-bridge.c reads.

export const { natives } = import.meta;

const NOWHERE = { line: 0, column: 0, endLine: 0, endColumn: 0, file: 0 };

// Spelled out because this is the tracer's hottest call, and spreading would double its cost.
function withFields(primitive) {
  return (fields, first, second, third) => {
    const { line, column, endLine, endColumn, file } = fields.range ?? NOWHERE;
    return primitive(
      fields.id,
      fields.label,
      fields.origin,
      fields.detail,
      fields.text,
      fields.state,
      fields.promise,
      fields.from,
      fields.cause,
      fields.scope,
      line,
      column,
      endLine,
      endColumn,
      file,
      fields.fact,
      fields.owner,
      fields.settles,
      first,
      second,
      third,
    );
  };
}

const recordFields = withFields(natives.record);

/** Adds a transition to the trace and returns its index. */
export const record = (kind, fields) => recordFields(fields, kind, fields.count);

/** The same for one side of a stream. */
export const recordBuffer = (side) =>
  recordFields({ ...side, scope: side.mark }, 'buffer', side.count, side.flow);

/** The same for a `step`, the commonest kind. */
export const recordStep = ({ line, column, endLine, endColumn, file }, scope) =>
  natives.recordStep(scope, line, column, endLine, endColumn, file);

/** `(box): id` */
export const newJob = withFields(natives.newJob);
/** `(fields, reason, code)` */
export const end = withFields(natives.end);
/** `(skip, ms)` Lets time pass. */
export const block = withFields(natives.block);
/** `(skip, ms)` Lets real CPU time pass. */
export const charge = withFields(natives.charge);
/** `(skip, ms)` Records time that has already passed. */
export const recordElapsed = withFields(natives.recordElapsed);
