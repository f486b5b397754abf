// A dialog holds the thread until the user answers. This user takes a second and accepts.

import { block, builtin, note } from '../core.js';

const READING_MS = 1000;

function dialog(name, answer) {
  return builtin(name, (message = '', suggestion = '') => {
    note('dialog', `${message}`, name);
    block(READING_MS);
    return answer(`${suggestion}`);
  });
}

export const alert = dialog('alert', () => undefined);
export const confirm = dialog('confirm', () => true);
export const prompt = dialog('prompt', (suggestion) => suggestion);
