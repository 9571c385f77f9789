import type { Reading } from "../protocol.js";
import { restore, takeStored } from "./actions/restore.js";
import { followSearch, NEW_SEARCH } from "./actions/search.js";
import { chosenStyle } from "./actions/show.js";
import { followAddress } from "./address.js";
import { call, connect } from "./calls.js";
import { byId } from "./draw/dom.js";
import { heldWhilePressed } from "./draw/hold.js";
import { draw } from "./draw/index.js";
import { listen } from "./input/index.js";
import { begin, type Shown, type Source, type State } from "./state.js";
import { loadSources, onStoredElsewhere } from "./storage.js";

async function firstState(): Promise<State> {
  const [host, stored] = await Promise.all([connect(), loadSources().catch((): Source[] => [])]);
  const about = await call("about", {});
  const start = { fen: about.starts.chess };
  const view = await call("game", { start, style: {} });
  const position = await call("position", { ...start, uci: null, orientation: "white" });
  const shown: Shown = { sourceId: "", number: 1, start, view, index: 0, position, isFlipped: false };

  const { file, encoding, language } = host;
  const reading: Reading = { encoding, language, notation: "san", evalPov: "white", engineComments: false };
  let sources = stored.sort((one, other) => other.usedAt - one.usedAt);
  if (file !== null) {
    const before = sources.find(({ id }) => id === file.id);
    // A flag that was given wins over what was chosen on the page last time.
    const flags = { ...(encoding !== "utf-8" && { encoding }), ...(language !== "en" && { language }) };
    const served: Source = {
      ...file,
      kind: "served",
      reading: { ...reading, ...before?.reading, ...flags },
      works: before?.works ?? {},
      usedAt: Date.now(),
    };
    sources = [served, ...sources.filter((source) => source !== before)];
  }
  return {
    host,
    about,
    sources,
    libraryId: null,
    shown,
    style: chosenStyle.load() ?? { notation: "san", language: "en" },
    reading,
    search: NEW_SEARCH,
    fenDraft: null,
    setup: null,
    selected: null,
    promotions: [],
    pen: null,
    errors: {},
    notice: null,
    waiting: 0,
    visit: {},
  };
}

try {
  begin(await firstState(), heldWhilePressed(draw), followAddress, followSearch);
  listen();
  addEventListener("popstate", restore);
  onStoredElsewhere(takeStored);
  await restore();
} catch (error) {
  byId("starting").textContent = `The viewer could not start: ${(error as Error).message}`;
}
