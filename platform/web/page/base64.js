// Converts between bytes and base64 text.

/** @param {string} text */
export function fromBase64(text) {
  return Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
}

/** @param {Uint8Array} bytes */
export function toBase64(bytes) {
  // A save's named values can be more bytes than one call may have arguments.
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}
