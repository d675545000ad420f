import { BinaryWriter, WireType } from "@bufbuild/protobuf/wire";

/** `TensorProto.DataType`, under the names that safetensors uses. */
export const DATA_TYPES = { F32: 1, I32: 6, I64: 7, F16: 10, BF16: 16 } as const;

export type DataType = keyof typeof DATA_TYPES;

/** A tensor whose bytes stay in a file. */
export interface StoredTensor {
  type: DataType;
  shape: number[];
  file: string;
  offset: number;
  length: number;
}

/** Every attribute that we set is an integer, but for `epsilon`. */
type Attributes = Record<string, number>;

const IR_VERSION = 11;
/** The first operator set with `Attention`, `RMSNormalization` and `RotaryEmbedding`. */
const OPSET = 23;

/** Writes an ONNX model. Values go by name, and the field numbers are those of onnx.proto. */
export class Graph {
  readonly #fields: Field[] = [[2, "graph"]];

  /** A size given as a name may change from run to run. */
  input(name: string, type: DataType, shape: (number | string)[]): string {
    const sizes = shape.map((size) => nested(1, [typeof size === "number" ? 1 : 2, size]));
    const tensor = nested(1, [1, DATA_TYPES[type]], nested(2, ...sizes));
    this.#fields.push(nested(11, [1, name], nested(2, tensor)));
    return name;
  }

  output(name: string, value: string): void {
    this.#fields.push(nested(1, [1, value], [2, name], [4, "Identity"]), nested(12, [1, name]));
  }

  stored({ type, shape, file, offset, length }: StoredTensor): string {
    const place = Object.entries({ location: file, offset, length });
    const external = place.map(([key, value]) => nested(13, [1, key], [2, String(value)]));
    return this.#tensor(type, shape, ...external, [14, 1]);
  }

  reshape(value: string, shape: number[]): string {
    return this.op("Reshape", [value, this.integers(shape)]);
  }

  /** A constant list, such as of axes. */
  integers(values: number[]): string {
    return this.#tensor("I64", [values.length], ...values.map((value): Field => [7, value]));
  }

  op(type: string, inputs: string[], attributes: Attributes = {}): string {
    const name = `${type}_${this.#fields.length}`;
    const reads = inputs.map((input): Field => [1, input]);
    const settings = Object.entries(attributes).map(([key, value]) =>
      key === "epsilon"
        ? nested(5, [1, key], [2, { float: value }], [20, 1])
        : nested(5, [1, key], [3, value], [20, 2]),
    );
    this.#fields.push(nested(1, ...reads, [2, name], [4, type], ...settings));
    return name;
  }

  finish(): Uint8Array {
    return encode([[1, IR_VERSION], nested(8, [2, OPSET]), [7, encode(this.#fields)]]);
  }

  #tensor(type: DataType, shape: number[], ...data: Field[]): string {
    const name = `tensor_${this.#fields.length}`;
    const sizes = shape.map((size): Field => [1, size]);
    this.#fields.push(nested(5, ...sizes, [2, DATA_TYPES[type]], [8, name], ...data));
    return name;
  }
}

type Field = [number: number, value: number | string | Uint8Array | { float: number }];

function nested(number: number, ...fields: Field[]): Field {
  return [number, encode(fields)];
}

function encode(fields: Field[]): Uint8Array {
  const writer = new BinaryWriter();
  for (const [number, value] of fields) {
    if (typeof value === "number") writer.tag(number, WireType.Varint).int64(value);
    else if (typeof value === "string") writer.tag(number, WireType.LengthDelimited).string(value);
    else if ("float" in value) writer.tag(number, WireType.Bit32).float(value.float);
    else writer.tag(number, WireType.LengthDelimited).bytes(value);
  }
  return writer.finish();
}
