// How `console.log` in Node shows a value, without importing Node.

export const INSPECT: unique symbol = Symbol.for("nodejs.util.inspect.custom");

export type Inspect = (value: unknown, options?: object) => string;

/** The arguments that would make a board or a setup again. */
export function showPosition(
  position: { variant: string; fen(): string },
  options: object,
  inspect: Inspect,
): string {
  const { variant } = position;
  return inspect(position.fen(), options) + (variant === "chess" ? "" : `, ${inspect({ variant }, options)}`);
}
