const canvas = document.querySelector("canvas");
const context = canvas.getContext("2d");
let chase = new Chase();
let paused = false;

/**
 * One pane for each target, with the world fitted into it. Lengths are in CSS pixels.
 * @returns {{ origin: Point, room: Point, zoom: number, corner: Point }[]}
 */
function panes() {
  const columns = Math.ceil(Math.sqrt(chase.targets.length));
  const rows = Math.ceil(chase.targets.length / columns);
  const room = point(canvas.clientWidth / columns, canvas.clientHeight / rows);
  const zoom = 0.96 * Math.min(room.x / SCENARIO.size.x, room.y / SCENARIO.size.y);
  return chase.targets.map((_, arena) => {
    const origin = point((arena % columns) * room.x, Math.floor(arena / columns) * room.y);
    return { origin, room, zoom, corner: plus(origin, plus(room, SCENARIO.size, -zoom), 0.5) };
  });
}

/** @type {(centre: Point, radius: number, colour: string) => void} */
function drawDisc(centre, radius, colour) {
  context.fillStyle = colour;
  context.beginPath();
  context.arc(centre.x, centre.y, radius, 0, 2 * Math.PI);
  context.fill();
}

const walls = new Path2D();
SCENARIO.walls.forEach((row, y) => {
  const { cell } = SCENARIO;
  for (const run of row.matchAll(/#+/g)) walls.rect(run.index * cell, y * cell, run[0].length * cell, cell);
});

const scores = SCENARIO.groups.map(({ colour }) => {
  const item = document.getElementById("scores").appendChild(document.createElement("li"));
  const swatch = item.appendChild(document.createElement("span"));
  swatch.textContent = "\u25cf ";
  swatch.style.color = colour;
  return item.appendChild(document.createElement("span"));
});

/** @type {(pane: { origin: Point, room: Point, zoom: number, corner: Point }, arena: number) => void} */
function drawPane({ origin, room, zoom, corner }, arena) {
  context.save();
  context.beginPath();
  context.rect(origin.x, origin.y, room.x, room.y);
  context.clip();
  context.transform(zoom, 0, 0, zoom, corner.x, corner.y);
  context.strokeStyle = SCENARIO.solidEdges ? "#9aa0a8" : "#33363c";
  context.lineWidth = 1 / zoom;
  context.strokeRect(0, 0, SCENARIO.size.x, SCENARIO.size.y);

  context.fillStyle = "#4a4f58";
  context.fill(walls);

  const smallest = 1.5 / zoom;
  drawDisc(chase.targets[arena].position, Math.max(SCENARIO.target.radius, smallest), "#f00");
  for (const { settings, squad, target } of chase.groups) {
    if (settings.hidden || target !== chase.targets[arena]) continue;
    const radius = Math.max(settings.radius, smallest);
    for (const { position, heading, gaze, state, expired } of squad.members) {
      if (expired) continue;
      drawDisc(position, radius, settings.stateColours[state] ?? settings.colour);
      drawDisc(plus(position, gaze ?? heading, 0.6 * radius), 0.25 * radius, "#fff");
    }
  }
  context.restore();
}

function draw() {
  canvas.width = canvas.clientWidth * devicePixelRatio;
  canvas.height = canvas.clientHeight * devicePixelRatio;
  context.scale(devicePixelRatio, devicePixelRatio);
  panes().forEach(drawPane);
  chase.groups.forEach(({ settings, catchers, joined }, index) => {
    const score = `${settings.name} (${settings.behaviour}): ${catchers} of ${joined} made a catch`;
    if (scores[index].textContent !== score) scores[index].textContent = score;
  });
}

let lastTime = null;
let owed = 0; // seconds not yet stepped

/** @param {number} time In milliseconds. */
function animate(time) {
  // After a stall it carries on, rather than race to catch up.
  if (!paused) owed += Math.min((time - (lastTime ?? time)) / 1000, 0.1);
  lastTime = time;
  for (; owed >= DT; owed -= DT) chase.step();
  draw();
  requestAnimationFrame(animate);
}

canvas.addEventListener("click", (event) => {
  const box = canvas.getBoundingClientRect();
  const click = point(event.clientX - box.left, event.clientY - box.top);
  const pane = panes().findLast(({ origin }) => click.x >= origin.x && click.y >= origin.y);
  if (pane) chase.placeTarget(times(minus(click, pane.corner), 1 / pane.zoom));
});
document.getElementById("pause").addEventListener("click", (event) => {
  paused = !paused;
  event.target.textContent = paused ? "Play" : "Pause";
});
document.getElementById("restart").addEventListener("click", () => (chase = new Chase()));
document.getElementById("notes").textContent = SCENARIO.notes;
document.getElementById("omissions").textContent = SCENARIO.omissions;
requestAnimationFrame(animate);
