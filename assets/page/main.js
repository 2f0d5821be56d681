// Shows the door, where the visitor gives a name, and then the game.

import { Board } from "./board.js";
import { Connection, sizeOf } from "./connection.js";
import { element, Panel, put, whoseTurn } from "./panel.js";
import { face, icon, paintStyles } from "./pictures.js";
import { language, text } from "./words.js";

/** @import { Deed, State } from "./connection.js" */
/** @import { View } from "./panel.js" */

const LONGEST_NAME = 24;
const REMARK_MS = 3000;

const secret = location.pathname.replaceAll("/", "").toLowerCase();
const seat = recall("seat") || remember("seat", newSeat());
const nameField = /** @type {HTMLInputElement} */ (element("name"));
const panel = new Panel(press);

/** @type {Connection | undefined} */
let connection;
/** @type {Board | undefined} Made once the host has told its size, which a rematch keeps. */
let board;
/** @type {State | undefined} */
let shown;
/** @type {View["doing"]} */
let doing;
/** @type {Deed | undefined} */
let remark;
let remarkTimer = 0;
let ownName = recall("name");

// A browser may refuse to store anything. The game then lasts as long as the page.

/** @param {string} key */
function recall(key) {
  try {
    return localStorage.getItem(key) ?? "";
  } catch {
    return "";
  }
}

/**
 * @param {string} key
 * @param {string} value
 */
function remember(key, value) {
  try {
    localStorage.setItem(key, value);
  } catch {}
  return value;
}

function newSeat() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * Without what the host would refuse: control characters, and half of an emoji.
 * @param {string} typed
 */
function tidied(typed) {
  const name = typed.replace(/\p{Cs}/gu, "").replace(/[\p{Cc}\p{Zl}\p{Zp}]/gu, " ");
  return [...name.trim()].slice(0, LONGEST_NAME).join("");
}

function join() {
  connection = new Connection(secret, { seat, name: ownName }, update);
  update();
}

/**
 * @param {string} key of what it says
 * @param {"asking" | "waiting" | "shut"} mode
 */
function showDoor(key, mode) {
  const moods = /** @type {const} */ ({
    asking: ["hello", "joyful"],
    waiting: ["thinking", "resting"],
    shut: ["oops", "beaten"],
  });
  element("door-yellow").setAttribute("src", face("yellow", moods[mode][0]));
  element("door-red").setAttribute("src", face("red", moods[mode][1]));
  put(element("door-words"), [text(key)]);
  element("naming").hidden = mode !== "asking";
  element("door").hidden = false;
  element("game").hidden = true;
  if (mode === "asking") nameField.focus();
}

function update() {
  if (!connection) return;
  const { state, health, refusal } = connection;
  if (state) showGame(state, connection);
  else if (refusal) showDoor(refusal, refusal === "bad-name" ? "asking" : "shut");
  else showDoor(health === "long-gone" ? health : "connecting", "waiting");
}

/**
 * @param {State} state
 * @param {Connection} connection
 */
function showGame(state, { health, refusal }) {
  const [before, focused] = [shown, document.activeElement];
  if (before) notice(before, state);
  else remember("secret", secret);
  shown = state;
  board ??= new Board(element("board"), sizeOf(state.board), drop);
  element("door").hidden = true;
  element("game").hidden = false;
  element("board").className = `board ${state.colour}`;
  element("board").classList.toggle("idle", health !== "connected" && !state.end);

  const view = { ...state, ownName, health, refusal, remark, doing };
  const moment = doing === "reviewing" ? state.moment : null;
  panel.show(view);
  board.show({
    game: state.game,
    moves: moment ? state.moves.slice(0, moment.ply) : state.moves,
    line: moment ? [] : (state.end?.line ?? []),
    moment,
    mayDrop: whoseTurn(view) === state.colour && !doing,
    celebrates: state.end?.winner === state.colour,
  });
  // The keys must have somewhere to go on from, when the button that they were on has gone.
  const isGone = focused instanceof HTMLButtonElement && focused.hidden;
  if (isGone && !["no", "back", "show", "rematch"].some((name) => panel.focus(name))) board.focus();
}

/**
 * Shows what has just been said, and drops what events have overtaken.
 * @param {State} before
 * @param {State} state
 */
function notice(before, state) {
  const { said, offer } = state;
  const isOver = state.game !== before.game || (state.end && !before.end);
  if (isOver || (doing === "resigning" && !state.moves)) doing = undefined;
  if (!offer && remark?.act === before.offer?.act) remark = undefined;
  if (offer && !before.offer) say(offer);
  else if (said && said.number !== before.said?.number && said.act !== "leave") say(said);
}

/** @param {Deed} deed */
function say(deed) {
  remark = deed;
  clearTimeout(remarkTimer);
  remarkTimer = setTimeout(() => {
    remark = undefined;
    update();
  }, REMARK_MS);
}

/** @param {string} column */
function drop(column) {
  connection?.act("move", column);
}

/** @param {string} button */
function press(button) {
  const was = doing;
  if (button === "resign") doing = "resigning";
  else if (button === "show") [doing, remark] = ["reviewing", undefined];
  else if (button === "play-here") join();
  else if (button === "back" || button === "yes" || button === "no") {
    doing = undefined;
    if (button === "yes") connection?.act(was === "resigning" ? "resign" : "accept");
    else if (!was) connection?.act("decline");
  } else connection?.act(button);
  update();
}

function start() {
  document.documentElement.lang = language;
  element("icon").setAttribute("href", icon());
  paintStyles();
  for (const label of document.querySelectorAll("[data-words]")) {
    label.textContent = text(label.getAttribute("data-words") ?? "");
  }
  document.addEventListener("keydown", (event) => event.key === "Escape" && doing && press("back"));
  element("naming").onsubmit = (event) => {
    event.preventDefault();
    ownName = remember("name", tidied(nameField.value));
    join();
  };
  nameField.value = ownName;
  if (!secret) showDoor("wrong-secret", "shut");
  else if (recall("secret") === secret) join();
  else showDoor("welcome", "asking");
}

start();
