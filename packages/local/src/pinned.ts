/** One commit of a model on the hub. */
export interface Revision {
  commit: string;
  files: Record<string, HubFile>;
}

export interface HubFile {
  size: number;
  /** As the hub lists it: SHA-256 for a large file, and else git's own id. */
  hash: string;
}

const SMOL_LM_2 = {
  "generation_config.json": { size: 132, hash: "da6c4d71a43aa7e6f785bdbb28ea5025438a73fa" },
  "tokenizer.json": { size: 2_104_556, hash: "f922b1797f0c88e71addc8393787831f2477a4bd" },
  "tokenizer_config.json": { size: 3764, hash: "8c7b22013909450429303ed10be4398bd63f5457" },
};

/** The models that zerolayer uses by default or in its tests, with the files that it reads. */
export const PINNED: ReadonlyMap<string, Revision> = new Map(
  Object.entries<Revision>({
    "HuggingFaceTB/SmolLM2-135M-Instruct": {
      commit: "12fd25f77366fa6b3b4b768ec3050bf629380bac",
      files: {
        ...SMOL_LM_2,
        "config.json": { size: 861, hash: "36293b6099200eb8aeb55ae2c01bca2ba46d80d0" },
        "model.safetensors": {
          size: 269_060_552,
          hash: "5af571cbf074e6d21a03528d2330792e532ca608f24ac70a143f6b369968ab8c",
        },
      },
    },
    "HuggingFaceTB/SmolLM2-360M-Instruct": {
      commit: "a10cc1512eabd3dde888204e902eca88bddb4951",
      files: {
        ...SMOL_LM_2,
        "config.json": { size: 846, hash: "4f2ae86545bb5c1d4fcc55644deef86be50a7dee" },
        "model.safetensors": {
          size: 723_674_912,
          hash: "e6bffe7435d7ddc10fd3b9a9efd429dafbacb1cb17015fb5562664e7532bf86e",
        },
      },
    },
    "Xenova/all-MiniLM-L6-v2": {
      commit: "751bff37182d3f1213fa05d7196b954e230abad9",
      files: {
        "onnx/model.onnx": {
          size: 90_387_606,
          hash: "759c3cd2b7fe7e93933ad23c4c9181b7396442a2ed746ec7c1d46192c469c46e",
        },
        "tokenizer.json": { size: 711_661, hash: "c17ed520ed8438736732a54957a69306b8822215" },
        "tokenizer_config.json": { size: 366, hash: "37fca74771bc76a8e01178ce3a6055a0995f8093" },
      },
    },
  }),
);
