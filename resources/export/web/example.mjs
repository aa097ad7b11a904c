// Plays the scenario for ten seconds. Run it with: node example.mjs
import { readFileSync } from "node:fs";
import { open } from "./chaselab.mjs";

const sim = await open(readFileSync(new URL("./$(scenario)", import.meta.url), "utf8"));
const { groups, tick_rate: tickRate } = sim.describe();
for (let tick = 0; tick < 10 * tickRate; tick++) {
  // A game would now call sim.move("target", 0, x, y) with its player's place.
  for (const event of sim.step()) {
    if (event.kind === "death") console.log(`${sim.time.toFixed(2)} s: one of ${groups[event.group].name} died`);
  }
}
for (const { name } of groups.slice(0, -1)) {
  console.log(`${name}: ${sim.score(name, "alive")} alive, ${sim.score(name, "catches")} catches`);
}
console.log(`hash ${sim.hash()}`);
