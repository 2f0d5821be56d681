// All that is round the board: the players, what is being said, whose turn it is, and the buttons.

import { moverAfter, REACTIONS, STANDARD, sizeOf } from "./connection.js";
import { face } from "./pictures.js";
import { announce, anyOf, plain, text, words } from "./words.js";

/** @import { Colour, Deed, State } from "./connection.js" */
/** @import { Mood } from "./pictures.js" */
/** @import { Words } from "./words.js" */
/**
 * The host's state, and what only the page knows.
 * @typedef {object} Local
 * @property {string} ownName
 * @property {"connected" | "lost" | "long-gone"} health
 * @property {string} refusal that was final, or empty
 * @property {Deed | undefined} remark a reaction or an offer, while it is fresh
 * @property {"resigning" | "reviewing" | undefined} doing
 * @typedef {Omit<State, "refusal"> & Local} View
 * @typedef {{from: "own" | "other" | "coach" | "page" | "hint", words: Words}} Speech
 */

const LOW_SECONDS = 10;
const TICK_MS = 100;

export class Panel {
  /** @type {View | undefined} */
  #view;
  #seconds = { yellow: 0, red: 0 };
  #tickedAt = 0;
  #buttons = [...element("controls").querySelectorAll("button")];

  /** @param {(button: string) => void} onPress */
  constructor(onPress) {
    for (const button of this.#buttons) {
      button.append(
        Object.assign(document.createElement("span"), { textContent: text(button.value) }),
      );
      button.onclick = () =>
        button.getAttribute("aria-disabled") === "false" && onPress(button.value);
    }
    setInterval(() => this.#tick(), TICK_MS);
  }

  /** @param {View} view */
  show(view) {
    const before = this.#view;
    this.#tick();
    this.#view = view;
    if (view.clock && view.clock !== before?.clock) {
      this.#seconds = { yellow: view.clock[1], red: view.clock[2] };
    }
    this.#tick();
    showPlayer(element("own"), view.colour, view.ownName || text("you"), view);
    showPlayer(element("other"), otherThan(view.colour), hostsName(view), view);
    showScore(view);
    announceMoves(before, view);
    showStatus(view, view.moves !== before?.moves);
    showSpeech(view, view.remark !== before?.remark && Boolean(view.remark));
    this.#showButtons(view);
  }

  /**
   * Says whether that button is there.
   * @param {string} name
   */
  focus(name) {
    const button = this.#buttons.find((each) => each.value === name && !each.hidden);
    button?.focus();
    return Boolean(button);
  }

  /** @param {View} view */
  #showButtons(view) {
    const offered = buttonsFor(view);
    for (const button of this.#buttons) {
      const reaction = REACTIONS.find((each) => each === button.value);
      const isEnabled = reaction ? view.health === "connected" : offered[button.value];
      button.hidden = isEnabled === undefined;
      button.setAttribute("aria-disabled", String(!isEnabled));
      if (reaction) button.style.setProperty("--face", `url("${face(view.colour, reaction)}")`);
    }
  }

  /** The host keeps the clock. This only counts down between its states. */
  #tick() {
    const [view, then] = [this.#view, this.#tickedAt];
    this.#tickedAt = performance.now();
    if (!view) return;
    const running = view.moves ? whoseTurn(view) : null;
    if (running) this.#seconds[running] -= (this.#tickedAt - then) / 1000;
    for (const [id, colour] of /** @type {const} */ ([
      ["own", view.colour],
      ["other", otherThan(view.colour)],
    ])) {
      const clock = element(`${id} .clock`);
      const left = Math.max(0, Math.ceil(this.#seconds[colour]));
      const shown = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
      put(clock, [view.clock ? shown : ""]);
      clock.classList.toggle("low", left <= LOW_SECONDS);
    }
  }
}

/** @param {string} selector which starts with an id, less its "#" */
export function element(selector) {
  return /** @type {HTMLElement} */ (document.querySelector(`#${selector}`));
}

/**
 * Nobody's, when the game is over or the host is out of reach.
 * @param {View} view
 */
export function whoseTurn(view) {
  return view.end || view.health !== "connected" ? null : moverAfter(view.moves.length);
}

/**
 * @param {Colour} colour
 * @returns {Colour}
 */
function otherThan(colour) {
  return colour === "red" ? "yellow" : "red";
}

/** @param {View} view */
function hostsName(view) {
  return view.name || text("friend");
}

/**
 * @param {string} key
 * @param {Colour} colour of whoever it is about
 * @param {View} view
 * @param {Record<string, number | string>} [values]
 */
function about(key, colour, view, values) {
  return words(colour === view.colour ? `${key}-you` : key, { name: hostsName(view), ...values });
}

/**
 * Says whether that is a change.
 * @param {HTMLElement} place
 * @param {Words} content
 */
export function put(place, content) {
  const isNew = place.textContent !== plain(content);
  if (isNew) place.replaceChildren(...content);
  return isNew;
}

/**
 * @param {HTMLElement} player
 * @param {Colour} colour
 * @param {string} name
 * @param {View} view
 */
function showPlayer(player, colour, name, view) {
  const mood = moodOf(colour, view);
  const portrait = element(`${player.id} .face`);
  const source = face(colour, mood);
  if (portrait.getAttribute("src") !== source) portrait.setAttribute("src", source);
  portrait.setAttribute("alt", text(colour));
  player.className = `player ${colour} ${mood}`;
  player.classList.toggle("moving", whoseTurn(view) === colour);
  put(element(`${player.id} .plate`), [name]);
}

/**
 * @param {Colour} colour
 * @param {View} view
 * @returns {Mood}
 */
function moodOf(colour, view) {
  const isHost = colour !== view.colour;
  const reaction = REACTIONS.find((each) => each === view.remark?.act);
  if (isHost && view.health !== "connected") return "away";
  if (reaction && view.remark?.by === colour) return reaction;
  if (view.end?.winner) return view.end.winner === colour ? "joyful" : "beaten";
  return isHost && whoseTurn(view) === colour ? "thinking" : "resting";
}

/** @param {View} view */
function showScore({ score: [won, lost, drawn] }) {
  element("score").setAttribute("aria-label", text("score", { won, lost, drawn }));
  put(element("wins"), [`${won}–${lost}`]);
  put(element("draws"), drawn ? words("draws", { n: drawn }) : []);
}

/**
 * @param {View | undefined} before
 * @param {View} view
 */
function announceMoves(before, view) {
  const { moves } = view;
  let known = before?.moves ?? "";
  if (before?.game !== view.game) {
    announce(greeting(view));
    known = moves.slice(0, -1);
  } else if (!moves.startsWith(known)) {
    announce(text("taken-back"));
    while (!moves.startsWith(known)) known = known.slice(0, -1);
  }
  for (let ply = known.length; ply < moves.length; ply += 1) {
    announce(plain(about("plays", moverAfter(ply), view, { column: moves.charAt(ply) })));
  }
}

/**
 * @param {View} view
 * @param {boolean} hasMoved
 */
function showStatus(view, hasMoved) {
  const [sign, content] = statusOf(view);
  element("status").className = `status ${sign}`;
  if (put(element("status"), content) || hasMoved) announce(plain(content));
}

/**
 * @param {View} view
 * @returns {[string, Words]} the sign that goes before it, and the words
 */
function statusOf(view) {
  const { end, moment } = view;
  if (view.doing === "reviewing" && moment) {
    return [moverAfter(moment.ply - 1), words("move", { ply: moment.ply })];
  }
  if (view.refusal && !end) return ["pressing", words("disconnected")];
  if (view.health !== "connected" && !view.refusal) return ["waiting", words("reconnecting")];
  // Yes and No are just below, so they must never seem to answer anything else.
  if (view.doing === "resigning") return ["pressing", words("really-resign")];
  if (isAsked(view)) return ["pressing", words(`ask-${view.offer?.act}`)];
  if (end) return end.winner ? [end.winner, about("wins", end.winner, view)] : ["", words("draw")];
  const mover = moverAfter(view.moves.length);
  return [mover, about("turn", mover, view)];
}

/**
 * @param {View} view
 * @param {boolean} isSaidAgain
 */
function showSpeech(view, isSaidAgain) {
  const { from, words: content } = speechIn(view);
  const bubble = element("speech");
  const isNew = put(bubble, content) || bubble.dataset.from !== from || isSaidAgain;
  bubble.dataset.from = from;
  if (!isNew || !content.length) return;
  for (const pop of bubble.getAnimations()) pop.currentTime = 0;
  const speakers = { own: `${text("you")}: `, other: `${hostsName(view)}: `, coach: "", page: "" };
  if (from !== "hint") announce(speakers[from] + plain(content));
}

/**
 * There is room for one thing at a time, so the most pressing comes first.
 * @param {View} view
 * @returns {Speech}
 */
function speechIn(view) {
  const { end, offer, remark, doing } = view;
  if (doing === "reviewing")
    return remark ? saying(remark, view) : { from: "coach", words: momentIn(view) };
  if (view.refusal) return { from: "page", words: words(view.refusal) };
  if (view.health === "long-gone") return { from: "page", words: words("long-gone") };

  // An offer waits, or Yes would seem to answer it.
  if (doing === "resigning") return { from: "hint", words: [] };
  const deed = isAsked(view) ? offer : (remark ?? offer);
  if (deed) return saying(deed, view);
  if (end) {
    const isEarly = end.cause === "resignation" || end.cause === "time";
    const cause = isEarly && end.winner ? about(end.cause, otherThan(end.winner), view) : [];
    if (!view.moment) return { from: "page", words: cause };
    return { from: "coach", words: [...cause, isEarly ? " " : "", ...momentIn(view)] };
  }
  if (hasMoved(view)) return { from: "hint", words: [] };
  const how = whoseTurn(view) === view.colour ? ["\n", ...words("how")] : [];
  return { from: "hint", words: [greeting(view), ...how] };
}

/** @param {View} view */
function greeting({ colour, board }) {
  const youAre = text(`you-are-${colour}`);
  return board === STANDARD ? youAre : `${youAre} ${text("board-size", sizeOf(board))}`;
}

/**
 * @param {Deed} deed
 * @param {View} view
 * @returns {Speech}
 */
function saying({ act, by }, view) {
  const key = act === "take-back" || act === "rematch" ? `offer-${act}` : act;
  return { from: by === view.colour ? "own" : "other", words: words(key) };
}

/** @param {View} view */
function momentIn(view) {
  if (!view.moment?.ply) return words(view.moment?.kind ?? "none");
  const { kind, ply, better } = view.moment;
  const columns = anyOf(better.map((column) => column + 1));
  return [...about(kind, moverAfter(ply - 1), view, { ply }), " ", ...words("better", { columns })];
}

/** @param {View} view */
function isAsked({ offer, colour, refusal }) {
  return offer !== null && offer.by !== colour && !refusal;
}

/** @param {View} view */
function hasMoved(view) {
  return view.moves.length > (view.colour === "yellow" ? 0 : 1);
}

/**
 * The buttons that are there, and whether each can be pressed.
 * @param {View} view
 * @returns {Record<string, boolean>}
 */
function buttonsFor(view) {
  const { offer, doing } = view;
  const isConnected = view.health === "connected";

  const review = view.moment?.ply ? { [doing === "reviewing" ? "back" : "show"]: true } : {};
  if (view.refusal) return view.refusal === "moved" ? { "play-here": true } : review;
  if (doing === "resigning") return { yes: isConnected, no: true };
  if (isAsked(view) && doing !== "reviewing")
    return { ...review, yes: isConnected, no: isConnected };
  if (view.end) return { ...review, rematch: isConnected && (isAsked(view) || !offer) };
  return {
    "take-back": isConnected && !offer && hasMoved(view),
    resign: isConnected && view.moves !== "",
  };
}
