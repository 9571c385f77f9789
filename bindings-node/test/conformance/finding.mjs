// The operations of tests/conformance/finding.md.

import { collect } from "../support.mjs";
import { mt } from "./library.mjs";

const events = (games) => games.map(({ tags }) => tags.Event ?? "?").join(" ");

async function read(state, input, options) {
  const reader = mt.readPgn(Buffer.from(input), { ...options, filter: state.filter });
  const games = await collect(reader);
  if (games.length > 0) Object.assign(state, { game: games[0], node: games[0].root });
  return { events: events(games), skipped: reader.skipped };
}

function keep(state, values) {
  Object.assign(state, values);
  return null;
}

export const FINDING = {
  filter: (state, _, conditions) => keep(state, { filter: new mt.Filter(conditions) }),
  "filter.read": read,
  "filter.find": ({ filter, game }) => ({
    matches: filter.matches(game),
    path: filter.find(game)?.path ?? null,
  }),
  unique: ({ games }, _, options) => events([...mt.unique(games, options)]),
  openings: (state, texts) => keep(state, { openings: mt.Openings.fromText(...texts) }),
  "openings.game": ({ openings, game }) => openings.classify(game),
  "openings.board": ({ openings, board }) => openings.classify(board),
};
