/** @type {(id: string) => HTMLElement} */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** The run on this page, with its clock and its scores. */
class Play {
  isPaused = false;
  /** Ticks that are due. */
  owed = 0;
  /** @type {number | null} ms */
  lastFrame = null;
  canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
  controls = new Controls(this.canvas, element("attack"));
  chooser = /** @type {HTMLSelectElement} */ (element("player"));

  /** @param {Simulation} start */
  constructor(start) {
    this.start = start;
    this.view = new View(this.canvas, start.copy(), PAGE.view);
    const { groups } = this.view.world;
    this.player = groups.length - 1;
    groups.forEach((group, number) => group.motion && this.chooser.add(new Option(group.name, `${number}`, false, true)));
    this.chooser.hidden = this.chooser.length < 2;
    this.scores = groups.map((group) => {
      const line = element("scores").appendChild(document.createElement("li"));
      line.style.borderColor = group.colour;
      return line;
    });
    this.chooser.onchange = () => this.choose(Number(this.chooser.value));
    element("pause").onclick = (event) => this.press(event, () => this.pause(!this.isPaused));
    element("restart").onclick = (event) => this.press(event, () => this.restart());
    this.choose(this.player);
  }

  /** @returns {Simulation} */
  get sim() {
    return this.view.sim;
  }

  /** @param {MouseEvent} event @param {() => void} action @returns {void} */
  press(event, action) {
    action();
    // After a click, Space must attack and not press the button again.
    if (event.detail > 0) /** @type {HTMLElement} */ (event.target).blur();
  }

  /** @param {number} group @returns {void} */
  choose(group) {
    const { x, y } = this.controls.way;
    if ((x !== 0 || y !== 0) && this.playerPlace()) this.sim.steer(this.player, this.sim.ids(this.player)[0], 0, 0);
    this.controls.way = { x: 0, y: 0 };
    this.player = group;
    this.chooser.blur();
    element("hint").textContent = Controls.hint(this.view.world.groups[group], this.view.world);
    element("attack").hidden = !this.view.world.groups[group].attacks;
  }

  /** @param {boolean} isPaused @returns {void} */
  pause(isPaused) {
    this.isPaused = isPaused;
    element("pause").textContent = isPaused ? "Play" : "Pause";
  }

  /** @returns {void} */
  restart() {
    this.sim.close();
    this.view = new View(this.canvas, this.start.copy(), PAGE.view);
    this.controls.way = { x: 0, y: 0 };
    this.pause(false);
  }

  /** @returns {Point & { radius: number } | null} */
  playerPlace() {
    if ((this.sim.statuses(this.player)[0] ?? Status.EXPIRED) === Status.EXPIRED) return null;
    const [x, y, radius] = ["x", "y", "radius"].map((name) => this.sim.column(this.player, name)[0]);
    return { x, y, radius };
  }

  /** @returns {void} */
  step() {
    if (this.sim.outcome) return;
    const place = this.playerPlace();
    if (place) this.controls.apply(this.view, this.player, place);
    this.view.note(this.sim.step());
  }

  /** @param {number} now ms @returns {void} */
  frame(now) {
    const seconds = this.isPaused ? 0 : Math.min((now - (this.lastFrame ?? now)) / 1000, 0.1);
    this.lastFrame = now;
    this.owed += seconds * this.view.world.tick_rate;
    // A run that is too heavy for this machine slows down, and the page still answers.
    for (const deadline = performance.now() + 30; this.owed >= 1; this.owed = performance.now() < deadline ? this.owed - 1 : 0) {
      this.step();
    }
    this.view.aim(this.playerPlace());
    this.view.draw();
    this.showScores();
  }

  /** @returns {void} */
  showScores() {
    const { sim } = this;
    const { groups } = this.view.world;
    /** @type {(place: HTMLElement, text: string) => void} */
    const show = (place, text) => {
      if (place.textContent !== text) place.textContent = text;
      place.hidden = text === "";
    };
    show(element("clock"), `${sim.time.toFixed(1)} s`);
    show(element("banner"), sim.outcome ? `You ${sim.outcome === "win" ? "win" : "lose"}, after ${sim.time.toFixed(1)} s.` : "");
    const isFight = groups.some((group) => group.mortal);
    groups.forEach((group, number) => {
      const names = group.motion ? (group.mortal ? ["health"] : []) : isFight ? ["alive", "hits"] : ["alive", "catches"];
      const facts = names.map((name) => `${name} ${Math.ceil(sim.score(number, name) || 0).toLocaleString("en")}`);
      show(this.scores[number], facts.length > 0 ? `${group.name}: ${facts.join(", ")}` : "");
    });
  }
}

/** @returns {Promise<Play>} */
async function startPage() {
  const packed = new Blob([Uint8Array.from(atob(ENGINE), (letter) => letter.charCodeAt(0))]);
  const inflater = new /** @type {any} */ (globalThis).DecompressionStream("deflate");
  const engine = await WebAssembly.compile(await new Response(packed.stream().pipeThrough(inflater)).arrayBuffer());
  const play = new Play(await open(PAGE.scenario, engine));
  /** @type {(now: number) => void} */
  const animate = (now) => {
    play.frame(now);
    requestAnimationFrame(animate);
  };
  requestAnimationFrame(animate);
  return play;
}

/** @type {(message: string) => void} */
const showFailure = (message) => void Object.assign(element("banner"), { hidden: false, textContent: `The chase cannot run: ${message}` });
addEventListener("error", (event) => showFailure(event.message));
element("notes").textContent = PAGE.notes;
element("banner").textContent = "Loading…";
// For the browser's console: (await chase).sim is the running Simulation.
Object.assign(globalThis, { chase: startPage().catch((error) => showFailure(error.message)) });
