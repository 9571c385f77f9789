// Setting up a position. Each change is a new position, so the FEN and the address follow as they always do.

import type { SetupChange } from "../../protocol.js";
import { call } from "../calls.js";
import { NEW_SETUP, nodeOf, type Setup, state, update } from "../state.js";
import { lineTo } from "../tree.js";
import { act } from "./act.js";
import { load, loadFen, show, showInstead } from "./show.js";

async function showFen(fen: string, setup: Setup): Promise<void> {
  show(await loadFen({ fen, variant: state.shown.view.variant }), { setup, visit: { run: "setup" } });
}

function goOnTo(fen: string): Promise<void> | undefined {
  const { setup, shown } = state;
  if (setup === null) return;
  return showFen(fen, { ...setup, past: [...setup.past, nodeOf(shown).fen], future: [] });
}

export function toggleSetup(): void {
  act(async () => {
    const { setup, shown } = state;
    const left = setup?.left;
    // With nothing changed, the game that the position came from goes on.
    if (left?.position.fen === shown.position.fen && left.view.variant === shown.view.variant) {
      return show(await load(left, lineTo(left.view.nodes, left.index)), { visit: {} });
    }
    if (setup !== null) return show(shown);
    const position = await loadFen({ fen: shown.position.fen, variant: shown.view.variant });
    showInstead(position, {
      setup: { ...NEW_SETUP, left: shown },
      pen: null,
      visit: { run: "setup" },
    });
  });
}

const namesRooks = (fen: string) => /[a-h]/i.test(fen.split(" ")[2] ?? "");

export async function changeSetup(change: SetupChange): Promise<void> {
  const { position, view } = state.shown;
  // A position with no rights left no longer says that it is Chess960's.
  const { past = [], left } = state.setup ?? {};
  const chess960 = Boolean(left?.view.chess960) || [...past, position.fen].some(namesRooks);
  const { fen } = await call("editSetup", { fen: position.fen, variant: view.variant, change, chess960 });
  await goOnTo(fen);
}

export function resetSetup(): void {
  act(() => goOnTo(state.about.starts[state.shown.view.variant]));
}

export function chooseTool(tool: Setup["tool"]): void {
  const { setup } = state;
  if (setup !== null)
    update({ setup: { ...setup, tool: tool === setup.tool ? null : tool }, selected: null });
}

export async function travelSetup(by: -1 | 1): Promise<void> {
  const { past, future, ...rest } = state.setup as Setup;
  const fen = (by < 0 ? past : future).at(-1);
  if (fen === undefined) return;
  const now = nodeOf(state.shown).fen;
  if (by < 0) await showFen(fen, { ...rest, past: past.slice(0, -1), future: [...future, now] });
  else await showFen(fen, { ...rest, past: [...past, now], future: future.slice(0, -1) });
}
