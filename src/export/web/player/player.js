/* Plays one run: it only ever chooses which of its steps is on show. */
import { byId, enable, fillIn, makeHtml } from './elements.js';
import { toCss } from './marks.js';
import { showCode, showConsole, showFiles, showPage } from './outputs.js';
import { Guess, showVerdict } from './predict.js';
import { showStage } from './stage.js';

const FLIGHT_MS = 750;
const STEP_MS = 1600;
const TOP_MARGIN = 6;

export const narrowScreen = matchMedia('(max-width: 620px)');
export const scrubber = /** @type {HTMLInputElement} */ (byId('scrubber'));
const speed = /** @type {HTMLSelectElement} */ (byId('speed'));

export class Player {
  /** @param {Element} section of the transcript, which has the run's words and its data */
  constructor(section) {
    /** @param {string} selector */
    const find = (selector) => /** @type {Element} */ (section.querySelector(selector));

    /** @type {import('./data.js').Run} */
    this.run = JSON.parse(find('script').textContent ?? '');
    this.files = [...find('.files').children];
    this.bareFiles = [...(section.querySelector('.bare')?.children ?? this.files)];
    this.told = [...find('.steps').children];
    this.notes = [...section.querySelectorAll('.note')];
    this.place = 0;
    this.last = this.run.steps.length - 1;
    this.showsTime = false;
    this.timer = 0;
    /** @type {Guess | null} */
    this.guess = null;

    byId('title').textContent = find('h2').textContent;
    byId('chapter').textContent = find('.chapter').textContent;
    byId('remark').textContent = section.querySelector('.remark')?.textContent ?? '';
    this.setUp();
  }

  setUp() {
    const { run } = this;
    const stretches = run.steps.slice(1).map(([, color], i) => {
      const isMoment = this.told[i + 1].querySelector('.moment');
      return makeHtml('i', { style: `--color:${toCss(color)}`, class: isMoment ? 'key' : '' });
    });
    byId('track').replaceChildren(...stretches);
    byId('notes').replaceChildren(...this.notes.map((note) => note.cloneNode(true)));
    byId('console').hidden = !run.console;
    byId('page').hidden = !run.page;
    byId('player').classList.toggle('paged', Boolean(run.page));
    byId('code').classList.toggle('several', this.files.length > 1);
    byId('time').hidden = !run.stages.some((layout) => layout.time);
    byId('predict').hidden = byId('invitation').hidden = !run.question;
    byId('code').scrollTop = 0;
    scrubber.max = String(this.last);
    this.setGuess(null);
  }

  /** @param {number} from the place that was on show */
  show(from = this.place) {
    const { run, place } = this;
    const step = run.steps[place];
    const layout = run.stages.find(
      ({ narrow, time }) => narrow === narrowScreen.matches && time === this.showsTime,
    );
    this.showWords();
    this.showTransport();
    if (layout) showStage(run, layout, place, from, FLIGHT_MS / Number(speed.value));
    showConsole(run, step);
    showPage(run, step);
    if (this.guess) showFiles(this.bareFiles);
    else showCode(run, this.files, step);
  }

  showWords() {
    const [sentence, note] = this.told[this.place].children;
    const current = note ?? this.notes.find((it) => it.matches('.watch'));
    byId('sentence').replaceChildren(sentence.cloneNode(true));
    byId('cue').replaceChildren(...(note ? [note.cloneNode(true)] : []));
    [...byId('notes').children].forEach((it, i) => {
      it.classList.toggle('current', this.notes[i] === current);
    });
  }

  showTransport() {
    const { place, run } = this;
    const counter = fillIn(byId('counter').dataset.format, run.steps[place][0], run.total);
    byId('counter').textContent = counter;
    scrubber.value = String(place);
    scrubber.setAttribute('aria-valuetext', counter);
    [...byId('track').children].forEach((it, i) => it.classList.toggle('past', i < place));
    enable(byId('restart'), place > 0);
    enable(byId('back'), place > 0);
    enable(byId('step'), place < this.last);
    byId('player').classList.toggle('unstarted', place === 0);
    byId('player').classList.toggle('finished', place === this.last);
    byId('time').setAttribute('aria-pressed', String(this.showsTime));
  }

  /** @param {number} place */
  go(place) {
    const from = this.place;
    this.pause();
    this.place = Math.max(0, Math.min(place, this.last));
    if (this.place === from) return;
    byId('verdict').hidden = true;
    this.show(from);
    if (from === 0) this.scrollToRun();
  }

  /* A phone has room for the code and the stage once the heading is out of the way. */
  scrollToRun() {
    const { top } = byId('main').getBoundingClientRect();
    if (top > 0) scrollBy(0, top - TOP_MARGIN);
  }

  /** @param {number} timer the one for the next step, or 0 */
  setTimer(timer) {
    clearTimeout(this.timer);
    this.timer = timer;
    byId('to-run').hidden = timer !== 0;
    byId('to-pause').hidden = timer === 0;
  }

  pause() {
    this.setTimer(0);
  }

  /* Run stops at each of a lesson's notes, to let it be read. */
  play() {
    this.go(this.place < this.last ? this.place + 1 : 0);
    if (this.place < this.last && !this.told[this.place].querySelector('.note')) {
      this.setTimer(setTimeout(() => this.play(), STEP_MS / Number(speed.value)));
    }
  }

  toggleRun() {
    if (this.timer) this.pause();
    else this.play();
  }

  toggleTime() {
    this.showsTime = !this.showsTime;
    this.show();
    byId('stage').scrollIntoView({ block: 'nearest' });
  }

  /** @param {Guess | null} guess */
  setGuess(guess) {
    this.guess = guess;
    this.pause();
    byId('player').classList.toggle('predicting', guess !== null);
    byId('verdict').hidden = true;
    this.show();
  }

  predict() {
    if (!this.run.question) return;
    this.setGuess(new Guess(this.run, this.run.question));
    byId('asked').focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  giveUp() {
    this.setGuess(null);
    byId('predict').focus();
  }

  /* Goes to where the guess first goes wrong or, in a run that is cut, to the next step after. */
  check() {
    if (!this.guess?.complete) return;
    const verdict = this.guess.findVerdict();
    this.place = this.run.steps.findIndex(([number]) => number >= verdict[1]);
    this.setGuess(null);
    showVerdict(this.run, verdict);
    this.show();
    scrollTo(0, 0);
    this.scrollToRun();
  }
}
