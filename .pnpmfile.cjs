// Tests and bundles read our packages from source. A tarball has none, so it loses that condition.
const FOR_THE_REPOSITORY = new Set(["@zerolayer/source", "devDependencies"]);

module.exports = {
  hooks: {
    beforePacking: (manifest) =>
      JSON.parse(
        JSON.stringify(manifest, (key, value) => (FOR_THE_REPOSITORY.has(key) ? undefined : value)),
      ),
  },
};
