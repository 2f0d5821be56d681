// The game's own sprites, painted in its Night theme as game/ui/drawing paints them.

/** @import { Colour, Size } from "./connection.js" */
/** @typedef {keyof typeof MOODS} Mood */

/** @type {Record<string, string>} */
const SPRITES = JSON.parse(document.getElementById("sprites")?.textContent ?? "");

const WHITE = "#ffffff";
const BOARD = "#2158e8";
const ACCENT = "#4be8d2";
const PAINTS = { yellow: "#ffc91f", red: "#ee2f47", coach: "#e3ac7e" };
const SHADOWS = { yellow: "#a04a00", red: "#48001c" };
const MOODS = {
  resting: ["open", "smile"],
  thinking: ["up", "pursed"],
  joyful: ["happy", "grin"],
  beaten: ["sad", "frown"],
  away: ["closed", "flat"],
  hello: ["open", "grin"],
  nice: ["keen", "grin"],
  oops: ["wide", "wobble"],
  "good-game": ["happy", "smile"],
};

/**
 * @param {keyof typeof PAINTS} who
 * @param {Mood} mood
 */
export function face(who, mood) {
  const colour = PAINTS[who];
  const [eyes, mouth] = MOODS[mood];
  const paints = {
    colour,
    light: blend(colour, WHITE, 0.45),
    dark: blend(colour, "#301050", 0.45),
  };
  const parts = ["head", `eyes-${eyes}`, `mouth-${mouth}`, ...(who === "coach" ? [who] : [])];
  const layers = parts.map((part) => sprite(`faces/${part}`, paints));
  return address(drawing(who === "coach" ? "0 0 120 120" : "12 20 96 97", layers));
}

export function icon() {
  return address(sprite("icon"));
}

/** Gives the style sheet its pictures, as custom properties. */
export function paintStyles() {
  /** @type {Record<string, string>} */
  const pictures = {
    ring: sprite("ring"),
    star: sprite("star"),
    "ring-better": sprite("ring", { colour: ACCENT }),
    "tick-better": sprite("icons/tick", { colour: ACCENT }),
  };
  for (const colour of /** @type {Colour[]} */ (["yellow", "red"])) {
    const paint = PAINTS[colour];
    const shades = { light: blend(paint, WHITE, 0.45), dark: blend(paint, SHADOWS[colour], 0.5) };
    pictures[`disc-${colour}`] = sprite("disc", { colour: paint, ...shades });
    pictures[`ghost-${colour}`] = sprite("ghost", { colour: paint });
    pictures[`shape-${colour}`] = sprite(`shape-${colour}`);
  }
  for (const [name, svg] of Object.entries(pictures)) {
    document.documentElement.style.setProperty(`--${name}`, `url("${address(svg)}")`);
  }
  document.documentElement.style.setProperty("--coach", `url("${face("coach", "resting")}")`);
  for (const button of document.querySelectorAll("button")) {
    const name = button.dataset.icon;
    if (name) button.style.setProperty("--icon", `url("${address(sprite(`icons/${name}`))}")`);
  }
}

/** @param {Size} size */
export function paintBoard(size) {
  const { style } = document.documentElement;
  style.setProperty("--columns", String(size.width));
  style.setProperty("--rows", String(size.height));
  style.setProperty("--front", `url("${address(front(size))}")`);
}

/**
 * The board's face, with real holes in it. A cell is 100 across, inside a frame of 18.
 * @param {Size} size
 */
function front({ width: columns, height: rows }) {
  const [width, height] = [100 * columns + 36, 100 * rows + 86];
  const measures = {
    width,
    height,
    front: height - 46,
    base: height - 126,
    corner: width - 30,
    edge_width: width - 3,
    edge_height: height - 49,
  };
  const paints = {
    colour: BOARD,
    light: blend(BOARD, "#7fc0ff", 0.3),
    shine: blend(BOARD, "#bfe0ff", 0.5),
    shade: blend(BOARD, "#000000", 0.22),
    dark: blend(BOARD, "#02021c", 0.55),
  };
  const cells = Array.from({ length: columns * rows }, (_, n) => {
    return `x="${18 + 100 * (n % columns)}" y="${18 + 100 * Math.floor(n / columns)}"`;
  });
  return drawing(`0 0 ${width} ${height}`, [
    `<defs><g id="rim">${sprite("rim", paints)}</g></defs>`,
    `<mask id="holes"><rect width="${width}" height="${height}" fill="${WHITE}"/>`,
    ...cells.map(
      (cell) => `<rect ${cell} width="82" height="82" rx="41" transform="translate(9 9)"/>`,
    ),
    `</mask><g mask="url(#holes)">${sprite("board", { ...paints, ...measures })}</g>`,
    ...cells.map((cell) => `<use href="#rim" ${cell}/>`),
  ]);
}

/**
 * @param {string} name
 * @param {Record<string, string | number>} paints
 */
function sprite(name, paints = {}) {
  const source = SPRITES[name];
  if (source === undefined) throw new Error(`There is no sprite "${name}".`);
  return source.replace(/\$(\w+)/g, (_, key) => String(paints[key] ?? WHITE));
}

/**
 * @param {string} box
 * @param {string[]} layers
 */
function drawing(box, layers) {
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${box}">${layers.join("")}</svg>`;
}

/** @param {string} svg */
function address(svg) {
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

/**
 * @param {string} first
 * @param {string} second
 * @param {number} share of the second
 */
function blend(first, second, share) {
  const channels = [1, 3, 5].map((at) => {
    const of = (/** @type {string} */ paint) => Number.parseInt(paint.slice(at, at + 2), 16);
    return Math.round(of(first) * (1 - share) + of(second) * share);
  });
  return `rgb(${channels.join()})`;
}
