import { transfer } from "comlink";
import { clipped } from "../../engine/rects.js";
import { mostSampleBytes } from "../../engine/sample.js";
import { fieldOf } from "../../engine/world.js";
import type { Frame, ViewRequest } from "../common/protocol.js";
import type { Workspace } from "../documents/workspace.js";
import { inspectionOf } from "../worlds/inspection.js";
import type { Stamp } from "../worlds/stamp.js";

/** Two, so that the page has the next frame in hand while it shows one. */
const FRAMES_IN_FLIGHT = 2;
/** Flat out, frames come at most this often, and leave most of the time to stepping. */
const FLAT_OUT_FRAME_MS = 21;
const FLAT_OUT_SHARE = 0.25;

/** Sends the page what is in its view, no faster than it draws. */
export class FrameSender {
  view: ViewRequest = { rect: { x: 0, y: 0, width: 0, height: 0 }, scale: 1 };
  readonly #workspace: Workspace;
  readonly #send: (frame: Frame) => void;
  #inFlight = 0;
  #nextAt = 0;
  /** Buffers that the page has given back. */
  readonly #spare: ArrayBuffer[] = [];

  constructor(workspace: Workspace, send: (frame: Frame) => void) {
    this.#workspace = workspace;
    this.#send = send;
  }

  acknowledge(spare: ArrayBuffer | undefined): void {
    this.#inFlight--;
    if (spare && this.#spare.length < FRAMES_IN_FLIGHT) this.#spare.push(spare);
  }

  sendIfDue(held: Stamp | undefined, rate: number | undefined, flatOut: boolean): void {
    const start = performance.now();
    const workspace = this.#workspace;
    if (!workspace.needsFrame || !workspace.trail.current) return;
    if (this.#inFlight >= FRAMES_IN_FLIGHT || (flatOut && start < this.#nextAt)) return;
    workspace.needsFrame = false;
    const { world, timeline } = workspace.document;
    const { scale, inspect, stamp: aim } = this.view;
    const rect = clipped(this.view.rect, fieldOf(world).boardRect);
    const bytes = mostSampleBytes(rect, scale);
    const spare = this.#spare.pop();
    const buffer = spare && spare.byteLength >= bytes ? spare : new ArrayBuffer(bytes);
    const frame = {
      status: workspace.status,
      rate,
      sample: world.sample(rect, scale, new Uint8Array(buffer)),
      inspection: inspect && inspectionOf(world, inspect),
      stamp: aim && held?.preview(world, aim, this.view.rect, scale),
    };
    timeline.stretch.populations.record(frame.status);
    this.#inFlight++;
    this.#send(transfer(frame, [buffer]));
    this.#nextAt = start + Math.max(FLAT_OUT_FRAME_MS, (performance.now() - start) / FLAT_OUT_SHARE);
  }
}
