/**
 * Moves rotated queries or keys along the sequence, as RoPE would have placed them there. Each row
 * holds whole heads and is `width` long. `by` is a number of positions, the same for every row or
 * one for each. Returns a copy.
 */
export function rotate(
  rows: Float32Array,
  width: number,
  frequencies: number[],
  by: number | ((row: number) => number),
): Float32Array {
  const half = frequencies.length;
  const moved = new Float32Array(rows.length);
  const [cos, sin] = [new Float64Array(half), new Float64Array(half)];
  let previous: number | undefined;
  for (let row = 0; row * width < rows.length; row++) {
    const distance = typeof by === "number" ? by : by(row);
    if (distance !== previous) {
      for (const [pair, frequency] of frequencies.entries()) {
        cos[pair] = Math.cos(distance * frequency);
        sin[pair] = Math.sin(distance * frequency);
      }
    }
    previous = distance;
    // A pair is a value in the first half of a head, and the one at that place in the second half.
    for (let head = row * width; head < (row + 1) * width; head += 2 * half) {
      for (let pair = 0; pair < half; pair++) {
        const x = rows[head + pair] as number;
        const y = rows[head + half + pair] as number;
        moved[head + pair] = x * (cos[pair] as number) - y * (sin[pair] as number);
        moved[head + half + pair] = x * (sin[pair] as number) + y * (cos[pair] as number);
      }
    }
  }
  return moved;
}
