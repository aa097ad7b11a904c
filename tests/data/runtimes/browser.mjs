// Headless Chromium, driven over the pipe of its DevTools protocol.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { pathToFileURL } from "node:url";

export async function openBrowser(profile) {
  const flags = ["--headless", "--disable-gpu", "--no-first-run", "--disable-background-networking", "--disable-component-update",
    "--disable-sync", "--remote-debugging-pipe", "--window-size=1000,900", `--user-data-dir=${profile}`];
  // Chromium does not start as root without it.
  if (process.getuid() === 0) flags.push("--no-sandbox");
  const chromium = spawn("chromium", flags, { stdio: ["ignore", "ignore", "ignore", "pipe", "pipe"] });
  const waiting = new Map();
  const errors = [];
  let [unread, serial] = ["", 0];
  chromium.stdio[4].setEncoding("utf8").on("data", (text) => {
    const messages = (unread + text).split("\0");
    unread = messages.pop();
    for (const message of messages.map((each) => JSON.parse(each))) {
      if (message.method === "Runtime.exceptionThrown") errors.push(message.params.exceptionDetails.exception.description);
      waiting.get(message.id ?? message.method)?.(message);
    }
  });
  const next = (key) => new Promise((resolve) => waiting.set(key, resolve));
  let sessionId;
  async function send(method, params = {}) {
    chromium.stdio[3].write(`${JSON.stringify({ id: ++serial, method, params, sessionId })}\0`);
    const { result, error } = await next(serial);
    if (error) throw new Error(`${method}: ${error.message}`);
    return result;
  }
  const { targetId } = await send("Target.createTarget", { url: "about:blank" });
  ({ sessionId } = await send("Target.attachToTarget", { targetId, flatten: true }));
  await send("Page.enable");
  await send("Runtime.enable");
  return {
    send,
    errors,
    async load(file) {
      await Promise.all([next("Page.loadEventFired"), send("Page.navigate", { url: pathToFileURL(file).href })]);
    },
    /** Calls `action(play, ...values)` inside the page. */
    async run(action, ...values) {
      const expression = `chase.then((play) => (${action})(play, ...${JSON.stringify(values)}))`;
      const { result, exceptionDetails } = await send("Runtime.evaluate", { expression, awaitPromise: true, returnByValue: true });
      if (exceptionDetails) throw new Error(exceptionDetails.exception.description);
      return result.value;
    },
    async close() {
      chromium.stdio[3].end();
      await once(chromium, "exit");
    },
  };
}
