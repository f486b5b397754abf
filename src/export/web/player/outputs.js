/* The code, the console and the painted page at one step. Their HTML was escaped as it was
   written. */
import { NONE } from './data.js';
import { byId, makeHtml } from './elements.js';
import { drawPart } from './marks.js';

/** @typedef {import('./data.js').Run} Run */
/** @typedef {import('./data.js').Step} Step */

/** @param {Element[]} files */
export function showFiles(files) {
  const pane = byId('code');
  const { scrollTop } = pane;
  pane.replaceChildren(...files.map((file) => file.cloneNode(true)));
  pane.scrollTop = scrollTop;
}

/**
 * @param {Run} run
 * @param {Element[]} files
 * @param {Step} step
 */
export function showCode(run, files, [, , [file, line, html]]) {
  const pane = byId('code');
  showFiles([files[file]]);

  const running = pane.querySelectorAll('li')[line - 1];
  if (!running) return;
  running.innerHTML = run.strings[html];
  running.setAttribute('aria-current', 'step');

  const margin = Math.min(running.offsetHeight, pane.clientHeight / 5);
  const { scrollTop } = pane;
  const top = running.offsetTop;
  const bottom = top + running.offsetHeight;
  if (top - margin < scrollTop || bottom + margin > scrollTop + pane.clientHeight) {
    pane.scrollTop = (top + bottom - pane.clientHeight) / 2;
  }
}

/**
 * @param {Run} run
 * @param {number} entry
 * @param {number} number of the step on show
 */
function makeEntry(run, entry, number) {
  const [html, caption, look, step] = run.entries[entry];
  const text = makeHtml('samp', {});
  text.innerHTML = run.strings[html];
  const row = makeHtml('li', { class: run.strings[look] }, text);
  row.append(makeHtml('small', {}, run.strings[caption]));
  row.classList.toggle('fresh', step === number);
  return row;
}

/**
 * @param {Run} run
 * @param {Step} step
 */
export function showConsole(run, [number, , , [first, count, last, earlier]]) {
  const settled = run.console;
  if (!settled) return;
  const rows = Array.from({ length: count - first }, (_, i) =>
    makeEntry(run, first + i < count - 1 ? settled[first + i] : last, number),
  );
  byId('entries').replaceChildren(...rows);
  byId('earlier').textContent = run.strings[earlier] ?? '';
  byId('silence').hidden = count > 0;
  byId('log').scrollTop = byId('log').scrollHeight;
}

/**
 * @param {Run} run
 * @param {Step} step
 */
export function showPage(run, step) {
  const body = step[4];
  if (!run.page) return;
  byId('painting').setAttribute('viewBox', `0 0 ${run.page.join(' ')}`);
  byId('painting').replaceChildren(...(body === NONE ? [] : [drawPart(run, body)]));
}
