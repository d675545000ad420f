// Vertex AI. The URL names the model, and the body holds the API's version. Its answers are plain.
import { type Dialect, modelSegment, segment, takeVersion } from "./dialect.ts";

export function vertexAddress(region: string): string {
  if (region === "global") return "https://aiplatform.googleapis.com";
  if (region === "us" || region === "eu") return `https://aiplatform.${region}.rep.googleapis.com`;
  return `https://${region}-aiplatform.googleapis.com`;
}

export function vertexDialect(
  ownVersion: string | undefined,
  project: string,
  region: string,
): Dialect {
  const models = `/projects/${segment(project)}/locations/${region}/publishers/anthropic/models`;
  return {
    write(request) {
      const body = request.body.with({ anthropic_version: takeVersion(request, ownVersion) });
      if (request.counting) return { url: `${models}/count-tokens:rawPredict`, body };
      const method = body.get("stream") === true ? "streamRawPredict" : "rawPredict";
      return {
        url: `${models}/${modelSegment(body)}:${method}`,
        body: body.with({ model: undefined }),
      };
    },
  };
}
