// FM2 movies in text, as docs/movies.md describes them.
import { fromBase64, toBase64 } from "./base64.js";

const PAD_LETTERS = "RLDUTSBA";
const FRAMES_PER_SYNC_LINE = 60;
const CONVERT = "Give an FM2 text file, which `sixty convert` can make";

/**
 * @param {Uint8Array} battery
 * @param {string} rulesHash
 * @returns {Movie}
 */
export function blankMovie(battery, rulesHash) {
  return { level: 0, jump: 0, battery, inputs: [], sync: [], rulesHash };
}

/** @param {number} bits */
function formatPad(bits) {
  return Array.from(PAD_LETTERS, (letter, column) => (bits & (0x80 >> column) ? letter : ".")).join("");
}

/**
 * Of live play, which has no start level and a hash for every frame but one that faulted.
 * @param {Movie} movie
 * @param {Facts} facts
 */
export function formatMovie(movie, facts) {
  const lines = [facts.movieHeader];
  if (movie.battery.length > 0) lines.push(`comment sixty-battery ${toBase64(movie.battery)}\n`);
  for (let first = 0; first < movie.inputs.length; first += FRAMES_PER_SYNC_LINE) {
    const end = first + FRAMES_PER_SYNC_LINE;
    for (const input of movie.inputs.slice(first, end)) {
      lines.push(`|${input >> 16}|${formatPad(input)}|${formatPad(input >> 8)}||\n`);
    }
    const hashes = movie.sync.slice(first, end).map((hash) => Number(hash).toString(16).padStart(8, "0"));
    if (hashes.length > 0) lines.push(`comment sixty-sync ${first + 1} ${hashes.join("")}\n`);
  }
  return lines.join("");
}

/** @param {string} columns */
function readPad(columns) {
  if (columns.length !== 0 && columns.length !== PAD_LETTERS.length) {
    throw new Error(`a pad has ${columns.length} columns here. It needs 8: ${PAD_LETTERS}`);
  }
  return Array.from(columns).reduce((bits, column) => (bits << 1) | (". ".includes(column) ? 0 : 1), 0);
}

/**
 * @param {Movie} movie
 * @param {string} line
 * @param {boolean} isLast
 */
function readRecord(movie, line, isLast) {
  const [, commands, first, second, rest] = line.split("|");
  // A kill can cut the last record short.
  if (rest === undefined && isLast) return;
  if (rest === undefined || !/^\s*\d+\s*$/.test(commands)) {
    throw new Error(`this record should look like |0|${PAD_LETTERS}|||`);
  }
  movie.inputs.push(readPad(first) | (readPad(second) << 8) | ((Number(commands) & 3) << 16));
}

/**
 * @param {Movie} movie
 * @param {string} subject
 * @param {string} value
 * @param {Facts} facts
 */
function readFact(movie, subject, value, facts) {
  if (subject === "sync") {
    const [first, hashes = ""] = value.split(/\s+/);
    for (let index = 0; 8 * (index + 1) <= hashes.length; ++index) {
      movie.sync[Number(first) - 1 + index] = parseInt(hashes.slice(8 * index, 8 * (index + 1)), 16);
    }
  } else if (subject === "level") {
    movie.level = /^\d+$/.test(value) ? Number(value) : Infinity;
    if (movie.level > facts.levels) throw new Error(`this game has no level ${value}`);
  } else if (subject === "jump") {
    movie.jump = facts.jumps.indexOf(value) + 1;
    if (movie.jump === 0) throw new Error(`this game has no jump "${value}"`);
  } else if (subject === "battery") {
    movie.battery = fromBase64(value).slice(0, facts.batteryBytes);
  } else if (subject === "rules") {
    movie.rulesHash = value.toLowerCase();
  } else if (subject === "format" && Number(value) > 1) {
    throw new Error("it was made by a newer Sixty. Watch it on a newer page");
  } else if (subject === "unplayable") {
    throw new Error(`it cannot be played, because ${value}`);
  }
}

/**
 * Throws an Error that names the line and the cause.
 * @param {string} text
 * @param {Facts} facts
 */
export function parseMovie(text, facts) {
  if (!/^\s*version[ \t]+3\s/.test(`${text.slice(0, 1000)}\n`)) throw new Error(`it is not an FM2 movie. ${CONVERT}`);
  const movie = blankMovie(new Uint8Array(), "");
  const lines = text.trimEnd().split(/\r\n|\r|\n/);
  let length = Infinity;
  for (let index = 0; index < lines.length && movie.inputs.length < length; ++index) {
    const line = lines[index].trim();
    const fact = /^comment\s+sixty-(\S+)\s+(.*)$/.exec(line);
    try {
      if (line.startsWith("|")) readRecord(movie, line, index === lines.length - 1);
      else if (fact) readFact(movie, fact[1], fact[2], facts);
      else if (/^length\s+\d+$/.test(line)) length = Number(line.slice("length".length));
      else if (/^binary\s+1$/.test(line)) throw new Error(`its input is binary. ${CONVERT}`);
      else if (/^(savestate|saveram)\s+\S/.test(line)) throw new Error("it starts from another emulator's save");
      else if (/^\S*\|/.test(line)) throw new Error('this record does not start with "|"');
    } catch (error) {
      throw new Error(`line ${index + 1}: ${/** @type {Error} */ (error).message}`);
    }
  }
  return movie;
}
