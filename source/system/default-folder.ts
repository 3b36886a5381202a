import {homedir} from 'node:os';
import {isAbsolute, join} from 'node:path';

/** Where this platform keeps a program's data; nothing for a user who has no home. env-paths would accept a relative folder. */
export function defaultFolder(): string | undefined {
  const {LOCALAPPDATA, XDG_DATA_HOME} = process.env;
  if (process.platform === 'darwin') return underHome('Library', 'Application Support', '1a2b');
  if (process.platform === 'win32')
    return LOCALAPPDATA ? join(LOCALAPPDATA, '1a2b', 'Data') : underHome('AppData', 'Local', '1a2b', 'Data');
  // The XDG specification says that a relative path is to be ignored.
  return XDG_DATA_HOME && isAbsolute(XDG_DATA_HOME)
    ? join(XDG_DATA_HOME, '1a2b')
    : underHome('.local', 'share', '1a2b');
}

function underHome(...path: string[]): string | undefined {
  try {
    return isAbsolute(homedir()) ? join(homedir(), ...path) : undefined;
  } catch {
    return undefined;
  }
}
