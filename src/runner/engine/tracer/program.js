// The learner's programs: whether each parses, as what, and which of the engine's scripts are its.
// A program is the snippet, one of its files, or a script or a handler in a page.

import { Outline } from './outline.js';
import { mirror, nameOfFunction } from './probe.js';

/** In the order in which they were first needed. A program's `id` is its index. */
export const programs = [];

/** The programs of each text, by the name that the engine has for it. */
const programsByUrl = new Map();

export const programsAt = (url) => programsByUrl.get(url) ?? [];

const SYNTAX_FACTS = {
  JSMSG_ILLEGAL_CHARACTER: 'illegal-character',
  JSMSG_EOL_BEFORE_END_OF_STRING: 'open-string',
};

const JSON_ATTRIBUTE =
  /(?<=^[ \t]*import\b[^'"`;]*['"].*\.json['"]\s*)with\s*\{\s*type\s*:\s*['"]json['"]\s*\}/gm;

/** The engine cannot parse `with { type: 'json' }`. Spaces in its place move nothing. */
const withoutAttributes = (code) =>
  code.includes('.json') ? code.replace(JSON_ATTRIBUTE, (found) => found.replace(/./g, ' ')) : code;

const wrap = (code, head, tail = '') => `(${head} {\n${code.replace(/^#!/, '//')}\n}${tail})`;

export class Program {
  isModule = false;
  /** Whether `code` is a function around the text, as in CommonJS. Its head has a line to itself. */
  isWrapped = false;
  /** Whether it is all that its thread was started with. */
  isMain = false;
  /** Whether other code waits for it to finish. */
  isImported = false;
  /** The call that runs it, such as `require`. */
  reachedBy;
  /** @type {Outline} */
  outline;
  statements = [];

  /** `code`, which is what the engine is given, may differ from the text in its entities. */
  constructor(text, { start = 0, end = text.content.length, code, label = 'script', handler }) {
    const { line, indent } = text.placeOf(start);
    Object.assign(this, { text, start, end, label, handler, firstLine: line });
    this.code = indent + withoutAttributes(code ?? text.slice(start, end));
    this.hasPrivateNames = this.code.includes('#');
    this.id = programs.push(this) - 1;
    programsByUrl.set(text.url, [...programsAt(text.url), this]);
  }

  #tryParsing(code, options) {
    const { text, firstLine: line } = this;
    try {
      // Without a name for the source, an error is placed in this file instead.
      return { statements: Reflect.parse(code, { source: text.url, line, ...options }).body };
    } catch (error) {
      return { error, offset: text.offsetOf(error.lineNumber, error.columnNumber) };
    }
  }

  #tryParsingAsBody() {
    const parsed = this.#tryParsing(wrap(this.code, 'function ()'), { line: this.firstLine - 1 });
    const body = parsed.statements?.length === 1 && parsed.statements[0].expression.body?.body;
    return body ? { statements: body } : undefined;
  }

  #adopt({ statements }, isModule) {
    Object.assign(this, { isModule, outline: new Outline(statements, this), statements });
  }

  #adoptBestReading(forms) {
    const failed = { offset: -Infinity };
    let script = forms.includes('script') ? this.#tryParsing(this.code) : failed;
    if (script.error && forms.includes('body')) script = this.#tryParsingAsBody() ?? script;
    if (script.statements) this.#adopt(script, false);

    // `await (job)` also parses as a script, as a call to a function named `await`.
    if (script.statements && !this.outline.usesAwaitAsName) return undefined;
    const module = forms.includes('module')
      ? this.#tryParsing(this.code, { target: 'module' })
      : failed;
    if (module.statements) this.#adopt(module, true);
    if (this.outline) return undefined;

    // The reading that got further is the one that the learner meant.
    const { error, offset } = module.offset > script.offset ? module : script;
    return this.describeSyntaxError(error, offset);
  }

  /**
   * Takes the first of `forms` that fits: a `script`, the `body` of a function, or a `module`.
   * Returns the syntax error's text and range, if none does.
   */
  parse(forms) {
    try {
      return this.#adoptBestReading(forms);
    } catch (error) {
      // A tree can be shallow enough for the parser and still too deep to outline.
      if (error instanceof InternalError) return this.describeSyntaxError(error, this.start);
      throw error;
    }
  }

  describeSyntaxError(error, offset = this.text.offsetOf(error.lineNumber, error.columnNumber)) {
    const place = error.name === 'SyntaxError' ? Math.max(offset, this.start) : this.start;
    const fact = SYNTAX_FACTS[mirror(error).errorMessageName];
    const { message } = error;
    return { text: `SyntaxError: ${message}`, message, range: this.text.tokenRange(place), fact };
  }

  /** Makes `code` a function with that head. `tail` closes what the head opens around it. */
  wrap(head, tail) {
    if (this.isWrapped) return;
    this.code = wrap(this.code, head, tail);
    this.firstLine--;
    this.isWrapped = true;
  }

  /** Where an `import` or an `export` names `specifier`. */
  rangeOfImport(specifier) {
    const names = this.statements.map(({ moduleRequest }) => moduleRequest?.source);
    const name = names.find((each) => each?.value === specifier);
    return name && this.text.rangeOfNode(name);
  }

  /** The part that one of the engine's scripts for it is, unless the engine or `wrap` made it up. */
  partOf(script) {
    const { outline, isWrapped, handler } = this;
    if (!script.isFunction) return isWrapped ? undefined : outline.root;
    if (!isWrapped || script.startLine !== this.firstLine)
      return outline.functionAt(this.text.offsetOf(script.startLine, script.startColumn));
    return !handler || script.displayName === handler.name ? outline.body : undefined;
  }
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

  constructor(script, part, program) {
    this.program = program;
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
      const position = this.part.source.offsetOf(place.lineNumber, place.columnNumber);
      // Asking for one offset's position takes as long as asking for all of these.
      this.#parts.set(offset, position);
      if (!place.isStepStart) continue;
      const part = this.#own(this.program.outline.partAt(position));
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
    const { outline } = this.program;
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
      this.#parts.set(offset, this.part.source.offsetOf(lineNumber, columnNumber));
    }
    return this.#parts.get(offset);
  }

  partAt(offset) {
    return this.#own(this.program.outline.partAt(this.positionOf(offset)));
  }

  callAt(offset) {
    if (!this.#calls.has(offset)) {
      this.#calls.set(offset, this.program.outline.callAt(this.positionOf(offset)));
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

function programOf({ url, source }) {
  const all = programsAt(url);
  if (all.length < 2) return all[0];
  const { text, startLine } = source;
  return (source.program ??= all.find((it) => it.firstLine === startLine && it.code === text));
}

/** The routine of a `Debugger.Script`, or null if it is the host's or the engine's. */
export function routineOf(script) {
  let routine = routines.get(script);
  if (routine === undefined) {
    const program = programOf(script);
    const part = program?.outline && program.partOf(script);
    routine = part ? new Routine(script, part, program) : null;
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
