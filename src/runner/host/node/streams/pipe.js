// `readable.pipe`: writes each chunk on, and pauses the source while a destination is full.

import { deferStep } from '../ticks.js';
import { lifeOf } from './life.js';

/** @import { AnyStream } from './base.js' */
/** @import { ReadSide } from './read-side.js' */

/** @param {AnyStream} stream Standard output and standard error stay open. */
export const neverEnds = (stream) => stream?._isStdio === true;

class Pipe {
  #source;
  #destination;
  /** @type {ReadSide} */
  #side;
  /** @type {[AnyStream, string, Function][]} */
  #listeners = [];
  #hearsDrain = false;
  #isCut = false;

  /**
   * @param {AnyStream} source
   * @param {AnyStream} destination
   */
  constructor(source, destination) {
    this.#source = source;
    this.#destination = destination;
    this.#side = source._readableState;
  }

  /**
   * @param {AnyStream} emitter
   * @param {string} name
   * @param {(...args: any[]) => unknown} listener
   * @param {string} [method]
   */
  #listen(emitter, name, listener, method = 'on') {
    this.#listeners.push([emitter, name, listener]);
    emitter[method](name, listener);
  }

  /** @param {boolean} ends */
  connect(ends) {
    const source = this.#source;
    const destination = this.#destination;
    const leave = () => source.unpipe(destination);
    const onEnd = ends && !neverEnds(destination) ? () => destination.end() : leave;
    /** @param {unknown} error */
    const onError = (error) => {
      leave();
      destination.removeListener('error', onError);
      this.#passOn(error);
    };

    this.#side.pipes.push(destination);
    if (this.#side.endEmitted) deferStep('end', onEnd);
    else this.#listen(source, 'end', onEnd, 'once');
    this.#listen(destination, 'unpipe', (from, notice) => {
      if (from !== source || notice?.hasUnpiped !== false) return;
      notice.hasUnpiped = true;
      this.#cut();
    });
    this.#listen(source, 'data', (chunk) => this.#write(chunk));
    this.#listen(destination, 'error', onError, 'prependListener');
    this.#listen(destination, 'close', leave, 'once');
    this.#listen(destination, 'finish', leave, 'once');

    destination.emit('pipe', source);
    if (destination.writableNeedDrain === true) this.#holdBack();
    else if (!this.#side.flowing) source.resume();
  }

  /** @param {unknown} chunk */
  #write(chunk) {
    try {
      if (this.#destination.write(chunk) === false) this.#holdBack();
    } catch (error) {
      this.#destination.destroy(error);
    }
  }

  #holdBack() {
    const { pipes, awaited } = this.#side;
    const destination = this.#destination;
    if (!this.#isCut) {
      if (pipes.includes(destination) && !awaited.includes(destination)) awaited.push(destination);
      this.#source.pause();
    }
    if (!this.#hearsDrain) this.#listen(destination, 'drain', () => this.#release());
    this.#hearsDrain = true;
  }

  #release() {
    const side = this.#side;
    side.awaited = side.awaited.filter((other) => other !== this.#destination);
    if (side.awaited.length === 0 && this.#source.listenerCount('data') > 0) this.#source.resume();
  }

  /** @param {unknown} error The pipe's own listener must not hide that nobody handles it. */
  #passOn(error) {
    const life = lifeOf(this.#destination);
    if (this.#destination.listenerCount('error') > 0) return;
    if (life && !life.errorEmitted) life.fail(error);
    else this.#destination.emit('error', error);
  }

  #cut() {
    for (const [emitter, name, listener] of this.#listeners) emitter.removeListener(name, listener);
    this.#isCut = true;
    const isOwed = this.#destination._writableState?.needDrain ?? true;
    if (this.#hearsDrain && this.#side.awaited.length > 0 && isOwed) this.#release();
  }
}

/**
 * @param {AnyStream} source
 * @param {AnyStream} destination
 * @param {boolean} ends Whether the destination ends with the source.
 */
export function pipe(source, destination, ends) {
  if (typeof destination?.on !== 'function') {
    throw new TypeError(
      destination == null
        ? `Cannot read properties of ${destination} (reading 'on')`
        : 'dest.on is not a function',
    );
  }
  (destination._writableState?.gauge ?? destination._gauge)?.feedFrom(source._readableState.gauge);
  new Pipe(source, destination).connect(ends);
}

/**
 * @param {AnyStream} source
 * @param {AnyStream} [destination] All of them, if there is none.
 */
export function unpipe(source, destination) {
  /** @type {ReadSide} */
  const { pipes } = source._readableState;
  const index = destination ? pipes.indexOf(destination) : 0;
  if (index < 0) return;
  const removed = pipes.splice(index, destination ? 1 : pipes.length);
  if (removed.length > 0 && pipes.length === 0) source.pause();
  for (const each of removed) each.emit('unpipe', source, { hasUnpiped: false });
}
