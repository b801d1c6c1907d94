// The stops of the speed control.
import type { Speed } from "../common/protocol.js";
import { t } from "./language.js";
import { canJump, speed } from "./store.js";

const RATES = [1, 2, 5, 10, 20, 30, 60, 120, 300, 1000, 3000];
const EXPONENTS = [2, 4, 6, 8, 10, 12, 14, 16, 20, 24, 28, 32, 40];

export function speedStops(): Speed[] {
  const paced = [...RATES.map((rate) => 1000 / rate), 0].map((interval) => ({ interval, exponent: 0 }));
  return canJump.value ? [...paced, ...EXPONENTS.map((exponent) => ({ interval: 0, exponent }))] : paced;
}

/** The first stop that is at least as fast as a speed. */
export function speedPosition({ interval, exponent }: Speed = speed.value): number {
  const stops = speedStops();
  const position = stops.findIndex((stop) => stop.interval <= interval * 1.01 && stop.exponent >= exponent);
  return position < 0 ? stops.length - 1 : position;
}

export function nudgeSpeed(stops: number): void {
  speed.update((present) => speedStops()[speedPosition(present) + stops] ?? present);
}

export function describeSpeed(): string {
  const { interval, exponent } = speed.value;
  if (exponent > 0 && canJump.value) return t("speedJump", { exponent });
  if (interval > 0) return t("perSecond", { rate: Number((1000 / interval).toPrecision(3)) });
  return t(canJump.value ? "speedNoJumps" : "speedMax");
}
