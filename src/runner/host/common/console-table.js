// `console.table`, drawn as Node.js draws it.

import { classOf, inspect } from '../core.js';
import { Array } from '../intrinsics.js';

const isObject = (value) => Object(value) === value;

function cell(value) {
  const isWide = isObject(value) && !Array.isArray(value) && Object.keys(value).length > 2;
  return inspect(value, { depth: isWide ? -1 : 0, maxArrayLength: 3, breakLength: Infinity });
}

function iterationColumns(collection) {
  const index = ['(iteration index)', Array.from(collection, (_, i) => String(i))];
  const values = ['Values', Array.from(collection.values(), cell)];
  if (classOf(collection) === 'Set') return [index, values];
  return [index, ['Key', Array.from(collection.keys(), cell)], values];
}

function propertyColumns(data, properties) {
  const index = Object.keys(data);
  const columns = Object.create(null);
  const primitives = [];
  index.forEach((name, row) => {
    const item = data[name];
    if (!isObject(item) && !properties) {
      primitives[row] = cell(item);
      return;
    }
    for (const key of properties ?? Object.keys(item)) {
      columns[key] ??= [];
      if (isObject(item) && Object.hasOwn(item, key)) columns[key][row] = cell(item[key]);
    }
  });
  const values = primitives.length > 0 ? [['Values', primitives]] : [];
  return [['(index)', index], ...Object.entries(columns), ...values];
}

function widthOf(text) {
  const wide = text.match(/[\p{Emoji_Presentation}\u2e80-\ua4cf\uac00-\ud7a3]/gu) ?? [];
  return Array.from(text.replace(/[\p{Mn}\p{Cf}]/gu, '')).length + wide.length;
}

export function drawTable(data, properties) {
  const isCollection = ['Map', 'Set'].includes(classOf(data));
  const columns = isCollection ? iterationColumns(data) : propertyColumns(data, properties);
  const widths = columns.map(([heading, cells]) =>
    cells.reduce((widest, text) => Math.max(widest, widthOf(text)), widthOf(heading)),
  );
  const rule = (left, middle, right) =>
    left + widths.map((width) => '─'.repeat(width + 2)).join(middle) + right;
  const row = (texts) =>
    `│ ${texts.map((text, i) => text + ' '.repeat(widths[i] - widthOf(text))).join(' │ ')} │`;
  const [[, index]] = columns;

  return [
    rule('┌', '┬', '┐'),
    row(columns.map(([heading]) => heading)),
    rule('├', '┼', '┤'),
    ...index.map((_, i) => row(columns.map(([, cells]) => cells[i] ?? ''))),
    rule('└', '┴', '┘'),
  ].join('\n');
}
