// `readline`, for input and output that are not terminals.

import { builtin, define } from '../core.js';
import { Promise, Symbol, defineProperty } from '../intrinsics.js';
import { onAbort } from '../web/abort.js';
import { HostEmitter } from './emitter.js';
import { AbortError, codedError } from './errors.js';
import { iterateEvents } from './events.js';
import { moduleObject } from './exports.js';
import { StringDecoder } from './string_decoder.js';
import { defer } from './ticks.js';

/** @import { AnyStream, Options } from './streams/base.js' */

const LINE_END = /\r?\n|[\r\u2028\u2029]/;

export class Interface extends /** @type {any} */ (HostEmitter) {
  #prompt;
  /** @type {string | undefined} The prompt from before the open question. */
  #usualPrompt;
  /** @type {((answer: string) => void) | undefined} */
  #onAnswer;
  #decoder = new StringDecoder();
  #unfinished = '';
  #endedInReturn = false;
  /** @type {object | undefined} */
  #iterator;

  /**
   * @param {Options} given The options, or the input itself.
   * @param {AnyStream} [second]
   */
  constructor(given, second) {
    super();
    const {
      input,
      output,
      prompt = '> ',
      signal,
    } = given?.input ? given : { input: given, output: second };
    define(this, { input, output, terminal: false, line: '', paused: false, closed: false });
    this.#prompt = prompt;

    /** @type {[string, (value: any) => void][]} */
    const listeners = [
      ['error', (error) => this.emit('error', error)],
      ['data', (chunk) => this.#receive(chunk)],
      ['end', () => this.#receiveEnd()],
    ];
    for (const pair of listeners) input.on(...pair);
    this.once('close', () => listeners.forEach((pair) => input.removeListener(...pair)));
    if (signal?.aborted) defer('close', () => this.close());
    else if (signal)
      this.once(
        'close',
        onAbort(signal, () => this.close()),
      );
    input.resume();
  }

  /** @param {unknown} chunk */
  #receive(chunk) {
    let text = this.#decoder.write(chunk);
    if (this.#endedInReturn) text = text.replace(/^\n/, '');
    this.#endedInReturn = text.endsWith('\r');
    const lines = (this.#unfinished + text).split(LINE_END);
    this.#unfinished = lines.pop() ?? '';
    for (const line of lines) {
      const answer = this.#onAnswer;
      this.#dropQuestion();
      if (answer) answer(line);
      else this.emit('line', line);
    }
  }

  #receiveEnd() {
    if (this.#unfinished) this.emit('line', this.#unfinished);
    this.close();
  }

  #dropQuestion() {
    if (this.#onAnswer) this.#prompt = this.#usualPrompt;
    this.#onAnswer = undefined;
  }

  #requireOpen() {
    if (this.closed) throw codedError(Error, 'ERR_USE_AFTER_CLOSE', 'readline was closed');
  }

  /** @param {string} prompt */
  setPrompt(prompt) {
    this.#prompt = prompt;
  }

  getPrompt() {
    return this.#prompt;
  }

  prompt() {
    if (this.paused) this.resume();
    this.output?.write(this.#prompt);
  }

  /**
   * @param {string} query
   * @param {any[]} rest The options, which may be left out, and the callback.
   * @returns {any}
   */
  question(query, ...rest) {
    const callback = rest.pop();
    const signal = rest[0]?.signal;
    if (signal?.aborted || typeof callback !== 'function') return;
    this.#requireOpen();
    if (!this.#onAnswer) {
      const forget = signal && onAbort(signal, () => this.#dropQuestion());
      this.#usualPrompt = this.#prompt;
      this.#prompt = query;
      this.#onAnswer = (answer) => {
        forget?.();
        callback(answer);
      };
    }
    this.prompt();
  }

  /** @param {unknown} text Counts as input. */
  write(text) {
    this.#requireOpen();
    if (this.paused) this.resume();
    if (text !== undefined) this.#receive(text);
  }

  /**
   * @param {boolean} paused
   * @returns {this | undefined}
   */
  #setPaused(paused) {
    const name = paused ? 'pause' : 'resume';
    this.#requireOpen();
    if (this.paused === paused) return undefined;
    this.input[name]();
    define(this, { paused });
    this.emit(name);
    return this;
  }

  pause() {
    return this.#setPaused(true);
  }

  resume() {
    return this.#setPaused(false);
  }

  close() {
    if (this.closed) return;
    this.pause();
    this.closed = true;
    this.emit('close');
  }

  [Symbol.asyncIterator]() {
    return (this.#iterator ??= iterateEvents(
      this,
      'line',
      { close: ['close'] },
      (/** @type {string[]} */ [line]) => line,
    ));
  }
}

/**
 * `question` as `readline/promises` and `util.promisify` have it.
 * @this {Interface}
 * @param {string} query
 * @param {Options} [options]
 */
function askLater(query, options) {
  const signal = options?.signal;
  return new Promise((resolve, reject) => {
    if (signal?.aborted) throw new AbortError(signal);
    if (signal) onAbort(signal, () => reject(new AbortError(signal)));
    ask.call(this, query, options, resolve);
  });
}

const { question: ask } = Interface.prototype;
for (const name of ['question', 'prompt', 'close'])
  define(Interface.prototype, { [name]: builtin(`readline.${name}`, Interface.prototype[name]) });
define(Interface.prototype.question, { [Symbol.for('nodejs.util.promisify.custom')]: askLater });

/** @param {typeof Interface} Class */
const makerOf = (Class) =>
  builtin(
    'readline.createInterface',
    (/** @type {Options} */ options, /** @type {AnyStream} */ output) => new Class(options, output),
  );

export const createInterface = makerOf(Interface);

const PromiseInterface = defineProperty(class extends Interface {}, 'name', { value: 'Interface' });
define(PromiseInterface.prototype, { question: builtin('readline.question', askLater) });

export const promises = { Interface: PromiseInterface, createInterface: makerOf(PromiseInterface) };

export default moduleObject(
  { Interface, createInterface, promises },
  'readline.',
  'clearLine clearScreenDown cursorTo emitKeypressEvents moveCursor',
);
