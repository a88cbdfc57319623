/** What `sixty export web` puts in the page. */
interface Facts {
  title: string;
  /** Both are zlib data in base64. */
  runtime: string;
  cartridge: string;
  rulesHash: string;
  levels: number;
  jumps: string[];
  batteryBytes: number;
  /** The start of the keys in storage. */
  saveName: string;
  movieHeader: string;
  mostMovieBytes: number;
}

/** The functions of runtime.cpp. */
interface Runtime {
  memory: WebAssembly.Memory;
  _initialize(): void;
  inbox(size: number): number;
  outbox(): number;
  outbox_size(): number;
  open_cartridge(): number;
  power_on(level: number, jump: number): void;
  step(input: number, knownGood: boolean): number;
  fault(): number;
  draw(): number;
  mix(): number;
  battery(): number;
  claim(addressSize: number): number;
  merge_battery(): number;
  set_buttons(held: number): void;
  take_buttons(): number;
  frames_due(microseconds: number): number;
}

/** A run from power-on. Levels and jumps count from 1, with 0 for none. */
interface Movie {
  level: number;
  jump: number;
  battery: Uint8Array;
  inputs: number[];
  /** The hash of RAM after each input, where it is known. */
  sync: (number | undefined)[];
  rulesHash: string;
}

/** TypeScript 4.8 does not know of it. */
declare class DecompressionStream extends TransformStream<Uint8Array, Uint8Array> {
  constructor(format: "deflate");
}
