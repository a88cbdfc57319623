// Deals with the site that shows the page in a frame: whether the game has the keys, and which
// features the site has turned off.
import { element, focusGame } from "./elements.js";
import { connectedGamepads } from "./gamepads.js";

const FRAMED = window.top !== window;

/** In a frame, keys go to the site until the game is clicked, so the game waits for that. */
export class FocusGate {
  constructor() {
    this.closed = false;
    if (!FRAMED) return;
    this.setClosed(true);
    addEventListener("blur", () => this.setClosed(true));
    for (const type of ["pointerdown", "keydown", "click"]) addEventListener(type, () => this.admit(), true);
  }

  admit() {
    if (!this.closed) return;
    if (!document.hasFocus() || document.activeElement === element("gate")) focusGame();
    this.setClosed(false);
  }

  /** @param {boolean} closed */
  setClosed(closed) {
    this.closed = closed;
    element("gate").hidden = !closed;
  }
}

/**
 * A browser drops a forbidden download with no error, and only a frame of the site's own origin can
 * read its sandbox. So in any other frame, or in a page served in a sandbox, the answer is "unknown".
 */
export function downloadPermission() {
  const frame = /** @type {HTMLIFrameElement | null} */ (window.frameElement);
  if (frame && frame.hasAttribute("sandbox") && !frame.sandbox.contains("allow-downloads")) return "off";
  return FRAMED || (window.origin === "null" && location.protocol !== "file:") ? "unknown" : "on";
}

/** Returns a sentence that lists what is known to be off, or "". save.js reports on storage. */
export function describeLimits() {
  const off = [];
  if (!connectedGamepads()) off.push("gamepads");
  if (downloadPermission() === "off") off.push("downloads");
  if (!document.fullscreenEnabled) off.push("full screen");
  return FRAMED && off.length > 0 ? `Turned off on this site: ${off.join(", ")}.` : "";
}
