import { open, Status, type ChaseEvent } from "chaselab";

const sim = await open("{}");
const events: ChaseEvent[] = sim.step();
const xs: Float32Array = sim.column("ogre", "x");
const isGone: boolean = sim.statuses(0)[0] === Status.EXPIRED;
// @ts-expect-error A place is a number.
sim.move("target", 0, "left", 0);
// @ts-expect-error There is no such kind.
events[0].kind === "explode";
