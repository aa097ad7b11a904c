/** @type {Record<string, Point>} By the key's place, so that other layouts have the same four. */
const KEY_WAYS = {
  ArrowLeft: { x: -1, y: 0 }, KeyA: { x: -1, y: 0 }, ArrowRight: { x: 1, y: 0 }, KeyD: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 }, KeyW: { x: 0, y: -1 }, ArrowDown: { x: 0, y: 1 }, KeyS: { x: 0, y: 1 },
};

/** Turns keys, the mouse and fingers into a player's inputs. Until they are used, the scenario moves the player. */
class Controls {
  /** @type {Set<string>} */
  keys = new Set();
  /** @type {Map<number, PointerEvent>} The pointers that are down on the canvas, oldest first. */
  pointers = new Map();
  isButtonHeld = false;
  /** @type {PointerEvent | "ahead" | null} An attack that may be over before the next step. */
  tap = null;
  /** @type {Point} What the simulation was last told. */
  way = { x: 0, y: 0 };

  /** @param {HTMLCanvasElement} canvas @param {HTMLElement} attackButton */
  constructor(canvas, attackButton) {
    addEventListener("keydown", (event) => {
      const isOurs = event.code in KEY_WAYS || event.code === "Space";
      const isForFocused = event.target instanceof HTMLSelectElement || (event.code === "Space" && event.target instanceof HTMLButtonElement);
      if (!isOurs || isForFocused || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      this.keys.add(event.code);
      if (event.code === "Space") this.tap = "ahead";
    });
    addEventListener("keyup", (event) => this.keys.delete(event.code));
    addEventListener("blur", () => {
      this.keys.clear();
      this.pointers.clear();
    });
    canvas.oncontextmenu = attackButton.oncontextmenu = (event) => event.preventDefault();
    canvas.onpointerdown = (event) => {
      canvas.setPointerCapture(event.pointerId);
      this.pointers.set(event.pointerId, event);
      if (event.pointerType === "mouse" ? event.button === 0 : this.pointers.size > 1) this.tap = event;
    };
    canvas.onpointermove = (event) => this.pointers.has(event.pointerId) && this.pointers.set(event.pointerId, event);
    canvas.onpointerup = canvas.onpointercancel = (event) => this.pointers.delete(event.pointerId);
    attackButton.onpointerdown = () => {
      this.isButtonHeld = true;
      this.tap = "ahead";
    };
    attackButton.onpointerup = attackButton.onpointerleave = () => (this.isButtonHeld = false);
  }

  /** @param {GroupDescription} player @param {Description} world @returns {string} */
  static hint(player, world) {
    const jump = world.gravity > 0 && player.jump > 0 ? " Up jumps." : "";
    if (matchMedia("(pointer: coarse)").matches) {
      return `Hold a finger where you want to go.${jump && " Hold it above you to jump."}${player.attacks ? " Attack with the button, or aim with a second finger." : ""}`;
    }
    return player.attacks
      ? `Move with the arrow keys, WASD or the right mouse button.${jump} Click or press Space to attack.`
      : `Move with the arrow keys or WASD, or hold the mouse button where you want to go.${jump}`;
  }

  /**
   * Call it before each step.
   * @param {View} view @param {number} group @param {Point & { radius: number }} place @returns {void}
   */
  apply(view, group, place) {
    const { sim, world } = view;
    const player = world.groups[group];
    /** @type {(pointer: PointerEvent) => Point} */
    const toward = (pointer) => ({ x: view.placeOf(pointer).x - place.x, y: view.placeOf(pointer).y - place.y });
    const [first, second] = this.pointers.values();
    const isMouse = first?.pointerType === "mouse";
    const walker = isMouse && player.attacks && (first.buttons & 2) === 0 ? undefined : first;
    const aimer = isMouse ? (first.buttons & 1 ? first : undefined) : second;

    let way = { x: 0, y: 0 };
    for (const held of [...this.keys].filter((key) => key in KEY_WAYS).map((key) => KEY_WAYS[key])) {
      way = { x: Math.sign(way.x + held.x), y: Math.sign(way.y + held.y) };
    }
    if (walker && way.x === 0 && way.y === 0) {
      const { x, y } = toward(walker);
      const [stride, distance] = [player.speed / world.tick_rate, Math.hypot(x, y)];
      if (world.gravity > 0) way = { x: Math.abs(x) > stride ? Math.sign(x) : 0, y: Math.abs(y) > 3 * place.radius ? Math.sign(y) : 0 };
      else if (distance > stride) way = { x: x / distance, y: y / distance };
    }
    const attack = aimer ?? this.tap ?? (this.keys.has("Space") || this.isButtonHeld ? "ahead" : null);
    const aim = attack === null || attack === "ahead" ? { x: 0, y: 0 } : toward(attack);
    // A split race has a copy of the target for each group. Of any other group, the first is played.
    for (const id of sim.ids(group).slice(0, group === world.groups.length - 1 ? undefined : 1)) {
      if (way.x !== this.way.x || way.y !== this.way.y) sim.steer(group, id, way.x, way.y);
      if (attack !== null && player.attacks) sim.attack(group, id, aim.x, aim.y);
    }
    this.way = way;
    this.tap = null;
  }
}
