import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** The full path of the program with this name in the first of the folders that has it. */
export function findProgram(
  name: string,
  folders = process.env.PATH?.split(delimiter) ?? [],
): string | undefined {
  const file = process.platform === 'win32' ? `${name}.exe` : name;
  return folders
    .filter(Boolean)
    .map((folder) => join(folder, file))
    .find(isProgram);
}
