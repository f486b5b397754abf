/* Opens the run that the address names, and hands it the buttons and the keys. */
import { unpack } from './data.js';
import { byId } from './elements.js';
import { Player, narrowScreen, scrubber } from './player.js';

/** @typedef {Record<string, (player: Player) => void>} Actions */

const sections = [...document.querySelectorAll('#transcript > section')];
const pageTitle = document.title;

/** @type {Player | null} */
let player = null;

/** @returns {number} from 1, or 0 for the contents */
function getRunNumber() {
  if (sections.length === 1) return 1;
  const number = Number(location.hash.slice(1));
  return sections[number - 1] ? number : 0;
}

function openRun() {
  const number = getRunNumber();
  player?.pause();
  byId('contents').hidden = number > 0;
  byId('player').hidden = number === 0;
  byId('next').hidden = byId('onward').hidden = number === sections.length;
  player = number > 0 ? new Player(sections[number - 1]) : null;
  if (sections.length > 1) {
    document.title = player ? `${byId('title').textContent} – ${pageTitle}` : pageTitle;
  }
  scrollTo(0, 0);
}

function openNext() {
  location.hash = String(getRunNumber() + 1);
}

/** @type {Actions} */
const BUTTONS = {
  back: (it) => it.go(it.place - 1),
  step: (it) => it.go(it.place + 1),
  restart: (it) => it.go(0),
  run: (it) => it.toggleRun(),
  time: (it) => it.toggleTime(),
  predict: (it) => it.predict(),
  invitation: (it) => it.predict(),
  undo: (it) => it.guess?.takeBack(),
  check: (it) => it.check(),
  'give-up': (it) => it.giveUp(),
  dismiss: (it) => it.giveUp(),
  next: openNext,
  onward: openNext,
  'to-contents': () => (location.hash = 'contents'),
};

/* A presenter's remote sends Page Up and Page Down. */
/** @type {Actions} */
const PLAYING_KEYS = {
  ArrowLeft: BUTTONS.back,
  ArrowRight: BUTTONS.step,
  PageUp: BUTTONS.back,
  PageDown: BUTTONS.step,
  F7: BUTTONS.back,
  F8: BUTTONS.step,
  Home: BUTTONS.restart,
  End: (it) => it.go(it.last),
  ' ': BUTTONS.run,
  p: BUTTONS.predict,
  P: BUTTONS.predict,
};

/** @type {Actions} */
const GUESSING_KEYS = { Backspace: BUTTONS.undo, Escape: BUTTONS['give-up'] };

/** @param {KeyboardEvent} event */
function onKey(event) {
  const { key, target } = event;
  const isTaken =
    target instanceof HTMLSelectElement || (key === ' ' && target instanceof HTMLButtonElement);
  if (!player || isTaken || event.ctrlKey || event.metaKey || event.altKey) return;

  const action = (player.guess ? GUESSING_KEYS : PLAYING_KEYS)[key];
  if (!action) {
    player.guess?.placeByKey(key);
    return;
  }
  event.preventDefault();
  action(player);
}

for (const [id, action] of Object.entries(BUTTONS)) {
  byId(id).onclick = () => player && action(player);
}

/* In a learning platform's frame, a link to "#2" may lead to the platform's own address. */
for (const link of byId('contents').querySelectorAll('a')) {
  link.onclick = (event) => {
    event.preventDefault();
    location.hash = link.hash;
  };
}

scrubber.oninput = () => player?.go(scrubber.valueAsNumber);
narrowScreen.onchange = () => player?.show();
addEventListener('keydown', onKey);
addEventListener('hashchange', () => {
  openRun();
  byId(player ? 'title' : 'cover').focus();
});
byId('to-contents').hidden = sections.length === 1;
Promise.all([...document.querySelectorAll('[type="application/gzip"]')].map(unpack)).then(() => {
  byId('transcript').hidden = true;
  openRun();
});
