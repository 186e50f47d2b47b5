// Asking the user for evidence. The server stores it.
import * as fs from "node:fs/promises";
import * as path from "node:path";
import * as vscode from "vscode";
import type { Server } from "./server";

const EXAMPLE = {
  "Pellam.md": "# Pellam\n\nPellam is a market town. It has 1,250 residents and 3 schools.\n",
  "Pellam.evidence/census.txt": "Pellam has 1,480 residents. Pellam has 3 schools.\n",
};

export async function addFile(server: Server, page: string): Promise<void> {
  const options = { canSelectMany: true, openLabel: "Add as evidence" };
  for (const file of (await vscode.window.showOpenDialog(options)) ?? []) {
    added(await server.execute("fruit.addEvidenceFile", page, file.toString()));
  }
}

/** From the clipboard, as an input box would lose the text's lines. */
export async function addText(server: Server, page: string): Promise<void> {
  const text = await vscode.env.clipboard.readText();
  if (!text.trim()) {
    throw new Error("Copy the source's text first, then run this command again.");
  }
  const name = await vscode.window.showInputBox({
    title: `Add as evidence: “${text.trim().replace(/\s+/g, " ").slice(0, 60)}…”`,
    prompt: "A name for the text on the clipboard",
    value: "pasted",
  });
  if (name !== undefined) {
    added(await server.execute("fruit.addEvidenceText", page, name, text));
  }
}

export async function fetchUrl(server: Server, page: string): Promise<void> {
  const url = await vscode.window.showInputBox({
    prompt: "The address of a source for this page",
    placeHolder: "https://",
  });
  if (url?.trim()) {
    await server.execute("fruit.fetchUrl", page, url.trim());
  }
}

export async function openExample(context: vscode.ExtensionContext): Promise<void> {
  const folder = path.join(context.globalStorageUri.fsPath, "example");
  for (const [name, text] of Object.entries(EXAMPLE)) {
    await fs.mkdir(path.dirname(path.join(folder, name)), { recursive: true });
    await fs.writeFile(path.join(folder, name), text);
  }
  const page = vscode.Uri.file(path.join(folder, "Pellam.md"));
  await vscode.window.showTextDocument(page, { viewColumn: vscode.ViewColumn.Beside });
}

function added(uri: string): void {
  const where = vscode.workspace.asRelativePath(vscode.Uri.parse(uri));
  vscode.window.setStatusBarMessage(`Saved ${where}`, 6000);
}
