// Merges keys, gamepads and touches into the button bits of two pads.

const [A, B, SELECT, START, UP, DOWN, LEFT, RIGHT] = [1, 2, 4, 8, 16, 32, 64, 128];

// Keys are bound by physical position, as in the native window.
const KEYS = new Map([
  ...["KeyX", "KeyZ", "ShiftRight", "Enter", "ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"],
  ...["KeyH", "KeyG", "KeyT", "KeyY", "KeyW", "KeyS", "KeyA", "KeyD"],
].map((code, bit) => [code, 1 << bit])).set("Space", A);

// This table is indexed by the button numbers of the standard gamepad mapping.
const GAMEPAD_BUTTONS = [A, A, B, B, 0, 0, 0, 0, SELECT, START, 0, 0, UP, DOWN, LEFT, RIGHT];

/**
 * Returns the direction bits, one of eight ways or none, for an offset where 1 is the edge.
 * @param {number} x
 * @param {number} y
 * @param {number} deadZone
 */
function directionOf(x, y, deadZone) {
  const least = Math.max(deadZone, Math.max(Math.abs(x), Math.abs(y)) / 2);
  return (x < -least ? LEFT : 0) | (x > least ? RIGHT : 0) | (y < -least ? UP : 0) | (y > least ? DOWN : 0);
}

/** @param {Gamepad} gamepad */
function readGamepad(gamepad) {
  const stick = directionOf(gamepad.axes[0] || 0, gamepad.axes[1] || 0, 0.45);
  return gamepad.buttons.reduce((bits, button, number) => bits | (button.pressed ? GAMEPAD_BUTTONS[number] : 0), stick);
}

export class Controls {
  /**
   * @param {Runtime} runtime
   * @param {HTMLElement[]} touchAreas Each holds buttons marked data-bits, or is the D-pad, marked data-cross.
   */
  constructor(runtime, touchAreas) {
    this.runtime = runtime;
    /** @type {Map<string | number, number>} What each key, finger and gamepad holds. */
    this.held = new Map();
    this.touchAreas = touchAreas;

    addEventListener("keydown", (event) => this.pressKey(event));
    addEventListener("keyup", (event) => this.hold(event.code, 0));
    addEventListener("blur", () => Array.from(this.held.keys(), (source) => this.hold(source, 0)));
    for (const area of touchAreas) {
      area.onpointerdown = (event) => {
        area.setPointerCapture(event.pointerId);
        this.touch(area, event);
      };
      area.onpointermove = (event) => area.hasPointerCapture(event.pointerId) && this.touch(area, event);
      area.onpointerup = area.onpointercancel = (event) => this.hold(event.pointerId, 0);
      area.oncontextmenu = (event) => event.preventDefault();
    }
  }

  /** Returns both pads' buttons for the next frame. Call it once a frame. */
  take() {
    const gamepads = navigator.getGamepads ? Array.from(navigator.getGamepads()) : [];
    const [first, second] = gamepads.flatMap((gamepad) => (gamepad ? [readGamepad(gamepad)] : []));
    this.hold("gamepads", first | (second << 8));
    return this.runtime.take_buttons();
  }

  /**
   * @param {string | number} source
   * @param {number} bits
   */
  hold(source, bits) {
    if (bits === (this.held.get(source) || 0)) return;
    if (bits === 0) this.held.delete(source);
    else this.held.set(source, bits);
    const all = Array.from(this.held.values()).reduce((sum, more) => sum | more, 0);
    this.runtime.set_buttons(all);
    for (const area of this.touchAreas) {
      for (const button of area.querySelectorAll("[data-bits]")) {
        button.classList.toggle("down", (all & Number(button.getAttribute("data-bits"))) !== 0);
      }
    }
  }

  /** @param {KeyboardEvent} event */
  pressKey(event) {
    const bits = KEYS.get(event.code);
    // When a page button has the focus, Enter and Space press it and do not reach the game.
    const forButton = event.target instanceof HTMLButtonElement && ["Enter", "Space"].includes(event.code);
    if (!bits || forButton || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    this.hold(event.code, bits);
  }

  /**
   * A thumb may slide from one button to the next, or lie across two.
   * @param {HTMLElement} area
   * @param {PointerEvent} event
   */
  touch(area, event) {
    /** @param {Element} element */
    const offsetFrom = (element) => {
      const box = element.getBoundingClientRect();
      return [(2 * (event.clientX - box.left)) / box.width - 1, (2 * (event.clientY - box.top)) / box.height - 1];
    };
    let bits = 0;
    if (area.hasAttribute("data-cross")) {
      const [x, y] = offsetFrom(area);
      bits = directionOf(x, y, 0.15);
    } else {
      for (const button of area.querySelectorAll("[data-bits]")) {
        if (Math.hypot(...offsetFrom(button)) < 1.45) bits |= Number(button.getAttribute("data-bits"));
      }
    }
    this.hold(event.pointerId, bits);
  }
}
