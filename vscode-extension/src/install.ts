// The extension's own Python environment, made from the wheel that is packed with it.
import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import * as fs from "node:fs";
import * as path from "node:path";
import * as readline from "node:readline";
import * as vscode from "vscode";
import { inEnvironment, onPath } from "./locate";

const PYTHONS = ["python3", "python", "python3.13", "python3.12", "python3.11", "py"];
const NEW_ENOUGH = "import sys; sys.exit(sys.version_info < (3, 11))";

export class Installer {
  private readonly environment: string;
  private readonly receipt: string;
  private readonly wheel: string;
  private running?: Thenable<void>;

  constructor(
    context: vscode.ExtensionContext,
    private readonly log: vscode.LogOutputChannel,
  ) {
    const wheels = context.asAbsolutePath("wheel");
    this.wheel = path.join(wheels, fs.readdirSync(wheels)[0]);
    this.environment = path.join(context.globalStorageUri.fsPath, "environment");
    this.receipt = path.join(this.environment, "installed-wheel");
  }

  /** Tells one build of the server from another. */
  digest(): string {
    return createHash("sha256").update(fs.readFileSync(this.wheel)).digest("hex");
  }

  /** The server, if this very wheel was installed to the end. */
  server(): string | undefined {
    const done = fs.existsSync(this.receipt) && fs.readFileSync(this.receipt, "utf8");
    return done && done === this.digest() ? inEnvironment(this.environment, "fruit-lsp") : undefined;
  }

  async install(): Promise<void> {
    const options = {
      location: vscode.ProgressLocation.Notification,
      title: "Installing Fruit",
      cancellable: true,
    };
    this.running ??= vscode.window.withProgress(options, (progress, token) => {
      const cancel = new AbortController();
      token.onCancellationRequested(() => cancel.abort());
      return this.steps(cancel.signal, (message) => progress.report({ message }));
    });
    try {
      await this.running;
    } finally {
      this.running = undefined;
    }
  }

  private async steps(signal: AbortSignal, report: (line: string) => void): Promise<void> {
    const cwd = path.dirname(this.environment);
    fs.mkdirSync(cwd, { recursive: true });
    const run = (program: string, ...args: string[]) =>
      new Promise<void>((resolve, reject) => {
        let last = "";
        const child = spawn(program, args, { cwd, signal, windowsHide: true });
        for (const input of [child.stdout, child.stderr]) {
          readline.createInterface({ input }).on("line", (line) => {
            this.log.info(line);
            last = line.trim() || last;
            report(last.slice(0, 60));
          });
        }
        child.on("error", (error) => reject(signal.aborted ? new vscode.CancellationError() : error));
        child.on("close", (code) =>
          code === 0 ? resolve() : reject(new Error(`The installation failed: ${last}`)),
        );
      });

    const named = vscode.workspace.getConfiguration("fruit").get<string>("python");
    let python: string | undefined;
    for (const candidate of named ? [named] : PYTHONS.flatMap(onPath)) {
      python ??= await run(candidate, "-c", NEW_ENOUGH).then(
        () => candidate,
        () => undefined,
      );
    }
    if (signal.aborted) {
      throw new vscode.CancellationError();
    }
    if (!python) {
      throw new Error("Fruit needs Python 3.11 or newer. Install it, or name it in fruit.python.");
    }
    fs.rmSync(this.receipt, { force: true });
    await run(python, "-m", "venv", "--clear", this.environment);
    const pip = ["-m", "pip", "install", "--no-input", "--disable-pip-version-check"];
    await run(inEnvironment(this.environment, "python"), ...pip, this.wheel);
    fs.writeFileSync(this.receipt, this.digest());
  }
}
