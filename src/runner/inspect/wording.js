// The engine is Firefox's, and Node.js's engine has other words for the commonest errors.

const WORDINGS = [
  [/^can't access property Symbol\.iterator, (.+) is (?:null|undefined)$/, '$1 is not iterable'],
  [
    /^can't access property "?(.*?)"?(?:, .+ is| of) (null|undefined)$/,
    "Cannot read properties of $2 (reading '$1')",
  ],
  [/^invalid assignment to const .*/, 'Assignment to constant variable.'],
  [/^can't access lexical declaration (.*)/, 'Cannot access $1'],
  [/^can't convert (null|undefined) to object$/, 'Cannot convert undefined or null to object'],
  [/^cyclic object value$/, 'Converting circular structure to JSON'],
  [/^(?=invalid array length$|reduce of empty array)./, (letter) => letter.toUpperCase()],
  [/^No Promise in Promise\.any was resolved$/, 'All promises were rejected'],
  [
    /^A promise cannot be resolved with itself\.$/,
    'Chaining cycle detected for promise #<Promise>',
  ],
];

/** The message of an error that the engine made at the line `code`, as Node.js would word it. */
export function wordAsNode(message, code) {
  const wording = WORDINGS.find(([pattern]) => pattern.test(message));
  const text = wording ? message.replace(...wording) : message;
  const key = /\(reading '(\w+)'\)$/.exec(text)?.[1];
  const isAssignment = key && new RegExp(`\\.${key}\\s*=[^=]`).test(code);
  return isAssignment ? text.replace(/^Cannot read (.*)\(reading/, 'Cannot set $1(setting') : text;
}
