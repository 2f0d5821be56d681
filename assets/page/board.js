// The board: its discs, their falling, the marks on them, and a button for each column.

import { moverAfter } from "./connection.js";
import { paintBoard } from "./pictures.js";
import { text } from "./words.js";

/** @import { Moment, Size } from "./connection.js" */
/**
 * @typedef {object} Sight
 * @property {string} game
 * @property {string} moves
 * @property {[number, number][]} line the winning discs
 * @property {Moment | null} moment marks the last move, and the better ones
 * @property {boolean} mayDrop
 * @property {boolean} celebrates
 */

// As in game/ui/board/motion.py: lengths are in rows, and times in seconds.
const ABOVE_THE_TOP = 0.15;
const GRAVITY = 62;
const BOUNCINESS = 0.2;
const FALLING = "cubic-bezier(0.33, 0, 0.67, 0.33)";
const RISING = "cubic-bezier(0.33, 0.67, 0.67, 1)";
const MOST_DROPPED = 2;
const CONFETTI = 70;

const stillness = matchMedia("(prefers-reduced-motion: reduce)");

export class Board {
  /** @type {HTMLElement[]} In the order of the moves. */
  #discs = [];
  /** @type {Sight | undefined} */
  #sight;
  #aim;
  #root;
  #size;
  #columns;

  /**
   * @param {HTMLElement} root
   * @param {Size} size
   * @param {(column: string) => void} onDrop hears the column, from 1
   */
  constructor(root, size, onDrop) {
    this.#root = root;
    this.#size = size;
    this.#aim = Math.floor((size.width - 1) / 2);
    paintBoard(size);
    root.setAttribute("aria-label", text("board"));
    this.#columns = Array.from({ length: size.width }, (_, n) => this.#addColumn(n, onDrop));
    document.addEventListener("keydown", (event) => this.#takeKey(event));
  }

  /** @param {Sight} sight */
  show(sight) {
    const before = this.#sight;
    if (JSON.stringify(sight) === JSON.stringify(before)) return;
    this.#sight = sight;
    if (before && before.game !== sight.game) this.#spill();
    const shown = before?.game === sight.game ? before.moves : "";
    const isLive = Boolean(before && !before.moment && !sight.moment);
    this.#follow(shown, sight.moves, isLive);
    const marked = (/** @type {Sight} */ { moves, line, moment }) =>
      [moves, line, moment?.ply].join();
    if (!before || marked(before) !== marked(sight)) this.#mark(sight);
    if (sight.celebrates && isLive && !before?.celebrates) this.#throwConfetti();
    this.#describeColumns(sight);
  }

  focus() {
    this.#columns[this.#aim]?.focus();
  }

  /**
   * @param {number} column
   * @param {(column: string) => void} onDrop
   */
  #addColumn(column, onDrop) {
    const button = Object.assign(make("button", "column"), { type: "button" });
    const contents = Object.assign(make("span"), { id: `contents-${column}`, hidden: true });
    const number = Object.assign(make("span", "number"), { textContent: column + 1 });
    button.append(make("span", "held"), make("span", "ghost"), number, contents);
    button.setAttribute("aria-label", text("column", { column: column + 1 }));
    button.setAttribute("aria-describedby", contents.id);
    button.onclick = () => {
      if (button.getAttribute("aria-disabled") === "false") onDrop(String(column + 1));
    };
    button.onpointermove = button.onpointerdown = () => this.#aimAt(column);
    button.onfocus = () => button.matches(":focus-visible") && this.#aimAt(column);
    button.onpointerleave = button.onblur = () => button.classList.remove("aimed");
    this.#part("columns").append(button);
    return button;
  }

  /** @param {number} column */
  #aimAt(column) {
    this.#aim = column;
    for (const [n, button] of this.#columns.entries())
      button.classList.toggle("aimed", n === column);
  }

  /** @param {KeyboardEvent} event */
  #takeKey(event) {
    if (event.ctrlKey || event.altKey || event.metaKey) return;
    const { width } = this.#size;
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const isPress = event.key === "Enter" || event.key === " ";
    // A key that is held down must not play the next move too.
    if (isPress && event.repeat) event.preventDefault();
    const isAtAim = event.key === "ArrowDown" || (isPress && event.target === document.body);
    const column =
      step || isAtAim ? (this.#aim + (step ?? 0) + width) % width : Number(event.key) - 1;
    const button = this.#columns[column];
    if (!button) return;
    event.preventDefault();
    // Nobody drops at an aim that they cannot see: the first press only shows it.
    const drops = isAtAim ? button.classList.contains("aimed") : !step;
    button.focus();
    this.#aimAt(column);
    if (drops && !event.repeat) button.click();
  }

  /**
   * @param {string} shown
   * @param {string} moves
   * @param {boolean} isLive
   */
  #follow(shown, moves, isLive) {
    let kept = shown.length;
    while (!moves.startsWith(shown.slice(0, kept))) kept -= 1;
    for (const disc of this.#discs.splice(kept)) {
      leave(disc, [{}, { transform: "translateY(-50%)", opacity: 0 }], { duration: 160 });
    }
    const drops = isLive && moves.length - kept <= MOST_DROPPED && !stillness.matches;
    if (moves !== shown) this.#root.style.setProperty("--landing", "0s");
    for (let ply = kept; ply < moves.length; ply += 1) {
      const column = Number(moves[ply]) - 1;
      const row = heightOf(column, moves.slice(0, ply));
      const disc = placed(`disc ${moverAfter(ply)}`, column, row);
      this.#discs.push(this.#part("discs").appendChild(disc));
      const fall = this.#size.height + ABOVE_THE_TOP - row;
      if (drops) this.#root.style.setProperty("--landing", `${drop(disc, fall)}s`);
    }
  }

  #spill() {
    for (const disc of this.#discs.splice(0)) {
      const { column, row } = cellOf(disc);
      const frames = [
        {},
        { opacity: 1, offset: 0.7 },
        { transform: "translateY(900%)", opacity: 0 },
      ];
      leave(disc, frames, { duration: 540, delay: 30 * column + 12 * row, easing: FALLING });
    }
  }

  /** @param {Sight} sight */
  #mark({ moves, line, moment }) {
    const marks = line.map(([column, row]) => placed("mark winning", column, row));
    const last = this.#discs[moves.length - 1];
    if (last && !line.length) {
      const { column, row } = cellOf(last);
      marks.push(placed(`mark ${moment ? "played" : "last"}`, column, row));
    }
    for (const column of moment?.better ?? []) {
      marks.push(placed("mark better", column, heightOf(column, moves)));
    }
    this.#part("marks").replaceChildren(...marks);
    for (const disc of this.#discs) {
      const { column, row } = cellOf(disc);
      const isInLine = line.some(([x, y]) => x === column && y === row);
      disc.classList.toggle("dim", line.length > 0 && !isInLine);
    }
  }

  /** @param {Sight} sight */
  #describeColumns({ moves, moment, mayDrop }) {
    for (const [column, button] of this.#columns.entries()) {
      const discs = [...moves].flatMap((x, ply) =>
        Number(x) === column + 1 ? text(moverAfter(ply)) : [],
      );
      const isFull = discs.length === this.#size.height;
      const holds = discs.length ? text("holds", { discs: discs.join(", ") }) : text("empty");
      button.lastElementChild?.replaceChildren(isFull ? `${text("full")}. ${holds}` : holds);
      button.setAttribute("aria-disabled", String(!mayDrop || isFull));
      button.classList.toggle("advised", Boolean(moment?.better.includes(column)));
      button.style.setProperty("--row", String(discs.length));
    }
  }

  /** It flies behind the board, so it never covers the winning line. */
  #throwConfetti() {
    const { width, height } = this.#size;
    const between = (/** @type {number} */ low, /** @type {number} */ high) =>
      low + Math.random() * (high - low);
    for (let n = 0; n < CONFETTI; n += 1) {
      const column = between(0, width - 1);
      const across = column - (width - 1) / 2 + between(-2, 2);
      const [up, spin] = [between(2, 5), between(-4, 4)];
      const at = (/** @type {number} */ share, /** @type {number} */ rise) =>
        `translate(${across * share * 100}%, ${-rise * 100}%) rotate(${spin * share}turn)`;
      const frames = [
        { transform: at(0, 0), easing: RISING },
        { transform: at(0.6, up), easing: FALLING, offset: 0.3, opacity: 1 },
        { transform: at(1, up - 4), opacity: 0 },
      ];
      const piece = this.#part("confetti").appendChild(placed("piece", column, height - 1.5));
      leave(piece, frames, { duration: between(1600, 2400), delay: 400 });
    }
  }

  /** @param {string} id */
  #part(id) {
    return /** @type {HTMLElement} */ (this.#root.querySelector(`#${id}`));
  }
}

/**
 * @param {number} column
 * @param {string} moves
 */
function heightOf(column, moves) {
  return [...moves].filter((digit) => Number(digit) === column + 1).length;
}

/** @param {string} tag */
function make(tag, className = "") {
  return Object.assign(document.createElement(tag), { className });
}

/**
 * @param {string} className
 * @param {number} column
 * @param {number} row
 */
function placed(className, column, row) {
  const element = make("div", className);
  element.style.setProperty("--column", String(column));
  element.style.setProperty("--row", String(row));
  return element;
}

/** @param {HTMLElement} element */
function cellOf({ style }) {
  return {
    column: Number(style.getPropertyValue("--column")),
    row: Number(style.getPropertyValue("--row")),
  };
}

/**
 * A fall and one small bounce. Gives the seconds until it first lands.
 * @param {HTMLElement} disc
 * @param {number} rows
 */
function drop(disc, rows) {
  const fall = Math.sqrt((2 * rows) / GRAVITY);
  const whole = 1 + 2 * BOUNCINESS;
  const frames = [
    { transform: `translateY(${-100 * rows}%)`, easing: FALLING },
    { transform: "none", easing: RISING, offset: 1 / whole },
    {
      transform: `translateY(${-100 * rows * BOUNCINESS ** 2}%)`,
      easing: FALLING,
      offset: (1 + BOUNCINESS) / whole,
    },
    { transform: "none" },
  ];
  disc.animate(frames, 1000 * fall * whole);
  return fall;
}

/**
 * @param {HTMLElement} element
 * @param {Keyframe[]} frames
 * @param {KeyframeAnimationOptions} timing
 */
function leave(element, frames, timing) {
  element.classList.add("leaving");
  if (stillness.matches) element.remove();
  else element.animate(frames, { ...timing, fill: "forwards" }).onfinish = () => element.remove();
}
