// A Mahjong solitaire that can always be won, and says when a move has lost it.
import { deal, layouts, solve } from "petak/mahjong";

const [{ slots }] = await layouts("turtle");
const faces = (await deal()).position.split(" ").slice(1);
const [board, status, hint, undo] = ["board", "status", "hint", "undo"].map((id) => /** @type {HTMLElement} */ (document.getElementById(id)));

/** @type {number[]} */
const taken = [];
let chosen = -1;

/** The flowers, 1f to 4f, match each other, and so do the seasons. @param {number} i */
const kind = (i) => (faces[i][1] === "f" ? Number(faces[i][0]) > 4 : faces[i]);
const solution = () => solve(faces.map((face, i) => (taken.includes(i) ? "--" : face)).join(" "));

/** A tile is free with nothing above it, and one side open. @param {number} i */
function free(i) {
  const [x, y, z] = slots[i];
  const near = slots.filter((slot, j) => !taken.includes(j) && Math.abs(slot[1] - y) < 2);
  const blocked = (/** @type {number} */ side) => near.some((slot) => slot[2] === z && slot[0] === x + side);
  return !near.some((slot) => slot[2] > z && Math.abs(slot[0] - x) < 2) && !(blocked(-2) && blocked(2));
}

const tiles = slots.map(([x, y, z], i) => {
  const tile = board.appendChild(document.createElement("button"));
  tile.textContent = faces[i];
  tile.dataset.suit = faces[i][1];
  tile.style.cssText = `--x: ${x}; --y: ${y}; --z: ${z}`;
  tile.onclick = () => {
    const pair = chosen >= 0 && chosen !== i && kind(chosen) === kind(i);
    if (pair) taken.push(chosen, i);
    show(pair || chosen === i ? -1 : i);
  };
  return tile;
});

/** @param {number} choice @param {number[]} marked */
async function show(choice, marked = [choice]) {
  chosen = choice;
  tiles.forEach((tile, i) => Object.assign(tile, { hidden: taken.includes(i), disabled: !free(i), ariaPressed: String(marked.includes(i)) }));
  const { verdict } = await solution();
  status.textContent = taken.length === faces.length ? "You have won." : `${faces.length - taken.length} tiles left: ${verdict}.`;
}

hint.onclick = async () => show(-1, (await solution()).moves[0]);
undo.onclick = () => {
  taken.splice(-2);
  show(-1);
};
show(-1);
