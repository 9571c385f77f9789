// The main line's evaluations and clocks, where the game has them.

import type { NodeView } from "../../protocol.js";
import type { State } from "../state.js";
import { mainLine } from "../tree.js";
import { clockText, evalText } from "./annotations.js";
import { byId, element, svgElement } from "./dom.js";

type Point = [ply: number, height: number];

/** Of evaluations: at this many centipawns the graph is three quarters of the way to its edge. */
const SCALE = 400;

/** From 0, where Black has won, to 1. */
function advantage({ eval: evaluation, move }: NodeView): number | undefined {
  if (evaluation?.mate === 0) return move?.color === "white" ? 1 : 0;
  if (evaluation?.mate != null) return evaluation.mate > 0 ? 1 : 0;
  return evaluation?.cp == null ? undefined : (1 + Math.tanh(evaluation.cp / SCALE)) / 2;
}

function points(line: NodeView[], height: (node: NodeView) => number | undefined): Point[] {
  return line.flatMap((node): Point[] => {
    const value = height(node);
    return value === undefined ? [] : [[node.ply, value]];
  });
}

function path(className: string, through: Point[]): SVGElement {
  return svgElement("polyline", {
    class: className,
    points: through.map(([x, y]) => `${x},${1 - y}`).join(" "),
  });
}

function graph(id: string, name: string, plies: number, ...paths: SVGElement[]): HTMLElement {
  const cursor = svgElement("line", { class: "cursor", y1: -1, y2: 2 });
  const box = { viewBox: `0 -0.04 ${plies} 1.08`, preserveAspectRatio: "none", role: "img" };
  const picture = svgElement("svg", { ...box, "aria-label": `${name} through the game` }, ...paths, cursor);
  picture.dataset.plies = String(plies);
  const figure = element("figure", "", element("figcaption", "", name, element("b", "")), picture);
  return Object.assign(figure, { id });
}

function evaluationGraph(line: NodeView[]): HTMLElement[] {
  const known = points(line, advantage);
  const [first, last] = [known[0], known.at(-1)];
  if (first === undefined || last === undefined || first === last) return [];
  const plies = line.length - 1;
  const across: Point[] = [[0, first[1]], ...known, [plies, last[1]]];
  const area = path("white-area", [[0, -1], ...across, [plies, -1]]);
  const level = svgElement("line", { class: "level", x1: 0, x2: plies, y1: 0.5, y2: 0.5 });
  return [graph("evaluations", "Evaluation", plies, area, level)];
}

function clockGraph(line: NodeView[]): HTMLElement[] {
  const known = points(line, ({ clock }) => clock);
  if (known.length < 3) return [];
  const most = known.reduce((high, [, seconds]) => Math.max(high, seconds), 1);
  const paths = ["black", "white"].map((color) => {
    const own = known.filter(([ply]) => line[ply]?.move?.color === color);
    return path(
      `${color}-clock`,
      own.map(([ply, seconds]) => [ply, seconds / most]),
    );
  });
  return [graph("clocks", "Clocks", line.length - 1, ...paths)];
}

export function drawGraphs({ shown }: State): void {
  const line = mainLine(shown.view.nodes);
  byId("graphs").replaceChildren(...evaluationGraph(line), ...clockGraph(line));
}

/** In a variation, the cursor stands where that leaves the main line. */
export function markGraphs({ shown: { view, index } }: State): void {
  const line = mainLine(view.nodes);
  let ply = index;
  while (ply >= line.length) ply = view.nodes[ply]?.parent ?? 0;
  const node = line[ply] as NodeView;
  const values = {
    evaluations: evalText(node),
    clocks: node.clock === undefined ? "" : clockText(node.clock),
  };
  for (const [id, value] of Object.entries(values)) {
    document.querySelector(`#${id} b`)?.replaceChildren(ply === index ? value : "");
    for (const end of ["x1", "x2"]) document.querySelector(`#${id} .cursor`)?.setAttribute(end, String(ply));
  }
}
