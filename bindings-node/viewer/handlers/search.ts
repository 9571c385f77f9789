// One pass over a file: a page of the games that match, their count, and what was played next.

import { Filter, type FilterOptions, type Game, MovetextError } from "movetext";
import type { Found, NextMove, Query, Row, SearchRequest } from "../protocol.js";
import { editedGame } from "./edits.js";
import { type Job, readGame, readGames, startOf } from "./files.js";

const REPORT_MILLISECONDS = 200;
const MAX_ROW_SOURCE = 100_000;
const MAX_REMARKS = 5;
const LISTED_TAGS = ["White", "Black", "WhiteElo", "BlackElo", "Event", "Date"];
const TAG_CHARACTERS = 120;

/** A comma parts two conditions only where another follows, since names have commas too. */
function conditions(text: string): FilterOptions["where"] {
  return text.split(/,(?=\s*\w+\s*(?:[<>=~]|!=))/).map((part) => {
    const [, name, operator, value] = /^(\w+)\s*(<=|>=|!=|==?|[<>~])(.*)$/.exec(part.trim()) ?? [];
    if (name === undefined || value === undefined) {
      const message = `"${part.trim()}" is no condition; write a tag, one of = != < <= > >= ~, and a value`;
      throw new MovetextError("invalid-argument", message);
    }
    const wanted = value.trim();
    const isNumber = operator !== "~" && !/Date$/.test(name) && /^-?\d+$/.test(wanted);
    return [name, operator === "=" ? "==" : operator, isNumber ? Number(wanted) : wanted];
  }) as FilterOptions["where"];
}

function filterOf({ player, side, eco, tags, position }: Query): Filter | undefined {
  const options = {
    ...(player && { [side]: player }),
    ...(eco && { eco: eco.toUpperCase() }),
    ...(tags && { where: conditions(tags) }),
    ...(position && { position }),
  };
  return Object.keys(options).length === 0 ? undefined : new Filter(options);
}

/** A comment that has run over a later game's tags or first move has lost its `}`. */
function hasOpenComment(game: Game): boolean {
  if (game.diagnostics.some(({ kind }) => kind === "unclosed-comment")) return true;
  const comments = game.source?.match(/\{[^}]*/g) ?? [];
  return comments.some((text) => /^\[\w+ "|(?:1-0|0-1|1\/2|\*)\r?\n\r?\n1\./m.test(text));
}

class Findings {
  readonly rows: Row[] = [];
  readonly remarks: string[] = [];
  readonly #nextMoves = new Map<string, NextMove>();
  matches = 0;

  constructor(
    readonly request: SearchRequest,
    readonly filter: Filter | undefined,
  ) {}

  get isFull(): boolean {
    return this.rows.length >= this.request.limit;
  }

  add(game: Game, number: number, isEdited: boolean): void {
    const ply = this.request.query.position ? this.#tally(game) : 0;
    const isListed = ++this.matches > this.request.skip && !this.isFull;
    if (isListed) this.rows.push(this.#row(game, number, ply, isEdited));
    if (this.remarks.length < MAX_REMARKS && (isListed || game.hasErrors()) && hasOpenComment(game)) {
      this.remarks.push(
        `Game ${number} has a { with no }. What follows it is read as a comment, so later games may be missing from the list.`,
      );
    }
  }

  found(bytesRead: number): Found {
    const nextMoves = [...this.#nextMoves.values()].sort((one, other) => other.games - one.games);
    return { rows: this.rows, matches: this.matches, bytesRead, nextMoves, remarks: this.remarks };
  }

  #row(game: Game, number: number, ply: number, isEdited: boolean): Row {
    const start = startOf(game, this.request.reading);
    const { tags, result } =
      start.diagnostics?.length === game.diagnostics.length ? game : (readGame(start) ?? game);
    return {
      number,
      tags: Object.fromEntries(LISTED_TAGS.map((name) => [name, tags[name]?.slice(0, TAG_CHARACTERS) ?? ""])),
      result,
      mistakes: start.diagnostics?.length ?? 0,
      ply,
      ...(!isEdited && start.source.length <= MAX_ROW_SOURCE && { start }),
    };
  }

  /** Counts the move that follows the match, and gives the match's ply. */
  #tally(game: Game): number {
    const node = this.filter?.find(game);
    const next = node?.next;
    if (next?.move) {
      const uci = next.move.uci();
      const entry = this.#nextMoves.get(uci) ?? {
        uci,
        san: next.san ?? uci,
        games: 0,
        results: { "1-0": 0, "1/2-1/2": 0, "0-1": 0, "*": 0 },
      };
      entry.games += 1;
      entry.results[game.result] += 1;
      this.#nextMoves.set(uci, entry);
    }
    return node?.ply ?? 0;
  }
}

export async function search(request: SearchRequest, job: Job): Promise<Found> {
  const filter = filterOf(request.query);
  const findings = new Findings(request, filter);
  const edited = request.edited.toReversed();
  /** Whether the game of this number is one of the edited ones. */
  const addEditedUpTo = (number: number): boolean => {
    let isEdited = false;
    for (let next = edited.at(-1); next !== undefined && next.number <= number; next = edited.at(-1)) {
      const game = editedGame(next);
      if (filter?.matches(game) ?? true) findings.add(game, next.number, true);
      isEdited = next.number === number;
      edited.pop();
    }
    return isEdited;
  };

  const reader = readGames(job, request.reading, filter);
  const timer = setInterval(() => job.report(findings.found(reader.bytesRead)), REPORT_MILLISECONDS);
  try {
    for await (const game of reader) {
      const number = reader.gamesRead;
      if (!addEditedUpTo(number)) findings.add(game, number, false);
      if (findings.isFull && !request.countsAll) break;
    }
    addEditedUpTo(Number.POSITIVE_INFINITY);
  } catch (error) {
    // The games before a break in an archive are still worth showing.
    if (findings.matches === 0) throw error;
    findings.remarks.push((error as Error).message);
  } finally {
    clearInterval(timer);
  }
  findings.remarks.push(...reader.diagnostics.map(({ line, message }) => `Line ${line}: ${message}`));
  return findings.found(reader.bytesRead);
}
