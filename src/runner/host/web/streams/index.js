// The Streams standard's interfaces.

export { ByteLengthQueuingStrategy, CountQueuingStrategy } from './queue.js';
export * from './readable.js';
export * from './transform.js';
export * from './writable.js';
