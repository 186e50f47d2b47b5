// Bundles the client, builds the wheel, and packs both into dist/fruit-lsp.vsix.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { createVSIX } from "@vscode/vsce";
import { build } from "esbuild";

const here = import.meta.dirname;
const root = path.dirname(here);
const staged = path.join(root, "build", "extension");
const packed = path.join(root, "dist", "fruit-lsp.vsix");

fs.rmSync(staged, { recursive: true, force: true });
for (const name of ["package.json", "README.md", "walkthrough", "../LICENSE"]) {
  fs.cpSync(path.join(here, name), path.join(staged, path.basename(name)), { recursive: true });
}

const { metafile } = await build({
  absWorkingDir: root,
  entryPoints: [path.join(here, "src", "extension.ts")],
  outfile: path.join(staged, "extension.js"),
  bundle: true,
  minify: true,
  metafile: true,
  platform: "node",
  target: "node20",
  external: ["vscode"],
});

// The bundled libraries' licences ask that their text goes with every copy.
const libraries = new Set(
  Object.keys(metafile.inputs).flatMap((file) => file.match(/.*node_modules\/[^/]+/) ?? []),
);
const notices = [...libraries].sort().flatMap((folder) =>
  fs
    .readdirSync(path.join(root, folder))
    .filter((name) => /^licen[cs]e/i.test(name))
    .map((name) => `${path.basename(folder)}\n\n${fs.readFileSync(path.join(root, folder, name))}`),
);
fs.writeFileSync(path.join(staged, "NOTICES.txt"), notices.join("\n\n"));

const python =
  [".venv/bin/python", ".venv/Scripts/python.exe"]
    .map((name) => path.join(root, name))
    .find((file) => fs.existsSync(file)) ?? (process.platform === "win32" ? "python" : "python3");
const wheel = ["-m", "pip", "wheel", "--quiet", "--no-deps", "-w", path.join(staged, "wheel"), root];
execFileSync(python, wheel, { stdio: "inherit" });

fs.mkdirSync(path.dirname(packed), { recursive: true });
await createVSIX({
  cwd: staged,
  packagePath: packed,
  dependencies: false,
  allowMissingRepository: true,
});
