// Drives headless Chromium through its DevTools pipe.
/* global document */
import { spawn } from "child_process";
import { once } from "events";

export const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

// Waiting on what can be seen lets a slow machine pass too.
export async function eventually(test) {
  for (let tries = 0; tries < 1200; ++tries) {
    const result = await test();
    if (result) return result;
    await sleep(50);
  }
  throw new Error(`never true: ${test}`);
}

export class Chromium {
  constructor(folder) {
    const flags = [
      "--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
      "--disable-component-update", "--disable-sync", "--remote-debugging-pipe", `--user-data-dir=${folder}/profile`,
    ];
    if (process.getuid() === 0) flags.push("--no-sandbox");
    this.process = spawn("chromium", flags, { stdio: ["ignore", "ignore", "ignore", "pipe", "pipe"] });
    this.waiting = new Map();
    this.errors = [];
    this.requests = [];
    this.lastId = 0;
    let unread = "";
    this.process.stdio[4].setEncoding("utf8").on("data", (text) => {
      const messages = (unread + text).split("\0");
      unread = messages.pop();
      for (const message of messages) this.receive(JSON.parse(message));
    });
  }

  receive({ id, method, params, result, error }) {
    if (method === "Runtime.exceptionThrown") this.errors.push(params.exceptionDetails);
    if (method === "Network.requestWillBeSent") this.requests.push(params.request.url);
    if (!this.waiting.has(id)) return;
    const { resolve, reject } = this.waiting.get(id);
    if (error) reject(new Error(error.message));
    else resolve(result);
  }

  send(method, params = {}, sessionId = this.tab) {
    const id = ++this.lastId;
    this.process.stdio[3].write(`${JSON.stringify({ id, method, params, sessionId: sessionId || undefined })}\0`);
    return new Promise((resolve, reject) => this.waiting.set(id, { resolve, reject }));
  }

  async openTab() {
    const { targetId } = await this.send("Target.createTarget", { url: "about:blank" }, null);
    this.tab = (await this.send("Target.attachToTarget", { targetId, flatten: true }, null)).sessionId;
    for (const domain of ["Page", "Runtime", "Network"]) await this.send(`${domain}.enable`);
    return targetId;
  }

  // Runs the function in the page.
  async evaluate(work, ...values) {
    const expression = `(${work})(...${JSON.stringify(values)})`;
    const answer = await this.send("Runtime.evaluate", { expression, returnByValue: true, awaitPromise: true });
    if (answer.exceptionDetails) throw new Error(answer.exceptionDetails.exception.description);
    return answer.result.value;
  }

  async centreOf(selector) {
    return this.evaluate((wanted) => {
      const box = document.querySelector(wanted).getBoundingClientRect();
      return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    }, selector);
  }

  async click(selector) {
    const place = await this.centreOf(selector);
    for (const type of ["mousePressed", "mouseReleased"]) {
      await this.send("Input.dispatchMouseEvent", { type, ...place, button: "left", clickCount: 1 });
    }
  }

  key(type, code) {
    return this.send("Input.dispatchKeyEvent", { type, code, key: code });
  }

  async drop(file) {
    const data = { items: [], files: [file], dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"]) {
      await this.send("Input.dispatchDragEvent", { type, x: 200, y: 200, data });
    }
  }

  async close() {
    this.send("Browser.close", {}, null);
    await once(this.process, "exit");
  }
}
