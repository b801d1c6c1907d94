/**
 * A world that steps and draws in a worker.
 * @packageDocumentation
 */
export type { LiveBoardEvent, LiveBoardEventMap } from "../live/events.js";
export type { Interactions } from "../live/interaction.js";
export { LiveBoard } from "../live/live-board.js";
export type { LiveBoardOptions, LiveSettings, LiveWorldOptions } from "../live/options.js";
