import { accessSync, constants, mkdirSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { Database, type Statement } from 'node-sqlite3-wasm';
import type { Records } from '../class-state';
import type { ClassName, SaveOutcome, Store } from './store';

const SWEEP_MS = 60_000;
/** A class's folder is its code and the time at which it ends. Nothing else in `DATA_DIR` is touched. */
const FOLDER_NAME = /^class-(\w+)-(\d+)$/;

// A commit reaches the system before it returns, which outlasts a killed process. Waiting for the disk
// as well would stall every class at each move.
const SET_UP = `
  PRAGMA page_size = 1024;
  PRAGMA locking_mode = EXCLUSIVE;
  PRAGMA journal_mode = WAL;
  PRAGMA synchronous = OFF;
  CREATE TABLE IF NOT EXISTS records (key TEXT PRIMARY KEY, value TEXT) WITHOUT ROWID`;

interface OpenClass {
  database: Database;
  put: Statement;
}

/** Keeps each class in an SQLite database of its own, so that erasing one is deleting a folder. */
export class FolderStore implements Store {
  private readonly open = new Map<string, OpenClass>();
  private readonly failing = new Set<string>();

  constructor(private readonly root: string) {
    try {
      mkdirSync(root, { recursive: true, mode: 0o700 });
      accessSync(root, constants.W_OK);
    } catch (cause) {
      throw new Error(`Classes cannot be kept in ${root}. Set DATA_DIR to a folder that may be written.`, { cause });
    }
    this.sweep();
    setInterval(() => this.sweep(), SWEEP_MS).unref();
  }

  get healthy(): boolean {
    return !this.failing.size;
  }

  async save({ code, endsAt }: ClassName, records: Records): Promise<SaveOutcome> {
    try {
      const { database, put } =
        this.open.get(code) ?? this.connect(code, this.folderOf(code) ?? `class-${code}-${endsAt}`);
      const several = records.size > 1;
      if (several) database.exec('BEGIN');
      for (const [key, value] of records) {
        if (value === undefined) database.run('DELETE FROM records WHERE key = ?', key);
        else put.run([key, value]);
      }
      if (several) database.exec('COMMIT');
      this.failing.delete(code);
      return 'saved';
    } catch (error) {
      if (!this.failing.has(code)) console.error(`A class could not be saved: ${(error as Error).message}`);
      this.failing.add(code);
      this.close(code);
      return 'incomplete';
    }
  }

  async load(code: string): Promise<Record<string, string> | undefined> {
    const folder = this.folderOf(code);
    if (!folder) return undefined;
    const rows = (this.open.get(code) ?? this.connect(code, folder)).database.all('SELECT key, value FROM records');
    return Object.fromEntries(rows.map(({ key, value }) => [key, value]));
  }

  async release(code: string, ended: boolean): Promise<void> {
    this.close(code);
    this.failing.delete(code);
    const folder = ended && this.folderOf(code);
    if (folder) rmSync(join(this.root, folder), { recursive: true, force: true });
  }

  private folders(): RegExpExecArray[] {
    mkdirSync(this.root, { recursive: true, mode: 0o700 });
    return readdirSync(this.root).flatMap((name) => {
      const match = FOLDER_NAME.exec(name);
      return match ? [match] : [];
    });
  }

  private folderOf(code: string): string | undefined {
    return this.folders().find((match) => match[1] === code)?.[0];
  }

  private connect(code: string, folder: string): OpenClass {
    const file = join(this.root, folder, 'class.sqlite');
    mkdirSync(join(this.root, folder), { recursive: true });
    // The library's lock is a folder, which a killed process leaves behind.
    rmSync(`${file}.lock`, { recursive: true, force: true });
    const database = new Database(file);
    database.exec(SET_UP);
    const opened = { database, put: database.prepare('INSERT OR REPLACE INTO records VALUES (?, ?)') };
    this.open.set(code, opened);
    return opened;
  }

  private close(code: string): void {
    const opened = this.open.get(code);
    this.open.delete(code);
    try {
      opened?.put.finalize();
      opened?.database.close();
    } catch {
      // These repeat the error of the last write, which has been reported.
    }
  }

  /** Erases the classes that ended while no process had them. */
  private sweep(): void {
    for (const [name, code, endsAt] of this.folders()) {
      if (Number(endsAt) < Date.now() && !this.open.has(code))
        rmSync(join(this.root, name), { recursive: true, force: true });
    }
  }
}
