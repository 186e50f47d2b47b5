// All safe fixes of a page, as a diff to read before they are applied.
import * as path from "node:path";
import * as vscode from "vscode";
import type { WorkspaceEdit } from "vscode-languageclient/node";
import type { Server } from "./server";

const SCHEME = "fruit-fixed";

interface Preview {
  version: number;
  text: string;
  edit: WorkspaceEdit;
}

export class Reviews implements vscode.TextDocumentContentProvider {
  private readonly texts = new Map<string, string>();
  private count = 0;

  constructor(context: vscode.ExtensionContext) {
    context.subscriptions.push(vscode.workspace.registerTextDocumentContentProvider(SCHEME, this));
  }

  provideTextDocumentContent(uri: vscode.Uri): string | undefined {
    return this.texts.get(uri.query);
  }

  async review(server: Server, page: vscode.TextDocument): Promise<void> {
    const preview = await vscode.window.withProgress(
      { location: vscode.ProgressLocation.Window, title: "Fruit: finishing the check" },
      () => server.execute<Preview>("fruit.previewFixes", page.uri.toString()),
    );
    if (preview.text === page.getText()) {
      void vscode.window.showInformationMessage("This page has no fix that is safe to apply.");
      return;
    }
    const name = path.basename(page.fileName);
    const fixed = vscode.Uri.from({ scheme: SCHEME, path: `/${name}`, query: `${++this.count}` });
    this.texts.set(fixed.query, preview.text);
    await vscode.commands.executeCommand("vscode.diff", page.uri, fixed, `${name} ↔ fixed`, {
      preview: false,
    });
    const accepted = await vscode.window.showWarningMessage("Apply these fixes?", "Apply All");
    this.texts.delete(fixed.query);
    if (!accepted) {
      return;
    }
    const client = await server.running();
    const edit = await client.protocol2CodeConverter.asWorkspaceEdit(preview.edit);
    if (page.isClosed || page.version !== preview.version) {
      throw new Error("The page has changed since this diff was made, so nothing was applied.");
    }
    await vscode.workspace.applyEdit(edit);
    await vscode.window.showTextDocument(page);
    const tabs = vscode.window.tabGroups.all.flatMap((group) => group.tabs);
    await vscode.window.tabGroups.close(
      tabs.filter(
        ({ input }) =>
          input instanceof vscode.TabInputTextDiff && `${input.modified}` === `${fixed}`,
      ),
    );
  }
}
