/**
 * Starts a run of a scenario.
 * @param {string} text What its file holds.
 * @param {WebAssembly.Module} [module] The engine, if you load chaselab.wasm yourself.
 * @returns {Promise<Simulation>}
 */
export function open(text: string, module?: WebAssembly.Module | undefined): Promise<Simulation>;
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
export const Status: Readonly<{
    ACTIVE: 0;
    TOUCHING: 1;
    STOPPED: 2;
    EXPIRED: 3;
}>;
/**
 * A running scenario. A body is named by its group and its id. The arrays that it returns are yours to keep.
 */
export class Simulation {
    /**
     * Use `open()` or `copy()` to make one.
     * @param {unknown} runtime
     * @param {number} handle
     */
    constructor(runtime: unknown, handle: number);
    /**
     * Runs one tick, and returns what happened in it. After the run's end it only counts the tick.
     * @returns {ChaseEvent[]}
     */
    step(): ChaseEvent[];
    /** @returns {number} */
    get tick(): number;
    /** @returns {number} */
    get time(): number;
    /** @returns {"win" | "lose" | null} */
    get outcome(): "win" | "lose" | null;
    /**
     * Covers the whole state. It is the text that `chaselab-cli run --json` prints.
     * @returns {string}
     */
    hash(): string;
    /**
     * All that a step leaves alone, for drawing and for setting up.
     * @returns {Description}
     */
    describe(): Description;
    /**
     * The grid, row by row. Each holds the `cell` of a kind of terrain: 0 is floor, and 1 is wall.
     * @returns {Uint8Array}
     */
    cells(): Uint8Array;
    /** @param {string} door @returns {boolean} */
    isOpen(door: string): boolean;
    /** @param {Group} group @returns {number} */
    findGroup(group: Group): number;
    /**
     * A number of the score, by its name in `chaselab-cli run --json`, such as "catches". NaN stands for null.
     * @param {Group} group @param {string} name @returns {number}
     */
    score(group: Group, name: string): number;
    /**
     * The length of the group's columns. Some of those bodies may have expired.
     * @param {Group} group @returns {number}
     */
    count(group: Group): number;
    /**
     * A number for each body: "x", "y", "velocity.x", "velocity.y", "heading.x", "heading.y", "gaze.x", "gaze.y",
     * "radius", "health", "max_health", or one of the group's variables.
     * @param {Group} group @param {string} name @returns {Float32Array}
     */
    column(group: Group, name: string): Float32Array;
    /** @param {Group} group @returns {Int32Array} */
    ids(group: Group): Int32Array;
    /**
     * Each is a `Status`.
     * @param {Group} group @returns {Uint8Array}
     */
    statuses(group: Group): Uint8Array;
    /**
     * Each body's number in its group's states.
     * @param {Group} group @returns {Uint8Array}
     */
    states(group: Group): Uint8Array;
    /**
     * Where the body is in the columns now, or -1 if it is gone.
     * @param {Group} group @param {number} id @returns {number}
     */
    indexOf(group: Group, id: number): number;
    /**
     * A player moves there during the next step, so that hunters see its velocity and can catch it on the way.
     * @param {Group} group @param {number} id @param {number} x @param {number} y @returns {void}
     */
    move(group: Group, id: number, x: number, y: number): void;
    /**
     * A player goes this way at its own speed, as if keys were held, until (0, 0) lets go. Walls stop it.
     * @param {Group} group @param {number} id @param {number} x @param {number} y @returns {void}
     */
    steer(group: Group, id: number, x: number, y: number): void;
    /**
     * A player attacks during the next step, along (x, y). Without a direction, its shots aim themselves.
     * @param {Group} group @param {number} id @param {number} [x] @param {number} [y] @returns {void}
     */
    attack(group: Group, id: number, x?: number | undefined, y?: number | undefined): void;
    /**
     * Returns the new body's id. Without a facing, it faces its target. If `launched`, it starts at full speed.
     * @param {Group} group @param {number} x @param {number} y
     * @param {number} [facingX] @param {number} [facingY] @param {boolean} [launched] @returns {number}
     */
    spawn(group: Group, x: number, y: number, facingX?: number | undefined, facingY?: number | undefined, launched?: boolean | undefined): number;
    /** @param {Group} group @param {number} id @returns {void} */
    remove(group: Group, id: number): void;
    /**
     * Teleports it. Nothing is caught on the way.
     * @param {Group} group @param {number} id @param {number} x @param {number} y @returns {void}
     */
    place(group: Group, id: number, x: number, y: number): void;
    /**
     * A knock-back, in px/s.
     * @param {Group} group @param {number} id @param {number} x @param {number} y @returns {void}
     */
    push(group: Group, id: number, x: number, y: number): void;
    /**
     * A hit by the game, which lands in the next step.
     * @param {Group} group @param {number} id @param {number} damage @returns {void}
     */
    hurt(group: Group, id: number, damage: number): void;
    /**
     * While paused, it does not think, move or catch.
     * @param {Group} group @param {number} id @param {boolean} [paused] @returns {void}
     */
    pause(group: Group, id: number, paused?: boolean | undefined): void;
    /** @param {Group} group @param {number} id @param {string} state @returns {void} */
    setState(group: Group, id: number, state: string): void;
    /**
     * Sets "health", or one of the group's variables by the name of its column.
     * @param {Group} group @param {number} id @param {string} name @param {number | boolean} value @returns {void}
     */
    setVariable(group: Group, id: number, name: string, value: number | boolean): void;
    /** @param {string} door @param {boolean} isOpen @returns {void} */
    setDoor(door: string, isOpen: boolean): void;
    /**
     * Replaces the grid. The run carries on, and all keep their places, even if its corner moves.
     * @param {ArrayLike<number>} cells @param {number} columns @param {number} cell Its side, in pixels.
     * @param {number} [left] @param {number} [top] @returns {void}
     */
    setWalls(cells: ArrayLike<number>, columns: number, cell: number, left?: number | undefined, top?: number | undefined): void;
    /**
     * Gives a kind, such as "wall" or "floor", to each cell whose centre is in the box.
     * @param {string} kind @param {Box} box @returns {void}
     */
    setTerrain(kind: string, box: Box): void;
    /**
     * Changes one value of the scenario, as `--set` does: "groups.0.speed=90".
     * @param {string} setting @returns {void}
     */
    set(setting: string): void;
    /**
     * Carries on with another scenario. Bodies stay where they are, unless their group's start has changed.
     * @param {string} text @returns {void}
     */
    replace(text: string): void;
    /**
     * The whole state, for a save game.
     * @returns {Uint8Array}
     */
    save(): Uint8Array;
    /** @param {Uint8Array} saved @returns {void} */
    restore(saved: Uint8Array): void;
    /**
     * A snapshot that runs on by itself: the quickest way to roll back. Close it when you are done with it.
     * @returns {Simulation}
     */
    copy(): Simulation;
    /** @returns {void} */
    close(): void;
    /**
     * Keeps every input from now on. Call it before the first step.
     * @returns {void}
     */
    record(): void;
    /**
     * The text of a scenario file that replays the run so far. ChaseLab opens it.
     * @returns {string}
     */
    recording(): string;
    #private;
}
/**
 * A group's name or number. The target is the last group, "target".
 */
export type Group = string | number;
export type ChaseEvent = {
    kind: "spawn" | "catch" | "hit" | "death" | "expire" | "state" | "signal" | "door";
    /**
     * Of the body that it is about, or -1. In a hit, that one dealt it.
     */
    group: number;
    id: number;
    /**
     * Of its parent, its victim or its killer, or -1.
     */
    otherGroup: number;
    otherId: number;
    x: number;
    y: number;
    /**
     * A hit's damage, a state's number, or 1 for a door that opened.
     */
    value: number;
    /**
     * The name of the state, signal or door.
     */
    text: string;
};
export type Box = {
    left: number;
    top: number;
    width: number;
    height: number;
};
export type Senses = {
    sight: {
        range: number;
        cone: number;
    } | null;
    reach: {
        range: number;
        arc: number;
    } | null;
};
export type GroupDescription = Senses & {
    name: string;
    colour: string;
    radius: number;
    speed: number;
    jump: number;
    hidden: boolean;
    mortal: boolean;
    motion: string | null;
    attacks: boolean;
    spawns: boolean;
    parent: number;
    states: (Senses & {
        name: string;
        colour: string;
    })[];
    variables: string[];
};
export type TerrainKind = {
    name: string;
    cell: number;
    colour: string;
    speed: number;
    hides: boolean;
    damage: number;
    one_way: boolean;
    climb: boolean;
};
export type Description = Box & {
    title: string;
    tick_rate: number;
    gravity: number;
    edges: string;
    columns: number;
    rows: number;
    cell: number;
    kinds: TerrainKind[];
    doors: (Box & {
        name: string;
    })[];
    art: (Box & {
        image: string;
        brightness: number;
    }) | null;
    groups: GroupDescription[];
};
