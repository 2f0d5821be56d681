// The visitor's side of docs/protocol.md, on a socket that is opened again whenever it is lost.

/**
 * @typedef {"yellow" | "red"} Colour
 * @typedef {{width: number, height: number}} Size
 * @typedef {{act: string, by: Colour, number: number}} Deed
 * @typedef {{cause: string, winner: Colour | null, line: [number, number][]}} End
 * @typedef {{kind: string, ply: number, better: number[]}} Moment
 * @typedef {{act: string, game: string, moves: string, number?: number}} Act
 *
 * @typedef {object} State
 * @property {string} board
 * @property {string | null} refusal
 * @property {number} number
 * @property {number} heard
 * @property {string} name
 * @property {string} game
 * @property {string} moves
 * @property {Colour} colour
 * @property {End | null} end
 * @property {[number, number, number]} score
 * @property {[number, number, number] | null} clock
 * @property {Deed | null} offer
 * @property {Deed | null} said
 * @property {Moment | null} moment
 */

export const STANDARD = "7x6";
export const REACTIONS = /** @type {const} */ (["hello", "nice", "oops", "good-game"]);

const VERSION = 1;
const PASSING_REFUSALS = ["malformed", "too-large", "out-of-turn", "illegal", "stale"];
const PATIENCE_MS = 4000;
const PAUSE_MS = 500;
const LONG_GONE_MS = 10000;
const MOST_WAITING = 4; // Beyond that, reactions are dropped.

/**
 * Whose turn it is after so many moves.
 * @param {number} ply
 * @returns {Colour}
 */
export function moverAfter(ply) {
  return ply % 2 ? "red" : "yellow";
}

/**
 * @param {string} board such as "8x7"
 * @returns {Size}
 */
export function sizeOf(board) {
  const [width = 0, height = 0] = board.split("x").map(Number);
  return { width, height };
}

export class Connection {
  /** @type {"connected" | "lost" | "long-gone"} */
  health = "lost";
  /** The final refusal, after which it no longer tries. */
  refusal = "";

  /** @type {State | undefined} */
  #told;
  /** @type {Act[]} Each is sent, again and again, until the host has heard it; then the next. */
  #waiting = [];
  /** @type {WebSocket | undefined} */
  #socket;
  #timer = 0;
  #heardAt = Date.now();
  #address;
  #visitor;
  #onChange;

  /**
   * @param {string} secret
   * @param {{seat: string, name: string}} visitor
   * @param {() => void} onChange
   */
  constructor(secret, visitor, onChange) {
    this.#address = `ws://${location.host}/${secret}`;
    this.#visitor = visitor;
    this.#onChange = onChange;
    document.addEventListener("visibilitychange", () => this.#wake());
    window.addEventListener("online", () => this.#wake());
    this.#open();
  }

  /** The host's last state, as it will be once the host has heard what is on its way. */
  get state() {
    return this.#told && this.#waiting.reduce(expected, this.#told);
  }

  /**
   * @param {string} act
   * @param {string} column for a move, from 1
   */
  act(act, column = "") {
    const state = this.state;
    const isReaction = REACTIONS.some((each) => each === act);
    if (!state || (isReaction && this.#waiting.length >= MOST_WAITING)) return;
    const isTakeBack = act === "accept" && state.offer?.act === "take-back";
    const moves = isTakeBack ? beforeHostsLastMove(state) : state.moves + column;
    this.#waiting.push({ act, game: state.game, moves });
    if (this.#waiting.length === 1) this.#answer();
    this.#onChange();
  }

  #open() {
    this.#hangUp();
    // A forgotten tab must not take the seat from the one that is being looked at.
    if (this.refusal || document.hidden) return;
    const socket = new WebSocket(this.#address);
    socket.onopen = () => this.#send({});
    socket.onmessage = (event) => this.#take(JSON.parse(event.data));
    socket.onclose = () => this.#lose();
    this.#socket = socket;
    this.#after(PATIENCE_MS, () => this.#lose());
  }

  #hangUp() {
    clearTimeout(this.#timer);
    const socket = this.#socket;
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
    this.#socket = undefined;
  }

  #lose() {
    this.#hangUp();
    this.#after(PAUSE_MS, () => this.#open());
    this.health = Date.now() - this.#heardAt > LONG_GONE_MS ? "long-gone" : "lost";
    this.#onChange();
  }

  /** A phone's timers stand still while it is locked, so its socket may be dead unnoticed. */
  #wake() {
    const isLate = Date.now() - this.#heardAt > PATIENCE_MS / 2;
    if (this.refusal || document.hidden || (this.health === "connected" && !isLate)) return;
    this.#heardAt = Date.now();
    this.#lose();
    this.#open();
  }

  /** @param {State} message which may be only a refusal */
  #take(message) {
    if (message.refusal && !PASSING_REFUSALS.includes(message.refusal)) {
      this.#hangUp();
      this.refusal = message.refusal;
      this.health = "lost";
      this.#waiting = [];
    } else if (message.number > (this.#told?.number ?? 0)) {
      this.#told = message;
      this.#waiting = this.#waiting.filter(({ number }) => !number || number > message.heard);
      this.health = "connected";
      this.#heardAt = Date.now();
      this.#after(PATIENCE_MS, () => this.#lose());
      this.#answer();
    }
    this.#onChange();
  }

  #answer() {
    const [act] = this.#waiting;
    if (!this.#told) return;
    if (act) act.number ??= this.#told.heard + 1;
    this.#send(act ?? { game: this.#told.game, moves: this.#told.moves, number: this.#told.heard });
  }

  /** @param {Partial<Act>} request */
  #send(request) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    const board = this.#told?.board ?? STANDARD;
    this.#socket.send(JSON.stringify({ version: VERSION, board, ...this.#visitor, ...request }));
  }

  /**
   * @param {number} milliseconds
   * @param {() => void} then
   */
  #after(milliseconds, then) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(then, milliseconds);
  }
}

/**
 * @param {State} state
 * @param {Act} act
 * @returns {State}
 */
function expected(state, { act, game, moves }) {
  if (game !== state.game) return state;
  if (act === "move" && !state.end && moves.slice(0, -1) === state.moves) {
    return { ...state, moves, offer: null };
  }
  if (act === "accept" || act === "decline") return { ...state, offer: null };
  if (moves !== state.moves) return state;
  if (act === (state.end ? "rematch" : "take-back") && !state.offer) {
    return { ...state, offer: { act, by: state.colour, number: 0 } };
  }
  return state;
}

/** @param {State} state */
function beforeHostsLastMove({ moves, colour }) {
  return moves.slice(0, moverAfter(moves.length) === colour ? -1 : -2);
}
