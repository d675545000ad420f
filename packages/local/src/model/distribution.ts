export interface Sampling {
  /** 0 always takes the likeliest token. */
  temperature: number;
  top_p?: number;
  /** 0 sets no limit. */
  top_k?: number;
}

function softmax(logits: Float32Array, temperature = 1): Float64Array {
  const top = logits[likeliest(logits)] as number;
  const shares = new Float64Array(logits.length);
  let sum = 0;
  for (let token = 0; token < logits.length; token++) {
    const share = Math.exp(((logits[token] as number) - top) / temperature);
    shares[token] = share;
    sum += share;
  }
  for (let token = 0; token < shares.length; token++) (shares[token] as number) /= sum;
  return shares;
}

export function likeliest(logits: Float32Array): number {
  let best = 0;
  for (let token = 1; token < logits.length; token++) {
    if ((logits[token] as number) > (logits[best] as number)) best = token;
  }
  return best;
}

/** The distance between the model's own distributions, before any sampling setting. */
export function totalVariation(first: Float32Array, second: Float32Array): number {
  const [p, q] = [softmax(first), softmax(second)];
  let sum = 0;
  for (let token = 0; token < p.length; token++) {
    sum += Math.abs((p[token] as number) - (q[token] as number));
  }
  return sum / 2;
}

/** The Kullback-Leibler divergence of the second distribution from the first, in nats. */
export function divergence(first: Float32Array, second: Float32Array): number {
  const [p, q] = [softmax(first), softmax(second)];
  let sum = 0;
  for (let token = 0; token < p.length; token++) {
    const share = p[token] as number;
    if (share > 0) sum += share * Math.log(share / (q[token] as number));
  }
  return sum;
}

export function sample(logits: Float32Array, sampling: Sampling, random = Math.random): number {
  if (sampling.temperature === 0) return likeliest(logits);
  const shares = softmax(logits, sampling.temperature);
  const least = leastKept(shares, sampling);
  let left = random() * shares.reduce((sum, share) => (share < least ? sum : sum + share), 0);
  for (let token = 0; token < shares.length; token++) {
    const share = shares[token] as number;
    if (share >= least) left -= share;
    if (left < 0) return token;
  }
  return likeliest(logits);
}

/** The share of the least likely token that `top_k` and then `top_p` keep. */
function leastKept(shares: Float64Array, { top_k, top_p = 1 }: Sampling): number {
  if (!top_k && top_p === 1) return 0;
  const ranked = shares
    .toSorted()
    .reverse()
    .subarray(0, top_k || undefined);
  let left = top_p * ranked.reduce((sum, share) => sum + share);
  for (const share of ranked) {
    left -= share;
    if (left <= 0) return share;
  }
  return ranked.at(-1) ?? 0;
}
