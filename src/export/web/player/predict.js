/* Collects a guess at the console, and looks up the verdict that came with the page. */
import { NONE } from './data.js';
import { byId, enable, fillIn, makeHtml } from './elements.js';

/** @typedef {import('./data.js').Run} Run */
/** @typedef {import('./data.js').Verdict} Verdict */

const CARD_KEYS = 'abcdefghijklmnop';

export class Guess {
  /**
   * @param {Run} run
   * @param {import('./data.js').Question} question
   */
  constructor(run, question) {
    this.run = run;
    this.question = question;
    /** @type {number[]} */
    this.placed = [];
    this.cards = question.cards.map(([, string], card) => {
      const key = CARD_KEYS[card].toUpperCase();
      const button = makeHtml(
        'button',
        { 'aria-keyshortcuts': key },
        makeHtml('kbd', { 'aria-hidden': 'true' }, key),
        makeHtml('samp', {}, run.strings[string]),
      );
      button.onclick = () => this.place(card);
      return button;
    });
    byId('hint').textContent = run.strings[question.hint].trim();
    byId('cards').replaceChildren(...this.cards);
    this.show();
  }

  get complete() {
    return this.placed.length === this.question.lines;
  }

  /** @param {number} card */
  place(card) {
    if (this.complete || this.placed.includes(card) || !this.cards[card]) return;
    this.placed.push(card);
    this.show();
    if (this.complete) byId('check').focus();
  }

  /** @param {string} key */
  placeByKey(key) {
    if (key.length === 1) this.place(CARD_KEYS.indexOf(key.toLowerCase()));
  }

  takeBack(place = this.placed.length - 1) {
    const [card] = this.placed.splice(place, 1);
    this.show();
    this.cards[card]?.focus();
  }

  /** @param {number} place */
  makeSlot(place) {
    const { filled, empty } = byId('slots').dataset;
    const card = this.question.cards[this.placed[place]];
    const text = card ? this.run.strings[card[1]] : '';
    const slot = makeHtml(
      'button',
      { 'aria-label': fillIn(card ? filled : empty, place + 1, text) },
      makeHtml('kbd', {}, '›'),
      makeHtml('samp', {}, text),
    );
    slot.toggleAttribute('disabled', !card);
    slot.onclick = () => this.takeBack(place);
    return slot;
  }

  show() {
    const slots = Array.from({ length: this.question.lines }, (_, place) => this.makeSlot(place));
    byId('slots').replaceChildren(...slots);
    this.cards.forEach((it, card) => enable(it, !this.complete && !this.placed.includes(card)));
    enable(byId('undo'), this.placed.length > 0);
    enable(byId('check'), this.complete);
  }

  findVerdict() {
    let branch = this.question.tree;
    for (const card of this.placed) {
      if (typeof branch !== 'number') branch = branch[this.question.cards[card][0]];
    }
    return this.run.verdicts[/** @type {number} */ (branch)];
  }
}

/**
 * @param {Run} run
 * @param {Verdict} verdict
 */
export function showVerdict({ strings }, [right, , outcome, explanation, mistake, correction]) {
  const text = byId('verdict-text');
  text.replaceChildren(makeHtml('strong', {}, strings[outcome]), ` ${strings[explanation]}`);
  if (mistake !== NONE) {
    text.append(makeHtml('br', {}), makeHtml('b', {}, strings[mistake]), ` ${strings[correction]}`);
  }
  byId('verdict').className = `note ${right ? 'right' : 'wrong'}`;
  byId('verdict').hidden = false;
  byId('verdict').focus({ preventScroll: true });
}
