/** `tsc`, but for the files in `unchecked.json`. Its own `exclude` does not hold for a file that another imports. */

import { readFileSync } from "node:fs";
import { resolve } from "node:path";

import ts from "typescript";

/** @param {string} name */
const read = (name) => JSON.parse(readFileSync(`.ci/js/${name}`, "utf8"));

const unchecked = new Set(read("unchecked.json").map((/** @type {string} */ path) => resolve(path)));
const { fileNames, options, errors } = ts.parseJsonConfigFileContent(read("tsconfig.json"), ts.sys, resolve(".ci/js"));
const program = ts.createProgram(fileNames, options);
const faults = ts.sortAndDeduplicateDiagnostics([
  ...errors,
  ...fileNames
    .filter((name) => !unchecked.has(resolve(name)))
    .flatMap((name) => ts.getPreEmitDiagnostics(program, program.getSourceFile(name))),
]);
process.stdout.write(ts.formatDiagnostics(faults, ts.createCompilerHost(options)));
process.exitCode = faults.length ? 1 : 0;
