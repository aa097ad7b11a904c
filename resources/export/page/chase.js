/** @typedef {{ x: number, y: number }} Point */

const DT = 1 / SCENARIO.tickRate;
/** @type {(x: number, y: number) => Point} */
const point = (x, y) => ({ x, y });
/** @type {(a: Point, b: Point, times?: number) => Point} */
const plus = (a, b, times = 1) => point(a.x + b.x * times, a.y + b.y * times);
/** @type {(a: Point, b: Point) => Point} */
const minus = (a, b) => plus(a, b, -1);
/** @type {(a: Point, k: number) => Point} */
const times = (a, k) => point(a.x * k, a.y * k);
/** @type {(a: Point, b: Point) => number} */
const dot = (a, b) => a.x * b.x + a.y * b.y;
/** @type {(a: Point) => number} */
const size = (a) => Math.hypot(a.x, a.y);
/** @type {(a: Point, fallback: Point) => Point} */
const unit = (a, fallback) => (size(a) > 1e-9 ? times(a, 1 / size(a)) : fallback);
/** @type {(value: number, low: number, high: number) => number} */
const clamp = (value, low, high) => Math.min(Math.max(value, low), high);
const STILL = point(0, 0);

/** @type {(centre: Point, margin: number) => Point} */
function insideWorld(centre, margin) {
  const { x: width, y: height } = SCENARIO.size;
  const marginX = Math.min(margin, width / 2);
  const marginY = Math.min(margin, height / 2);
  return point(clamp(centre.x, marginX, width - marginX), clamp(centre.y, marginY, height - marginY));
}

/** @type {(centre: Point, radius: number) => Point} */
const reachable = (centre, radius) => (SCENARIO.solidEdges ? insideWorld(centre, radius) : centre);

/** A group's chasers, with the rules that a game would add: edges, catches and lifetimes. */
class Group {
  /**
   * @param {number} index
   * @param {Target} target
   */
  constructor(index, target) {
    this.settings = SCENARIO.groups[index];
    this.Chaser = CHASER_CLASSES[index];
    this.target = target;
    this.squad = this.settings.isSquad ? new this.Chaser() : null;
    this.slots = this.settings.starts.map(([x, y, headingX, headingY]) => ({
      start: point(x, y),
      body: this.launch(point(x, y), point(headingX, headingY)),
      facing: point(headingX, headingY),
      age: 0,
      resting: false,
      caught: false,
    }));
  }

  /** @type {(start: Point, facing: Point) => object} */
  launch(start, facing) {
    if (!this.squad) return new this.Chaser(start, facing);
    this.squad.add(start, facing);
    return this.squad.members.at(-1);
  }

  /** @type {(slot: object) => void} */
  respawn(slot) {
    const facing = this.settings.launched ? slot.facing : minus(this.target.position, slot.start);
    const fresh = this.launch(slot.start, facing);
    if (this.squad) {
      this.squad.members.pop();
      const { position, velocity, heading } = fresh;
      Object.assign(slot.body, { position, velocity, heading });
    } else {
      slot.body = fresh;
    }
    slot.age = 0;
  }

  step() {
    const { position, velocity } = this.target;
    const before = this.slots.map((slot) => slot.body.position);
    this.squad?.step(DT, position, velocity);
    this.slots.forEach((slot, i) => {
      slot.resting ||= slot.age++ >= (this.settings.lifetimeTicks ?? Infinity);
      if (slot.resting) {
        slot.body.position = before[i];
        return;
      }
      if (!this.squad) slot.body.step(DT, position, velocity);
      slot.body.position = reachable(slot.body.position, this.settings.radius);
      slot.body.velocity = times(minus(slot.body.position, before[i]), 1 / DT);
      this.testCatch(slot, before[i]);
    });
  }

  /**
   * Looks at the whole step, so that a fast chaser cannot pass through the target.
   * @type {(slot: object, from: Point) => void}
   */
  testCatch(slot, from) {
    const offset = minus(from, plus(this.target.position, this.target.velocity, -DT));
    const drift = minus(slot.body.velocity, this.target.velocity);
    const approach = -dot(offset, drift);
    const gap = size(plus(offset, drift, clamp(approach / dot(drift, drift) || 0, 0, DT)));
    const reach = this.settings.radius + SCENARIO.target.radius;
    const outcome = gap <= reach ? this.settings.onCatch : "miss";
    slot.caught ||= gap <= reach;
    if (outcome === "stop") {
      const outside = dot(offset, offset) - reach * reach;
      const root = Math.sqrt(Math.max(approach * approach - dot(drift, drift) * outside, 0));
      slot.body.position = plus(from, slot.body.velocity, outside > 0 ? outside / (approach + root) : 0);
      slot.body.velocity = STILL;
      slot.resting = true;
    } else if (outcome === "respawn") {
      this.respawn(slot);
    }
    this.target.notice(slot.body, outcome === "stop" || outcome === "respawn" ? reach : gap);
  }
}

class Chase {
  constructor() {
    const arenas = SCENARIO.targetForEachGroup ? Math.max(SCENARIO.groups.length, 1) : 1;
    this.targets = Array.from({ length: arenas }, () => new Target());
    this.groups = SCENARIO.groups.map((_, index) => new Group(index, this.targets[index % arenas]));
  }

  step() {
    for (const target of this.targets) target.step();
    for (const group of this.groups) group.step();
  }

  /** @param {Point} position */
  placeTarget(position) {
    for (const target of this.targets) target.place(position);
    for (const group of this.groups) group.squad?.regroup?.();
  }
}
