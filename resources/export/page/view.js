/** @typedef {{ x: number, y: number }} Point */
/** @typedef {{ box: Box | null, follows: boolean }} SavedView The part of the world that ChaseLab shows at first. */

const FLASH_SECONDS = 0.3;

/** Draws a simulation on a canvas. */
class View {
  /** Screen pixels to one of the world's. */
  scale = 1;
  /** @type {Point} The place in the middle of the canvas. */
  centre = { x: 0, y: 0 };
  /** @type {(ChaseEvent & { time: number })[]} */
  flashes = [];
  /** @type {Box[]} */
  shutDoors = [];
  art = new Image();
  ground = document.createElement("canvas");

  /** @param {HTMLCanvasElement} canvas @param {Simulation} sim @param {SavedView} saved */
  constructor(canvas, sim, saved) {
    this.canvas = canvas;
    this.pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    this.sim = sim;
    this.world = sim.describe();
    this.cells = sim.cells();
    this.kinds = new Map(this.world.kinds.map((kind) => [kind.cell, kind]));
    this.box = saved.box ?? this.world;
    this.follows = saved.follows;
    this.centre = { x: this.box.left + this.box.width / 2, y: this.box.top + this.box.height / 2 };
    if (this.world.art) this.art.src = `data:image/png;base64,${this.world.art.image}`;
    if (this.cells.length > 0) this.paintGround();
  }

  /** One pixel for each cell, but for platforms and ladders, which have shapes. */
  paintGround() {
    const { columns, rows } = this.world;
    const colours = new Uint8Array(4 * 256);
    for (const { cell, colour, one_way: oneWay, climb } of this.world.kinds) {
      const rgb = parseInt(colour.slice(1), 16);
      if (cell !== 0 && !oneWay && !climb) colours.set([rgb >> 16, rgb >> 8, rgb, 255], 4 * cell);
    }
    const byCell = new Uint32Array(colours.buffer);
    const pixels = Uint32Array.from(this.cells, (cell) => byCell[cell]);
    Object.assign(this.ground, { width: columns, height: rows });
    this.ground.getContext("2d")?.putImageData(new ImageData(new Uint8ClampedArray(pixels.buffer), columns), 0, 0);
  }

  /** @param {{ clientX: number, clientY: number }} pointer @returns {Point} */
  placeOf(pointer) {
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    return {
      x: this.centre.x + (pointer.clientX - left - width / 2) / this.scale,
      y: this.centre.y + (pointer.clientY - top - height / 2) / this.scale,
    };
  }

  /**
   * Shows all that was saved, unless the player would then be too small to play. It keeps the player in sight.
   * @param {Point & { radius: number } | null} player @returns {void}
   */
  aim(player) {
    const { clientWidth: width, clientHeight: height } = this.canvas;
    const fitting = Math.min(width / this.box.width, height / this.box.height);
    this.scale = player && player.radius > 0 && player.radius * fitting < 3 && this.cells.length > 0 ? 5 / player.radius : fitting;
    if (!player) return;
    const isEndless = this.world.edges === "open" && this.cells.length === 0;
    /** @type {(centre: number, place: number, half: number, start: number, size: number) => number} */
    const follow = (centre, place, half, start, size) => {
      const slack = half * (this.follows ? 0 : isEndless ? 0.95 : 0.25);
      const near = Math.min(Math.max(centre, place - slack), place + slack);
      if (isEndless) return near;
      return 2 * half >= size - 0.01 ? start + size / 2 : Math.min(Math.max(near, start + half), start + size - half);
    };
    this.centre = {
      x: follow(this.centre.x, player.x, width / this.scale / 2, this.world.left, this.world.width),
      y: follow(this.centre.y, player.y, height / this.scale / 2, this.world.top, this.world.height),
    };
  }

  /** @param {ChaseEvent[]} events @returns {void} */
  note(events) {
    const { time } = this.sim;
    const shown = events.filter((event) => event.kind === "hit" || event.kind === "death").slice(0, 50);
    this.flashes = this.flashes.filter((flash) => time - flash.time < FLASH_SECONDS);
    this.flashes.push(...shown.map((event) => ({ ...event, time })));
  }

  /** @returns {void} */
  draw() {
    const { canvas, pen, world } = this;
    const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((size) => Math.round(size * devicePixelRatio));
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    pen.resetTransform();
    pen.clearRect(0, 0, width, height);
    const scale = this.scale * devicePixelRatio;
    pen.setTransform(scale, 0, 0, scale, width / 2 - this.centre.x * scale, height / 2 - this.centre.y * scale);
    pen.lineWidth = 1.5 / this.scale;
    this.drawLevel();
    world.groups.forEach((group, number) => group.hidden || this.drawGroup(group, number));
    for (const { kind, x, y, time } of this.flashes) {
      const age = (this.sim.time - time) / FLASH_SECONDS;
      pen.strokeStyle = kind === "hit" ? `rgb(255 230 120 / ${1 - age})` : `rgb(255 255 255 / ${1 - age})`;
      this.circle(x, y, ((kind === "hit" ? 14 : 26) * (0.3 + age)) / this.scale);
      pen.stroke();
    }
  }

  /** @param {number} x @param {number} y @param {number} radius @returns {void} */
  circle(x, y, radius) {
    this.pen.beginPath();
    this.pen.arc(x, y, radius, 0, 2 * Math.PI);
  }

  /** @returns {void} */
  drawLevel() {
    const { pen, world } = this;
    pen.fillStyle = "#000";
    pen.fillRect(world.left, world.top, world.width, world.height);
    const hasArt = world.art !== null && this.art.naturalWidth > 0;
    pen.imageSmoothingEnabled = world.art !== null && world.art.width * this.scale < this.art.naturalWidth;
    if (world.art && hasArt) {
      pen.globalAlpha = world.art.brightness;
      pen.drawImage(this.art, world.art.left, world.art.top, world.art.width, world.art.height);
    }
    pen.globalAlpha = hasArt ? 0.25 : 1;
    pen.imageSmoothingEnabled = false;
    if (this.cells.length > 0) pen.drawImage(this.ground, world.left, world.top, world.width, world.height);
    if (world.kinds.some((kind) => kind.one_way || kind.climb)) this.drawPlatformsAndLadders();
    pen.globalAlpha = 1;
    this.shutDoors = world.doors.filter((door) => !this.sim.isOpen(door.name));
    pen.fillStyle = pen.strokeStyle = "#c08a3e";
    for (const door of world.doors) {
      pen[this.shutDoors.includes(door) ? "fillRect" : "strokeRect"](door.left, door.top, door.width, door.height);
    }
  }

  /** @returns {void} */
  drawPlatformsAndLadders() {
    const { left, top, cell, columns, rows } = this.world;
    /** @type {(middle: number, screen: number, count: number) => number[]} */
    const inSight = (middle, screen, count) =>
      [-1, 1].map((side) => Math.min(Math.max(Math.floor((middle + (side * screen) / this.scale / 2) / cell), 0), count - 1));
    const [firstColumn, lastColumn] = inSight(this.centre.x - left, this.canvas.clientWidth, columns);
    const [firstRow, lastRow] = inSight(this.centre.y - top, this.canvas.clientHeight, rows);
    for (let row = firstRow; row <= lastRow; row++) {
      for (let column = firstColumn; column <= lastColumn; column++) {
        const kind = this.kinds.get(this.cells[row * columns + column]);
        if (!kind?.one_way && !kind?.climb) continue;
        this.pen.fillStyle = kind.colour;
        const bars = kind.climb ? [[0.1, 0, 0.12, 1], [0.78, 0, 0.12, 1], [0.1, 0.2, 0.8, 0.1], [0.1, 0.7, 0.8, 0.1]] : [[0, 0, 1, 0.3]];
        for (const [x, y, width, height] of bars) {
          this.pen.fillRect(left + (column + x) * cell, top + (row + y) * cell, width * cell, height * cell);
        }
      }
    }
  }

  /** @param {number} x @param {number} y @returns {boolean} */
  hides(x, y) {
    const { left, top, cell, columns, rows, doors } = this.world;
    const [column, row] = [Math.floor((x - left) / cell), Math.floor((y - top) / cell)];
    if (column < 0 || row < 0 || column >= columns || row >= rows) return true;
    const door = doors.find((box) => x >= box.left && y >= box.top && x < box.left + box.width && y < box.top + box.height);
    return door ? this.shutDoors.includes(door) : (this.kinds.get(this.cells[row * columns + column])?.hides ?? false);
  }

  /**
   * What a body sees or reaches, as far as the walls let it.
   * @param {Point} from @param {number} facing radians @param {number} range @param {number} degrees @returns {void}
   */
  fan(from, facing, range, degrees) {
    const rays = Math.ceil(degrees / 4) + 1;
    const stride = Math.max(this.world.cell / 4, range / 200);
    this.pen.beginPath();
    if (degrees < 360) this.pen.moveTo(from.x, from.y);
    for (let ray = 0; ray <= rays; ray++) {
      const angle = facing + ((ray / rays - 0.5) * degrees * Math.PI) / 180;
      const [x, y] = [Math.cos(angle), Math.sin(angle)];
      let way = this.cells.length > 0 ? 0 : range;
      while (way < range && !this.hides(from.x + x * way, from.y + y * way)) way = Math.min(way + stride, range);
      this.pen.lineTo(from.x + x * way, from.y + y * way);
    }
    this.pen.fill();
  }

  /** @param {GroupDescription} group @param {number} number @returns {void} */
  drawGroup(group, number) {
    const { pen, sim } = this;
    const count = sim.count(number);
    const isHorde = count > 1000;
    const names = isHorde ? ["x", "y"] : ["x", "y", "radius", "gaze.x", "gaze.y", "health", "max_health"];
    const [xs, ys, radii, gazeX, gazeY, health, fullHealth] = names.map((name) => sim.column(number, name));
    const statuses = sim.statuses(number);
    const states = sim.states(number);
    let colour = "";
    for (let i = 0; i < count; i++) {
      if (statuses[i] === Status.EXPIRED) continue;
      const state = group.states[states[i]] ?? group;
      const [x, y] = [xs[i], ys[i]];
      const radius = Math.max(isHorde ? group.radius : radii[i], 1 / this.scale);
      if (!isHorde || colour !== state.colour) pen.fillStyle = colour = state.colour;
      if (isHorde && radius * this.scale < 3) {
        pen.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
        continue;
      }
      const facing = isHorde ? 0 : Math.atan2(gazeY[i], gazeX[i]);
      if (count <= 20) {
        pen.globalAlpha = 0.14;
        if (state.sight) this.fan({ x, y }, facing, state.sight.range, state.sight.cone);
        pen.globalAlpha = 0.35;
        if (state.reach) this.fan({ x, y }, facing, radius + state.reach.range, state.reach.arc);
        pen.globalAlpha = 1;
      }
      this.circle(x, y, radius);
      pen.fill();
      if (isHorde || radius * this.scale < 3) continue;
      pen.strokeStyle = group.motion ? "#fff" : "#000";
      pen.stroke();
      if (!group.motion) this.drawNose({ x, y }, facing, radius);
      if (group.mortal && (group.motion || health[i] < fullHealth[i])) this.drawHealth(x, y - radius, radius, health[i] / fullHealth[i]);
    }
  }

  /** @param {Point} centre @param {number} facing @param {number} radius @returns {void} */
  drawNose(centre, facing, radius) {
    this.pen.fillStyle = "#fffc";
    this.pen.beginPath();
    for (const [turn, share] of [[0, 1], [0.88, 0.55], [-0.88, 0.55]]) {
      this.pen.lineTo(centre.x + Math.cos(facing + turn) * radius * share, centre.y + Math.sin(facing + turn) * radius * share);
    }
    this.pen.fill();
  }

  /** @param {number} x @param {number} top @param {number} radius @param {number} share @returns {void} */
  drawHealth(x, top, radius, share) {
    const [half, height] = [Math.max(radius, 10 / this.scale), 4 / this.scale];
    this.pen.fillStyle = "#333";
    this.pen.fillRect(x - half, top - 2 * height, 2 * half, height);
    this.pen.fillStyle = share > 0.3 ? "#5fd068" : "#ff5a4f";
    this.pen.fillRect(x - half, top - 2 * height, 2 * half * Math.min(Math.max(share, 0), 1), height);
  }
}
