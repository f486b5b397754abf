// Values as Node.js 24 prints them. These files run in the tracer's realm, so a snippet that
// replaces a built-in cannot break them, and `instanceof` says nothing about the values they get.

export { format } from './format.js';
export { inspect } from './printer.js';
