// Does what a teacher does: packs the project, installs the archive offline, and runs it.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { PROJECT_DIR } from '../content/paths.ts';

const DIST = join(PROJECT_DIR, 'dist');

function npm(...args: string[]): void {
  execFileSync('npm', [...args, '--loglevel=error'], { cwd: PROJECT_DIR, stdio: 'pipe' });
}

/** Gives the path of the installed command. */
function packAndInstall(dir: string): string {
  npm('pack', '--pack-destination', dir);
  const [archive = ''] = readdirSync(dir);
  npm('install', '--global', '--offline', '--prefix', dir, join(dir, archive));
  return join(dir, 'bin/pottoka');
}

async function announcedAddress(output: Readable): Promise<string> {
  for await (const line of createInterface(output)) {
    const [address] = /http:\/\/\S+/.exec(line) ?? [];
    if (address) return address;
  }
  throw new Error('The command ended without giving an address.');
}

async function expectSiteAt(address: string): Promise<void> {
  const files = readdirSync(DIST, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(DIST, join(entry.parentPath, entry.name)));
  assert(files.includes('index.html'), 'Packing built no site.');

  for (const file of files) {
    const response = await fetch(new URL(file, address));
    const served = Buffer.from(await response.arrayBuffer());
    assert(served.equals(readFileSync(join(DIST, file))), `${file} is not served whole.`);
  }
  console.log(`The packed command serves the site's ${files.length} files.`);
}

async function tryPackage(dir: string): Promise<void> {
  const command = spawn(packAndInstall(dir), ['--port', '0'], {
    cwd: dir,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  try {
    await expectSiteAt(await announcedAddress(command.stdout));
  } finally {
    command.kill();
  }
}

const dir = mkdtempSync(join(tmpdir(), 'pottoka-package-'));
try {
  await tryPackage(dir);
} finally {
  rmSync(dir, { recursive: true });
}
