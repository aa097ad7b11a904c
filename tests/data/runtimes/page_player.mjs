// Plays the exported pages, which are in the folders page0, page1... as runs.tsv lists them, and in fight.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { openBrowser } from "./browser.mjs";

const browser = await openBrowser("profile");
const load = (folder) => browser.load(`${folder}/${readdirSync(folder).find((name) => name.endsWith(".html"))}`);
// The page is paused and stepped from here, so that nothing depends on how quickly it runs.
const restart = () => browser.run((play) => (play.restart(), play.pause(true), play.frame(0)));
const step = (ticks) => browser.run((play, count) => {
  for (let i = 0; i < count; i++) play.step();
  play.frame(0);
  return { ...play.playerPlace(), hash: play.sim.hash(), banner: document.getElementById("banner").textContent };
}, ticks);
const onScreen = (x, y) => browser.run(({ view, canvas }, place) => {
  const box = canvas.getBoundingClientRect();
  return { x: box.x + box.width / 2 + (place.x - view.centre.x) * view.scale, y: box.y + box.height / 2 + (place.y - view.centre.y) * view.scale };
}, { x, y });
const colourAt = async (x, y) => browser.run(({ view, canvas }, place) => {
  const box = canvas.getBoundingClientRect();
  return view.pen.getImageData(place.x - box.x, place.y - box.y, 1, 1).data.join();
}, await onScreen(x, y));
const key = (type, code) => browser.send("Input.dispatchKeyEvent", { type, code });
const mouse = async (type, button, x, y) => browser.send("Input.dispatchMouseEvent", { type, button, clickCount: 1, ...(await onScreen(x, y)) });
const touch = (type, ...touchPoints) => browser.send("Input.dispatchTouchEvent", { type, touchPoints });
const assertAt = (place, x, y) => assert.ok(Math.hypot(place.x - x, place.y - y) < 3, `at ${place.x}, ${place.y}`);

try {
  const runs = readFileSync("runs.tsv", "utf8").trim().split("\n").map((line) => line.split("\t"));
  for (const [number, [file, ticks, hash]] of runs.entries()) {
    await load(`page${number}`);
    await restart();
    assert.equal((await step(Number(ticks))).hash, hash, file);
  }

  await load("fight");
  const scenario = JSON.parse(readFileSync("fight.chase", "utf8"));
  assert.deepEqual(await browser.run(() => [document.title, document.getElementById("notes").textContent, document.scripts.length]),
    [scenario.title, scenario.notes, 1]);
  await restart();
  assert.equal(await colourAt(30, 200), "32,80,192,255");
  const [floor, door] = [await colourAt(300, 200), await colourAt(210, 220)];
  assert.equal(new Set([floor, door, await colourAt(210, 180)]).size, 3);
  await browser.run((play) => (play.sim.setDoor("gate", true), play.frame(0)));
  assert.equal(await colourAt(210, 220), floor);
  assert.equal(await browser.run((play) => (play.frame(0), play.pause(false), play.frame(20), play.pause(true), play.sim.tick)), 1);

  await restart();
  await key("keyDown", "KeyD");
  assertAt(await step(30), 160, 60);
  await key("keyUp", "KeyD");
  assertAt(await step(30), 160, 60);
  await key("keyDown", "Space");
  assert.match((await step(120)).banner, /You win/);
  await key("keyUp", "Space");

  await restart();
  await mouse("mousePressed", "right", 150, 100);
  assertAt(await step(60), 150, 100);
  await mouse("mouseReleased", "right", 150, 100);
  await mouse("mousePressed", "left", 20, 20);
  assert.equal((await step(120)).banner, "");
  await mouse("mouseReleased", "left", 20, 20);
  await mouse("mousePressed", "left", 340, 60);
  assert.match((await step(120)).banner, /You win/);
  await mouse("mouseReleased", "left", 340, 60);

  await restart();
  await browser.send("Emulation.setTouchEmulationEnabled", { enabled: true, maxTouchPoints: 2 });
  const finger = { id: 0, ...(await onScreen(150, 100)) };
  await touch("touchStart", finger);
  assertAt(await step(60), 150, 100);
  await touch("touchStart", finger, { id: 1, ...(await onScreen(340, 60)) });
  assert.match((await step(120)).banner, /You win/);
  assert.deepEqual(browser.errors, []);
} finally {
  await browser.close();
}
