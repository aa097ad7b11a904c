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
/** @type {(a: Point) => Point} */
const wrapped = (a) => point(a.x - Math.floor(a.x / SCENARIO.size.x) * SCENARIO.size.x, a.y - Math.floor(a.y / SCENARIO.size.y) * SCENARIO.size.y);

const level = new GridWorld();

/** @type {(from: Point, step: Point, radius: number) => Point} */
const slid = (from, step, radius) => level.move(from, step, radius, true);

/** A group's squad and spawner, joined to the rest of the scenario as a game would join them. */
class Group {
  caught = new WeakSet();
  catchers = 0;
  joined = 0;

  /**
   * @param {number} index
   * @param {Target} target
   */
  constructor(index, target) {
    const { Squad, Spawner } = CHASER_CLASSES[index];
    this.settings = SCENARIO.groups[index];
    this.target = target;
    this.world = new GridWorld();
    this.squad = new Squad();
    this.spawner = Spawner ? new Spawner() : null;
    this.spawner?.places?.push(...this.settings.spawnPlaces.map(([x, y]) => point(x, y)));
    for (const [x, y, headingX, headingY] of this.settings.starts) {
      const member = this.add(point(x, y), point(headingX, headingY));
      if (!this.settings.launched) member.velocity = STILL;
    }
  }

  /** @type {(start: Point, facing: Point) => object} */
  add(start, facing) {
    this.squad.add(start, facing);
    this.joined++;
    return Object.assign(this.squad.members.at(-1), { world: this.world });
  }

  /** @param {Group[]} groups */
  spawn(groups) {
    const { members } = this.squad;
    const { parent, parentState, prey, spawnPlaces, most, radius } = this.settings;
    for (let i = members.length - 1; i >= 0; i--) if (members[i].expired) this.squad.remove(i);
    if (!this.spawner.isDue(DT, members.length)) return;
    const sources = spawnPlaces
      ? [{ position: point(...spawnPlaces[0]), heading: point(...spawnPlaces[0].slice(2)) }]
      : groups[parent].squad.members.filter((member) => !member.resting && (parentState ?? member.state) === member.state);
    const quarry = prey === undefined ? [this.target] : groups[prey].squad.members.filter((member) => !member.expired);
    for (const { position, heading, gaze } of sources) {
      const away = (other) => size(minus(other.position, position));
      const aim = quarry.reduce((a, b) => (away(b) < away(a) ? b : a), quarry[0]) ?? { position, velocity: STILL };
      this.spawner.launch(position, gaze ?? heading, aim.position, aim.velocity);
    }
    this.spawner.starts.forEach((start, i) => {
      // What would appear inside a wall comes from as near to there as the target could walk.
      const place = level.canPass(start, start, radius) ? start : slid(this.target.position, minus(start, this.target.position), radius);
      if (members.length < most) this.add(place, this.spawner.facings[i]);
    });
  }

  /** @returns {Point[][]} The positions and velocities that its hunters expect after this step. */
  forecast() {
    const { members } = this.squad;
    const ahead = ({ expired, position, velocity }) => (expired ? point(Infinity, Infinity) : plus(position, velocity, DT));
    return [members.map(ahead), members.map(({ velocity }) => velocity)];
  }

  /** @param {Point[][]} [prey] */
  step(prey) {
    if (this.squad.stepAmongMates) this.squad.stepAmongMates(DT);
    else if (prey) this.squad.stepAmong(DT, ...prey);
    else this.squad.step(DT, this.target.position, this.target.velocity);
  }

  /** @param {Group} [prey] */
  settle(prey) {
    for (const member of this.squad.members) {
      if (!prey && (!member.resting || member.justCaught)) this.target.notice(member, member.gap);
      if (!member.justCaught) continue;
      if (!this.caught.has(member)) this.catchers++;
      this.caught.add(member);
      if (prey && prey !== this) prey.squad.beCaught?.(prey.squad.members[member.prey]);
    }
  }
}

class Chase {
  constructor() {
    const arenas = SCENARIO.targetForEachGroup ? Math.max(SCENARIO.groups.length, 1) : 1;
    this.targets = Array.from({ length: arenas }, () => new Target());
    this.groups = SCENARIO.groups.map((_, index) => new Group(index, this.targets[index % arenas]));
  }

  step() {
    const { groups } = this;
    for (const group of groups) if (group.spawner) group.spawn(groups);
    for (const target of this.targets) target.step();
    const forecasts = groups.map(({ settings }) => groups[settings.prey]?.forecast());
    groups.forEach((group, index) => group.step(forecasts[index]));
    for (const group of groups) group.settle(groups[group.settings.prey]);
  }

  /** @param {Point} position */
  placeTarget(position) {
    for (const target of this.targets) target.place(position);
    for (const group of this.groups) group.squad.regroup?.();
  }
}
