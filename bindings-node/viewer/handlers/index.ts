// Functions from a request to a reply. They run in the page's worker and in movetext-view, so they use
// nothing that only one of the two has.

import { MovetextError } from "movetext";
import type { Failure, Message, Name, Reply, Request } from "../protocol.js";
import { writeForFile } from "./edits.js";
import { type Job, pick, unpack } from "./files.js";
import { viewGame } from "./game-view.js";
import { about, viewPosition } from "./position-view.js";
import { search } from "./search.js";
import { editSetup, readFen } from "./setups.js";
import { readMoves } from "./typed-moves.js";

type Handler<Called extends Name> = (
  request: Request<Called>,
  job: Job,
) => Reply<Called> | Promise<Reply<Called>>;

const HANDLERS: { [Called in Name]: Handler<Called> } = {
  about,
  game: (request) => viewGame(request),
  position: viewPosition,
  readFen,
  readMoves,
  editSetup,
  writeForFile,
  search,
  pick,
  unpack,
};

export const NAMES = Object.keys(HANDLERS) as Name[];

export function describeFailure(error: Error): Failure {
  return { message: error.message, ...(error instanceof MovetextError && { kind: error.kind }) };
}

/** The last message of a call. The request's shape is taken on trust: the package checks every value. */
export async function handle(name: Name, request: unknown, job: Job): Promise<Message> {
  try {
    return { reply: await HANDLERS[name](request as never, job) };
  } catch (error) {
    return { failure: describeFailure(error as Error) };
  }
}
