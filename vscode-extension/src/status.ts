// What the server says of each page (`fruit/status`), and the status bar that shows it.
import * as vscode from "vscode";
import type { Range } from "vscode-languageclient/node";

export interface Finding {
  range: Range;
  offsets: [number, number];
  value: string;
  code: string;
  level: "error" | "warning" | "information" | "hint";
  message: string;
  dismissed: boolean;
}

/** While the state is `checking`, the rest is that of the last check. */
export interface Status {
  uri: string;
  state: "checking" | "checked" | "unchecked" | "failed" | "off";
  version?: number;
  text?: string;
  details?: string[];
  sources?: { uri: string; role: string; title: string; date: string }[];
  findings?: Finding[];
}

export const LANGUAGES = ["markdown", "wikitext"];
export const SCHEMES = ["file", "untitled"];

const PAGE_ICONS = {
  checking: "sync~spin",
  checked: "verified",
  unchecked: "unverified",
  failed: "warning",
  off: "circle-slash",
};
const SERVER_STATES = {
  starting: ["sync~spin", "starting", "fruit-lsp.showLog"],
  missing: ["cloud-download", "not installed", "fruit-lsp.install"],
  stopped: ["error", "stopped", "fruit-lsp.restart"],
};
type ServerState = keyof typeof SERVER_STATES | "running";

export function activePage(): vscode.TextDocument | undefined {
  const document = vscode.window.activeTextEditor?.document;
  const isPage =
    document && LANGUAGES.includes(document.languageId) && SCHEMES.includes(document.uri.scheme);
  return isPage ? document : undefined;
}

export class Statuses {
  private readonly pages = new Map<string, Status>();
  private readonly bar = vscode.window.createStatusBarItem("status", vscode.StatusBarAlignment.Left);
  private readonly changed = new vscode.EventEmitter<void>();
  readonly onDidChange = this.changed.event;
  private server: ServerState = "starting";

  constructor(context: vscode.ExtensionContext) {
    this.bar.name = "Fruit";
    context.subscriptions.push(
      this.bar,
      vscode.window.onDidChangeActiveTextEditor(() => this.show()),
      // Also fires when a document's language changes.
      vscode.workspace.onDidOpenTextDocument(() => this.show()),
      vscode.workspace.onDidCloseTextDocument(({ uri }) => this.pages.delete(uri.toString())),
    );
  }

  get active(): Status | undefined {
    return this.pages.get(activePage()?.uri.toString() ?? "");
  }

  setServer(state: ServerState): void {
    if (state !== "running") {
      this.pages.clear();
    }
    this.server = state;
    void vscode.commands.executeCommand("setContext", "fruit-lsp.isRunning", state === "running");
    this.show();
  }

  setPage(status: Status): void {
    this.pages.set(status.uri, { ...this.pages.get(status.uri), ...status });
    this.show();
  }

  private show(): void {
    const status = this.active;
    const [icon, text, command] =
      this.server === "running"
        ? [
            PAGE_ICONS[status?.state ?? "checking"],
            status?.text ?? "checking",
            "fruit-lsp.evidence.focus",
          ]
        : SERVER_STATES[this.server];
    this.bar.text = `$(${icon}) Fruit: ${text}`;
    this.bar.tooltip = status?.details?.join("\n") || undefined;
    this.bar.command = command;
    if (activePage()) {
      this.bar.show();
    } else {
      this.bar.hide();
    }
    void vscode.commands.executeCommand("setContext", "fruit-lsp.hasPage", !!activePage());
    void vscode.commands.executeCommand("setContext", "fruit-lsp.state", status?.state);
    this.changed.fire();
  }
}
