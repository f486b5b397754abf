// Standard input, output and error. Input is the `// @stdin` lines, as if someone typed them.

import { builtin, cancel, define, log, startWait } from '../core.js';
import { JSON } from '../intrinsics.js';
import { STDIN, readInput } from './fs-volume.js';
import { startWork } from './pool.js';
import { RUNTIMES_OWN, Readable, Writable } from './streams/classes.js';
import { StringDecoder } from './string_decoder.js';

/** @import { AnyStream, Callback } from './streams/base.js' */

const TYPING_MS = 500;

class WriteStream extends Writable {
  #level;
  #decoder = new StringDecoder();

  /**
   * @param {'stdout' | 'stderr'} name
   * @param {number} fd
   */
  constructor(name, fd) {
    super();
    this.#level = name === 'stdout' ? 'log' : 'error';
    this.fd = fd;
    define(this, { _isStdio: true, write: builtin(`process.${name}.write`, super.write) });
  }

  /** @type {(chunk: Uint8Array, encoding: string, done: Callback) => void} */
  _write(chunk, _, done) {
    const text = this.#decoder.write(chunk);
    if (text.endsWith('\n')) log(this.#level, text.slice(0, -1));
    else if (text) log(this.#level, text, 'open-line');
    done();
  }
}

class ReadStream extends Readable {
  fd = 0;
  /** @type {string[] | undefined} */
  #lines;
  /** @type {number | undefined} The line that is being typed. */
  #box;

  constructor() {
    super();
    // A paused input does not keep the process alive.
    this.on('pause', () => this.#stopTyping());
  }

  _read() {
    const isFirst = !this.#lines;
    const lines = (this.#lines ??= `${readInput()}`.match(/.*\n|.+/g) ?? []);
    const run = () => {
      this.#box = undefined;
      this.push(lines.shift() ?? null);
    };
    if (isFirst && lines.length === 0) {
      startWork({
        origin: 'file',
        fact: 'no-input',
        label: `read('${STDIN}')`,
        detail: 'process.stdin',
        isFrame: true,
        run,
      });
    } else if (!this.isPaused() || this.listenerCount('readable') > 0) {
      const label = lines.length > 0 ? JSON.stringify(lines[0]) : 'Ctrl+D';
      this.#box = startWait(
        { origin: 'event', label, detail: 'process.stdin', isFrame: true, run },
        TYPING_MS,
        'poll',
      );
    } else {
      this._readableState.reading = false;
    }
  }

  #stopTyping() {
    if (this.#box === undefined) return;
    cancel(this.#box);
    this.#box = undefined;
    this._readableState.reading = false;
  }

  /** @type {(error: unknown, done: Callback) => void} */
  _destroy(error, done) {
    this.#stopTyping();
    done(error);
  }
}

for (const { prototype } of [WriteStream, ReadStream]) define(prototype, { [RUNTIMES_OWN]: true });

/** @type {AnyStream} */
export const stdin = new ReadStream();
/** @type {AnyStream} */
export const stdout = new WriteStream('stdout', 1);
/** @type {AnyStream} */
export const stderr = new WriteStream('stderr', 2);
