export {
  ENVELOPE_CONTENT_TYPE,
  envelopeHeaders,
  envelopeToJson,
  type OpenOptions,
  open,
  type Sealed,
  type SealOptions,
  seal,
  sealJson,
  toEnvelope,
} from "./envelope.ts";
export { SIGNATURE_HEADER, sign, verify } from "./signature.ts";
