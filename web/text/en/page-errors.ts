// What the page itself refuses, asks or remarks. It is apart from the page's text, since the workers need only this.
import { LifeError, makersOf } from "../error.js";
import { messageFrom, type ValuesFor } from "../message.js";

export const PAGE_ERRORS = {
  noBoard: "There is no board yet. Choose a preset.",
  downloadFailed: "Part of the page could not be downloaded. Check the connection, and reload.",
  generationRange: "Enter a whole number from 0 to {most:grouped}.",
  stoppedSettled: "Stopped, because the board has settled. Start again to run on.",
  historyEnd: "Cannot go further back: nothing earlier is kept in the history.",
  wentPastEdit: "This is before your change at generation {generation:grouped}. Undo brings that back.",
  startKeptRule: "These are the first cells, under your latest rule, {rule}. Undo returns to where you were.",
  wentPastRule:
    "This is before your change at generation {generation:grouped}, so the rule is {rule} again. Undo brings the change back.",
  raceFailed: "The comparison could not start. Reload the page and try again.",
  nothingToUndo: "There is nothing to undo.",
  nothingToRedo: "There is nothing to redo.",
  stampOverhangs: "The pattern does not fit there. Move it so that all of it is on the board.",
  stampTooLarge:
    "The pattern is {width:grouped} × {height:grouped}, so it does not fit on this board. Open it by itself, or resize the board.",
  nothingToCopy: "There is nothing to copy. Select some live cells or walls first.",
  nothingToPaste: "That pattern has no cells to paste.",
  tooManyCells: "That covers too many cells. Zoom in, or take a smaller part.",
  wouldCrop:
    "The pattern is larger than that. Keep its densest part? {lost:grouped} of {population:grouped} live cells would go. You can undo this.",
  wouldCropMarks:
    "The pattern is larger than that. Keep its densest part? Live cells lost: {lost:grouped} of {population:grouped}. Marks lost: {dying:grouped}. You can undo this.",
  wouldCropDying:
    "The pattern is larger than that. Keep its densest part? Live cells lost: {lost:grouped} of {population:grouped}. Dying cells lost: {dying:grouped}. You can undo this.",
  wouldCropWalls: "The pattern is larger than that. Keep its densest part? Only walls would go. You can undo this.",
  wholeRange: "Enter a whole number from {least:grouped} to {most:grouped}.",
  sideOfZero:
    "Enter a whole number from 1 to {most:grouped}. For an endless side, choose a tube or a strip as the Edge.",
  countRange: "Enter a whole number from 0 to {most:grouped}, the cells that are free of walls.",
  seedRange: "Enter a whole number from 0 to {most:grouped}, or leave it empty for a random one.",
  percentRange: "Enter a percentage from 0 to 100.",
  percentOrCount: "Enter a percentage from 0 to 100. For a number of cells, choose “A count”.",
  percentSum: "Live cells and walls together must be at most 100%.",
  cellSizeRange: "Enter a size above 0 and at most 256, or leave it empty.",
  intervalRange: "Enter milliseconds from 0, for full speed, to {most:grouped}.",
  askMemory: "This needs more than 256 MB of memory, which may be too much for this device. Go on?",
  universeFull: "The pattern has outgrown its 256 MB of memory, and stopped at a whole generation.",
  noLetters: "Single arrangements can be chosen only on the Moore and hexagonal neighborhoods.",
  neighborhoodKept:
    "The neighborhood stays as it is, since this rule depends on how neighbors are arranged. To change it, first choose a rule that only counts them, such as Life.",
  switchedToMoore: "The neighborhood is now Moore, since this rule depends on how neighbors are arranged.",
  statesCleared: "The states that this rule lacks were cleared. Undo brings them back.",
  dyingCleared: "The dying cells in states that this rule lacks were cleared. Undo brings them back.",
  wouldDropCounts:
    "A cell would have only {neighbors:grouped} neighbors, too few for some of this rule's counts. The rule would become {rule}.",
  countRanges: "Enter counts and ranges of counts, such as 3, 5-8.",
  borrowedRule: "This pattern names no rule, so it has taken {rule} from the board that it was pasted on.",
  otherRule: "This pattern is made for the rule {rule}, so it will behave differently on this board.",
  otherStates: "This pattern is made for the rule {rule}. Cells in states that this board lacks will be left out.",
  partNotLoaded: "A part of the page could not be downloaded. Check the connection, and reload: your boards are saved.",
  fileUnreadable: "That could not be read. Drop a file, not a folder, and check that it is still there.",
  askEncoding: "Some of this file's text is in another encoding. Which of these reads correctly?",
  askWalls: "This board has {mark} but no 1. Is {mark} a wall or a live cell?",
  homeworkFailed: "The check could not run. Check the connection, and paste again.",
  linkTooLong: "This board is too large for a link. Send it as a file.",
  linkDamaged: "This link was cut short or damaged. Ask for it again, and copy all of it.",
  linkTooNew: "This link was made by a newer version of wasmlife. Reload the page to update.",
  saveDamaged: "The saved board is damaged and could not be opened.",
  packFailed: "There was not enough memory to save a board. Save it as a file, or close other tabs.",
  storageRefused: "The browser's storage did not take that change. Try again.",
  saveMissing: "That board is no longer in this browser.",
  saveDoubtful: "This board was saved with some walls and live cells mixed up. Check it before you go on.",
  saveTooNew: "That board was saved by a newer version of wasmlife. Reload the page to update.",
  workerLost: "The engine stopped unexpectedly and was restarted.",
  objectsFailed: "That could not be done. Check the connection, or try a smaller part of the board.",
  nothingSelected: "Select some cells first.",
  turnDoesNotFit: "Turned, the selection would not fit on the board.",
  selectionAtSeam: "A selection cannot cross a side that would shift, mirror or turn it. Cut and paste it instead.",
  advanceAlternates:
    "This rule's background is dead and alive by turns, so a part cannot be a generation ahead of the rest. Step the whole world.",
  markForm: "Give the cell as two whole numbers, such as 4, 2. Inspect shows a cell's position.",
  notANumber: "“{text}” is not a number.",
  pictureFailed: "The picture could not be made. Check the connection, or choose a smaller area.",
} as const;

type Id = keyof typeof PAGE_ERRORS;

export const { message, refusal } = makersOf(PAGE_ERRORS);

/** A `refusal` whose code nothing reads. */
export function pageError<Each extends Id>(id: Each, ...[values]: ValuesFor<(typeof PAGE_ERRORS)[Each]>): LifeError {
  return new LifeError("invalid-argument", messageFrom(PAGE_ERRORS, id, values));
}
