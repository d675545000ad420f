// Matrices here are flat, row after row. These functions only move numbers; kernels.ts multiplies.

export function concat(parts: Float32Array[]): Float32Array {
  const whole = new Float32Array(parts.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

export function takeRows(matrix: Float32Array, width: number, rows: number[]): Float32Array {
  const taken = new Float32Array(rows.length * width);
  for (let at = 0; at < rows.length; at++) {
    const from = (rows[at] as number) * width;
    if (width === 1) taken[at] = matrix[from] as number;
    else taken.set(matrix.subarray(from, from + width), at * width);
  }
  return taken;
}

/** Cuts each row into `parts` pieces that are `width` long, and keeps the one at `index`. */
export function takePart(
  matrix: Float32Array,
  width: number,
  parts: number,
  index: number,
): Float32Array {
  const rows = range(matrix.length / width / parts).map((row) => row * parts + index);
  return takeRows(matrix, width, rows);
}

/** Puts matrices side by side, which undoes `takePart`. */
export function joinParts(parts: Float32Array[], width: number): Float32Array {
  const rows = range((parts[0]?.length ?? 0) / width);
  return concat(
    rows.flatMap((row) => parts.map((part) => part.subarray(row * width, (row + 1) * width))),
  );
}

export function rootMeanSquare(values: Float32Array): number {
  return Math.sqrt(values.reduce((sum, value) => sum + value * value, 0) / values.length);
}

export function range(length: number): number[] {
  return [...new Array(length).keys()];
}
