// The writable side of a stream: one write at a time, a buffer for the rest, and `drain`. It is the
// stream's `_writableState`, and has the fields of that which guides print.

import { Gauge } from '../../web/gauge.js';
import { Buffer } from '../buffer.js';
import { codedError } from '../errors.js';
import { deferStep } from '../ticks.js';
import {
  asBuffer,
  classNameOf,
  doneCallback,
  invalidChunk,
  readSideOptions,
  streamError,
} from './base.js';

/** @import { AnyStream, Callback, Options } from './base.js' */
/** @import { Life } from './life.js' */
/** @typedef {{chunk: any, encoding: string | undefined, callback: Callback | undefined}} Write */

/** @param {unknown} encoding */
export function requireEncoding(encoding) {
  if (Buffer.isEncoding(encoding)) return;
  throw codedError(TypeError, 'ERR_UNKNOWN_ENCODING', `Unknown encoding: ${encoding}`);
}

export class WriteSide {
  /** @type {Write[]} The writes that wait their turn. */
  buffered = [];
  /** What those hold, and the write under way too. */
  length = 0;
  corked = 0;
  needDrain = false;
  /** Whether `end ()` has begun, and whether it has returned. */
  ending = false;
  ended = false;
  finished = false;
  isDisabled = false;

  #stream;
  /** @type {{size: number, callback: Callback | undefined} | undefined} */
  #current;
  #isInsideWrite = false;
  #isFlushing = false;
  /** The writes, and the steps of ending, whose callbacks have yet to be called. */
  #owed = 0;
  /** @type {{callback: Callback | undefined, count: number} | undefined} These share a tick. */
  #batch;
  /** @type {Callback[]} */
  #endCallbacks = [];
  #isFinalCalled = false;
  #isFinalDone = false;
  #onWritten = doneCallback((/** @type {unknown} */ error) => this.#endWrite(error));

  /**
   * @param {AnyStream} stream
   * @param {Life} life
   * @param {Options} options
   * @param {boolean} isDuplex
   */
  constructor(stream, life, options, isDuplex) {
    const { objectMode, mark } = readSideOptions(options, 'writable', isDuplex);
    this.#stream = stream;
    this.life = life;
    this.objectMode = objectMode;
    this.highWaterMark = mark;
    this.decodeStrings = options.decodeStrings !== false;
    this.defaultEncoding = options.defaultEncoding ?? 'utf8';
    requireEncoding(this.defaultEncoding);
    this.gauge = new Gauge(classNameOf(stream), 'writable', !objectMode, () => ({
      count: this.length,
      mark: this.highWaterMark,
      flow: this.#describeFlow(),
    }));
    life.sides.push(this);
  }

  #describeFlow() {
    if (this.finished || this.life.destroyed) return 'done';
    if (this.needDrain && (this.length > 0 || !this.ending)) return 'full';
    return this.corked > 0 ? 'paused' : 'open';
  }

  get writing() {
    return this.#current !== undefined;
  }

  getBuffer() {
    return [...this.buffered];
  }

  onConstructed() {
    if (!this.writing) this.#flush();
    if (this.ending) this.#finishIfDone(false);
  }

  onDestroyed() {
    this.gauge.show();
  }

  /**
   * @param {any} chunk
   * @param {string | undefined} encoding
   * @returns {{chunk: any, encoding: string | undefined}}
   */
  #convert(chunk, encoding) {
    if (chunk === null) throw streamError('ERR_STREAM_NULL_VALUES');
    if (this.objectMode) return { chunk, encoding };
    if (encoding && encoding !== 'buffer') requireEncoding(encoding);
    if (ArrayBuffer.isView(chunk)) return { chunk: asBuffer(chunk), encoding: 'buffer' };
    if (typeof chunk !== 'string') throw invalidChunk(chunk);
    if (!this.decodeStrings) return { chunk, encoding: encoding || this.defaultEncoding };
    return { chunk: Buffer.from(chunk, encoding || this.defaultEncoding), encoding: 'buffer' };
  }

  /** @param {Write} write */
  #sizeOf({ chunk }) {
    return this.objectMode ? 1 : chunk.length;
  }

  /**
   * @param {unknown} chunk
   * @param {string | undefined} encoding
   * @param {Callback | undefined} callback
   * @returns {boolean | Error} Whether there is room for more, or why the write was refused.
   */
  write(chunk, encoding, callback) {
    const { life } = this;
    const write = { ...this.#convert(chunk, encoding), callback };
    if (this.ending || life.destroyed) {
      const error = this.ending
        ? streamError('ERR_STREAM_WRITE_AFTER_END')
        : streamError('ERR_STREAM_DESTROYED', 'write');
      if (callback) deferStep('write failed', () => callback(error));
      life.fail(error, true);
      return error;
    }

    this.#owed++;
    this.length += this.#sizeOf(write);
    if (this.writing || this.corked > 0 || life.errored || !life.constructed)
      this.buffered.push(write);
    else this.#begin([write]);

    const hasRoom = this.length < this.highWaterMark || this.length === 0;
    this.needDrain ||= !hasRoom;
    this.gauge.show();
    return hasRoom && !life.isBroken;
  }

  /** @param {Write[]} writes Several go to `_writev` together. */
  #begin(writes) {
    const [{ chunk, encoding, callback }] = writes;
    /** @type {Callback[]} */
    const callbacks = [];
    let size = 0;
    for (const write of writes) {
      size += this.objectMode ? 1 : write.chunk.length;
      if (write.callback) callbacks.push(write.callback);
    }
    /** @type {Callback} */
    const callAll = (error) => callbacks.forEach((each) => each(error));
    this.#owed -= writes.length - 1;
    this.#current = {
      size,
      callback: writes.length > 1 && callbacks.length > 0 ? callAll : callback,
    };
    this.gauge.show();

    this.#isInsideWrite = true;
    if (this.life.destroyed) this.#endWrite(streamError('ERR_STREAM_DESTROYED', 'write'));
    else if (writes.length > 1) this.#stream._writev(writes, this.#onWritten);
    else this.#stream._write(chunk, encoding, this.#onWritten);
    this.#isInsideWrite = false;
  }

  /** @param {unknown} error */
  #endWrite(error) {
    if (!this.#current) {
      this.life.fail(streamError('ERR_MULTIPLE_CALLBACK'));
      return;
    }
    const { size, callback } = this.#current;
    const isInside = this.#isInsideWrite;
    this.#current = undefined;
    this.length -= size;
    this.gauge.show();

    if (error) {
      this.life.errored ||= error;
      if (isInside) deferStep('write failed', () => this.#failWrite(error, callback));
      else this.#failWrite(error, callback);
      return;
    }
    this.#flush();
    if (isInside) this.#reportSoon(callback);
    else this.#report(callback, 1);
  }

  /**
   * A write that ends at once still calls back later, from a tick.
   * @param {Callback | undefined} callback
   */
  #reportSoon(callback) {
    // In object mode, Node.js takes that tick even if there is nothing to tell.
    const hasNews = callback || this.objectMode || (this.needDrain && this.length === 0);
    if (this.#batch && callback && this.#batch.callback === callback) {
      this.#batch.count++;
    } else if (hasNews && (callback || !this.#batch)) {
      const batch = { callback, count: 1 };
      this.#batch = batch;
      deferStep('written', () => {
        this.#batch = undefined;
        this.#report(callback, batch.count);
      });
    } else {
      this.#owed--;
      if (this.ending) this.#finishIfDone(true);
    }
  }

  /**
   * @param {Callback | undefined} callback
   * @param {number} count
   */
  #report(callback, count) {
    if (this.needDrain && !this.ending && !this.life.destroyed && this.length === 0) {
      this.needDrain = false;
      this.gauge.show();
      this.#stream.emit('drain');
    }
    for (let i = 0; i < count; i++) {
      this.#owed--;
      callback?.(null);
    }
    if (this.life.destroyed) this.#abandon();
    if (this.ending) this.#finishIfDone(true);
  }

  /**
   * @param {unknown} error
   * @param {Callback | undefined} callback
   */
  #failWrite(error, callback) {
    this.#owed--;
    callback?.(error);
    this.#abandon();
    this.life.fail(error);
  }

  /** The stream is about to be destroyed, and those who wait must hear of it. */
  abandonSoon() {
    if (this.buffered.length + this.#endCallbacks.length > 0)
      deferStep('drop writes', () => this.#abandon());
  }

  #abandon() {
    if (this.writing) return;
    const reason = (/** @type {string} */ call) =>
      this.life.errored ?? streamError('ERR_STREAM_DESTROYED', call);
    for (const write of this.buffered.splice(0)) {
      this.length -= this.#sizeOf(write);
      write.callback?.(reason('write'));
    }
    for (const callback of this.#endCallbacks.splice(0)) callback(reason('end'));
    this.gauge.show();
  }

  #flush() {
    const { life, buffered } = this;
    if (this.corked > 0 || this.#isFlushing || life.destroyed || !life.constructed) return;
    this.#isFlushing = true;
    if (buffered.length > 1 && this.#stream._writev) this.#begin(buffered.splice(0));
    else while (buffered.length > 0 && !this.writing) this.#begin(buffered.splice(0, 1));
    this.#isFlushing = false;
  }

  cork() {
    this.corked++;
    this.gauge.show();
  }

  uncork() {
    if (this.corked === 0) return;
    this.corked--;
    if (!this.writing) this.#flush();
    this.gauge.show();
  }

  /**
   * @param {unknown} chunk
   * @param {string | undefined} encoding
   * @param {Callback | undefined} callback
   */
  end(chunk, encoding, callback) {
    const { life } = this;
    const written = chunk == null || this.write(chunk, encoding, undefined);
    let error = typeof written === 'boolean' ? undefined : written;
    if (this.corked > 0) {
      this.corked = 1;
      this.#stream.uncork();
    }

    if (!error && !this.ending && !life.errored) {
      this.ending = true;
      this.#finishIfDone(true);
      this.ended = true;
    } else if (this.finished) {
      error ??= streamError('ERR_STREAM_ALREADY_FINISHED', 'end');
    } else if (life.destroyed) {
      error ??= streamError('ERR_STREAM_DESTROYED', 'end');
    }

    if (!callback) return;
    if (error || life.errored) deferStep('end failed', () => callback(error ?? life.errored));
    else if (this.finished) deferStep('ended', () => callback(null));
    else this.#endCallbacks.push(callback);
  }

  get #canFinish() {
    const { life } = this;
    const isIdle = this.length === 0 && this.buffered.length === 0 && !this.writing;
    const isSound = life.constructed && !life.isBroken && !life.errorEmitted && !life.closeEmitted;
    return this.ending && !this.finished && isIdle && isSound;
  }

  /** @param {boolean} waitsATick */
  #finishIfDone(waitsATick) {
    if (!this.#canFinish) return;
    if (!this.#isFinalCalled) this.#callFinal();
    if (this.#owed > 0) return;
    if (waitsATick) {
      this.#owed++;
      deferStep("emit('finish')", () => (this.#canFinish ? this.#finish() : this.#owed--));
    } else if (this.#canFinish) {
      this.#owed++;
      this.#finish();
    }
  }

  #callFinal() {
    this.#isFinalCalled = true;
    if (typeof this.#stream._final !== 'function') {
      this.#stream.emit('prefinish');
      return;
    }
    const done = doneCallback((/** @type {unknown} */ error) => this.#endFinal(error));
    this.#owed++;
    this.#isInsideWrite = true;
    try {
      this.#stream._final(done);
    } catch (error) {
      this.#endFinal(error);
    }
    this.#isInsideWrite = false;
  }

  /** @param {unknown} error */
  #endFinal(error) {
    if (this.#isFinalDone) {
      this.life.fail(error ?? streamError('ERR_MULTIPLE_CALLBACK'));
      return;
    }
    this.#isFinalDone = true;
    this.#owed--;
    if (error) {
      for (const callback of this.#endCallbacks.splice(0)) callback(error);
      this.life.fail(error, this.#isInsideWrite);
    } else if (this.#canFinish) {
      this.#stream.emit('prefinish');
      this.#owed++;
      deferStep("emit('finish')", () => this.#finish());
    }
  }

  #finish() {
    this.#owed--;
    this.finished = true;
    this.gauge.show();
    for (const callback of this.#endCallbacks.splice(0)) callback(null);
    this.#stream.emit('finish');
    const other = this.#stream._readableState;
    if (this.life.autoDestroy && (!other || other.endEmitted)) this.#stream.destroy();
  }
}
