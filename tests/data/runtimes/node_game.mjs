// Uses the installed package as a game would. runs.tsv has a scenario's file, its ticks and its hash on each line.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { open } from "chaselab";

const stepped = (sim, ticks) => Array.from({ length: ticks }, () => sim.step()).flat();

for (const [file, ticks, hash] of readFileSync("runs.tsv", "utf8").trim().split("\n").map((line) => line.split("\t"))) {
  const sim = await open(readFileSync(file, "utf8"));
  stepped(sim, Number(ticks));
  assert.equal(sim.hash(), hash, file);
}

await assert.rejects(open('{"version": 1, "groups": [{"speed": -1}]}'), /groups\.0\.speed: /);
await assert.rejects(open('{"version": 1, "rules": {"mine": ["return nope"]}}'), /rules\.mine: .*nope/);
await assert.rejects(open("{"), /line 1/);

const text = readFileSync("fight.chase", "utf8");
const sim = await open(text);
const before = sim.hash();
// Enough failures to use up the stack, if they kept any of it.
for (let i = 0; i < 20000; i++) assert.throws(() => sim.column("ogre", "z"), /"z"/);
assert.throws(() => sim.replace("[]"));
assert.throws(() => sim.set("groups.0.speed=-1"), /speed/);
assert.throws(() => sim.restore(new Uint8Array(99)));
assert.throws(() => sim.move("target", 0, NaN, 0));
assert.equal(sim.hash(), before);
assert.equal(sim.indexOf("ogre", 7), -1);

sim.record();
sim.move("target", 0, 102, 60);
sim.attack("target", 0, 1, 0);
const events = stepped(sim, 50);
assert.deepEqual([...sim.column("target", "x"), ...sim.column("ogre", "health"), ...sim.column("ogre", "rage")], [102, 18, 2]);
assert.deepEqual(events.filter((event) => event.kind === "hit").map(({ group, otherGroup, value }) => [group, otherGroup, value]), [[1, 0, 12]]);
assert.deepEqual(events.filter((event) => event.kind === "state").map((event) => event.text), ["angry"]);

const replay = await open(sim.recording());
stepped(replay, 50);
assert.equal(replay.hash(), sim.hash());

const [saved, copy] = [sim.save(), sim.copy()];
sim.hurt("ogre", 0, 18);
stepped(sim, 2);
assert.equal(sim.outcome, "win");
sim.restore(saved);
[sim, copy].forEach((each) => stepped(each, 30));
assert.deepEqual([sim.outcome, sim.hash()], [null, copy.hash()]);
copy.close();
assert.throws(() => copy.step());

sim.setDoor("gate", true);
sim.setTerrain("wall", { left: 0, top: 0, width: 20, height: 20 });
assert.deepEqual([sim.isOpen("gate"), sim.cells()[0], sim.cells().length], [true, 1, 240]);

// A grid with another corner leaves the run and its bodies as they are.
const ogreNow = () => [sim.tick, ...["x", "y", "health"].map((name) => sim.column("ogre", name)[0])];
const ogreBefore = ogreNow();
sim.setWalls(new Uint8Array(3600), 60, 20, -400, -200);
ogreNow().forEach((value, i) => assert.ok(Math.abs(value - ogreBefore[i]) < 0.001));
