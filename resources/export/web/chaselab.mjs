// ChaseLab's engine for Node.js and browsers. It gives the same run as ChaseLab, bit for bit.
//
//     const sim = await open(text);         // The text of a scenario file.
//     sim.move("target", 0, x, y);          // Once for each fixed update of the game.
//     for (const event of sim.step()) play(event);
//     draw(sim.column("guards", "x"), sim.column("guards", "y"));
//
// Units are pixels and seconds, and y points down. A call that fails throws an Error and changes nothing.

/** @typedef {string | number} Group A group's name or number. The target is the last group, "target". */
/**
 * @typedef {object} ChaseEvent
 * @property {"spawn" | "catch" | "hit" | "death" | "expire" | "state" | "signal" | "door"} kind
 * @property {number} group Of the body that it is about, or -1. In a hit, that one dealt it.
 * @property {number} id
 * @property {number} otherGroup Of its parent, its victim or its killer, or -1.
 * @property {number} otherId
 * @property {number} x
 * @property {number} y
 * @property {number} value A hit's damage, a state's number, or 1 for a door that opened.
 * @property {string} text The name of the state, signal or door.
 */
/** @typedef {{ left: number, top: number, width: number, height: number }} Box */
/** @typedef {{ sight: { range: number, cone: number } | null, reach: { range: number, arc: number } | null }} Senses */
/**
 * @typedef {Senses & { name: string, colour: string, radius: number, speed: number, jump: number, hidden: boolean,
 *   mortal: boolean, motion: string | null, attacks: boolean, spawns: boolean, parent: number,
 *   states: (Senses & { name: string, colour: string })[], variables: string[] }} GroupDescription
 */
/**
 * @typedef {{ name: string, cell: number, colour: string, speed: number, hides: boolean, damage: number,
 *   one_way: boolean, climb: boolean }} TerrainKind
 */
/**
 * @typedef {Box & { title: string, tick_rate: number, gravity: number, edges: string, columns: number, rows: number,
 *   cell: number, kinds: TerrainKind[], doors: (Box & { name: string })[],
 *   art: (Box & { image: string, brightness: number }) | null, groups: GroupDescription[] }} Description
 */

/** The values of `statuses()`. Do not draw a body that has expired. */
export const Status = Object.freeze({ ACTIVE: 0, TOUCHING: 1, STOPPED: 2, EXPIRED: 3 });

/** @type {ChaseEvent["kind"][]} */
const EVENT_KINDS = ["spawn", "catch", "hit", "death", "expire", "state", "signal", "door"];
const FIRST_NAMED_KIND = EVENT_KINDS.indexOf("state");
const EVENT_FIELDS = 8;

/** One instance of the WebAssembly file, which has ChaseLab's C API. */
class Runtime {
  /** @type {any} */
  exports;
  encoder = new TextEncoder();
  decoder = new TextDecoder();

  /** @param {WebAssembly.Module} module */
  static async start(module) {
    const runtime = new Runtime();
    /** @type {(message: number) => never} */
    const fail = (message) => {
      throw new Error(runtime.text(message));
    };
    // The C library names a few calls for printing, which the engine never makes.
    const system = new Proxy({}, { get: () => () => 0 });
    const instance = await WebAssembly.instantiate(module, { chaselab: { fail }, wasi_snapshot_preview1: system });
    runtime.exports = instance.exports;
    runtime.exports._initialize();
    return runtime;
  }

  /** @returns {ArrayBuffer} */
  get memory() {
    return this.exports.memory.buffer;
  }

  /**
   * @param {number} address
   * @returns {string}
   */
  text(address) {
    const bytes = new Uint8Array(this.memory, address >>> 0);
    return this.decoder.decode(bytes.subarray(0, bytes.indexOf(0)));
  }

  /**
   * Text and bytes are copied in for the call, with a zero after them.
   * @param {string} name
   * @param {...(number | string | Uint8Array)} values
   * @returns {any}
   */
  call(name, ...values) {
    const { __stack_pointer: stack, malloc, free } = this.exports;
    const top = stack.value;
    /** @type {number[]} */
    const copies = [];
    try {
      const numbers = values.map((value) => {
        if (typeof value === "number") return value;
        if (typeof value !== "string" && !ArrayBuffer.isView(value)) throw new TypeError(`${name}: got ${value}`);
        const bytes = typeof value === "string" ? this.encoder.encode(value) : value;
        const address = malloc(bytes.length + 1) >>> 0;
        if (address === 0) throw new Error("there is not enough memory");
        copies.push(address);
        const copy = new Uint8Array(this.memory, address, bytes.length + 1);
        copy.set(bytes);
        copy[bytes.length] = 0;
        return address;
      });
      return this.exports[name](...numbers);
    } finally {
      stack.value = top; // A call that threw has not given its stack back.
      copies.forEach((address) => free(address));
    }
  }
}

/** @returns {Promise<WebAssembly.Module>} */
async function compileOwnFile() {
  const url = new URL("./chaselab.wasm", import.meta.url);
  if (url.protocol === "file:") {
    const files = "node:fs/promises"; // In a variable, so that a bundler leaves it alone.
    return WebAssembly.compile(await (await import(/* @vite-ignore */ /* webpackIgnore: true */ files)).readFile(url));
  }
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: ${response.status} ${response.statusText}`);
  return WebAssembly.compile(await response.arrayBuffer());
}

/** @type {WebAssembly.Module | undefined} */
let ownModule;

/**
 * Starts a run of a scenario.
 * @param {string} text What its file holds.
 * @param {WebAssembly.Module} [module] The engine, if you load chaselab.wasm yourself.
 * @returns {Promise<Simulation>}
 */
export async function open(text, module) {
  // Each run has a memory of its own, which goes when the run is no longer used.
  const runtime = await Runtime.start(module ?? (ownModule ??= await compileOwnFile()));
  const bytes = runtime.encoder.encode(text);
  return new Simulation(runtime, runtime.call("chase_open", bytes, bytes.length));
}

/**
 * A running scenario. A body is named by its group and its id. The arrays that it returns are yours to keep.
 */
export class Simulation {
  /** @type {Runtime} */
  #runtime;
  /** @type {number} */
  #handle;

  /**
   * Use `open()` or `copy()` to make one.
   * @param {unknown} runtime
   * @param {number} handle
   */
  constructor(runtime, handle) {
    this.#runtime = /** @type {Runtime} */ (runtime);
    this.#handle = handle;
  }

  /** @type {(name: string, ...values: (number | string | Uint8Array)[]) => any} */
  #call = (name, ...values) => this.#runtime.call(name, this.#handle, ...values);

  /** @type {(name: string, group: Group, ...values: (number | string)[]) => any} */
  #callFor = (name, group, ...values) => this.#call(name, this.findGroup(group), ...values);

  /**
   * A copy, since a view would turn empty whenever the engine's memory grew.
   * @template List
   * @param {{ new (bytes: ArrayBuffer): List, BYTES_PER_ELEMENT: number }} List
   * @param {number} length
   * @param {number} address
   * @returns {List}
   */
  #read(List, length, address) {
    const start = address >>> 0;
    return new List(this.#runtime.memory.slice(start, start + length * List.BYTES_PER_ELEMENT));
  }

  /**
   * Runs one tick, and returns what happened in it. After the run's end it only counts the tick.
   * @returns {ChaseEvent[]}
   */
  step() {
    const count = this.#call("chase_step");
    const whole = this.#read(Int32Array, count * EVENT_FIELDS, this.#call("chase_events"));
    const real = new Float32Array(whole.buffer);
    return Array.from({ length: count }, (_, i) => {
      const at = i * EVENT_FIELDS;
      const text = whole[at] < FIRST_NAMED_KIND ? "" : this.#runtime.text(this.#call("chase_event_text", i));
      return {
        kind: EVENT_KINDS[whole[at]], group: whole[at + 1], id: whole[at + 2], otherGroup: whole[at + 3],
        otherId: whole[at + 4], x: real[at + 5], y: real[at + 6], value: real[at + 7], text,
      };
    });
  }

  /** @returns {number} */
  get tick() {
    return Number(this.#call("chase_tick"));
  }

  /** @returns {number} */
  get time() {
    return this.#call("chase_time");
  }

  /** @returns {"win" | "lose" | null} */
  get outcome() {
    return /** @type {const} */ ([null, "win", "lose"])[this.#call("chase_outcome")];
  }

  /**
   * Covers the whole state. It is the text that `chaselab-cli run --json` prints.
   * @returns {string}
   */
  hash() {
    return BigInt.asUintN(64, this.#call("chase_hash")).toString(16).padStart(16, "0");
  }

  /**
   * All that a step leaves alone, for drawing and for setting up.
   * @returns {Description}
   */
  describe() {
    return JSON.parse(this.#runtime.text(this.#call("chase_describe")));
  }

  /**
   * The grid, row by row. Each holds the `cell` of a kind of terrain: 0 is floor, and 1 is wall.
   * @returns {Uint8Array}
   */
  cells() {
    return this.#read(Uint8Array, this.#call("chase_cell_count"), this.#call("chase_cells"));
  }

  /** @param {string} door @returns {boolean} */
  isOpen(door) {
    return this.#call("chase_door", door) === 1;
  }

  /** @param {Group} group @returns {number} */
  findGroup(group) {
    return typeof group === "number" ? group : this.#call("chase_find_group", group);
  }

  /**
   * A number of the score, by its name in `chaselab-cli run --json`, such as "catches". NaN stands for null.
   * @param {Group} group @param {string} name @returns {number}
   */
  score(group, name) {
    return this.#callFor("chase_score", group, name);
  }

  /**
   * The length of the group's columns. Some of those bodies may have expired.
   * @param {Group} group @returns {number}
   */
  count(group) {
    return this.#callFor("chase_count", group);
  }

  /**
   * A number for each body: "x", "y", "velocity.x", "velocity.y", "heading.x", "heading.y", "gaze.x", "gaze.y",
   * "radius", "health", "max_health", or one of the group's variables.
   * @param {Group} group @param {string} name @returns {Float32Array}
   */
  column(group, name) {
    return this.#read(Float32Array, this.count(group), this.#callFor("chase_column", group, name));
  }

  /** @param {Group} group @returns {Int32Array} */
  ids(group) {
    return this.#read(Int32Array, this.count(group), this.#callFor("chase_ids", group));
  }

  /**
   * Each is a `Status`.
   * @param {Group} group @returns {Uint8Array}
   */
  statuses(group) {
    return this.#read(Uint8Array, this.count(group), this.#callFor("chase_statuses", group));
  }

  /**
   * Each body's number in its group's states.
   * @param {Group} group @returns {Uint8Array}
   */
  states(group) {
    return this.#read(Uint8Array, this.count(group), this.#callFor("chase_states", group));
  }

  /**
   * Where the body is in the columns now, or -1 if it is gone.
   * @param {Group} group @param {number} id @returns {number}
   */
  indexOf(group, id) {
    return this.#callFor("chase_index", group, id);
  }

  /**
   * A player moves there during the next step, so that hunters see its velocity and can catch it on the way.
   * @param {Group} group @param {number} id @param {number} x @param {number} y @returns {void}
   */
  move(group, id, x, y) {
    this.#callFor("chase_move", group, id, x, y);
  }

  /**
   * A player goes this way at its own speed, as if keys were held, until (0, 0) lets go. Walls stop it.
   * @param {Group} group @param {number} id @param {number} x @param {number} y @returns {void}
   */
  steer(group, id, x, y) {
    this.#callFor("chase_steer", group, id, x, y);
  }

  /**
   * A player attacks during the next step, along (x, y). Without a direction, its shots aim themselves.
   * @param {Group} group @param {number} id @param {number} [x] @param {number} [y] @returns {void}
   */
  attack(group, id, x = 0, y = 0) {
    this.#callFor("chase_attack", group, id, x, y);
  }

  /**
   * Returns the new body's id. Without a facing, it faces its target. If `launched`, it starts at full speed.
   * @param {Group} group @param {number} x @param {number} y
   * @param {number} [facingX] @param {number} [facingY] @param {boolean} [launched] @returns {number}
   */
  spawn(group, x, y, facingX = 0, facingY = 0, launched = false) {
    return this.#callFor("chase_spawn", group, x, y, facingX, facingY, Number(launched));
  }

  /** @param {Group} group @param {number} id @returns {void} */
  remove(group, id) {
    this.#callFor("chase_remove", group, id);
  }

  /**
   * Teleports it. Nothing is caught on the way.
   * @param {Group} group @param {number} id @param {number} x @param {number} y @returns {void}
   */
  place(group, id, x, y) {
    this.#callFor("chase_place", group, id, x, y);
  }

  /**
   * A knock-back, in px/s.
   * @param {Group} group @param {number} id @param {number} x @param {number} y @returns {void}
   */
  push(group, id, x, y) {
    this.#callFor("chase_push", group, id, x, y);
  }

  /**
   * A hit by the game, which lands in the next step.
   * @param {Group} group @param {number} id @param {number} damage @returns {void}
   */
  hurt(group, id, damage) {
    this.#callFor("chase_hurt", group, id, damage);
  }

  /**
   * While paused, it does not think, move or catch.
   * @param {Group} group @param {number} id @param {boolean} [paused] @returns {void}
   */
  pause(group, id, paused = true) {
    this.#callFor("chase_pause", group, id, Number(paused));
  }

  /** @param {Group} group @param {number} id @param {string} state @returns {void} */
  setState(group, id, state) {
    this.#callFor("chase_set_state", group, id, state);
  }

  /**
   * Sets "health", or one of the group's variables by the name of its column.
   * @param {Group} group @param {number} id @param {string} name @param {number | boolean} value @returns {void}
   */
  setVariable(group, id, name, value) {
    this.#callFor("chase_set_variable", group, id, name, Number(value));
  }

  /** @param {string} door @param {boolean} isOpen @returns {void} */
  setDoor(door, isOpen) {
    this.#call("chase_set_door", door, Number(isOpen));
  }

  /**
   * Replaces the grid. The run carries on, and all keep their places, even if its corner moves.
   * @param {ArrayLike<number>} cells @param {number} columns @param {number} cell Its side, in pixels.
   * @param {number} [left] @param {number} [top] @returns {void}
   */
  setWalls(cells, columns, cell, left = 0, top = 0) {
    if (cells.length % columns !== 0) throw new Error(`${cells.length} cells are not whole rows of ${columns}`);
    this.#call("chase_set_walls", Uint8Array.from(cells), columns, cells.length / columns, cell, left, top);
  }

  /**
   * Gives a kind, such as "wall" or "floor", to each cell whose centre is in the box.
   * @param {string} kind @param {Box} box @returns {void}
   */
  setTerrain(kind, box) {
    this.#call("chase_set_terrain", kind, box.left, box.top, box.width, box.height);
  }

  /**
   * Changes one value of the scenario, as `--set` does: "groups.0.speed=90".
   * @param {string} setting @returns {void}
   */
  set(setting) {
    this.#call("chase_set", setting);
  }

  /**
   * Carries on with another scenario. Bodies stay where they are, unless their group's start has changed.
   * @param {string} text @returns {void}
   */
  replace(text) {
    const bytes = this.#runtime.encoder.encode(text);
    this.#call("chase_replace", bytes, bytes.length);
  }

  /**
   * The whole state, for a save game.
   * @returns {Uint8Array}
   */
  save() {
    const length = this.#runtime.call("malloc", 4);
    try {
      const address = this.#call("chase_save", length);
      return this.#read(Uint8Array, this.#read(Uint32Array, 1, length)[0], address);
    } finally {
      this.#runtime.call("free", length);
    }
  }

  /** @param {Uint8Array} saved @returns {void} */
  restore(saved) {
    this.#call("chase_restore", saved, saved.length);
  }

  /**
   * A snapshot that runs on by itself: the quickest way to roll back. Close it when you are done with it.
   * @returns {Simulation}
   */
  copy() {
    return new Simulation(this.#runtime, this.#call("chase_copy"));
  }

  /** @returns {void} */
  close() {
    this.#call("chase_close");
  }

  /**
   * Keeps every input from now on. Call it before the first step.
   * @returns {void}
   */
  record() {
    this.#call("chase_record");
  }

  /**
   * The text of a scenario file that replays the run so far. ChaseLab opens it.
   * @returns {string}
   */
  recording() {
    return this.#runtime.text(this.#call("chase_recording"));
  }
}
