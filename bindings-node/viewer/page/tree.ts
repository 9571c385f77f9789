// Ways through a game's nodes.

import type { Line, NodeView } from "../protocol.js";

/** The index of the node to go to, if there is one. */
export type Step = (nodes: NodeView[], from: number) => number | undefined;

const next: Step = (nodes, from) => nodes[from]?.children[0];
const previous: Step = (nodes, from) => nodes[from]?.parent ?? undefined;
const first: Step = (_, from) => (from === 0 ? undefined : 0);

const last: Step = (nodes, from) => {
  let end: number | undefined;
  for (let index = next(nodes, from); index !== undefined; index = next(nodes, index)) end = index;
  return end;
};

function siblings(nodes: NodeView[], index: number): number[] {
  return nodes[previous(nodes, index) ?? -1]?.children ?? [];
}

function sibling(offset: number): Step {
  return (nodes, from) => siblings(nodes, from)[siblings(nodes, from).indexOf(from) + offset];
}

export const STEPS = { first, previous, next, last, above: sibling(-1), below: sibling(1) };
export const STEP_BUTTONS = ["first", "previous", "next", "last"] as const;

/** The main line comes first among the nodes. */
export function mainLine(nodes: NodeView[]): NodeView[] {
  return nodes.slice(0, (last(nodes, 0) ?? 0) + 1);
}

export function lineTo(nodes: NodeView[], end: number): Line {
  const line: Line = [];
  for (let index = end; index > 0; index = previous(nodes, index) ?? 0) {
    const uci = nodes[index]?.uci;
    const twin = siblings(nodes, index)
      .filter((other) => nodes[other]?.uci === uci)
      .indexOf(index);
    line.push(`${uci}${twin > 0 ? `~${twin}` : ""}`);
  }
  return line.reverse();
}

/** The node at the end of a line, or of as much of it as the game has. */
export function follow(nodes: NodeView[], line: Line): number {
  let index = 0;
  for (const step of line) {
    const [uci, twin = 0] = step.split("~");
    const twins = nodes[index]?.children.filter((child) => nodes[child]?.uci === uci) ?? [];
    const child = twins[Number(twin)] ?? twins[0];
    if (child === undefined) break;
    index = child;
  }
  return index;
}
