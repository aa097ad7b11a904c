const canvas = document.querySelector("canvas");
const context = canvas.getContext("2d");
let chase = new Chase();
let paused = false;

/** @returns {{ zoom: number, corner: Point }} The world, fitted into the canvas, in CSS pixels. */
function camera() {
  const room = point(canvas.clientWidth, canvas.clientHeight);
  const zoom = 0.96 * Math.min(room.x / SCENARIO.size.x, room.y / SCENARIO.size.y);
  return { zoom, corner: times(plus(room, SCENARIO.size, -zoom), 0.5) };
}

/** @type {(centre: Point, radius: number, colour: string) => void} */
function drawDisc(centre, radius, colour) {
  context.fillStyle = colour;
  context.beginPath();
  context.arc(centre.x, centre.y, radius, 0, 2 * Math.PI);
  context.fill();
}

const scores = SCENARIO.groups.map(({ colour }) => {
  const item = document.getElementById("scores").appendChild(document.createElement("li"));
  const swatch = item.appendChild(document.createElement("span"));
  swatch.textContent = "\u25cf ";
  swatch.style.color = colour;
  return item.appendChild(document.createElement("span"));
});

function draw() {
  const { zoom, corner } = camera();
  canvas.width = canvas.clientWidth * devicePixelRatio;
  canvas.height = canvas.clientHeight * devicePixelRatio;
  context.scale(devicePixelRatio, devicePixelRatio);
  context.transform(zoom, 0, 0, zoom, corner.x, corner.y);
  context.strokeStyle = SCENARIO.solidEdges ? "#9aa0a8" : "#33363c";
  context.lineWidth = 1 / zoom;
  context.strokeRect(0, 0, SCENARIO.size.x, SCENARIO.size.y);

  const smallest = 1.5 / zoom;
  for (const { position } of chase.targets) {
    drawDisc(position, Math.max(SCENARIO.target.radius, smallest), "#f00");
  }
  chase.groups.forEach(({ settings, slots }, index) => {
    for (const { body } of settings.hidden ? [] : slots) {
      drawDisc(body.position, Math.max(settings.radius, smallest), settings.colour);
    }
    const caught = slots.filter((slot) => slot.caught).length;
    const score = `${settings.name} (${settings.behaviour}): ${caught} of ${slots.length} caught it`;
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
  const { zoom, corner } = camera();
  const box = canvas.getBoundingClientRect();
  chase.placeTarget(times(minus(point(event.clientX - box.left, event.clientY - box.top), corner), 1 / zoom));
});
document.getElementById("pause").addEventListener("click", (event) => {
  paused = !paused;
  event.target.textContent = paused ? "Play" : "Pause";
});
document.getElementById("restart").addEventListener("click", () => (chase = new Chase()));
document.getElementById("notes").textContent = SCENARIO.notes;
document.getElementById("omissions").textContent = SCENARIO.omissions;
requestAnimationFrame(animate);
