// Gives back the names that minifying takes, which a console shows. The bundler's own way of keeping
// them renames every closure each time that it is made, which is slow.

import { Board } from "../lib/board.js";
import { EpdRecord } from "../lib/epd.js";
import { MovetextError } from "../lib/errors.js";
import { Filter } from "../lib/filter.js";
import { Game } from "../lib/game.js";
import { Move } from "../lib/move.js";
import { Node } from "../lib/node.js";
import { Openings } from "../lib/openings.js";
import { PgnError } from "../lib/pgn-error.js";
import { Setup } from "../lib/setup.js";

const classes = { Board, EpdRecord, Filter, Game, Move, MovetextError, Node, Openings, PgnError, Setup };
for (const [name, value] of Object.entries(classes)) Object.defineProperty(value, "name", { value: name });
