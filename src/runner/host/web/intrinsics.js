// Built-ins whose names snippets like to reuse, kept from before the snippet runs.

export const { Promise, escape, unescape } = globalThis;
