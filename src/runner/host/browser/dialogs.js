// A dialog holds the thread until the user answers. This user takes a moment and accepts.

import { block, builtin, noteDialog, sharedNumber } from '../core.js';

const READING_MS = sharedNumber('DIALOG_MS');

function dialog(name, answer) {
  return builtin(name, (message = '', suggestion = '') => {
    noteDialog(name, `${message}`);
    block(READING_MS);
    return answer(`${suggestion}`);
  });
}

export const alert = dialog('alert', () => undefined);
export const confirm = dialog('confirm', () => true);
export const prompt = dialog('prompt', (suggestion) => suggestion);
