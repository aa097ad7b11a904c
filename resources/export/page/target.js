/** @type {(a: Point, b: Point) => number} */
const cross = (a, b) => a.x * b.y - a.y * b.x;
/** @type {(a: Point, limit: number) => Point} */
const capped = (a, limit) => (size(a) > limit ? times(a, limit / size(a)) : a);
/** @type {(a: Point, degrees: number) => Point} */
function turned(a, degrees) {
  const radians = (degrees * Math.PI) / 180;
  return plus(times(a, Math.cos(radians)), point(-a.y, a.x), Math.sin(radians));
}

class Target {
  settings = SCENARIO.target;
  position = this.settings.position;
  velocity = STILL;
  course = this.settings.course;
  ticks = 0;
  /** The nearest chaser of this tick. */
  threat = null;
@if circle |   anchor = this.position; // its place on the circle
@if waypoints |   nextPoint = 0;
@if waypoints |   detour = null; // the next corner on its way round walls
@if dodge |   threats = []; // oldest first
@if track |   shift = STILL; // how far clicks have moved the track
@if track |   sample = 0;

  /** @param {Point} position */
  place(position) {
    const { radius } = this.settings;
    const wanted = reachable(position, radius);
    const reached = level.canPass(wanted, wanted, radius) ? wanted : slid(this.position, minus(wanted, this.position), radius);
@if circle |     this.anchor = reached;
@if waypoints |     this.detour = null;
@if track |     this.shift = plus(this.shift, minus(reached, this.position));
    this.position = reached;
  }

  /** @type {(chaser: { position: Point, velocity: Point }, gap: number) => void} */
  notice({ position, velocity }, gap) {
    if (!this.threat || gap < this.threat.gap) this.threat = { position, velocity, gap };
  }

  step() {
    const wanted = this.wantedStep(this.settings.speed * DT);
    const reached = slid(this.position, wanted, this.settings.radius);
    const moved = minus(reached, this.position);
@if bounces
    const normal = unit(minus(moved, wanted), STILL);
    this.course = plus(this.course, normal, -2 * Math.min(dot(this.course, normal), 0));
@end
    this.position = SCENARIO.wraps ? wrapped(reached) : reached;
    this.velocity = times(moved, 1 / DT);
    this.threat = null;
    this.ticks++;
  }

  /** @type {(stride: number) => Point} */
  wantedStep(stride) {
@if manual |     return STILL;
@if line |     return this.course;
@if circle
    const arm = minus(this.anchor, this.settings.centre);
    if (size(arm) > 1e-6) {
      this.anchor = plus(this.settings.centre, turned(arm, (stride / size(arm)) * (180 / Math.PI)));
    }
    return capped(minus(this.anchor, this.position), 1.5 * stride);
@end
@if waypoints
    const { points, loop, radius } = this.settings;
    let place = this.position;
    for (let corner = 0, left = stride; corner < points.length && left > 0; corner++) {
      if (this.nextPoint >= points.length && !loop) break;
      this.nextPoint %= points.length;
      const goal = reachable(point(...points[this.nextPoint]), radius);
      if (!level.canPass(place, goal, radius) && size(minus(goal, place)) > 0) {
        if (!this.detour || size(minus(this.detour, place)) < 0.01) this.detour = level.wayTo(place, goal, radius);
        // It has got as near as it can.
        if (size(minus(this.detour, place)) < 0.01) this.nextPoint++;
        return plus(minus(place, this.position), capped(minus(this.detour, place), left));
      }
      this.detour = null;
      const leg = minus(goal, place);
      place = plus(place, capped(leg, left));
      left -= size(leg);
      if (left >= 0) this.nextPoint++;
    }
    return minus(place, this.position);
@end
@if track
    const { samples, loop, radius, jumpSpeed } = this.settings;
    if (samples.length === 0) return STILL;
    const jumpTo = ([, x, y]) => (this.position = reachable(plus(point(x, y), this.shift), radius));
    if (loop && this.ticks / SCENARIO.tickRate >= samples.at(-1)[0]) {
      jumpTo(samples[0]);
      this.ticks = this.sample = 0;
    }
    const time = (this.ticks + 1) * DT;
    const jumps = ([from, x, y], [to, toX, toY]) => size(point(toX - x, toY - y)) > (jumpSpeed ?? Infinity) * (to - from);
    while (this.sample + 1 < samples.length && samples[this.sample + 1][0] <= time) {
      if (jumps(samples[this.sample], samples[++this.sample])) jumpTo(samples[this.sample]);
    }
    const [start, x, y] = samples[this.sample];
    const next = samples[this.sample + 1];
    const [end, nextX, nextY] = next && !jumps(samples[this.sample], next) ? next : [Infinity, x, y];
    const onTrack = plus(point(x, y), point(nextX - x, nextY - y), (time - start) / (end - start));
    return minus(plus(onTrack, this.shift), this.position);
@end
@if wander
    const { speed, turnRate, radius } = this.settings;
    const turningRadius = (speed * 180) / Math.PI / Math.max(turnRate, 1e-9);
    const margin = Math.min(2 * turningRadius + radius, 0.3 * Math.min(SCENARIO.size.x, SCENARIO.size.y));
    const inward = minus(insideWorld(this.position, margin), this.position);
    let turn = this.noise();
    if (dot(this.course, inward) < 0.3 * size(inward)) {
      turn = cross(this.course, minus(times(SCENARIO.size, 0.5), this.position)) < 0 ? -1 : 1;
    }
    this.course = turned(this.course, turn * turnRate * DT);
    return times(this.course, stride);
@end
@if dodge
    const { speed, reactionTicks, range, sidestep, radius } = this.settings;
    this.threats.push(this.threat);
    const threat = this.threats.length > reactionTicks ? this.threats.shift() : null;
    if (!threat || size(minus(this.position, threat.position)) > range) return STILL;

    const away = unit(minus(this.position, threat.position), this.course);
    const across = turned(unit(threat.velocity, away), 90);
    const aside = dot(across, plus(away, this.course, 0.5)) < 0 ? -sidestep : sidestep;
    const escape = turned(unit(plus(times(away, 1 - sidestep), across, aside), away), 15 * this.noise());
    // The nearest direction with room ahead, so that it runs along the edges and out of corners.
    const lookAhead = radius + 0.3 * speed;
    const side = cross(escape, this.course) < 0 ? -1 : 1;
    const hasRoom = (way) =>
      dot(minus(slid(this.position, times(way, lookAhead), radius), this.position), way) >= 0.9 * lookAhead;
    const ways = [0, 30, 60, 90, -30, -60, -90, 120, -120].map((angle) => turned(escape, angle * side));
    this.course = ways.find(hasRoom) ?? escape;
    return times(this.course, stride);
@end
  }
@if noisy

  /** @returns {number} From -1 to 1, changing smoothly about twice a second. */
  noise() {
    const { noise } = this.settings;
    const phase = (2 * this.ticks) / SCENARIO.tickRate;
    const slot = Math.floor(phase);
    const from = noise[slot % noise.length];
    return from + (noise[(slot + 1) % noise.length] - from) * (phase - slot);
  }
@end
}
