// The readable side of a stream: its buffer, when it asks its source for more, and when it flows.
// It is the stream's `_readableState`, and has the fields of that which guides print.

import { Gauge } from '../../web/gauge.js';
import { Buffer } from '../buffer.js';
import { StringDecoder } from '../string_decoder.js';
import { deferStep } from '../ticks.js';
import { asBuffer, classNameOf, invalidChunk, readSideOptions, streamError } from './base.js';

/** @import { AnyStream, Options } from './base.js' */
/** @import { Life } from './life.js' */

export class ReadSide {
  /** @type {any[]} */
  buffer = [];
  length = 0;
  /** @type {boolean | null} Null until something consumes the stream. */
  flowing = null;
  /** @type {AnyStream[]} */
  pipes = [];
  /** @type {AnyStream[]} The pipes that are full, and have yet to drain. */
  awaited = [];
  /** @type {string | null} */
  encoding = null;
  /** Whether the source has pushed its `null`. */
  ended = false;
  endEmitted = false;
  dataEmitted = false;
  /** Whether the source was asked for more, and has not answered. */
  reading = false;
  /** Whether a push now would come from inside `_read`, or before the first. */
  sync = true;
  /** Whether a tick that tops the buffer up is on its way. */
  readingMore = false;
  isDisabled = false;

  #stream;
  /** @type {StringDecoder | undefined} */
  #decoder;
  /** Whether the consumer found too little, and must be told when more comes. */
  #isWanting = false;
  #isAnnouncing = false;
  #isResuming = false;
  /** Whether a `readable` listener pulls the chunks, which then never flow. */
  #isPulled = false;
  /** @type {boolean | undefined} The last of `pause ()` and `resume ()`. */
  #wasPaused;

  /**
   * @param {AnyStream} stream
   * @param {Life} life
   * @param {Options} options
   * @param {boolean} isDuplex
   */
  constructor(stream, life, options, isDuplex) {
    const { objectMode, mark } = readSideOptions(options, 'readable', isDuplex);
    this.#stream = stream;
    this.life = life;
    this.objectMode = objectMode;
    this.highWaterMark = mark;
    this.defaultEncoding = options.defaultEncoding ?? 'utf8';
    this.gauge = new Gauge(classNameOf(stream), 'readable', !objectMode, () => ({
      count: this.length,
      mark: this.highWaterMark,
      flow: this.#describeFlow(),
    }));
    if (options.encoding) this.setEncoding(options.encoding);
    life.sides.push(this);
  }

  #describeFlow() {
    if (this.endEmitted || this.life.destroyed) return 'done';
    if (this.flowing) return 'flowing';
    if (this.awaited.length > 0) return 'held';
    if (this.#wasPaused) return 'paused';
    return this.length > 0 && this.length >= this.highWaterMark ? 'full' : 'open';
  }

  onConstructed() {
    if (this.#isWanting) this.#topUpSoon();
  }

  onDestroyed() {
    this.gauge.show();
  }

  /** A transform has no source to ask: it only waits for writes. */
  expectPushes() {
    this.sync = false;
  }

  // From the source.

  get #hasRoom() {
    return !this.ended && (this.length < this.highWaterMark || this.length === 0);
  }

  /**
   * @param {any} given
   * @param {string | undefined} encoding
   * @param {boolean} atFront
   * @returns {boolean} Whether the source may push more.
   */
  push(given, encoding, atFront) {
    if (given === null) {
      this.reading = false;
      this.#end();
      return false;
    }
    const chunk = this.objectMode ? given : this.#toBytes(given, encoding, atFront);
    if (chunk === null) return this.#refuse(invalidChunk(given));

    const isEmpty = !this.objectMode && !chunk?.length;
    if (atFront) return isEmpty ? this.#hasRoom : this.#putBack(chunk);
    if (!isEmpty && this.ended) return this.#refuse(streamError('ERR_STREAM_PUSH_AFTER_EOF'));
    if (!isEmpty && this.life.isBroken) return false;

    this.reading = false;
    const decodes = this.#decoder && !isEmpty && !(this.objectMode && encoding);
    const decoded = decodes ? this.#decoder?.write(chunk) : chunk;
    if (this.objectMode || decoded?.length > 0) this.#add(decoded, false);
    else this.#topUpSoon();
    return this.#hasRoom;
  }

  /**
   * @param {unknown} chunk
   * @param {string | undefined} encoding
   * @param {boolean} atFront
   * @returns {any} Null if it is neither text nor bytes.
   */
  #toBytes(chunk, encoding, atFront) {
    if (ArrayBuffer.isView(chunk)) return asBuffer(chunk);
    if (typeof chunk !== 'string') return chunk === undefined ? chunk : null;
    if ((encoding || this.defaultEncoding) === this.encoding) return chunk;
    const bytes = Buffer.from(chunk, encoding || this.defaultEncoding);
    return atFront && this.encoding ? bytes.toString(this.encoding) : bytes;
  }

  /** @param {Error} error */
  #refuse(error) {
    this.life.fail(error);
    return false;
  }

  /** @param {unknown} chunk */
  #putBack(chunk) {
    if (this.endEmitted) this.#refuse(streamError('ERR_STREAM_UNSHIFT_AFTER_END_EVENT'));
    else if (this.life.isBroken) return false;
    else this.#add(chunk, true);
    return this.#hasRoom;
  }

  /**
   * @param {any} chunk
   * @param {boolean} atFront
   */
  #add(chunk, atFront) {
    if (this.flowing && !this.sync && this.length === 0 && this.#stream.listenerCount('data') > 0) {
      this.awaited = [];
      this.#emitData(chunk);
    } else {
      this.buffer[atFront ? 'unshift' : 'push'](chunk);
      this.length += this.objectMode ? 1 : chunk.length;
      this.gauge.show();
      if (this.#isWanting) this.#announceSoon();
    }
    this.#topUpSoon();
  }

  #end() {
    if (this.ended) return;
    const rest = this.#decoder?.end();
    if (rest) {
      this.buffer.push(rest);
      this.length += this.objectMode ? 1 : rest.length;
    }
    this.ended = true;
    if (this.sync) {
      this.#announceSoon();
    } else {
      this.#isWanting = false;
      this.#isAnnouncing = true;
      this.#announce();
    }
  }

  #topUpSoon() {
    if (this.readingMore || this.reading || !this.life.constructed) return;
    this.readingMore = true;
    deferStep('read more', () => {
      const wantsMore = () => this.length < this.highWaterMark || (this.flowing && !this.length);
      for (
        let before = -1;
        !this.ended && !this.reading && wantsMore() && before !== this.length;
      ) {
        before = this.length;
        this.#stream.read(0);
      }
      this.readingMore = false;
    });
  }

  // To the consumer.

  /**
   * @param {number} wanted NaN for whatever there is. 0 only asks the source for more.
   * @returns {any}
   */
  read(wanted) {
    if (wanted > this.highWaterMark) this.highWaterMark = 2 ** Math.ceil(Math.log2(wanted));
    if (wanted !== 0) this.#isAnnouncing = false;

    const isSpent = () => this.ended && this.length === 0;
    const isFull = this.length > 0 && this.length >= this.highWaterMark;
    if (wanted === 0 && this.#isWanting && (isFull || this.ended) && !isSpent()) {
      this.#announceSoon();
      return null;
    }
    let size = this.#sizeToGive(wanted);
    if (size === 0 && this.ended) {
      if (isSpent()) this.#emitEndSoon();
      return null;
    }

    const runsLow = this.length === 0 || this.length - size < this.highWaterMark;
    if ((this.#isWanting || runsLow) && this.#askSource()) size = this.#sizeToGive(wanted);

    const chunk = size > 0 ? this.#take(size) : null;
    if (chunk === null) this.#isWanting ||= this.length <= this.highWaterMark;
    if (this.length === 0 && !this.ended) this.#isWanting = true;
    if (isSpent() && wanted !== (chunk === null ? 0 : size)) this.#emitEndSoon();
    if (chunk !== null && !this.life.errorEmitted && !this.life.closeEmitted) this.#emitData(chunk);
    return chunk;
  }

  /** @param {number} wanted */
  #sizeToGive(wanted) {
    if (wanted <= 0 || (this.length === 0 && this.ended)) return 0;
    if (this.objectMode) return 1;
    if (Number.isNaN(wanted))
      return this.flowing && this.length ? this.buffer[0].length : this.length;
    if (wanted <= this.length) return wanted;
    return this.ended ? this.length : 0;
  }

  /** Returns whether the source has already answered. */
  #askSource() {
    if (this.ended || this.reading || this.life.isBroken || !this.life.constructed) return false;
    this.reading = this.sync = true;
    if (this.length === 0) this.#isWanting = true;
    try {
      this.#stream._read(this.highWaterMark);
    } catch (error) {
      this.life.fail(error);
    }
    this.sync = false;
    return !this.reading;
  }

  /** @param {number} size */
  #take(size) {
    if (this.length === 0) return null;
    const chunk = this.objectMode ? this.buffer.shift() : this.#takeBytes(size);
    this.length -= size;
    this.awaited = [];
    this.gauge.show();
    return chunk;
  }

  /** @param {number} size */
  #takeBytes(size) {
    const parts = [];
    for (let missing = size; missing > 0; missing -= parts[parts.length - 1].length) {
      const [first] = this.buffer;
      parts.push(first.length > missing ? first.slice(0, missing) : this.buffer.shift());
      if (first.length > missing) this.buffer[0] = first.slice(missing);
    }
    if (this.#decoder) return parts.join('');
    return parts.length === 1 ? parts[0] : Buffer.concat(parts);
  }

  /** @param {unknown} chunk */
  #emitData(chunk) {
    this.dataEmitted = true;
    this.#stream.emit('data', chunk);
  }

  #announceSoon() {
    this.#isWanting = false;
    if (this.#isAnnouncing) return;
    this.#isAnnouncing = true;
    deferStep("emit('readable')", () => this.#announce());
  }

  #announce() {
    if (!this.life.isBroken && (this.length > 0 || this.ended)) {
      this.#stream.emit('readable');
      this.#isAnnouncing = false;
    }
    this.#isWanting ||= !this.flowing && !this.ended && this.length <= this.highWaterMark;
    this.#flow();
  }

  #flow() {
    while (this.flowing && this.#stream.read() !== null);
  }

  #emitEndSoon() {
    if (this.endEmitted) return;
    deferStep("emit('end')", () => {
      const { life } = this;
      if (life.errored || life.closeEmitted || this.endEmitted || this.length > 0) return;
      const stream = this.#stream;
      this.endEmitted = true;
      this.gauge.show();
      stream.emit('end');
      const other = stream._writableState;
      if (stream.writable && stream.allowHalfOpen === false)
        deferStep('end', () => stream.writable && stream.end());
      else if (life.autoDestroy && (!other || other.finished || other.isDisabled)) stream.destroy();
    });
  }

  // Flowing and pausing.

  get isPaused() {
    return this.#wasPaused === true || this.flowing === false;
  }

  resume() {
    if (this.life.destroyed) return;
    if (!this.flowing) {
      this.flowing = !this.#isPulled;
      if (!this.#isResuming) deferStep('resume', () => this.#startFlowing());
      this.#isResuming = true;
    }
    this.#wasPaused = false;
    this.gauge.show();
  }

  #startFlowing() {
    if (!this.reading) this.#stream.read(0);
    this.#isResuming = false;
    this.#stream.emit('resume');
    this.#flow();
    if (this.flowing && !this.reading) this.#stream.read(0);
  }

  pause() {
    if (this.life.destroyed) return;
    const wasFlowing = this.flowing !== false;
    this.flowing = false;
    this.#wasPaused = true;
    this.gauge.show();
    if (wasFlowing) this.#stream.emit('pause');
    this.#wasPaused = true;
  }

  /** @param {unknown} name The event that has got a listener. */
  onListener(name) {
    if (name === 'data') {
      this.#isPulled ||= this.#stream.listenerCount('readable') > 0;
      if (this.flowing !== false) this.#stream.resume();
    } else if (name === 'readable' && !this.endEmitted && !this.#isPulled) {
      this.#isPulled = this.#isWanting = true;
      this.flowing = this.#isAnnouncing = false;
      if (this.length > 0) this.#announceSoon();
      else if (!this.reading) deferStep('read', () => this.#stream.read(0));
    }
  }

  /** A `readable` listener has gone, so the stream may flow again. */
  reconsiderSoon() {
    deferStep('stop pulling', () => {
      this.#isPulled = this.#stream.listenerCount('readable') > 0;
      if (this.#isResuming && this.#wasPaused === false) this.flowing = true;
      else if (this.#stream.listenerCount('data') > 0) this.#stream.resume();
      else if (!this.#isPulled) this.flowing = null;
    });
  }

  /** @param {string} encoding */
  setEncoding(encoding) {
    const decoder = new StringDecoder(encoding);
    const text = this.buffer.map((chunk) => decoder.write(chunk)).join('');
    this.#decoder = decoder;
    this.encoding = decoder.encoding;
    this.buffer = text ? [text] : [];
    this.length = this.objectMode ? this.buffer.length : text.length;
  }
}
