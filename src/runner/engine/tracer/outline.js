// The parts of the snippet that a learner sees highlighted. The debugger gives only where each
// starts, so their extents come from the syntax tree.

import { walk } from './syntax.js';
import { lastAtMost } from './text.js';

const FUNCTIONS = /^(FunctionDeclaration|FunctionExpression|ArrowFunctionExpression)$/;
const CALLS = /^(CallExpression|OptionalCallExpression|NewExpression|CallImport)$/;
const LOOPS = /^(For|ForIn|ForOf|While|DoWhile)Statement$/;
const SIMPLE_STATEMENTS =
  /^((Expression|Return|Throw|Break|Continue)Statement|VariableDeclaration)$/;
// A Unicode property here would take longer to compile than a small snippet takes to run.
const FUNCTION_HEAD = /\b(async\s+)?function[\s*]*[\w$\u00aa-\uffff]*\s*$/;
const STEPPED_FIELDS = new Set(['test', 'init', 'update', 'discriminant']);

/** The keys under which a node has its part, and the step that it is the whole of. */
export const PART = Symbol('part');
export const STEP = Symbol('step');

/** A `function`, `call`, `loop`, `step` or `pause` of the snippet, or its `script`. */
class Part {
  children = [];
  /** How many calls of a function have been seen. */
  entries = 0;
  #range;
  #text;

  constructor(type, start, end, parent, source = parent.source) {
    Object.assign(this, { type, start, end, parent, source, shownStart: start });
    this.inExecutor = Boolean(parent?.inExecutor);
    parent?.children.push(this);
  }

  get range() {
    return (this.#range ??= this.source.rangeOf(this.shownStart, this.end));
  }

  get text() {
    return (this.#text ??= this.source.excerpt(this.shownStart, this.end));
  }

  contains(offset) {
    return this.start <= offset && offset < this.end;
  }

  /**
   * Which pause a bytecode offset in this one is. The engine gives both of `yield await x` the
   * same place, so they are told apart by the order in which they are first reached.
   */
  pauseAt(offset) {
    const outer = this.isYield ? this : this.parent.enclosing('pause');
    if (!outer?.isYield || outer.delegates) return this;
    const inner = (outer.inner ??= outer.#listAwaits());
    const reached = (outer.reached ??= []);
    if (!reached.includes(offset)) reached.push(offset);
    return inner[reached.indexOf(offset)] ?? outer;
  }

  #listAwaits() {
    return this.children
      .filter(({ type }) => type !== 'function')
      .flatMap((child) => [
        ...child.#listAwaits(),
        ...(child.type === 'pause' && !child.isYield ? [child] : []),
      ]);
  }

  /** This part or the nearest one around it of that type, within the same function. */
  enclosing(type) {
    for (let part = this; part; part = part.parent) {
      if (part.type === type) return part;
      if (part.type === 'function') break;
    }
    return undefined;
  }
}

/** The text being outlined. */
let source;

const startOf = (node) => source.startOf(node);
// The tree ends an `import()` before its parenthesis.
const endOf = (node) =>
  node.type === 'CallImport' ? source.search(/\)/, source.endOf(node)) + 1 : source.endOf(node);
const isNode = (value) => typeof value?.type === 'string';

function nameOf(node) {
  if (node?.type === 'Literal') return String(node.value);
  if (node?.type === 'ComputedName') {
    const { name } = node;
    return name.type === 'Literal' ? nameOf(name) : `[${source.excerptOf(name)}]`;
  }
  if (node?.type === 'MemberExpression') return node.computed ? undefined : node.property.name;
  return node?.type === 'Identifier' ? node.name : undefined;
}

/** The names in `a` or `this.a.b`, if the node is no more than that. */
function pathOf(node) {
  if (node?.type === 'ThisExpression') return ['this'];
  if (node?.type === 'Identifier') return [node.name];
  if (node?.type === 'OptionalExpression') return pathOf(node.expression);
  const owner = /MemberExpression$/.test(node?.type) && !node.computed && pathOf(node.object);
  return owner ? [...owner, node.property.name] : undefined;
}

/** The name that a parent gives to the function or class in one of its fields. */
function nameGivenBy(parent, field) {
  if (field === 'init') return nameOf(parent.id ?? parent.name);
  if (field === 'right' && parent.type === 'AssignmentExpression') return nameOf(parent.left);
  if (field === 'value' && parent.type === 'Property') return nameOf(parent.key);
  return field === 'body' && parent.type === 'ClassMethod' ? nameOf(parent.name) : undefined;
}

export class Outline {
  /** Names that may become properties of the global object. */
  globalNames = new Set();
  /** The names of everything that is called. */
  calledNames = new Set();
  /** Top-level functions, and whether anything else stands there. */
  definitions = [];
  usesAwaitAsName = false;
  /** The names under which a promise's `resolve` or `reject` may be called. */
  resolverNames = new Set(['resolve', 'reject']);
  #className;
  #mentions = new Map();

  /** With a `handler`, the statements are the body of a function that has no head in the text. */
  constructor(statements, { text, start, end, label, handler }) {
    source = text;
    this.root = this.body = new Part('script', start, end, undefined, text);
    this.root.label = label;
    if (handler) {
      const { name, parameters } = handler;
      this.body = new Part('function', start, end, this.root);
      Object.assign(this.body, { name, label: name, parameters, arity: parameters.length });
    }
    for (const statement of statements) this.#visit(statement, this.body);
    this.#sort(this.root);
  }

  /** The innermost part at an offset. */
  partAt(offset) {
    for (let part = this.root; ;) {
      const child = part.children[lastAtMost(part.children, offset, ({ start }) => start)];
      if (!child?.contains(offset)) return part;
      part = child;
    }
  }

  /** The function that the engine places at an offset. Those that it makes up itself have none. */
  functionAt(offset) {
    const part = this.partAt(offset).enclosing('function');
    return part && offset <= part.bodyStart ? part : undefined;
  }

  /** The call that the engine places at an offset: at its name, its `new` or its parenthesis. */
  callAt(offset) {
    let call = this.partAt(offset).enclosing('call');
    while (call && offset > call.argumentsStart) call = call.parent.enclosing('call');
    return call;
  }

  /** Whether a function inside a `new Promise` uses a name. */
  mentions(part, name) {
    return this.#mentions.get(name)?.some(({ start }) => part.contains(start)) ?? false;
  }

  mayCallResolver({ path, name }) {
    return Boolean(path) && path[0] !== 'Promise' && this.resolverNames.has(name);
  }

  /** Whether a function's own code has such a call. */
  callsResolverIn(part) {
    return part.children.some(
      (child) =>
        child.type !== 'function' && (this.mayCallResolver(child) || this.callsResolverIn(child)),
    );
  }

  #sort(part) {
    part.children.sort((a, b) => a.start - b.start).forEach((child) => this.#sort(child));
  }

  #visit(node, around, parent, field) {
    const outerClass = this.#className;
    if (/^Class(Statement|Expression)$/.test(node.type)) {
      this.#className = node.id?.name ?? (parent && nameGivenBy(parent, field));
    }
    this.#noteNames(node, around);
    if (node.type === 'Identifier' && around.inExecutor && field !== 'property') {
      if (!this.#mentions.has(node.name)) this.#mentions.set(node.name, []);
      this.#mentions.get(node.name).push(around);
    }
    this.#noteResolverAlias(node, parent, field);

    const part = node.loc ? this.#addParts(node, around, parent, field) : around;
    if (part !== around) node[PART] = part;
    for (const [key, value] of Object.entries(node)) {
      for (const child of Array.isArray(value) ? value : [value]) {
        if (isNode(child)) this.#visit(child, this.#stepFor(child, part, node, key), node, key);
      }
    }
    this.#className = outerClass;
  }

  /** As in `go = resolve`, `go = deferred.resolve` and `{ resolve: go } = deferred`. */
  #noteResolverAlias(node, parent, field) {
    const isPicked = parent?.type === 'ObjectPattern';
    if (!this.resolverNames.has(nameOf(isPicked ? node.key : node))) return;
    const alias = isPicked ? nameOf(node.value) : nameGivenBy(parent, field);
    if (alias) this.resolverNames.add(alias);
  }

  #noteNames(node, around) {
    if (node.type === 'Identifier' && node.name === 'await') this.usesAwaitAsName = true;
    if (node.type === 'ThisExpression') {
      let part = around.enclosing('function');
      while (part?.isArrow) part = part.parent.enclosing('function');
      if (part) part.usesThis = true;
    }
    if (node.type === 'AssignmentExpression' && node.left.name)
      this.globalNames.add(node.left.name);
    if (around.enclosing('function')) return;
    if (/^(VariableDeclarator|FunctionDeclaration)$/.test(node.type)) {
      walk(node.id, (each, _parent, field) => {
        if (field === 'key' || field === 'right') return false;
        if (each.type === 'Identifier') this.globalNames.add(each.name);
        return true;
      });
    }
  }

  /** Conditions, loop headers and an arrow's expression are steps, though they are no statements. */
  #stepFor(child, part, node, key) {
    const isStep =
      (STEPPED_FIELDS.has(key) && /Statement$/.test(node.type)) ||
      (key === 'body' && node.type === 'ArrowFunctionExpression' && node.expression);
    if (isStep) {
      const step = (child[STEP] = new Part('step', startOf(child), endOf(child), part));
      return Object.assign(step, { isHeader: true, isTest: key === 'test' });
    }
    if (!part.header || (key !== 'left' && key !== 'right')) return part;
    return part.header;
  }

  #addParts(node, around, parent, field) {
    const add = (type) => new Part(type, startOf(node), endOf(node), around);
    if (FUNCTIONS.test(node.type)) {
      // The tree has a declaration start at its parameters.
      const isArrow = node.type === 'ArrowFunctionExpression';
      const head = isArrow ? startOf(node) : source.extendBack(FUNCTION_HEAD, startOf(node));
      const start = Math.max(head, around.start);
      return this.#asFunction(
        new Part('function', start, endOf(node), around),
        node,
        parent,
        field,
      );
    }
    if (CALLS.test(node.type)) return this.#asCall(add('call'), node);
    if (SIMPLE_STATEMENTS.test(node.type) && !around.isHeader) {
      return Object.assign(add('step'), { returns: node.type === 'ReturnStatement' });
    }
    if (node.type === 'YieldExpression' || node.operator === 'await') {
      const pause = add('pause');
      pause.delegates = node.delegate;
      pause.isYield = !node.operator;
      if (node.operator && !around.enclosing('function')) this.root.awaits = true;
      return pause;
    }
    if (!LOOPS.test(node.type)) return around;

    const loop = add('loop');
    if (node.right) {
      loop.header = new Part(
        'step',
        loop.start,
        source.search(/\)/, endOf(node.right), loop.end) + 1,
        loop,
      );
      Object.assign(loop.header, { isHeader: true, isTest: true });
      loop.awaits = /^for\s+await\b/.test(source.slice(loop.start, loop.header.end));
      if (loop.awaits && !around.enclosing('function')) this.root.awaits = true;
    }
    return loop;
  }

  #asFunction(part, node, parent, field) {
    const name = node.id?.name ?? (parent && nameGivenBy(parent, field));
    const constructs = parent?.type === 'ClassMethod' && nameOf(parent.name) === 'constructor';
    part.bodyStart = startOf(node.body);
    part.isArrow = node.type === 'ArrowFunctionExpression';
    part.isMethod =
      /^(ClassMethod|Property)$/.test(parent?.type) || parent?.left?.type === 'MemberExpression';
    part.parameters = node.params.map((each) => each.name);
    if (part.parent.makesPromise) for (const each of part.parameters) this.resolverNames.add(each);
    part.isComputed = !node.id && (parent?.key ?? parent?.name)?.type === 'ComputedName';
    part.arity = node.rest ? Infinity : node.params.length;
    part.name = constructs ? `new ${this.#className ?? 'class'}` : name;
    part.label = part.name || part.text;
    if (name && !parent?.type.startsWith('Class') && !part.parent.enclosing('function')) {
      this.definitions.push({ name, parameters: part.parameters });
    }
    return part;
  }

  #asCall(part, node) {
    const { callee } = node;
    part.argumentsStart = callee ? source.search(/\(/, endOf(callee), part.end) : part.end;
    part.arguments = (node.arguments ?? []).map((each) => ({
      name: nameOf(each),
      text: () => part.source.excerptOf(each),
    }));
    part.name = nameOf(callee);
    part.path = pathOf(callee);
    part.makesPromise = node.type === 'NewExpression' && callee.name === 'Promise';
    part.inExecutor ||= part.makesPromise;
    if (callee?.name) this.calledNames.add(callee.name);

    // In a chain, each link is highlighted by itself.
    if (callee?.property && !callee.computed && CALLS.test(callee.object.type)) {
      part.shownStart = endOf(callee) - callee.property.name.length;
    }
    return part;
  }
}
