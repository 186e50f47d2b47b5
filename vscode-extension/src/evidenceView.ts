// The Evidence view: the active page's findings and sources.
import * as vscode from "vscode";
import type { Finding, Status, Statuses } from "./status";

interface Item extends vscode.TreeItem {
  children?: Item[];
  /** The arguments that name a finding to the server. */
  place?: unknown[];
}

const ICONS = {
  error: ["error", "problemsErrorIcon.foreground"],
  warning: ["warning", "problemsWarningIcon.foreground"],
  information: ["info", "problemsInfoIcon.foreground"],
  hint: ["lightbulb", "foreground"],
};

export function registerEvidenceView(context: vscode.ExtensionContext, statuses: Statuses): void {
  const changed = new vscode.EventEmitter<void>();
  let shown = "";
  const view = vscode.window.createTreeView<Item>("fruit-lsp.evidence", {
    treeDataProvider: {
      onDidChangeTreeData: changed.event,
      getTreeItem: (item) => item,
      getChildren: (item) => (item ? item.children : groups(statuses.active)),
    },
  });
  context.subscriptions.push(
    view,
    changed,
    statuses.onDidChange(() => {
      const status = statuses.active;
      // A message would hide the buttons that an empty view offers.
      view.message = status?.text === "no evidence" ? undefined : status?.details?.join("\n\n");
      // A click on a row is lost while the tree is redrawn, so it is redrawn only if it differs.
      const rows = JSON.stringify(groups(status));
      if (rows !== shown) {
        shown = rows;
        changed.fire();
      }
    }),
    ...["dismiss", "restore"].map((name) =>
      vscode.commands.registerCommand(`fruit-lsp.${name}`, (item?: Item) =>
        item?.place && vscode.commands.executeCommand(`fruit.${name}`, ...item.place),
      ),
    ),
  );
}

function groups(status: Status | undefined): Item[] {
  if (!status) {
    return [];
  }
  const findings = (dismissed: boolean) =>
    (status.findings ?? []).filter((it) => it.dismissed === dismissed).map((it) => row(status, it));
  const sources = (status.sources ?? []).map((source): Item => {
    const uri = vscode.Uri.parse(source.uri);
    return {
      resourceUri: uri,
      description: [source.role, source.date].filter(Boolean).join(", "),
      tooltip: [source.title, uri.fsPath].filter(Boolean).join("\n"),
      command: { command: "vscode.open", title: "Open", arguments: [uri] },
    };
  });
  return Object.entries({ Findings: findings(false), Sources: sources, Dismissed: findings(true) })
    .filter(([, children]) => children.length)
    .map(([label, children]) => ({
      id: label,
      label,
      description: String(children.length),
      collapsibleState: vscode.TreeItemCollapsibleState.Expanded,
      children,
    }));
}

function row(status: Status, finding: Finding): Item {
  const { start, end } = finding.range;
  const selection = new vscode.Range(start.line, start.character, end.line, end.character);
  const [icon, colour] = ICONS[finding.level];
  return {
    label: finding.value,
    description: `${finding.code}, line ${start.line + 1}`,
    tooltip: finding.message,
    iconPath: new vscode.ThemeIcon(icon, new vscode.ThemeColor(colour)),
    contextValue: finding.dismissed ? "dismissed" : "finding",
    place: [status.uri, status.version, ...finding.offsets],
    command: {
      command: "vscode.open",
      title: "Show",
      arguments: [vscode.Uri.parse(status.uri), { selection }],
    },
  };
}
