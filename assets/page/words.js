// The page's words, in the browser's language. game/network/page_text.py has their keys.

/** @typedef {(string | Node)[]} Words */

/** @type {Record<string, Record<string, string>>} */
const CATALOGUES = JSON.parse(document.getElementById("words")?.textContent ?? "");
const SPOKEN_KEPT = 8;

export const language = closest(navigator.languages) ?? "en";

/**
 * For the first wish that there is, in its script, and for its country if there is a choice.
 * @param {readonly string[]} wishes
 */
function closest(wishes) {
  for (const wish of wishes.map(inFull)) {
    const alike = Object.keys(CATALOGUES).filter((tag) => {
      const known = inFull(tag);
      return wish && known?.language === wish.language && known.script === wish.script;
    });
    if (alike.length) return alike.find((tag) => inFull(tag)?.region === wish?.region) ?? alike[0];
  }
  return undefined;
}

/** @param {string} tag */
function inFull(tag) {
  try {
    return new Intl.Locale(tag).maximize();
  } catch {
    return undefined;
  }
}

/**
 * A `name` gets an element of its own, which keeps its direction and can be cut short.
 * @param {string} key
 * @param {Record<string, string | number>} values
 * @returns {Words}
 */
export function words(key, values = {}) {
  const message = CATALOGUES[language]?.[key];
  if (message === undefined) throw new Error(`There are no words for "${key}".`);
  return message.split(/\{(\w+)\}/).map((part, index) => {
    if (index % 2 === 0) return part;
    const value = String(values[part]);
    if (part !== "name") return value;
    return Object.assign(document.createElement("bdi"), { textContent: value });
  });
}

/** @param {Words} parts */
export function plain(parts) {
  return parts.map((part) => (typeof part === "string" ? part : part.textContent)).join("");
}

/**
 * @param {string} key
 * @param {Record<string, string | number>} [values]
 */
export function text(key, values) {
  return plain(words(key, values));
}

/**
 * Such as "3, 4 or 5".
 * @param {number[]} numbers
 */
export function anyOf(numbers) {
  return new Intl.ListFormat(language, { type: "disjunction" }).format(numbers.map(String));
}

/**
 * For a screen reader.
 * @param {string} sentence
 */
export function announce(sentence) {
  const log = document.getElementById("spoken");
  log?.append(Object.assign(document.createElement("p"), { textContent: sentence }));
  if (log && log.childElementCount > SPOKEN_KEPT) log.firstElementChild?.remove();
}
