// From an address back to the state: on loading the page, and on Back and Forward.

import type { GameView } from "../../protocol.js";
import { currentPlace, holdAddress, type Place, RESTORING } from "../address.js";
import { call } from "../calls.js";
import { NEW_SETUP, nodeOf, type Shown, type Source, sourceOf, state, update } from "../state.js";
import { VARIANT_NAMES } from "../words.js";
import { act, isRefusal, notify, refuse } from "./act.js";
import { listing, loadGame } from "./library.js";
import { currentLine, load, loadFen, newId, show, withPosition } from "./show.js";

async function restoreGame(source: Source, number: number, { fen, node }: Place): Promise<Shown> {
  const find = ({ nodes }: GameView) => {
    const index =
      fen === null || nodes[node]?.fen === fen ? node : nodes.findIndex((other) => other.fen === fen);
    return nodes[index] ? index : refuse("The game that this address names does not have its position.");
  };
  const isShown = state.shown.sourceId === source.id && state.shown.number === number;
  return isShown ? load(state.shown, find) : loadGame(source, number, find);
}

function findGame(place: Place, library: Source | undefined): Promise<Shown> | undefined {
  const own = sourceOf(place.own);
  if (own !== undefined) return restoreGame(own, 1, place);
  if (place.isOwnEdited) refuse("The moves that led here are not stored in this browser.");
  if (place.game === null && (place.fen !== null || library === undefined)) return undefined;
  if (library === undefined) refuse("This address was made with a file that is not open.");
  return restoreGame(library, place.game ?? 1, place);
}

/** An address whose game cannot be had still gives its position, and says why that is all. */
async function restorePlace(place: Place): Promise<void> {
  const named = sourceOf(place.file ?? state.host.file?.id);
  const library = named ?? sourceOf(state.host.file?.id);
  let shown: Shown | undefined;
  let fenDraft = null;
  let failure: string | undefined;
  try {
    shown = await findGame(place, named);
  } catch (error) {
    failure = (error as Error).message;
  }
  if (shown === undefined) {
    const variant = Object.hasOwn(VARIANT_NAMES, place.variant) ? place.variant : "chess";
    let start = { fen: state.about.starts[variant], variant };
    try {
      if (place.fen !== null) start = { variant, ...(await call("readFen", { text: place.fen, variant })) };
    } catch (error) {
      if (!isRefusal(error)) throw error;
      fenDraft = { text: place.fen ?? "", error: error.message };
    }
    shown = await loadFen(start, failure === undefined ? (place.own ?? newId()) : newId());
  }
  if (shown.isFlipped !== place.isFlipped)
    shown = await withPosition({ ...shown, isFlipped: place.isFlipped });
  const setup = place.isSetup && "fen" in shown.start ? NEW_SETUP : null;
  show(shown, { ...listing(library), fenDraft, setup, visit: { run: RESTORING } });
  if (failure === undefined) return;
  const isOnBoard = place.fen === nodeOf(shown).fen;
  notify(isOnBoard ? `${failure} Only the position is shown.` : failure, "warning");
}

export function restore(): Promise<void> {
  const place = currentPlace();
  holdAddress();
  return act(() =>
    restorePlace(place).catch((error) => {
      update({ visit: { run: RESTORING } });
      throw error;
    }),
  );
}

/** Another tab has stored this source. */
export function takeStored(stored: Source): void {
  act(async () => {
    const mine = sourceOf(stored.id);
    const source = { ...stored, reading: mine?.reading ?? stored.reading };
    update({ sources: [source, ...state.sources.filter((other) => other !== mine)] });
    if (state.shown.sourceId === source.id) update({ shown: await load(state.shown, currentLine()) });
  });
}
