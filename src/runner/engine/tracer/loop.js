// The loop in C, with objects spread into the plain arguments that cir-bridge.c reads.

export const { natives } = import.meta;

const NOWHERE = {};

function spread(primitive) {
  return (fields, ...first) => {
    const { id, label, origin, detail, text, state, promise, from, cause } = fields;
    const { line, column, endLine, endColumn } = fields.range ?? NOWHERE;
    const where = [line, column, endLine, endColumn];
    return primitive(...first, id, label, origin, detail, text, state, promise, from, cause, ...where);
  };
}

const recordFields = spread(natives.record);

/** Adds a transition to the trace and returns its index. */
export const record = (kind, fields) => recordFields(fields, kind, fields.scope, fields.count);

/** `(box): id` */
export const newJob = spread(natives.newJob);
/** `(fields, reason, code)` */
export const end = spread(natives.end);
/** `(skip, ms)` Lets time pass. */
export const block = spread(natives.block);
/** `(skip, ms)` Lets real CPU time pass. */
export const charge = spread(natives.charge);
/** `(skip, ms)` Records time that has already passed. */
export const recordElapsed = spread(natives.recordElapsed);
