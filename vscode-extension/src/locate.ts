// Finding programs. An untrusted workspace never decides which one runs.
import * as fs from "node:fs";
import * as os from "node:os";
import * as path from "node:path";
import * as vscode from "vscode";

const isWindows = process.platform === "win32";

export function inEnvironment(environment: string, name: string): string {
  return path.join(environment, isWindows ? `Scripts/${name}.exe` : `bin/${name}`);
}

export function onPath(name: string): string[] {
  return (process.env.PATH ?? "")
    .split(path.delimiter)
    .filter((folder) => path.isAbsolute(folder))
    .map((folder) => path.join(folder, isWindows ? `${name}.exe` : name))
    .filter(isFile);
}

/** The user's own `fruit-lsp`, if there is one. */
export function findServer(): string | undefined {
  const folders = vscode.workspace.isTrusted
    ? (vscode.workspace.workspaceFolders ?? []).map((folder) => folder.uri.fsPath)
    : [];
  // While the workspace is untrusted, VS Code gives only the user's value of this setting.
  const named = vscode.workspace.getConfiguration("fruit").get<string>("path");
  if (!named) {
    const local = folders.map((folder) => inEnvironment(path.join(folder, ".venv"), "fruit-lsp"));
    return [...local, ...onPath("fruit-lsp")].find(isFile);
  }
  const file = named.replace(/^~(?=[\\/])/, () => os.homedir());
  const candidates = path.isAbsolute(file)
    ? [file]
    : [...folders.map((folder) => path.join(folder, file)), ...onPath(file)];
  const found = candidates.find(isFile);
  if (!found) {
    const where = vscode.workspace.isTrusted ? "" : " outside this untrusted workspace";
    throw new Error(`The setting fruit.path names ${named}, and there is no such file${where}.`);
  }
  return found;
}

function isFile(file: string): boolean {
  return fs.existsSync(file) && fs.statSync(file).isFile();
}
