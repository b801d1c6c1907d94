// Makes a table's tree. A path through the tree keeps the ways in which transitions can still fit, best first, so
// neither `permute` nor variables are expanded: a way under `permute` may take any of its slots next, and a variable
// that is named again gets its value when it is first read.
import { LifeError } from "../../../text/error.js";
import { ListPool } from "../list-pool.js";
import { buildStateTree, type StateTree } from "../state-tree.js";
import { budgetFor, type Spend } from "./budget.js";
import { interned } from "./interned.js";
import type { NodeList } from "./read-nodes.js";
import type { Term, TransitionList } from "./read-transitions.js";
import { idsOf, type Rest, type Slot, type Way, winnersOf } from "./ways.js";

const NO_WAYS: readonly Way[] = [];

export function compileNodes({ states, ring, nodes }: NodeList): StateTree {
  return buildStateTree<number>(states, [...ring, [0, 0]], {
    start: nodes.length - 1,
    after: (node, state) => nodes[node][state],
  });
}

/** How a tree reads the ring. */
interface Reading {
  order: readonly number[];
  /**
   * With three rounds, a transition that copies a neighbor sees where it fits in the second, and reads the values in the
   * third. This gives the round of any other, by its place in the list from 0 to 1.
   */
  roundOf?: (place: number) => number;
}

/**
 * A tree must remember the value of each neighbor that a transition may yet copy, which can make it huge. It is smaller
 * if opposite neighbors are read together. If that is not enough, it reads the ring three times. Spreading the
 * transitions over those rounds most often gives the smaller tree, but not always.
 */
export function compileTransitions(list: TransitionList, name: string): StateTree {
  const order = list.ring.map((_, at) => at);
  const copies = list.transitions.some((terms) => isContest(terms, list));
  if (!copies || order.length < 8 || list.symmetry === "permute") return treeOf(list, { order }, budgetFor(name));
  for (const [reading, share] of [
    [{ order: [0, 4, 2, 6, 1, 5, 3, 7] }, 0.5],
    [{ order, roundOf: (place: number): number => Math.floor(3 * place) }, 1.5],
  ] as const) {
    try {
      return treeOf(list, reading, budgetFor(name, share));
    } catch (error) {
      if (!(error instanceof LifeError)) throw error;
    }
  }
  return treeOf(list, { order, roundOf: () => 0 }, budgetFor(name, 3));
}

function treeOf(list: TransitionList, { order: reading, roundOf }: Reading, spend: Spend): StateTree {
  const { states, symmetry } = list;
  const ring = reading.map((at) => list.ring[at]);
  const [slotFor, restFor, wayFor] = [interned<Slot>(), interned<Rest>(), interned<Way>()];
  const slotOf = (values: readonly number[], variable = "", weight?: number): Slot => {
    spend(2 * values.length);
    return slotFor(`${variable} ${weight} ${values.join()}`, (id) => ({ id, values, weight, seenIn: 0 }));
  };
  const all = Array.from({ length: states }, (_, state) => state);
  const constants = all.map((state) => slotOf([state]));
  const any = slotOf(all);
  const isInAnyOrder = (slots: readonly Slot[]): boolean => symmetry === "permute" && slots.length <= ring.length;
  const wayOf = (slots: Slot[], result: Slot, contest: number, rank: number): Way => {
    spend(80);
    if (isInAnyOrder(slots)) slots.sort((a, b) => a.id - b.id);
    const rest = restFor(idsOf(slots), (id) => {
      const heads = isInAnyOrder(slots) ? [...new Set(slots)] : slots.slice(0, 1);
      return { id, slots, heads, isSure: slots.every((slot) => slot === any), seenIn: 0 };
    });
    return wayFor(`${rest.id} ${result.id} ${contest} ${rank}`, (id) => ({
      id,
      rest,
      result,
      contest,
      rank,
      next: undefined,
    }));
  };
  const nextWays = ({ rest: { slots, heads }, result, contest, rank }: Way): Way[][] => {
    const next: Way[][] = [];
    for (const slot of heads) {
      spend(2 * states + 16 * slot.values.length);
      const rest = slots.filter((_, at) => at !== slots.indexOf(slot));
      const { weight } = slot;
      const plain = weight === undefined && wayOf(rest, result, contest, rank);
      slot.values.forEach((state, place) => {
        const bound = (each: Slot): Slot => (each === slot ? constants[state] : each);
        const way = plain || wayOf(rest.map(bound), bound(result), contest, rank + place * (weight as number));
        next[state] = next[state]?.concat(way) ?? [way];
      });
    }
    return next;
  };

  const summaries: Way[][] = [];
  const summaryIds = new ListPool();
  let attempts = 0;
  const summaryOf = (ways: Way[]): number => {
    const kept = winnersOf(ways, ++attempts);
    if (kept[0].rest.slots.length === 0) return kept[0].result.values[0];
    const id = summaryIds.idOf(kept.map((way) => way.id));
    if (id === summaries.length) {
      spend(40 + 4 * kept.length + 8 * states);
      summaries.push(kept);
    }
    return id;
  };

  const likes: number[][] = [];
  const likeIds = new ListPool();
  /** By state: the lowest one that these ways cannot tell from it. */
  const likeStatesOf = (ways: readonly Way[]): number[] => {
    const slots: Slot[] = [];
    attempts++;
    for (const way of ways) {
      for (const slot of way.rest.heads) {
        if (slot.seenIn !== attempts) slots.push(slot);
        slot.seenIn = attempts;
      }
    }
    const id = likeIds.idOf(slots.map((slot) => slot.id).sort((a, b) => a - b));
    if (id < likes.length) return likes[id];
    spend(states * (4 + slots.length));
    const marks = all.map(() => "");
    for (const { id, values, weight } of slots)
      for (const state of values) marks[state] += weight === undefined ? ` ${id}` : ` =${state}`;
    return (likes[id] = marks.map((mark) => marks.indexOf(mark)));
  };

  const center = { name: "", values: all };
  const stay = [center, ...ring.map(() => ({ name: "", values: all })), center];
  const arrangements = arrangementsOf(list).map((order) => reading.map((at) => order[at]));
  const first = [...list.transitions, stay].flatMap((terms, index) => {
    const contest = isContest(terms, list) ? index + 1 : 0;
    const setOf = ({ values }: Term): Slot => (values.length === states ? any : slotOf(values));
    const slots = terms.map((term) =>
      isBound(term, terms) ? slotOf(term.values, term.name, contest && weightOf(term, terms)) : setOf(term),
    );
    const [own, ...others] = slots;
    const isLate = (at: number): boolean => others[at].weight !== undefined && others[at] !== own;
    const [anys, sets] = [others.map(() => any), others.map((slot, at) => (isLate(at) ? setOf(terms[at + 1]) : slot))];
    const late = others.map((slot, at) => (isLate(at) ? slot : any));
    const ownRound = roundOf?.(index / (list.transitions.length + 1));
    const inOneRound = [0, 1, 2].map((round) => (round === ownRound ? others : anys));
    const rounds = !roundOf ? [others] : late.some((slot) => slot !== any) ? [anys, sets, late] : inOneRound;
    return arrangements.map((order) =>
      wayOf([own, ...rounds.flatMap((round) => order.map((at) => round[at]))], others[ring.length], contest, 0),
    );
  });
  return buildStateTree<number>(states, [[0, 0], ...ring, ...(roundOf ? [...ring, ...ring] : [])], {
    start: summaryOf(first),
    likes: (summary) => likeStatesOf(summaries[summary]),
    after(summary, state) {
      const ways = summaries[summary];
      const next: Way[] = [];
      for (const way of ways) for (const each of (way.next ??= nextWays(way))[state] ?? NO_WAYS) next.push(each);
      spend(ways.length / 4 + 2 * next.length);
      return summaryOf(next);
    },
  });
}

function isBound(term: Term, terms: readonly Term[]): boolean {
  return term.values.length > 1 && terms.indexOf(term) !== terms.lastIndexOf(term);
}

/** Whether a transition's result depends on the way in which it fits. */
function isContest(terms: readonly Term[], { symmetry }: TransitionList): boolean {
  const result = terms[terms.length - 1];
  return symmetry !== "none" && result !== terms[0] && isBound(result, terms);
}

/** Variables late in the alphabet decide first between ways. Those before the result cannot change it. */
function weightOf(term: Term, terms: readonly Term[]): number {
  if (term.name < terms[terms.length - 1].name) return 0;
  return 256 ** new Set(terms.filter((other) => isBound(other, terms) && other.name < term.name)).size;
}

/** The orders of the ring that a symmetry allows. `permute` has only the first, since its ways find the others. */
function arrangementsOf({ ring, symmetry }: TransitionList): number[][] {
  const { length } = ring;
  const turns = symmetry === "reflect" ? 2 : Number(/\d/.exec(symmetry) ?? 1);
  return Array.from({ length: turns }, (_, turn) =>
    ring.map((_, at) => (at + (turn * length) / turns) % length),
  ).flatMap((order) => (symmetry.includes("reflect") ? [order, order.map((at) => (length - at) % length)] : [order]));
}
