// usage: node build.js FOLDER TEXTS.js
// Writes the page into the folder, and its texts into a file that Qt's lupdate can read.

import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

const [folder, textsFile] = process.argv.slice(2);
const { metafile } = await build({
  entryPoints: [{ in: "src/main.ts", out: "app" }, { in: "src/app.css", out: "app" }],
  outdir: folder,
  bundle: true,
  minify: true,
  target: "es2021",
  metafile: true,
});
copyFileSync("src/index.html", `${folder}/index.html`);

const sources = Object.keys(metafile.inputs).filter((path) => path.startsWith("src/")).sort();
const literals = sources.flatMap((path) => [...readFileSync(path, "utf8").matchAll(/\btr\(\s*("(?:[^"\\]|\\.)*")/g)]);
const texts = [...new Set(literals.map((match) => match[1]))];
writeFileSync(`${folder}/texts.json`, `[${texts.join(",")}]`);
writeFileSync(textsFile, texts.map((text) => `qsTranslate("Web", ${text});\n`).join(""));
