// The snippet as a program: whether it parses, as what, and which of the engine's scripts are its.

import { Outline } from './outline.js';
import { mirror, nameOfFunction } from './probe.js';
import { offsetOf, setText, tokenRange } from './text.js';

export const SNIPPET_URL = 'snippet.js';

export const program = {
  /** What the engine is given, and the number of its first line. */
  text: '',
  firstLine: 1,
  isModule: false,
  /** Whether the text is a function around the snippet, as in CommonJS. */
  isWrapped: false,
  /** @type {Outline} */
  outline: undefined,
  statements: [],
};

const wrap = (source, parameters) =>
  `(function (${parameters.join(', ')}) {\n${source.replace(/^#!/, '//')}\n})`;

function tryParsing(text, options) {
  try {
    // Without a name for the source, an error is placed in this file instead.
    return { statements: Reflect.parse(text, { source: SNIPPET_URL, ...options }).body };
  } catch (error) {
    return { error, offset: offsetOf(error.lineNumber, error.columnNumber) };
  }
}

// Node.js allows a `return` at the top of a file.
function tryParsingAsBody(source) {
  const parsed = tryParsing(wrap(source, []), { line: 0 });
  const body = parsed.statements?.length === 1 && parsed.statements[0].expression.body?.body;
  return body ? { statements: body } : undefined;
}

function adopt({ statements }, source, isModule) {
  const outline = new Outline(statements, source.length);
  Object.assign(program, { text: source, isModule, outline, statements });
}

function adoptBestReading(source, asModule, mayReturn) {
  let script = asModule ? { offset: -Infinity } : tryParsing(source);
  if (script.error && mayReturn) script = tryParsingAsBody(source) ?? script;
  if (script.statements) adopt(script, source, false);

  // `await (job)` also parses as a script, as a call to a function named `await`.
  if (script.statements && !program.outline.usesAwaitAsName) return undefined;
  const module = tryParsing(source, { target: 'module' });
  if (module.statements) adopt(module, source, true);
  if (program.outline) return undefined;

  // The reading that got further is the one that the learner meant.
  const { error, offset } = module.offset > script.offset ? module : script;
  return describeSyntaxError(error, offset);
}

/** Returns the syntax error's text and range, if there is one. */
export function parse(source, asModule, mayReturn) {
  setText(source);
  try {
    return adoptBestReading(source, asModule, mayReturn);
  } catch (error) {
    // A tree can be shallow enough for the parser and still too deep to outline.
    if (error instanceof InternalError) return describeSyntaxError(error, 0);
    throw error;
  }
}

const SYNTAX_FACTS = {
  JSMSG_ILLEGAL_CHARACTER: 'illegal-character',
  JSMSG_EOL_BEFORE_END_OF_STRING: 'open-string',
};

export function describeSyntaxError(
  error,
  offset = offsetOf(error.lineNumber, error.columnNumber),
) {
  const range = tokenRange(error.name === 'SyntaxError' ? Math.max(offset, 0) : 0);
  const fact = SYNTAX_FACTS[mirror(error).errorMessageName];
  return { text: `SyntaxError: ${error.message}`, range, fact };
}

export function wrapInFunction(parameters) {
  Object.assign(program, { text: wrap(program.text, parameters), firstLine: 0, isWrapped: true });
}

const has = (part, type) => part.children.some((child) => child.type === type || has(child, type));

/** One of the engine's scripts that is a function, or the top level, of the snippet. */
class Routine {
  #parts = new Map();
  #calls = new Map();
  #steps;
  #sites = new Map();
  #resolverCalls;

  /** How many of its frames are on the stack, and how many came since the first of them. */
  depth = 0;
  calls = 0;

  /** A generator's frames that the trace shows as paused at a `yield`. */
  yielded = new Set();

  /** Whether a call of it has left a box waiting. */
  leavesWork = false;

  constructor(script, part) {
    this.script = script;
    this.part = part;
    this.label = part.label;
    this.isScript = part.type === 'script';
    this.isGenerator = script.isGeneratorFunction;
    this.isAsync = this.isScript ? Boolean(part.awaits) : script.isAsyncFunction;
  }

  /** Where its breakpoints go, each with its step (if one is to be shown) and its loop. */
  get steps() {
    return (this.#steps ??= this.#findSteps());
  }

  /** The one of its `steps` that starts at a bytecode offset. */
  siteAt(offset) {
    return this.steps && this.#sites.get(offset);
  }

  #findSteps() {
    for (const place of this.script.getPossibleBreakpoints()) {
      const { offset } = place;
      const position = offsetOf(place.lineNumber, place.columnNumber);
      // Asking for one offset's position takes as long as asking for all of these.
      this.#parts.set(offset, position);
      if (!place.isStepStart) continue;
      const part = this.#own(program.outline.partAt(position));
      const [step, loop] = [part.enclosing('step'), part.enclosing('loop')];
      const onlyAwaits = this.isAsync && Boolean(step) && has(step, 'pause') && !has(step, 'call');
      const site = { offset, position, step, loop, onlyAwaits, slot: undefined, shapes: undefined };
      this.#sites.set(offset, site);
    }
    return [...this.#sites.values()];
  }

  /** The calls that may be to a promise's `resolve` or `reject`, by their last breakpoint. */
  get resolverCalls() {
    if (this.#resolverCalls) return this.#resolverCalls;
    const { outline } = program;
    this.#resolverCalls = new Map();
    if (!outline.callsResolverIn(this.part)) return this.#resolverCalls;
    for (const { offset } of this.script.getPossibleBreakpoints()) {
      const call = this.callAt(offset);
      if (call && outline.mayCallResolver(call)) this.#resolverCalls.set(call, offset);
    }
    return this.#resolverCalls;
  }

  /** A computed method has its name only once its key has been evaluated. */
  labelOf(callee) {
    return (this.part.isComputed && nameOfFunction(callee)) || this.label;
  }

  /** Where in the text a bytecode offset is. */
  positionOf(offset) {
    if (!this.#parts.has(offset)) {
      const { lineNumber, columnNumber } = this.script.getOffsetMetadata(offset);
      this.#parts.set(offset, offsetOf(lineNumber, columnNumber));
    }
    return this.#parts.get(offset);
  }

  partAt(offset) {
    return this.#own(program.outline.partAt(this.positionOf(offset)));
  }

  callAt(offset) {
    if (!this.#calls.has(offset)) {
      this.#calls.set(offset, program.outline.callAt(this.positionOf(offset)));
    }
    return this.#calls.get(offset);
  }

  // A statement may start with a function, whose parts are not this routine's.
  #own(part) {
    let own = part;
    for (let each = part; each && each !== this.part; each = each.parent) {
      if (each.type === 'function') own = each.parent;
    }
    return own;
  }
}

const routines = new Map();

function partOf(script) {
  if (script.url !== SNIPPET_URL) return undefined;
  const { outline, isWrapped } = program;
  if (!script.isFunction) return isWrapped ? undefined : outline.root;
  if (script.startLine === 0) return outline.root;
  return outline.functionAt(offsetOf(script.startLine, script.startColumn));
}

/** The routine of a `Debugger.Script`, or null if it is the host's or the engine's. */
export function routineOf(script) {
  let routine = routines.get(script);
  if (routine === undefined) {
    const part = partOf(script);
    routine = part ? new Routine(script, part) : null;
    // Code from `eval` can be endless, and must not be kept.
    if (part || !script.source.introductionScript) routines.set(script, routine);
  }
  return routine;
}

/** `sighted(callee, part)` is told of each function of the learner's that the tracer comes across. */
export const watchers = { sighted: /** @type {Function} */ (() => {}) };

/** The routine of a mirrored function, if it is the learner's. */
export function routineOfFunction(callee) {
  const script = callee.isBoundFunction ? undefined : callee.script;
  if (script) {
    const routine = routineOf(script);
    if (routine) watchers.sighted(callee, routine.part);
    return routine;
  }
  return callee.boundTargetFunction ? routineOfFunction(callee.boundTargetFunction) : null;
}
