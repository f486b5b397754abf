// `TransformStream`, and the two that turn text into bytes and back.

import { builtin } from '../../core.js';
import { TextDecoder, encodeUtf8 } from '../encoding.js';
import { create, expose, illegalConstructor, stateOf, states } from '../idl.js';
import { Outcome, adopt, asyncMethodOf, methodOf, toEventual, upon } from './outcome.js';
import { Queue } from './queue.js';
import { ReadableStream } from './readable.js';
import { Sink } from './sink.js';
import { Source } from './source.js';
import { WritableStream } from './writable.js';

/** @import { Eventual } from './outcome.js' */
/** @import { Strategy } from './queue.js' */

/** A sink and a source, where a write waits until the source is pulled. */
class Link {
  encoding = 'utf-8';
  #isBlocked = true;
  #change = new Outcome();
  /** @type {Outcome | undefined} */
  #ending;
  #transform;
  #flush;
  #cancel;

  /**
   * @param {string} label
   * @param {any} transformer
   * @param {Strategy} [writeStrategy]
   * @param {Strategy} [readStrategy]
   */
  constructor(label, transformer, writeStrategy, readStrategy) {
    const controller = create(TransformStreamDefaultController, this);
    const passOn = { transform: (/** @type {unknown} */ chunk) => this.enqueue(chunk) };
    const transform = asyncMethodOf(transformer?.transform ? transformer : passOn, 'transform');
    const flush = asyncMethodOf(transformer, 'flush');
    this.#transform = (/** @type {unknown} */ chunk) => transform(chunk, controller);
    this.#flush = () => flush(controller);
    this.#cancel = asyncMethodOf(transformer, 'cancel');

    this.sink = new Sink(
      new Queue(writeStrategy, 1),
      {
        write: (chunk) => this.#write(chunk),
        close: () => this.#close(),
        abort: (reason) => this.#abort(reason),
      },
      label,
    );
    this.source = new Source(
      new Queue(readStrategy, 0),
      { pull: () => this.#setBlocked(false), cancel: (reason) => this.#stopReading(reason) },
      label,
    );
    this.source.gauge.followInside(this.sink.gauge);
    this.writable = create(WritableStream, this.sink);
    this.readable = create(ReadableStream, this.source);

    const started = new Outcome();
    const adopted = adopt(new Outcome(), started, 'started');
    this.sink.start(adopted);
    this.source.start(adopted);
    const result = toEventual(methodOf(transformer, 'start')(controller));
    if (result instanceof Outcome && result.state !== 'pending') started.resolve();
    else adopt(started, result, 'started');
  }

  get desiredSize() {
    return this.source.desiredSize;
  }

  /** @param {boolean} isBlocked */
  #setBlocked(isBlocked) {
    this.#change.resolve();
    this.#isBlocked = isBlocked;
    return (this.#change = new Outcome());
  }

  /** @param {unknown} chunk */
  #write(chunk) {
    if (!this.#isBlocked) return this.#perform(chunk);
    const written = new Outcome();
    upon(this.#change, 'transform', () => {
      if (this.sink.state === 'erroring') written.reject(this.sink.reason);
      else adopt(written, this.#perform(chunk), 'transformed');
    });
    return written;
  }

  /** @param {unknown} chunk */
  #perform(chunk) {
    const done = new Outcome();
    upon(
      this.#transform(chunk),
      'transformed',
      () => done.resolve(),
      (reason) => {
        this.error(reason);
        done.reject(reason);
      },
    );
    return done;
  }

  /** @param {unknown} chunk */
  enqueue(chunk) {
    if (!this.source.isOpen) throw new TypeError('The readable side is closed.');
    try {
      this.source.enqueue(chunk);
    } catch (error) {
      this.failWrites(error);
      throw error;
    }
    if (!this.source.wantsMore && !this.#isBlocked) this.#setBlocked(true);
  }

  /** @param {unknown} reason */
  error(reason) {
    this.source.error(reason);
    this.failWrites(reason);
  }

  /** @param {unknown} reason */
  failWrites(reason) {
    this.sink.error(reason);
    if (this.#isBlocked) this.#setBlocked(false);
  }

  /**
   * Ends the stream from one side, once.
   * @param {() => Eventual} begin
   * @param {Source | Sink} other The side that has yet to hear of it.
   * @param {() => void} tell
   */
  #end(begin, other, tell) {
    if (this.#ending) return this.#ending;
    const ending = (this.#ending = new Outcome());
    const onDone = () => {
      if (other.state === 'errored') return ending.reject(other.reason);
      tell();
      return ending.resolve();
    };
    upon(begin(), 'flushed', onDone, (reason) => {
      if (other === this.source) this.source.error(reason);
      else this.failWrites(reason);
      ending.reject(reason);
    });
    return ending;
  }

  #close() {
    return this.#end(this.#flush, this.source, () => this.source.close());
  }

  /** @param {unknown} reason */
  #abort(reason) {
    return this.#end(
      () => this.#cancel(reason),
      this.source,
      () => this.source.error(reason),
    );
  }

  /** @param {unknown} reason */
  #stopReading(reason) {
    return this.#end(
      () => this.#cancel(reason),
      this.sink,
      () => this.failWrites(reason),
    );
  }
}

/** @type {(object: object) => Link} */
const linkOf = stateOf;

export class TransformStreamDefaultController {
  constructor() {
    illegalConstructor();
  }

  /** @param {unknown} chunk */
  enqueue(chunk) {
    linkOf(this).enqueue(chunk);
  }

  /** @param {unknown} reason */
  error(reason) {
    linkOf(this).error(reason);
  }

  terminate() {
    linkOf(this).source.close();
    linkOf(this).failWrites(new TypeError('The TransformStream was terminated.'));
  }
}
expose(TransformStreamDefaultController, {
  fields: ['desiredSize'],
  frames: ['enqueue', 'error', 'terminate'],
  prefix: 'controller.',
});

/** @typedef {[transformer?: object, writeStrategy?: Strategy, readStrategy?: Strategy]} Arguments */

/** @type {(this: object, ...args: Arguments) => void} */
function setUp(transformer, writeStrategy, readStrategy) {
  states.set(this, new Link(this.constructor.name, transformer, writeStrategy, readStrategy));
}
const setUpInFrame = builtin('new TransformStream', setUp);

export class TransformStream {
  /** @param {Arguments} args */
  constructor(...args) {
    setUpInFrame.apply(this, args);
  }
}

export class TextDecoderStream {
  /** @param {string} [label] */
  constructor(label) {
    const decoder = new TextDecoder(label);
    const send = (/** @type {string} */ text) => void (text && linkOf(this).enqueue(text));
    setUp.call(this, {
      transform: (/** @type {any} */ bytes) => send(decoder.decode(bytes, { stream: true })),
      flush: () => send(decoder.decode()),
    });
  }
}

export class TextEncoderStream {
  constructor() {
    let halfPair = '';
    const send = (/** @type {string} */ text) =>
      void (text && linkOf(this).enqueue(encodeUtf8(text)));
    setUp.call(this, {
      /** @param {unknown} chunk */
      transform(chunk) {
        const text = `${halfPair}${chunk}`;
        halfPair = /[\ud800-\udbff]$/.test(text) ? text.slice(-1) : '';
        send(text.slice(0, text.length - halfPair.length));
      },
      flush: () => send(halfPair),
    });
  }
}

expose(TransformStream, { fields: ['readable', 'writable'] });
for (const Class of [TextDecoderStream, TextEncoderStream])
  expose(Class, { fields: ['encoding', 'readable', 'writable'] });
