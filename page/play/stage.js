// The live board: the game, or a step of a walkthrough, or the cover of a pause.

import { ripple, throwConfetti } from "../board/effects.js";
import { focusCursor } from "../board/focus.js";
import { indexOf } from "../board/geometry.js";
import { Grid } from "../board/grid.js";
import { button, el } from "../dom.js";
import { icon } from "../icons.js";
import { togglePause } from "../input/actions.js";
import { listenForPointer } from "../input/pointer.js";
import { preferences } from "../preferences.js";
import { onChange, onUpdate, playableBoard, state, update } from "../state.js";
import { say } from "../words.js";

/** @import { Picture } from "../board/grid.js" */
/** @import { Board } from "../protocol.js" */

export function createStage() {
  const grid = new Grid();
  const resume = button("button primary", togglePause, icon("play"), say("web-resume"));
  const cover = el("div", "cover", el("p", {}, say("web-paused")), resume);
  const stage = el("div", "stage", grid.element, cover);

  listenForPointer(grid);
  grid.rows.addEventListener("focusin", ({ target }) => {
    // A pointer selects for itself. This is for Tab, and for a screen reader's own cursor.
    const index = grid.cells.findIndex((cell) => cell === target && cell.matches(":focus-visible"));
    const isNew = index !== state.cursor || state.selection.length === 0;
    // A fresh board is given the focus, and `select` would take down its rule unread.
    if (index >= 0 && isNew && state.chosen === null && playableBoard())
      update({ selection: [index], cursor: index });
  });

  onUpdate(() => {
    const { board, walkthrough, message } = state;
    if (!board) return;
    grid.draw(walkthrough ? { ...walkthrough.steps[walkthrough.index], isReadOnly: true } : pictureOf(board));
    stage.classList.toggle("numbered", Boolean(walkthrough ?? message?.markup ?? message?.cells?.length));
    stage.classList.toggle("won", board.state === "won" && !walkthrough);
  });
  onChange(
    () => state.board?.state === "paused" && !state.walkthrough,
    (isPaused) => {
      const hadFocus = document.activeElement === resume;
      cover.hidden = !isPaused;
      grid.element.hidden = isPaused;
      if (isPaused) resume.focus();
      else if (hadFocus) focusCursor();
    },
  );
  onChange(
    () => state.walkthrough,
    (walkthrough, before) => before && !walkthrough && focusCursor(),
  );
  celebrate(grid);
  return stage;
}

/**
 * @param {Board} board
 * @returns {Picture}
 */
function pictureOf(board) {
  const { side, cells } = board;
  // Cages are clues, so a pause hides them too.
  if (board.state === "paused") return { side, cells: cells.map(({ box }) => ({ box })) };
  if (board.state !== "playing") return { ...board, isReadOnly: true };

  const { selection, cursor, chosen, message } = state;
  const markup = message?.markup;
  const digits = new Set(selection.map((index) => cells[index].digit));
  const selectedDigit = digits.size === 1 ? [...digits][0] : undefined;
  const lit = typeof chosen === "number" && state.mode !== "colour" ? chosen : selectedDigit;
  return {
    ...board,
    selection,
    cursor,
    markup,
    // Help has tints of its own, which these would muddle.
    housesOf: preferences.lightsHouses && !markup && selection.length === 1 ? selection[0] : undefined,
    lit: preferences.lightsMatches && !markup ? lit : undefined,
    focus: message?.steps?.at(-1)?.focus,
    causes: message?.cells,
    centresNotes: preferences.centresNotes,
    people: state.people.filter((person) => person.game === board.id),
  };
}

/** @param {Grid} grid */
function celebrate(grid) {
  /** @param {Board} board */
  const originOf = ({ touched, side }) => (touched.length > 0 ? indexOf(touched[0], side) : state.cursor);
  onChange(
    () => state.message,
    (message) => {
      const board = state.saved;
      if (!message?.completed || board?.state !== "playing" || state.walkthrough) return;
      const indexes = message.completed.map((cell) => indexOf(cell, board.side));
      ripple(grid.cells, indexes, originOf(board));
    },
  );
  onChange(
    () => state.saved,
    (board, before) => {
      if (board?.state !== "won" || board.id !== before?.id || before.state === "won") return;
      ripple(grid.cells, [...grid.cells.keys()], originOf(board));
      throwConfetti();
    },
  );
}
